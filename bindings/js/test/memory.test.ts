// Objects that the game forgets are freed, and those that it keeps answer as before.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Targets } from "graze2d";

let memory: WebAssembly.Memory;
const instantiate = WebAssembly.instantiate.bind(WebAssembly);
Object.assign(WebAssembly, {
  async instantiate(module: WebAssembly.Module, imports: WebAssembly.Imports) {
    const instance = await instantiate(module, imports);
    memory = instance.exports.memory as WebAssembly.Memory;
    return instance;
  },
});
const { equal, graze } = await import("./support.js");

const numbers = Uint32Array.from({ length: 4000 }, (_, i) => i);
const balls = graze.circles(numbers, 0, 1);
const history = graze.tracker();
history.update(numbers, numbers);
const castle = graze.level([balls]);

// Each makes well over 100 MB in all.
const loops: Record<string, [number, () => unknown]> = {
  indexes: [2000, () => graze.query(balls.at(0), graze.index(balls))],
  boxes: [400_000, () => graze.box(3, 4)],
  proxies: [8000, () => graze.proxy(numbers)],
  maps: [10_000, () => graze.tileMap(numbers, { columns: 40, tileSize: 1 }).get(7)],
  trackers: [8000, () => history.copy()],
  levels: [500, () => [graze.level([balls]), castle.select({})]],
};

for (const [name, [frames, frame]] of Object.entries(loops)) {
  await test(`${name} that are made in a loop with no pause take flat memory`, () => {
    for (let i = 0; i < frames; i++) frame();
    assert(memory.buffer.byteLength < 48e6, `the module has ${memory.buffer.byteLength} bytes`);
  });
}

/** Makes so much garbage that every other object is evicted. */
function evictAll(): void {
  const cells = new Uint32Array(2 ** 18);
  for (let i = 0; i < 100; i++) graze.tileMap(cells, { columns: 512, tileSize: 1 });
}

function seen(targets: Targets): number[] {
  return [...graze.firstEach(graze.circles([1, 7, 9, 15], [1, 7, 1, 7], 0.5), targets)];
}

await test("an evicted object is what it was, though its sources are freed or changed", () => {
  const slope = graze.polygon([0, 0, 8, 0, 0, 8]);
  const baked = graze.bake({ data: Uint8Array.of(9, 9, 9, 0), width: 2, height: 2 }).scaled(4);
  const x = [8];
  const index = graze.index(graze.outlines(slope, 0, x, 0));
  const refitted = graze.index(graze.rect(0, 0, 99, 99));
  refitted.refit(graze.proxies(baked, 0, [99, 8], 0));
  const map = graze.tileMap([1, 0], { columns: 2, tileSize: 8, outlines: [null, slope] });
  map.set(1, 2);
  const level = graze.level([map]);
  level.setTile(0, 0);
  const selected = level.select({});
  const joined = graze.join([slope.at(8, 0), baked.outline()]);
  const boxes = baked.boxes();
  slope.free();
  x[0] = 99;
  map.set(1, 1);
  level.setTile(1, 0);

  evictAll();
  assert.deepEqual(seen(index), [-1, -1, 0, -1]);
  assert.deepEqual(seen(refitted), [-1, -1, 1, -1]);
  assert.deepEqual(seen(map), [0, -1, 1, -1]);
  assert.deepEqual(seen(level), [-1, -1, -1, -1]);
  assert.deepEqual(seen(selected), [-1, -1, 1, 1]);
  assert.deepEqual(seen(joined.at(0, 0)), [0, -1, 0, -1]);
  assert.deepEqual(baked.boxes(), boxes);
  assert.throws(() => seen(slope.at(0, 0)), /has been freed/);
});

await test("an evicted index is refitted, and evicted outlines are indexed", () => {
  const table = [graze.box(2, 2), graze.box(30, 30)];
  const index = graze.index(balls);
  evictAll();
  index.refit(graze.outlines(table, [0, 1], 1, 1));
  assert.deepEqual(seen(index), [0, 1, 1, 1]);
  evictAll();
  evictAll();
  evictAll();
  assert.deepEqual(seen(index), [0, 1, 1, 1]);
});

await test("an evicted tracker has its events, and goes on from them", () => {
  const tracker = graze.tracker();
  tracker.updateHits(90, [0, 1], [30, 40, 50]);
  tracker.updateHits(90, [1, 2], [30, 40, 50]);
  evictAll();
  equal([...tracker.entered(), ...tracker.stayed(), ...tracker.exited()], [90, 50, 90, 40, 90, 30]);
  tracker.updateHits(90, [2], [30, 40, 50]);
  equal([...tracker.stayed(), ...tracker.exited()], [90, 50, 90, 40]);
});
