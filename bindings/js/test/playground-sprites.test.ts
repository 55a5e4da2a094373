// The playground's sprite baker. The sprite is an L of 7 texels in an image of 6 × 5.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { shows } from "./browser.js";
import { assertInView, downloadBy, openPlayground, phone, textOf } from "./playground-page.js";
import { packed, png, type Png } from "./png.js";
import { equal, graze } from "./support.js";

const { onPage, close } = await openPlayground();

function inEll(x: number, y: number): number {
  return Number((x === 0 && y < 4) || (y === 3 && x < 4));
}

function ell(format: Partial<Png> = {}): Buffer {
  const texel = (x: number, y: number): number[] => [9, 9, 9, inEll(x, y)];
  return png({ width: 6, height: 5, colourType: "rgba", depth: 8, texel, ...format });
}

function choose(page: Page, files: Record<string, Buffer>): Promise<void> {
  return page
    .locator("#file")
    .setInputFiles(
      Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: "image/png" })),
    );
}

async function downloaded(page: Page): Promise<ReturnType<typeof graze.readProxies>> {
  const download = await downloadBy(page, "#download-proxies");
  return graze.readProxies(readFileSync(await download.path(), "utf8"));
}

await onPage("a dropped PNG gives its boxes and its outline, and a file of both", async (page) => {
  await shows(page, "#sprite-list", /rocket/);
  await page.locator("#drop").evaluate(
    (zone, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], '<i>"ell.png'));
      zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [...ell()],
  );
  await shows(page, "#sprite-list", /^<i>"ell$/);
  await shows(page, "#boxes-overshoot", /^0.0%$/);
  assert.equal(await textOf(page, "#sprite-corners"), "6");
  assert.equal(await textOf(page, "#outline-overshoot"), "0.0%");
  await page.locator("#max-boxes").fill("1");
  // 16 texels for 7.
  await shows(page, "#boxes-overshoot", /^128.6%$/);

  // The L's empty corner is inside the one box, and outside the outline.
  const alphas = await page
    .locator("#drop canvas")
    .evaluateAll((all: HTMLCanvasElement[]) =>
      all.map((canvas) => canvas.getContext("2d")?.getImageData(300, 300, 1, 1).data[3] !== 0),
    );
  assert.deepEqual(alphas, [true, false]);

  const sprite = (await downloaded(page)).get('<i>"ell');
  assert(sprite?.outline);
  assert.deepEqual([sprite.width, sprite.height, sprite.solid], [6, 5, 7]);
  equal(sprite.proxy.boxes(), [0, 0, 4, 4]);
  const corners = graze.boundary(sprite.outline.at(0, 0)).map(({ a }) => `${a.x},${a.y}`);
  assert.deepEqual(corners.sort(), ["0,0", "0,4", "1,0", "1,3", "4,3", "4,4"]);
});

await onPage(
  "a hole counts against an outline's area, and a plain image is explained",
  async (page) => {
    const ring = (x: number, y: number): number[] => [0, 0, 0, Number(x % 5 === 0 || y % 4 === 0)];
    await choose(page, {
      "ring.png": ell({ texel: ring }),
      "opaque.png": ell({ colourType: "rgb", texel: () => [1, 2, 3] }),
      "clear.png": ell({ texel: () => [0, 0, 0, 0] }),
    });
    await shows(page, "#sprite-corners", /^8$/);
    assert.equal(await textOf(page, "#outline-overshoot"), "0.0%");
    await page.locator("#sprite-list").selectOption("opaque");
    await shows(page, "#sprite-note", /No texel is clear/);
    await page.locator("#sprite-list").selectOption("clear");
    await shows(page, "#sprite-note", /Every texel is clear/);
    const solids = [...(await downloaded(page)).values()].map(({ solid }) => solid);
    assert.deepEqual(solids, [18, 30, 0]);
  },
);

await onPage("every kind of PNG gives the texels that graze bake reads", async (page) => {
  // A TIFF header, and one entry: the orientation 6, which is a quarter turn.
  const exif = packed([0x4d4d, 42, 0, 8, 1, 0x112, 3, 0, 1, 6, 0, 0, 0], 16);
  const one = (x: number, y: number): number[] => [inEll(x, y)];
  const palette = { PLTE: [0, 0, 0, 9, 9, 9], tRNS: [0, 1] };
  const files = {
    "faint 16-bit alpha": ell({ depth: 16 }),
    "EXIF turn": ell({ chunks: { eXIf: exif } }),
    "faulty colour profile": ell({ chunks: { iCCP: [1, 2] } }),
    "bytes after the end": Buffer.concat([ell(), Buffer.from("more")]),
    "grey and alpha": ell({
      colourType: "greyAlpha",
      depth: 16,
      texel: (x, y) => [0, inEll(x, y)],
    }),
    "1-bit grey": ell({ colourType: "grey", depth: 1, texel: one, chunks: { tRNS: [0, 0] } }),
    "16-bit colour key": ell({
      colourType: "rgb",
      depth: 16,
      texel: (x, y) => [0, 0, inEll(x, y)],
      chunks: { tRNS: [0, 0, 0, 0, 0, 0] },
    }),
    "interlaced palette": ell({
      colourType: "palette",
      depth: 2,
      texel: one,
      chunks: palette,
      interlaced: true,
    }),
  };
  await page.locator("#max-boxes").fill("1");
  await choose(page, files);
  await shows(page, "#download-proxies", /all 8 sprites/);
  const sprites = await downloaded(page);
  assert.deepEqual([...sprites.keys()], Object.keys(files));
  for (const [name, { width, height, solid, proxy }] of sprites) {
    assert.deepEqual([width, height, solid, ...proxy.boxes()], [6, 5, 7, 0, 0, 4, 4], name);
  }
});

await onPage(
  "a refused file leaves nothing to download, and its error stays in view",
  async (page) => {
    const jpeg = await page.screenshot({ type: "jpeg" });
    await page.locator("#drop").evaluate((zone) => zone.scrollIntoView());
    await choose(page, { "photo.png": jpeg });
    await shows(page, "#sprite-error", /^photo.png was not read: it is not a PNG\.$/);
    await assertInView(page, "#sprite-error");

    await page.locator("#max-boxes").fill("2");
    await page.locator("#max-corners").fill("9");
    assert(await page.locator("#sprite-error").isVisible());
    assert(await page.locator("#download-proxies").isDisabled());
    assert.equal(await textOf(page, "#boxes-overshoot"), "–");

    await choose(page, { "ell.png": ell() });
    await shows(page, "#sprite-size", /6 × 5/);
    assert(await page.locator("#sprite-error").isHidden());
  },
  phone,
);

await onPage("of several files, each is baked or else named with its fault", async (page) => {
  await choose(page, {
    "a.png": ell(),
    "empty.png": Buffer.alloc(0),
    "cut.png": ell().subarray(0, 50),
    "few rows.png": ell({ texel: () => [] }),
    "wide.png": ell({ width: 4097, height: 1 }),
    "a.PNG": ell(),
    "b.png": ell(),
  });
  await shows(page, "#download-proxies", /all 2 sprites/);
  const lines = (await textOf(page, "#sprite-error"))?.split("\n") ?? [];
  const faults = [
    /^empty.png .*not a PNG/,
    /^cut.png .*corrupt/,
    /^few rows.png .*corrupt/,
    /^wide.png .*4097 × 1, but .* at most 4096/,
    /^a.PNG .*already gives the name "a"/,
  ];
  assert.equal(lines.length, faults.length);
  for (const [i, fault] of faults.entries()) assert.match(lines[i], fault);
  assert.deepEqual([...(await downloaded(page)).keys()], ["a", "b"]);
});

await onPage("a slow read is ended by a later one", async (page) => {
  // The first decoder never gets its file, until the test hands it over.
  const handOver = await page.evaluateHandle(() => {
    const state = { late: (): Promise<unknown> => Promise.resolve() };
    window.Worker = class extends Worker {
      #isEnded = false;
      override terminate(): void {
        this.#isEnded = true;
        super.terminate();
      }
      override postMessage(message: unknown): void {
        if (!(message instanceof File && message.name === "slow.png")) {
          super.postMessage(message);
          return;
        }
        state.late = () =>
          new Promise((done) => {
            this.addEventListener("message", () => setTimeout(done));
            if (this.#isEnded) done(undefined);
            super.postMessage(message);
          });
      }
    };
    return state;
  });
  await choose(page, { "slow.png": ell({ width: 9 }) });
  await shows(page, "#sprite-list", /Reading/);
  assert(await page.locator("#download-proxies").isDisabled());
  await choose(page, { "quick.png": ell() });
  await shows(page, "#sprite-list", /quick/);
  await handOver.evaluate((state) => state.late());
  assert.deepEqual([...(await downloaded(page)).keys()], ["quick"]);
});

await close();
