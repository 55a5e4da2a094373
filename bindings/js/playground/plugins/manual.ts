// Ships the manual with the page: README.md and every file that it leads to, in the repository's
// own folders under manual/, so that relative links hold.

import { readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { Marked, type Token } from "marked";
import { getHeadingList, gfmHeadingId } from "marked-gfm-heading-id";
import type { Plugin } from "vite";

/** Markdown becomes HTML. Source files get ".txt", so that a browser shows them as text. */
function publishedName(path: string): string {
  if (path.endsWith(".md")) return path.replace(/md$/, "html");
  return /\.(png|svg)$/.test(path) ? path : `${path}.txt`;
}

/** Renders one page, and adds the files that it leads to to `files`. */
function render(repository: string, page: string, files: Set<string>): string {
  const folder = posix.dirname(page);

  function relink(token: Token): void {
    if (token.type !== "link" && token.type !== "image") return;
    const link = token as { type: string; href: string };
    if (/^([a-z]+:|#)/.test(link.href)) return;
    const [target] = link.href.split("#");
    const path = posix.join(folder, target);
    // A static site cannot list a folder, so a link to one keeps only its text.
    if (statSync(join(repository, path)).isDirectory()) {
      link.type = "text";
    } else {
      files.add(path);
      link.href = publishedName(target) + link.href.slice(target.length);
    }
  }

  const markdown = readFileSync(join(repository, page), "utf8");
  const body = new Marked(gfmHeadingId(), { walkTokens: relink }).parse(markdown, { async: false });
  const title = getHeadingList()[0].text.replace(/<[^>]*>/g, "");
  const top = posix.relative(folder, ".") || ".";
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: the manual of graze</title>
<link rel="icon" href="${top}/icon.svg">
<link rel="stylesheet" href="${top}/style.css">
<nav>
<a href="${top}/../index.html">Playground</a>
<a href="${top}/README.html#manual">Contents</a>
<a href="${top}/docs/javascript.html">JavaScript</a>
<a href="${top}/docs/guide.html">Guide</a>
</nav>
<main>
${body}</main>
</html>
`;
}

export function manual(repository: string): Plugin {
  const own = (path: string): string => readFileSync(join(import.meta.dirname, "..", path), "utf8");
  return {
    name: "manual",
    generateBundle() {
      const emit = (path: string, source: string | Uint8Array): void => {
        this.emitFile({ type: "asset", fileName: `manual/${path}`, source });
      };
      emit("style.css", own("styles/theme.css") + own("styles/manual.css"));
      emit("icon.svg", own("icon.svg"));
      // A set's loop also visits what is added on the way.
      const files = new Set(["README.md"]);
      for (const path of files) {
        const isPage = path.endsWith(".md");
        emit(
          publishedName(path),
          isPage ? render(repository, path, files) : readFileSync(join(repository, path)),
        );
      }
    },
  };
}
