// Outlines, proxies, tile maps and trackers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inspect } from "node:util";
import { equal, graze } from "./support.js";

await test("points may be objects, pairs or flat", () => {
  for (const points of [
    [
      { x: 0, y: 0 },
      { x: 4, y: 0 },
      { x: 0, y: 2 },
    ],
    [
      [0, 0],
      [4, 0],
      [0, 2],
    ],
    Float32Array.of(0, 0, 4, 0, 0, 2),
  ]) {
    const triangle = graze.polygon(points).at(10, 0);
    assert(graze.contains(triangle, { x: 12.5, y: 0.5 }));
    assert(!graze.contains(triangle, { x: 10.5, y: 2.5 }));
  }
});

await test("a tile map has its own cells, which can change", () => {
  const cells = [0, 0, 1, -1];
  const map = graze.tileMap(cells, { columns: 2, tileSize: 16 });
  const everywhere = graze.rect(0, 0, 32, 32);
  cells[0] = 1;
  equal(graze.query(everywhere, map), [2]);
  map.set(1, 5);
  map.set(2, 0);
  equal(graze.query(everywhere, map), [1]);
  assert.deepEqual([map.get(1), map.rows, map.columns], [5, 2, 2]);
});

await test("a tile map takes its cells as rows", () => {
  const map = graze.tileMap([[0, 0, 1], Uint8Array.of(1, 0, 0)], { tileSize: 16 });
  equal(graze.query(graze.rect(0, 0, 99, 99), map), [2, 3]);
  assert.deepEqual([map.rows, map.columns], [2, 3]);
  assert.throws(() => graze.tileMap([[0, 0], [1]], { tileSize: 1 }), /cells\[1\] has length 1/);
  assert.throws(() => graze.tileMap([[0, 0]], { tileSize: 1, columns: 1 }), /a row has 1/);
  assert.throws(() => graze.tileMap([0, 0], { tileSize: 1 }), /columns is undefined/);
});

await test("a tile that is larger than its cell flips within its image", () => {
  const post = graze.polygon([0, -35, 10, -35, 10, 35, 0, 35]);
  const options = { columns: 1, tileSize: 35, outlines: [null, post], tiledFlips: true };
  const postAt = (x: number, imageSizes: number[][]): boolean =>
    graze.any(graze.circle(x, -20, 1), graze.tileMap([0x80000001], { ...options, imageSizes }));
  const sizes = [
    [0, 0],
    [70, 70],
  ];
  assert.deepEqual([postAt(65, sizes), postAt(30, sizes)], [true, false]);
  assert.deepEqual([postAt(65, []), postAt(30, [])], [false, true]);
  assert.throws(() => postAt(65, [[70, -70]]), /image size of tile value 0/);
  assert.throws(() => postAt(65, [[70]]), /imageSizes\[0\]/);
});

await test("a body lands on a tile", () => {
  const map = graze.tileMap([0, 1], { columns: 1, tileSize: 16 });
  const move = graze.moveAndSlide(graze.rectXywh(2, 0, 4, 8), { x: 3, y: 20 }, map, {
    yDown: true,
  });
  assert.deepEqual([move.travel, move.onFloor, move.floorIndex], [{ x: 3, y: 8 }, true, 1]);
});

await test("a tracker's copy goes on by itself", () => {
  const tracker = graze.tracker();
  tracker.updateHits(9, [0, 1], [30, 40, 50]);
  const saved = tracker.copy();
  tracker.updateHits(9, [1, 2], [30, 40, 50]);
  equal(tracker.entered(), [9, 50]);
  equal(tracker.stayed(), [9, 40]);
  equal(tracker.exited(), [9, 30]);
  equal(saved.entered(), [9, 30, 9, 40]);
});

await test("an ImageData is baked by its alpha", () => {
  const data = new Uint8ClampedArray(4 * 3 * 2).fill(255);
  for (const texel of [0, 1]) data[4 * texel + 3] = 0;
  const image = { data, width: 3, height: 2 };
  assert.equal(graze.bake(image).area(), 4);
  equal(graze.bake(image, { maxBoxes: 1 }).boxes(), [0, 0, 3, 2]);
  assert.equal(graze.bake(image, { maxBoxes: 1 }).overshoot(graze.solidTexels(image)), 0.5);
});

const file = `{"format": "graze-proxies", "version": 1, "proxies": [
  {"name": "ell", "width": 4, "height": 5, "solid": 8, "overshoot": 0.25, "boxes": [[0, 0, 1, 4], [1, 2, 4, 4]]},
  {"name": "__proto__", "width": 1, "height": 1, "solid": 0, "overshoot": 0, "boxes": []}
]}`;

await test("a proxies file is read as text, with a byte order mark, or parsed", () => {
  for (const form of [file, `\uFEFF${file.replaceAll("\n", "\r\n")}`, JSON.parse(file) as object]) {
    const sprites = graze.readProxies(form);
    assert.deepEqual([...sprites.keys()], ["ell", "__proto__"]);
    const [{ proxy, ...sizes }] = sprites.values();
    assert.deepEqual(sizes, { width: 4, height: 5, solid: 8 });
    equal(proxy.boxes(), [0, 0, 1, 4, 1, 2, 4, 4]);
  }
});

await test("a proxies file of version 1 opens whole", () => {
  const path = `${process.env.GRAZE_ROOT ?? "../.."}/tests/released/files/proxies-1.json`;
  const [{ proxy, ...sizes }] = graze.readProxies(readFileSync(path, "utf8")).values();
  assert.deepEqual(sizes, { width: 4, height: 4, solid: 8 });
  equal(proxy.boxes(), [0, 0, 1, 4, 1, 2, 4, 4]);
});

await test("a proxies file of version 2 has outlines", () => {
  const path = `${process.env.GRAZE_ROOT ?? "../.."}/tests/released/files/proxies-2.json`;
  const [ring, clear] = graze.readProxies(readFileSync(path, "utf8")).values();
  assert(ring.outline && clear.outline);
  assert(graze.contains(ring.outline.at(0, 0), { x: 0.5, y: 1.5 }));
  assert(!graze.contains(ring.outline.at(0, 0), { x: 1.5, y: 1.5 }));
  assert.deepEqual(graze.boundary(clear.outline.at(0, 0)), []);
});

await test("a faulty proxies file is refused with the cause", () => {
  for (const [from, to, cause] of [
    ["]}", "", /not JSON/],
    ["graze-proxies", "graze-scene", /format is "graze-scene"/],
    ['"version": 1', '"version": 3', /version is 3/],
    ["__proto__", "ell", /"ell" twice/],
    ["[1, 2, 4, 4]", "[1, 2, 4]", /boxes\[1\].*in the proxy "ell"/],
    ['"solid": 8', '"solid": "8"', /solid is "8".*in the proxy "ell"/],
  ] as const) {
    assert.throws(() => graze.readProxies(file.replace(from, to)), cause);
  }
});

await test("an index and a map keep what they were made from", () => {
  const slope = graze.polygon([0, 0, 8, 0, 0, 8]);
  const index = graze.index(slope.at(0, 0));
  const map = graze.tileMap([1], { columns: 1, tileSize: 8, outlines: [null, slope] });
  slope.free();
  slope.free();
  graze.box(99, 99);
  for (const targets of [index, map]) {
    equal(graze.anyEach(graze.circles([1, 7], [1, 7], 1), targets), [1, 0]);
  }
});

await test("a refitted index finds the shapes where they are now", () => {
  const x = Float32Array.of(0, 10, 20);
  const balls = graze.circles(x, 0, 1);
  const index = graze.index(balls);
  x[2] = 1;
  index.refit(balls);
  assert.deepEqual([...graze.query(graze.circle(0, 0, 1), index)], [0, 2]);
});

await test("travelEach gives each body's travel and flags", () => {
  const walls = graze.rects([5], -9, 6, 9);
  const moves = graze.travelEach(graze.circles([0, -20], 0, 1), 10, 0, walls, { topDown: true });
  assert.deepEqual([...moves.travel], [4, 0, 10, 0]);
  assert.deepEqual([...moves.onWallRight, ...moves.onWallLeft], [1, 0, 0, 0]);
});

await test("moveAndSlideEach gives every hit", () => {
  const walls = graze.rects([-50, 8], [-9, -9], [50, 9], [0, 50]);
  const moves = graze.moveAndSlideEach(graze.circles([-30, 0], [20, 2], 1), 12, -4, walls);
  equal(moves.hitCount, [0, 2]);
  const none = (count: number): number[] => Array<number>(count).fill(-1);
  equal(moves.hitGroups, [...none(8), 0, 0, ...none(6)]);
  equal(moves.hitIndices, [...none(8), 0, 1, ...none(6)]);
  equal(moves.hitNormals.subarray(16, 22), [0, 1, -1, 0, 0, 0]);
});

await test("a shape prints as what it is", () => {
  for (const [shapes, text] of [
    [graze.circle(1, 2.5, 3), "circle(x: 1, y: 2.5, radius: 3)"],
    [graze.circles([1, 2], 0, 3).at(1), "circle(x: 2, y: 0, radius: 3)"],
    [
      graze.rectsXywh([1, 2], 0, 3, 4).withLayers(1).slice(1),
      "rectsXywh(x: 2 numbers, y: 0, width: 3, height: 4, layers: 1).slice(1, 2)",
    ],
    [graze.box(1, 1).at(5, 6, { angle: 1 }), "outline(x: 5, y: 6, scaleX: 1, scaleY: 1, angle: 1)"],
  ] as const) {
    assert.deepEqual([String(shapes), inspect(shapes)], [text, text]);
  }
});
