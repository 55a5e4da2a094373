// What the playground makes of a visitor's code: its output, its errors, and code that is slow.

import assert from "node:assert/strict";
import { shows } from "./browser.js";
import {
  assertInView,
  hasAlpha,
  manualSamples,
  openPlayground,
  phone,
  press,
  saying,
  textOf,
  write,
} from "./playground-page.js";
import { samplesIn } from "./samples.js";

const { onPage, close } = await openPlayground();

await onPage("the scene in the playground's own manual runs", async (page) => {
  await write(page, samplesIn("docs/playground.md")[0].code);
  await shows(page, "#scene-status", /^Miss$/);
  // The wall is in the middle of the stage.
  await page.hover("#stage");
  await shows(page, "#scene-status", /^Hit$/);
});

await onPage("edited code runs, and what it returns stays text", async (page) => {
  await shows(page, "#scene-status", /5000 bodies/);
  await write(
    page,
    "export default (graze) => () =>",
    "  `<b>${graze.pairs(graze.circles([0, 9, 1], 0, 1))}</b>`;",
  );
  await shows(page, "#scene-status", /^<b>0,2<\/b>$/);
});

await onPage("each sample of the manual prints what its comments say when pasted", async (page) => {
  for (const [i, { code, printed }] of manualSamples().entries()) {
    const end = `end of sample ${i}`;
    await write(page, code, `console.log("${end}");`);
    await shows(page, "#console", new RegExp(end));
    assert.deepEqual(await page.locator("#console div").allTextContents(), [...printed, end]);
  }
});

await onPage("the console prints values as Node does, and outlasts a flood", async (page) => {
  await write(
    page,
    `const { load } = await import('graze2d');`,
    `console.log('from "graze2d"', typeof load, Int32Array.of(1, -2), { at: [null] });`,
    `setTimeout(() => console.error("<i>%d</i>", 7));`,
  );
  await shows(page, "#console", /7/);
  assert.deepEqual(await page.locator("#console div").allTextContents(), [
    'from "graze2d" function Int32Array(2) [ 1, -2 ] { at: [ null ] }',
    "<i>7</i>",
  ]);
  await write(page, "for (let i = 0; ; i++) console.log(i);");
  await shows(page, "#console", /are left out/);
  await write(page, saying("calm"));
  await shows(page, "#scene-status", /calm/);
  assert(await page.locator("#console").isHidden());
});

await onPage("errors are shown at their line, also from promises and timers", async (page) => {
  for (const [fault, cause] of [
    ["let = = 1;", /^Line 2: SyntaxError/],
    ["missing();", /^Line 2: ReferenceError: missing/],
    ["graze.circles([0], [], 1);", /^Line 2: RangeError: graze: y has length 0/],
    ["Promise.resolve().then(() => unawaited());", /^Line 2: ReferenceError: unawaited/],
    ["await null; awaited();", /^Line 2: ReferenceError: awaited/],
    ["setTimeout(() => later());", /^Line 2: ReferenceError: later/],
  ] as const) {
    await write(page, "export default (graze) => async () => {", fault, "};");
    await shows(page, "#scene-error", cause);
    assert.equal(await textOf(page, ".faulty-line"), fault);
    await shows(page, ".cm-editor .error", /Error/);
  }
  await write(page, "Promise.reject({ code: 7 });");
  await shows(page, "#scene-error", /Uncaught { code: 7 }/);
  await write(page, saying("again"));
  await shows(page, "#scene-status", /again/);
  assert(await page.locator("#scene-error").isHidden());
});

for (const [window, visit] of Object.entries({
  "a phone": phone,
  "a low window": { viewport: { width: 1200, height: 360 } },
})) {
  await onPage(
    `in ${window}, an error is in view from the canvas and from the editor`,
    async (page) => {
      await write(page, "let frames = 0;", "export default () => () => ++frames > 3 && missing();");
      await shows(page, "#scene-error", /missing/);
      for (const part of ["#stage", "#editor"]) {
        await page.locator(part).evaluate((target) => target.scrollIntoView());
        await assertInView(page, "#scene-error");
      }
    },
    visit,
  );
}

await onPage("code that draws nothing leaves no picture of other code", async (page) => {
  const painter = "export default (_, { pen }) => () => pen.fillRect(0, 0, 640, 480);";
  for (const code of ["missing();", "console.log(1);"]) {
    await write(page, painter);
    await hasAlpha(page, 5, 5, 255);
    await write(page, code);
    await hasAlpha(page, 5, 5, 0);
  }
  await write(page, "missing();");
  await press(page, "Slopes");
  await write(page, painter);
  await hasAlpha(page, 320, 5, 255);
  await press(page, "Swarm");
  await hasAlpha(page, 320, 5, 0);
});

await onPage("slow code is announced and left to finish, and Stop ends a loop", async (page) => {
  // This first frame outlasts the page's patience of 4 seconds.
  await write(
    page,
    "const end = Date.now() + 5000;",
    "export default () => () => { while (Date.now() < end); return 'at last'; };",
  );
  await shows(page, "#scene-status", /at last/);
  await page.locator("#slow").waitFor({ state: "hidden" });

  await write(page, "for (;;);");
  await shows(page, "#slow", /busy for over 4 seconds/);
  await press(page, "Stop");
  await shows(page, "#scene-status", /Stopped/);
  assert(await page.locator("#slow").isHidden());
  await write(page, saying("again"));
  await shows(page, "#scene-status", /again/);
});

await onPage(
  "after graze.wasm fails to load, Run and the baker's sliders try again",
  async (page) => {
    await shows(page, "#scene-error", /\.wasm could not be loaded: the server answered 503/);
    await shows(page, "#baking-error", /503/);
    await page.unrouteAll();
    await press(page, "Run");
    await shows(page, "#scene-status", /5000 bodies/);
    await page.locator("#max-boxes").fill("3");
    await shows(page, "#sprite-boxes", /^3$/);
  },
  { before: (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 503 })) },
);

await close();
