// The playground as a site: its help, its manual, its licences, its themes and its fit on a phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { shows } from "./browser.js";
import { openPlayground, phone, press, textOf, write } from "./playground-page.js";
import { setting } from "./support.js";

const { onPage, close } = await openPlayground();

function openManual(page: Page): Promise<void> {
  return page.getByRole("link", { name: "Manual", exact: true }).click();
}

await onPage("the help explains everything that a scene is given", async (page) => {
  await write(page, "export default (_, view) => () => `given ${Object.keys(view)}`;");
  await shows(page, "#scene-status", /given .*pen/);
  const given = (await textOf(page, "#scene-status"))?.replace("given ", "").split(",") ?? [];
  const terms = await page.locator("#help dt code").allTextContents();
  assert.deepEqual(terms, ["graze", ...given.map((name) => `view.${name}`)]);
});

await onPage(
  "the page leads to the manual, where every link and picture is found",
  async (page) => {
    const home = page.url();
    await openManual(page);
    await shows(page, "h1", /^JavaScript$/);
    const { broken, pages } = await page.evaluate(async (start) => {
      const parsed = new Map<string, Document>();
      const addresses = new Set([start]);
      const faults: string[] = [];
      for (const address of addresses) {
        const [file, id = ""] = address.split("#");
        if (!parsed.has(file)) {
          const response = await fetch(file);
          if (!response.ok) faults.push(address);
          const html = response.headers.get("content-type")?.includes("html")
            ? await response.text()
            : "";
          const found = new DOMParser().parseFromString(html, "text/html");
          parsed.set(file, found);
          for (const link of found.querySelectorAll("[href], [src]")) {
            const { href } = new URL(
              link.getAttribute("href") ?? link.getAttribute("src") ?? "",
              file,
            );
            if (href.startsWith(location.origin)) addresses.add(href);
          }
        }
        if (id !== "" && !parsed.get(file)?.getElementById(id)) faults.push(address);
      }
      return { broken: faults, pages: [...parsed.keys()] };
    }, home);
    assert.deepEqual(broken, []);
    for (const file of ["docs/geometry.html", "docs/playground.html", "docs/images/preview.png"]) {
      assert(pages.includes(`${home}manual/${file}`), file);
    }
  },
);

await onPage(
  "the licences cover graze, what is compiled into it, and the workers' packages",
  async (page) => {
    await page.getByRole("link", { name: /licences/ }).click();
    await shows(page, "body", /## graze/);
    const text = (await textOf(page, "body")) ?? "";
    const packages = ["flatbush", "pngjs", "es-module-lexer", "@codemirror/view"];
    for (const folder of [".", ...packages.map((name) => `bindings/js/node_modules/${name}`)]) {
      const licence = readFileSync(join(setting("GRAZE_ROOT"), folder, "LICENSE"), "utf8");
      assert(text.includes(licence.trim()), folder);
    }
    assert.match(text, /## xsimd[^#]*QuantStack[^#]*Redistributions in binary form/);
    assert.match(text, /## emscripten[^]*## musl[^#]*© 2005/);
  },
);

/** WCAG's relative luminance of each visible text, and of the background behind it. */
function luminances(page: Page): Promise<{ text: string; front: number; back: number }[]> {
  return page.evaluate(() => {
    function luminance(colour: string): number {
      const [r, g, b] = (colour.match(/[\d.]+/g) ?? [])
        .map((byte) => Number(byte) / 255)
        .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
      return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    }
    function background(part: Element): string {
      const colour = getComputedStyle(part).backgroundColor;
      return colour.startsWith("rgb(") || !part.parentElement
        ? colour
        : background(part.parentElement);
    }
    return [...document.querySelectorAll("body *")]
      .filter(
        (part) =>
          part.checkVisibility() &&
          [...part.childNodes].some((node) => node instanceof Text && node.data.trim()),
      )
      .map((part) => ({
        text: part.textContent,
        front: luminance(getComputedStyle(part).color),
        back: luminance(background(part)),
      }));
  });
}

await onPage("in both themes, all text has a contrast of 4.5", async (page) => {
  async function checkThemes(): Promise<void> {
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      const texts = await luminances(page);
      const onDark = texts.filter(({ front, back }) => back < front).length;
      assert.equal(onDark > texts.length / 2, colorScheme === "dark");
      for (const { text, front, back } of texts) {
        const contrast = (Math.max(front, back) + 0.05) / (Math.min(front, back) + 0.05);
        assert(contrast >= 4.5, `"${text}" has ${contrast} in the ${colorScheme} theme`);
      }
    }
  }
  await write(page, "console.warn('a', 1, true); // b", "const c = missing();");
  await shows(page, "#scene-error", /missing/);
  await checkThemes();
  await openManual(page);
  await shows(page, "h1", /JavaScript/);
  await checkThemes();
});

await onPage(
  "the page and the manual fit a phone",
  async (page) => {
    const width = (): Promise<number> => page.evaluate(() => document.documentElement.scrollWidth);
    await press(page, "Copy link");
    await page.goto(await page.locator("#link:visible").inputValue());
    await page.locator("#consent").waitFor();
    assert.equal(await width(), 375);
    await openManual(page);
    await shows(page, "h1", /JavaScript/);
    assert.equal(await width(), 375);
  },
  phone,
);

await close();
