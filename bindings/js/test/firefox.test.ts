// The package and the playground in a stock Firefox. Playwright drives only its own patched build
// of it, so these tests use Puppeteer, which speaks WebDriver BiDi.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { Graze } from "graze2d";
import { launch } from "puppeteer-core";
import { addressOf, patience, programPath, serve } from "./browser.js";
import { linkTo, manualSamples } from "./playground-page.js";
import { graze, setting } from "./support.js";

const downloads = mkdtempSync(resolve("downloads-"));
const browser = await launch({
  browser: "firefox",
  executablePath: programPath("firefox-esr"),
  timeout: patience,
  defaultViewport: { width: 1280, height: 720 },
  extraPrefsFirefox: {
    // The browser reaches nothing but the tests' own servers.
    "network.dns.disabled": true,
    "network.proxy.type": 0,
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
    "browser.download.alwaysOpenPanel": false,
  },
});
const page = await browser.newPage();
page.setDefaultTimeout(patience);
const packageSite = await serve(resolve("node_modules/graze2d/dist"));
const playground = await serve(setting("GRAZE_PLAYGROUND"));

async function shows(selector: string, text: RegExp): Promise<void> {
  await page.waitForFunction(
    (where, pattern) => new RegExp(pattern).test(document.querySelector(where)?.textContent ?? ""),
    { polling: 50 },
    selector,
    text.source,
  );
}

function press(button: string): Promise<void> {
  return page.locator(`button::-p-text(${button})`).click();
}

async function runFromLink(code: string): Promise<void> {
  await page.goto(linkTo(addressOf(playground), code));
  await page.waitForSelector("#consent:not([hidden])");
  await press("Run this code");
}

/** Asks about 500 shapes of each kind. It is sent to Firefox as text, so it stands alone. */
function answers(graze: Graze): string {
  const column = (step: number, span: number): Float32Array =>
    Float32Array.from({ length: 500 }, (_, i) => (((i * i * step) % 1009) * span) / 1009);
  const [x, y, size, turn] = [
    column(37, 200),
    column(91, 190).reverse(),
    column(5, 9),
    column(3, 6),
  ];
  const [dx, dy] = [column(11, 30), column(17, -30)];
  const ell = graze.polygon([0, 0, 8, 0, 3, 3, 0, 8], 0.25);
  const balls = graze.circles(y, x, 2);
  const results = [
    graze.rectsXywh(x, y, size, 4),
    graze.circles(x, y, size),
    graze.capsules(
      x,
      y,
      x.map((value) => value + 5),
      y,
      1.5,
    ),
    graze.outlines(ell, 0, x, y, { angle: turn }),
  ].map((shapes) => [
    graze.pairs(shapes),
    graze.separate(shapes),
    graze.manifoldsEach(balls, shapes),
    graze.closestEach(balls, shapes),
    graze.sweepEach(balls, dx, dy, graze.index(shapes)),
    graze.raycastEach(y, x, dx, dy, shapes),
    graze.travelEach(balls, dx, dy, shapes),
  ]);
  // JSON would write an infinity as null, and -0 as 0.
  return JSON.stringify(results, (_, value: unknown) =>
    ArrayBuffer.isView(value)
      ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength).join()
      : value,
  );
}

await test("in Firefox the package loads with no build step, and gives Node's bits", async () => {
  await page.goto(`${addressOf(packageSite)}index.js`);
  const inFirefox = (use: (graze: Graze) => string): Promise<unknown> =>
    page.evaluate(`import("./index.js").then(({ load }) => load()).then(${String(use)})`);
  assert.equal(
    await inFirefox((graze) => graze.pairs(graze.circles([0, 20, 5], 0, 3)).join()),
    "0,2",
  );
  // Node's bits are held to those of the native build.
  assert((await inFirefox(answers)) === answers(graze), "Firefox and Node differ");
  // An error that C++ throws crosses WebAssembly's exception handling.
  await assert.rejects(
    inFirefox((graze) => typeof graze.polygon([0, 0, 4, 4, 4, 0, 0, 4])),
    /graze: .*cross/,
  );
});

await test("in Firefox each scene runs", async () => {
  await page.goto(addressOf(playground));
  await shows("#scene-status", /5000 bodies/);
  for (const [name, status] of [
    ["Turning", /Contacts: [1-9]/],
    ["Flippers", /Score [1-9]/],
    ["Slopes", /floor of 35°/],
  ] as const) {
    await press(name);
    await shows("#scene-status", status);
  }
});

await test("in Firefox the manual's samples run, and errors have their line", async () => {
  for (const [i, { code, printed }] of manualSamples().entries()) {
    const end = `end of sample ${i} in the origin`;
    await runFromLink(`${code}\nconsole.log("${end}", origin);`);
    await shows("#console", new RegExp(end));
    const lines = await page.$$eval("#console div", (all) => all.map((line) => line.textContent));
    assert.deepEqual(lines, [...printed, `${end} null`]);
  }
  await runFromLink("\nlet = = 1;");
  await shows("#scene-error", /^Line 2: SyntaxError/);
  await runFromLink("export default (graze) => async () => {\n\ngraze.circles([0], [], 1); };");
  await shows("#scene-error", /^Line 3: RangeError/);
});

await test("in Firefox the race agrees, and a PNG is baked", async () => {
  await press("Race again");
  await shows("#verdict", /All three agree/);
  const input = await page.$("input#file");
  await input?.uploadFile(join(setting("GRAZE_ROOT"), "docs/images/preview.png"));
  await shows("#sprite-list", /preview/);
  await shows("#sprite-corners", /\d/);
});

await test("in Firefox a downloaded scene runs from its file", async () => {
  await press("Turning");
  await page.locator("#download-page").click();
  // Until it is whole, Firefox keeps a second file beside it.
  const name = "graze-turning.html";
  for (let waited = 0; readdirSync(downloads).join() !== name; waited += 50) {
    assert(waited < patience, "the download did not arrive");
    await setTimeout(50);
  }
  await page.goto(pathToFileURL(join(downloads, name)).href);
  await shows("#scene-status", /Contacts: [1-9]/);
});

await browser.close();
await packageSite.close();
await playground.close();
