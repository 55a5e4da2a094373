import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import { serve, shows, visit } from "./browser.js";
import { equal, graze, setting } from "./support.js";

function onPage(
  name: string,
  check: (page: Page) => Promise<void>,
  options?: BrowserContextOptions,
): Promise<void> {
  return test(name, async () => visit(await serve(setting("GRAZE_PLAYGROUND")), check, options));
}

async function write(page: Page, ...lines: string[]): Promise<void> {
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText(lines.join("\n"));
}

/** A scene's own coordinates, on the page. */
async function pointAt(page: Page, x: number, y: number): Promise<void> {
  const box = await page.locator("#stage").boundingBox();
  assert(box);
  await page.mouse.move(box.x + (x * box.width) / 640, box.y + (y * box.height) / 480);
  // Two frames take less, even on a slow machine.
  await page.waitForTimeout(400);
}

await onPage("the swarm runs, and so does edited code", async (page) => {
  await shows(page, "#scene-status", /5000 bodies/);
  await write(
    page,
    "export default (graze) => () =>",
    "  `<b>${graze.pairs(graze.circles([0, 9, 1], 0, 1))}</b>`;",
  );
  await shows(page, "#scene-status", /^<b>0,2<\/b>$/);
  await page.getByRole("button", { name: "Reset" }).click();
  await shows(page, "#scene-status", /5000 bodies/);
});

await onPage("errors are shown at their line, and the page goes on", async (page) => {
  for (const [fault, cause] of [
    ["let = = 1;", /^Line 2: SyntaxError/],
    ["missing();", /^Line 2: ReferenceError: missing/],
    ["graze.circles([0], [], 1);", /^Line 2: RangeError: graze: y has length 0/],
  ] as const) {
    await write(page, "export default (graze) => () => {", fault, "};");
    await shows(page, "#scene-error", cause);
    assert.equal(await page.locator(".faulty-line").textContent(), fault);
    await shows(page, ".cm-editor .error", /Error/);
  }
  await write(page, "for (;;);");
  await shows(page, "#scene-error", /was stopped/);
  await write(page, "export default () => () => 'again';");
  await shows(page, "#scene-status", /again/);
  assert(await page.locator("#scene-error").isHidden());
});

await onPage("dragging the star away ends its contacts", async (page) => {
  await page.getByText("Turning shapes").click();
  await shows(page, "#scene-status", /Contacts: [1-9]/);
  await pointAt(page, 310, 230);
  await page.mouse.down();
  await pointAt(page, 310, 230);
  await pointAt(page, 20, 460);
  await shows(page, "#scene-status", /Contacts: 0/);
  await pointAt(page, 310, 170);
  await shows(page, "#scene-status", /Contacts: [1-9]/);
});

await onPage("the hero walks up the slope, and jumps", async (page) => {
  await page.getByRole("button", { name: "Slopes" }).click();
  await shows(page, "#scene-status", /floor/);
  await pointAt(page, 140, 470);
  await page.mouse.down();
  // It rises by 70 over 100.
  await shows(page, "#scene-status", /floor of 35°/);
  await page.mouse.up();
  await page.keyboard.down("ArrowUp");
  await shows(page, "#scene-status", /In the air/);
});

await onPage("the three contenders agree", async (page) => {
  await page.locator("#count").fill("1");
  await shows(page, "#verdict", /All three agree on [\d,]+ pairs among 2,000 circles/);
  assert.equal(await page.locator(".time", { hasText: /\d ms/ }).count(), 3);
});

await onPage("a dropped PNG gives its boxes, and a file of them", async (page) => {
  await shows(page, "#sprite-name", /rocket/);
  await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(6, 5);
    canvas.getContext("2d")?.fill(new Path2D("M0 0H1V3H4V4H0Z"));
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([await canvas.convertToBlob()], '<i>"ell.png'));
    document
      .querySelector("#drop")
      ?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await shows(page, "#sprite-name", /^<i>"ell$/);
  await shows(page, "#overshoot", /^0.0%$/);
  await page.locator("#budget").fill("1");
  // 16 texels for 7.
  await shows(page, "#overshoot", /^128.6%$/);

  await page
    .locator("#file")
    .setInputFiles({ name: "notes.png", mimeType: "image/png", buffer: Buffer.from("text") });
  await shows(page, "#sprite-error", /notes.png is not a PNG/);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator("#download").click(),
  ]);
  const sprite = graze.readProxies(readFileSync(await download.path(), "utf8")).get('<i>"ell');
  assert(sprite);
  assert.deepEqual([sprite.width, sprite.height, sprite.solid], [6, 5, 7]);
  equal(sprite.proxy.boxes(), [0, 0, 4, 4]);
});

await onPage(
  "it fits a phone",
  async (page) => {
    await shows(page, "#scene-status", /bodies/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
  { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
);
