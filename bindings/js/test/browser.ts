import { execFileSync } from "node:child_process";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { preview } from "vite";

export function programPath(name: string): string {
  return execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    // The full browser spends a second on its own interface for each new profile.
    executablePath: programPath("chromium-headless-shell"),
    // The browser reaches nothing but the tests' own servers.
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"],
  });
}

/** In milliseconds. Only a failing test waits this long, so it allows for a machine under load. */
export const patience = 90_000;

export interface Server {
  resolvedUrls: { local: string[] } | null;
  close: () => Promise<void>;
}

export const anyPort = { host: "127.0.0.1", port: 0 };

/** Serves a folder as it is, and not at the root of the site. */
export function serve(folder: string): Promise<Server> {
  return preview({
    configFile: false,
    logLevel: "error",
    appType: "mpa",
    base: "/some/folder/",
    build: { outDir: folder },
    preview: anyPort,
  });
}

export function addressOf(server: Server): string {
  return server.resolvedUrls?.local[0] ?? "";
}

/** Gives `check` a blank page in a new profile, and fails if any page there throws. */
export async function inNewProfile(
  browser: Browser,
  check: (page: Page) => Promise<void>,
  options: BrowserContextOptions = {},
): Promise<void> {
  const errors: Error[] = [];
  const context = await browser.newContext(options);
  try {
    context.setDefaultTimeout(patience);
    context.on("weberror", (event) => errors.push(event.error()));
    await check(await context.newPage());
  } finally {
    await context.close();
  }
  if (errors.length > 0) throw errors[0];
}

/** Waits until an element has this text. */
export function shows(page: Page, selector: string, text: RegExp): Promise<void> {
  return page.locator(selector, { hasText: text }).waitFor();
}
