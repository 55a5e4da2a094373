// The playground's race: its times always belong to its label, and a failure passes.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { shows } from "./browser.js";
import { openPlayground, press, textOf } from "./playground-page.js";

const { onPage, close } = await openPlayground();

/** High enough to show the scene and the race at once. */
const viewport = { width: 1200, height: 1500 };

/** Moves the slider as a drag does, with no "change", and gives what the race shows in that instant. */
function drag(page: Page, position: number): Promise<string> {
  return page.locator("#count").evaluate((slider: HTMLInputElement, value) => {
    slider.valueAsNumber = value;
    slider.dispatchEvent(new Event("input"));
    return slider.closest("section")?.innerText ?? "";
  }, position);
}

async function agreesOn(page: Page, count: string): Promise<void> {
  await shows(page, "#verdict", new RegExp(`All three agree on [\\d,]+ pairs among ${count} circ`));
  assert.equal(await textOf(page, "#count-text"), `${count} circles`);
  assert.equal(await page.locator(".time", { hasText: /\d ms/ }).count(), 3);
}

await onPage(
  "moving the slider wipes the times, and ends a race that is under way",
  async (page) => {
    await press(page, "Stop");
    await drag(page, 1);
    await agreesOn(page, "2,000");

    // The large race stalls at its second contender, which never gets its module.
    const stalled = page.waitForRequest("**/graze-scalar.wasm");
    await page.context().route("**/graze-scalar.wasm", () => undefined, { times: 1 });
    assert.doesNotMatch(await drag(page, 6), /\d ms|agree/);
    await stalled;
    await shows(page, ".lane:first-child .time", /\d ms/);

    const ends = page.workers().map((worker) => worker.waitForEvent("close"));
    assert.notEqual(ends.length, 0);
    assert.doesNotMatch(await drag(page, 0), /\d ms|agree/);
    await Promise.all([...ends, agreesOn(page, "1,000")]);
  },
);

await onPage("after Back, each slider is where its label says", async (page) => {
  await page.locator("#count").fill("0");
  await page.locator("#max-boxes").fill("3");
  await page.locator("#max-corners").fill("7");
  await page.getByRole("link", { name: "Manual", exact: true }).click();
  await page.goBack();
  await shows(page, "#sprite-boxes", /\d/);

  const counts = ["1,000", "2,000", "5,000", "10,000"];
  const count = counts[Number(await page.inputValue("#count"))];
  assert.equal(await textOf(page, "#count-text"), `${count} circles`);
  for (const kind of ["boxes", "corners"]) {
    const most = await page.inputValue(`#max-${kind}`);
    assert.equal(await textOf(page, `#max-${kind}-text`), `At most ${most} ${kind}`);
  }
});

await onPage("a contender that fails to load is named, and the next race runs", async (page) => {
  await shows(page, "#scene-status", /bodies/);
  for (const [file, cause] of [
    ["**/assets/*worker*.js", /graze, SIMD did not finish: its worker could not be loaded/],
    ["**/graze-scalar.wasm", /graze, scalar did not finish: .*503/],
  ] as const) {
    await page.context().route(file, (route) => route.fulfill({ status: 503 }));
    await drag(page, 0);
    await shows(page, "#verdict", cause);
    assert(await page.locator("#paused").isHidden());
    await page.context().unrouteAll();
  }
  await press(page, "Race again");
  await agreesOn(page, "1,000");
});

let release = (): void => undefined;
await onPage(
  "the scene says that it is paused for the race, and then goes on",
  async (page) => {
    await shows(page, "#paused", /Paused while the race runs/);
    await shows(page, "#scene-status", /bodies/);
    release();
    await agreesOn(page, "10,000");
    assert(await page.locator("#paused").isHidden());
    await page.locator("#scene-status").evaluate((line) => (line.textContent = ""));
    await shows(page, "#scene-status", /bodies/);
  },
  {
    viewport,
    // The race stalls at its second contender until the test lets it go on.
    before(page) {
      const released = new Promise<void>((resolve) => (release = resolve));
      return page.context().route("**/graze-scalar.wasm", async (route) => {
        await released;
        await route.continue();
      });
    },
  },
);

await close();
