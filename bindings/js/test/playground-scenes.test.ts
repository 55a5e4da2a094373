// The scenes that come with the playground, under the mouse, the keys and two thumbs.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Graze, Vec2 } from "graze2d";
import type { Page } from "playwright-core";
import { shows } from "./browser.js";
import { hasAlpha, openPlayground, phone, press, textOf, write } from "./playground-page.js";
import { graze, setting } from "./support.js";

const { onPage, close } = await openPlayground();

/** Where a point of the scene is in the window. */
async function placeOf(page: Page, x: number, y: number): Promise<Vec2> {
  const box = await page.locator("#stage").boundingBox();
  assert(box);
  return { x: box.x + (x * box.width) / 640, y: box.y + (y * box.height) / 480 };
}

async function pointAt(page: Page, x: number, y: number): Promise<void> {
  const place = await placeOf(page, x, y);
  await page.mouse.move(place.x, place.y);
}

/** Gives a function that puts a thumb down at a point of the scene, or lifts it. */
async function thumbsOn(page: Page): Promise<(id: number, at?: [number, number]) => Promise<void>> {
  const session = await page.context().newCDPSession(page);
  const down = new Map<number, Vec2 & { id: number }>();
  return async (id, at) => {
    if (at) down.set(id, { id, ...(await placeOf(page, ...at)) });
    const touchPoints = [...down.values()].filter((point) => at ?? point.id === id);
    await session.send("Input.dispatchTouchEvent", {
      type: at ? "touchStart" : "touchEnd",
      touchPoints,
    });
    if (!at) down.delete(id);
  };
}

/** Records each status from now on, since a test cannot look often enough to see a brief one. */
async function recordStatuses(page: Page): Promise<(status: string) => Promise<unknown>> {
  const seen = await page.locator("#scene-status").evaluateHandle((line) => {
    const all = new Set<string>();
    new MutationObserver(() => all.add(line.textContent)).observe(line, { childList: true });
    return all;
  });
  return (status) => page.waitForFunction(([all, one]) => all.has(one), [seen, status] as const);
}

await onPage("a shape that is dragged off the stage stays within reach", async (page) => {
  await press(page, "Turning");
  await shows(page, "#scene-status", /Contacts: [1-9]/);
  await pointAt(page, 310, 230);
  await page.mouse.down();
  await pointAt(page, -30, 530);
  await page.mouse.up();
  // The star's fill has an alpha of 0x28.
  await hasAlpha(page, 4, 475, 0x28);
  await shows(page, "#scene-status", /Contacts: 0/);

  await pointAt(page, 4, 475);
  await page.mouse.down();
  await pointAt(page, 310, 170);
  await hasAlpha(page, 4, 475, 0);
  await shows(page, "#scene-status", /Contacts: [1-9]/);
});

await onPage("in Slopes the keys work with no click, and Space jumps", async (page) => {
  await press(page, "Slopes");
  for (const arrive of [() => Promise.resolve(), () => page.reload()]) {
    await arrive();
    await shows(page, "#scene-status", /floor/);
    await page.keyboard.down("ArrowLeft");
    // The wall is at x = 12, and the hero has a radius of 11.
    await hasAlpha(page, 15, 380, 255);
    await page.keyboard.up("ArrowLeft");

    const showed = await recordStatuses(page);
    await page.keyboard.press("Space");
    await showed("In the air");
    // After a restart the hero would stroll to the right, and never land here.
    await shows(page, "#scene-status", /floor/);
    await hasAlpha(page, 15, 380, 255);
    assert.equal(await page.evaluate(() => scrollY), 0);
  }
});

await onPage("keys that are typed in the editor do not reach the scene", async (page) => {
  await write(
    page,
    "const all = new Set();",
    "export default (_, { keys }) => () => (keys.forEach((key) => all.add(key)), `[${[...all]}]`);",
  );
  await shows(page, "#scene-status", /^\[\]$/);
  await page.keyboard.press("ArrowLeft");
  await page.locator("h1").click();
  await page.keyboard.press("b");
  await shows(page, "#scene-status", /^\[b\]$/);
});

await onPage(
  "a second thumb makes the hero jump, and the first still leads it",
  async (page) => {
    await press(page, "Slopes");
    const thumb = await thumbsOn(page);
    await shows(page, "#scene-status", /floor/);
    await thumb(1, [5, 470]);
    await hasAlpha(page, 15, 380, 255);
    await thumb(1);

    const showed = await recordStatuses(page);
    await thumb(1, [140, 470]);
    await thumb(2, [600, 470]);
    await thumb(2);
    await showed("In the air");
    // There the ground is at y = 365, and rises by 70 over 100.
    await hasAlpha(page, 140, 345, 255);
    await shows(page, "#scene-status", /floor of 35°/);
  },
  phone,
);

await onPage(
  "each flipper rises for its key, and for a thumb on its half",
  async (page) => {
    await press(page, "Flippers");
    // A raised flipper passes through these points, 40 from its pivot at half a radian.
    const flippersAre = async (left: boolean, right: boolean): Promise<void> => {
      await hasAlpha(page, 281, 397, left ? 255 : 0);
      await hasAlpha(page, 359, 397, right ? 255 : 0);
      await hasAlpha(page, 281, 435, left ? 0 : 255);
      await hasAlpha(page, 359, 435, right ? 0 : 255);
    };
    await page.keyboard.down("ArrowRight");
    await flippersAre(false, true);
    await page.keyboard.up("ArrowRight");
    const thumb = await thumbsOn(page);
    await thumb(1, [100, 400]);
    await thumb(2, [540, 400]);
    await flippersAre(true, true);
    await thumb(2);
    await flippersAre(true, false);
  },
  phone,
);

await onPage(
  "a status of any length leaves the page still",
  async (page) => {
    const tops = new Set<number>();
    for (const status of ["short", "long ".repeat(40), ""]) {
      await write(page, `export default () => () => "${status}";`);
      await shows(page, "#scene-status", new RegExp(`^${status}$`));
      assert.equal(await textOf(page, "#scene-status"), status);
      tops.add(await page.locator("#editor").evaluate((editor: HTMLElement) => editor.offsetTop));
    }
    assert.equal(tops.size, 1);
  },
  phone,
);

await close();

await test("the flippers hit the ball up, and it neither sticks nor passes through anything", async () => {
  const file = join(setting("GRAZE_ROOT"), "bindings/js/playground/scenes/flippers.js");
  const scene = (await import(pathToFileURL(file).href)) as {
    default: (graze: Graze, view: object) => () => string;
  };
  // The scene draws each shape by its boundary, and the ball last.
  let drawn: Parameters<Graze["boundary"]>[0][] = [];
  const watched: Graze = { ...graze, boundary: (shape) => (drawn.push(shape), []) };
  const frame = scene.default(watched, { pen: {}, width: 640, touches: [], keys: new Set() });

  let [shots, framesAtRest] = [0, 0];
  let last = { x: 0, y: 0 };
  for (let i = 0; i < 4000; i++) {
    drawn = [];
    frame();
    const ball = drawn.pop();
    assert(ball);
    const { x, y } = graze.boundary(ball)[0].a;
    assert(y > 408 || (x > 140 && x < 500 && y > 14), `in frame ${i} the ball is off the table`);
    for (const shape of drawn) {
      assert(graze.distance(shape, { x, y }) > 7.9, `in frame ${i} the ball is inside a shape`);
    }
    if (last.y > 400 && y > 360 && y < last.y - 8) shots++;
    framesAtRest = Math.hypot(x - last.x, y - last.y) < 0.1 ? framesAtRest + 1 : 0;
    assert(framesAtRest < 60, `in frame ${i} the ball is stuck`);
    last = { x, y };
  }
  assert(shots >= 5, `the flippers made only ${shots} shots`);
});
