// The installed package in a browser as it is, and under Vite.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { load } from "graze2d";
import { build, createServer } from "vite";
import {
  addressOf,
  anyPort,
  inNewProfile,
  launchChromium,
  serve,
  type Server,
  shows,
} from "./browser.js";

function site(from: string): string {
  const folder = mkdtempSync(resolve("site-"));
  const script = `import { load } from "${from}";
    const graze = await load();
    document.body.textContent = "pairs " + graze.pairs(graze.circles([0, 20, 5], 0, 3));`;
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html><body><script type="module">${script}</script>`,
  );
  return folder;
}

const browser = await launchChromium();

function findsThePair(server: Server): Promise<void> {
  return inNewProfile(browser, async (page) => {
    await page.goto(addressOf(server));
    await shows(page, "body", /^pairs 0,2$/);
  }).finally(() => server.close());
}

await test("it works in a browser with no build step", async () => {
  const folder = site("./graze2d/index.js");
  cpSync("node_modules/graze2d/dist", join(folder, "graze2d"), { recursive: true });
  await findsThePair(await serve(folder));
});

await test("it works in Vite's development server", async () => {
  const server = await createServer({ root: site("graze2d"), logLevel: "error", server: anyPort });
  await findsThePair(await server.listen());
});

await test("it works in a build by Vite", async () => {
  const root = site("graze2d");
  await build({ root, base: "./", logLevel: "error" });
  await findsThePair(await serve(join(root, "dist")));
});

await browser.close();

await test("a failed load names its cause, and can be tried again", async () => {
  await assert.rejects(
    load(new URL("missing.wasm", import.meta.url)),
    /could not load .*missing.wasm: ENOENT/,
  );
  await assert.rejects(load(new Uint8Array(8)), /could not load these bytes/);
  const graze = await load(readFileSync(new URL(import.meta.resolve("graze2d/graze.wasm"))));
  assert(graze.overlaps(graze.circle(0, 0, 3), graze.circle(5, 0, 3)));
});

/** A copy of the package's script that has loaded nothing, and has no graze.wasm beside it. */
async function movedCopy(edit = (script: string): string => script): Promise<typeof load> {
  const file = join(mkdtempSync(resolve("bundle-")), "index.js");
  writeFileSync(file, edit(readFileSync("node_modules/graze2d/dist/index.js", "utf8")));
  return ((await import(pathToFileURL(file).href)) as { load: typeof load }).load;
}

await test("it loads from a file's path, and from a compiled module", async () => {
  const path = "node_modules/graze2d/dist/graze.wasm";
  for (const source of [path, resolve(path), await WebAssembly.compile(readFileSync(path))]) {
    const graze = await (await movedCopy())(source);
    assert(graze.overlaps(graze.circle(0, 0, 3), graze.circle(5, 0, 3)));
  }
});

await test("where a bundler loses graze.wasm, the promise rejects with the remedy", async () => {
  const withoutAddress = (script: string): string => script.replace("import.meta.url", "undefined");
  for (const moved of [await movedCopy(), await movedCopy(withoutAddress)])
    await assert.rejects(moved(), /give load the address or the bytes of graze2d\/graze.wasm/);
});
