// The playground keeps edits, and shares them by a link or a download.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";
import { shows } from "./browser.js";
import {
  downloadBy,
  hasAlpha,
  linkTo,
  openPlayground,
  press,
  saying,
  textOf,
  write,
} from "./playground-page.js";

const { onPage, close } = await openPlayground();

await onPage("each scene's edits outlast a reload", async (page) => {
  await write(page, saying("my swarm"));
  await press(page, "Slopes");
  await write(page, saying("my slopes"));
  await page.reload();
  await shows(page, "#scene-status", /my slopes/);
  await press(page, "Swarm");
  await shows(page, "#scene-status", /my swarm/);
});

await onPage(
  "Reset is undone by the editor's keys, or by its button after a reload",
  async (page) => {
    await write(page, saying("mine"));
    await press(page, "Reset");
    await shows(page, "#scene-status", /5000 bodies/);
    await page.locator(".cm-content").press("ControlOrMeta+z");
    await shows(page, "#scene-status", /mine/);

    await press(page, "Reset");
    await page.reload();
    await shows(page, "#scene-status", /5000 bodies/);
    await press(page, "Undo reset");
    await shows(page, "#scene-status", /mine/);
  },
);

await onPage("a second tab follows an edit, and so cannot overwrite it", async (page) => {
  await write(page, saying("first"));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await write(other, saying("second"));
  await shows(page, ".cm-content", /second/);
});

await onPage(
  "where storage is blocked, code still runs and the page says that edits are not kept",
  async (page) => {
    await write(page, saying("mine"));
    await shows(page, "#saving-error", /does not keep your edits.*denied/);
    await press(page, "Slopes");
    await press(page, "Swarm");
    await shows(page, "#scene-status", /mine/);
  },
  {
    before: (page) =>
      page.addInitScript(() => {
        for (const area of ["localStorage", "sessionStorage"]) {
          Object.defineProperty(window, area, {
            get() {
              throw new DOMException("Access is denied", "SecurityError");
            },
          });
        }
      }),
  },
);

await onPage(
  "a link carries the code, which runs only once the visitor agrees",
  async (page) => {
    const code = saying("größer → 🎯");
    await write(page, code);
    await press(page, "Copy link");
    await shows(page, "#link-label", /Copied/);
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(inflateSync(Buffer.from(link.split("#code=")[1], "base64url")).toString(), code);

    const visitor = await page.context().newPage();
    await visitor.clock.install();
    await visitor.goto(link);
    await shows(visitor, ".cm-content", /größer → 🎯/);
    // Nothing but the agreement starts it: not an edit, not Reset, and not a visit to another scene.
    await write(visitor, saying("edited"));
    await visitor.clock.runFor(1000);
    assert.equal(await textOf(visitor, "#scene-status"), "");
    await press(visitor, "Slopes");
    await press(visitor, "From a link");
    await press(visitor, "Reset");
    assert.equal(await textOf(visitor, "#scene-status"), "");
    assert(await visitor.locator("#stop").isDisabled());
    assert(await visitor.locator("#download-page").isDisabled());

    await press(visitor, "Run this code");
    await shows(visitor, "#scene-status", /^größer → 🎯$/);
    await visitor.reload();
    await visitor.locator("#consent").waitFor();
    assert.equal(await textOf(visitor, "#scene-status"), "");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

await onPage(
  "code from a link has none of the site's storage, and replaces no edits",
  async (page) => {
    await write(page, saying("mine"));
    const link = linkTo(
      page.url(),
      `const stores = [() => localStorage, () => indexedDB.open("a"), () => caches.open("a"),
      () => navigator.storage.getDirectory()];
    const tries = await Promise.allSettled(stores.map(async (open) => open()));
    console.log(origin, tries.filter(({ status }) => status === "fulfilled").length);`,
    );
    await page.goto(link);
    await press(page, "Run this code");
    await shows(page, "#console", /^null 0$/);
    await write(page, saying("theirs, edited"));

    // The agreement was for that link alone.
    await page.goto(linkTo(page.url(), saying("another")));
    await shows(page, ".cm-content", /another/);
    assert(await page.locator("#consent").isVisible());
    await page.goto(link);
    await shows(page, ".cm-content", /theirs, edited/);
    await press(page, "Swarm");
    await page.reload();
    await shows(page, "#scene-status", /mine/);
  },
);

await onPage("a link that is cut short or too large is refused with the cause", async (page) => {
  await write(page, saying("mine"));
  await page.goto(linkTo(page.url(), " ".repeat(1_000_001)));
  await shows(page, "#sharing-error", /at most 1,000,000 bytes/);
  await page.goto(linkTo(page.url(), saying("theirs")).slice(0, -4));
  await shows(page, "#sharing-error", /damaged/);
  await page.reload();
  await shows(page, "#sharing-error", /damaged/);
  await shows(page, "#scene-status", /mine/);
});

await onPage(
  "a download runs from a file with no network, and its code stays text",
  async (page) => {
    const markup = "</code></script><img src=x> <!-- &lt; $& é";
    const code = `import { load } from "graze2d";
const graze = await load();
console.log(${JSON.stringify(markup)});
export default (_, { pen, keys }) => () => {
pen.fillRect(0, 0, 100, 100);
return graze.pairs(graze.circles([0, 9, 1], 0, 1)) + " " + [...keys];
};`;
    await write(page, code);
    const download = await downloadBy(page, "#download-page");
    assert.equal(download.suggestedFilename(), "graze-swarm.html");
    const file = join(mkdtempSync(resolve("download-")), download.suggestedFilename());
    await download.saveAs(file);
    assert.match(readFileSync(file, "utf8"), /the graze authors/);

    await page.context().setOffline(true);
    await page.goto(pathToFileURL(file).href);
    await shows(page, "#scene-status", /^0,2/);
    await page.keyboard.down("a");
    await shows(page, "#scene-status", /^0,2 a$/);
    await hasAlpha(page, 50, 50, 255);
    assert.equal(await textOf(page, "#console"), markup);
    assert.equal(await textOf(page, "#code"), code);
    assert.equal(await page.locator("img").count(), 0);
  },
);

await close();
