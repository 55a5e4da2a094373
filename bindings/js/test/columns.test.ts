// How the game's numbers get in, and results get out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { load } from "graze2d";
import { equal, graze } from "./support.js";

// With radius 3, the first two overlap, and the last two only touch.
const xs = [0, 5, 20, 26];

await test("a column may be any array of numbers", () => {
  const foreign = runInNewContext(`Float32Array.of(${xs.join()})`) as Float32Array;
  const shared = new Float32Array(new SharedArrayBuffer(16));
  shared.set(xs);
  const inside = Float32Array.of(9, ...xs, 9).subarray(1, 5);
  for (const x of [
    xs,
    Float32Array.from(xs),
    Float64Array.from(xs),
    Int16Array.from(xs),
    foreign,
    shared,
    inside,
  ]) {
    const pairs = graze.pairs(graze.circles(x, 0, 3));
    assert(pairs instanceof Uint32Array);
    equal(pairs, [0, 1]);
  }
});

await test("columns are picked from objects and from interleaved arrays", () => {
  const enemies = xs.map((x) => ({ x, at: { y: 1 } }));
  const bodies = graze.circles(
    graze.column(enemies, "x"),
    graze.column(enemies, (enemy) => enemy.at.y),
    3,
  );
  equal(graze.pairs(bodies), [0, 1]);
  enemies.push({ x: 23, at: { y: 1 } });
  equal(graze.pairs(bodies), [0, 1, 2, 4, 3, 4]);

  const xy = Float32Array.of(0, 0, 0, 9, 5, 9);
  equal(graze.pairs(graze.circles(graze.strided(xy, 2), graze.strided(xy, 2, 1), 3)), [1, 2]);
});

await test("shapes read their arrays at each call, and an index and one shape do not", () => {
  const x = Float32Array.from(xs);
  const shapes = graze.circles(x, 0, 3);
  const [index, last] = [graze.index(shapes), shapes.at(3)];
  x[3] = 1;
  const probe = graze.circle(26, 0, 1);
  assert.deepEqual([graze.first(probe, shapes), graze.first(probe, index)], [null, 3]);
  assert(graze.overlaps(probe, last));
  index.build(shapes.slice(1));
  assert.equal(index.length, 3);
  equal(graze.query(graze.circle(0, 0, 1), index), [2]);
});

await test("no shapes give no results", () => {
  const nothing = graze.circles([], [], 1);
  equal(graze.pairs(nothing), []);
  equal(graze.separate(nothing), []);
  equal(graze.raycastEach([], [], 1, 1, graze.circle(0, 0, 1)).t, []);
  equal(graze.pairs(graze.circles(xs, 0, 3).slice(2, 2)), []);
  assert.equal(graze.nearest({ x: 0, y: 0 }, graze.index(nothing)), null);
});

await test("layer bits may have either sign", () => {
  const shapes = graze.circles([0, 0, 0], 0, 1).withLayers([1 << 31, 2 ** 31, 1]);
  equal(graze.query(graze.circle(0, 0, 1), shapes, { mask: ~1 }), [0, 1]);
});

await test("results outlive later calls and the growth of the module", () => {
  const early = graze.pairs(graze.circles(xs, 0, 3));
  const outline = graze.box(2, 2);
  const row = Float32Array.from({ length: 2_000_000 }, (_, i) => i);
  const many = graze.pairs(graze.circles(row, 0, 0.75));
  assert.equal(many.length, 2 * (row.length - 1));
  assert(many.every((value, i) => value === (i + 1) >> 1));
  equal(early, [0, 1]);
  assert.equal(early.buffer.byteLength, 8);
  assert.equal(graze.distance(outline.at(0, 0), { x: 4, y: 0 }), 3);
});

await test("out takes the result in place", () => {
  const out = new Uint32Array(6).fill(7);
  const pairs = graze.pairs(graze.circles(xs, 0, 3), { out });
  assert.equal(pairs.buffer, out.buffer);
  equal(pairs, [0, 1]);
  equal(out, [0, 1, 7, 7, 7, 7]);

  const room = { index: new Int32Array(2), t: new Float32Array(2) };
  const hits = graze.raycastEach(0, [0, 9], 8, 0, graze.rect(2, -1, 3, 1), { out: room });
  assert.deepEqual(Object.keys(hits), ["index", "t"]);
  assert.equal(hits.t, room.t);
  equal(room.index, [0, -1]);
  equal(room.t, [0.25, 1]);
});

await test("an out that is too short is left as it was", () => {
  const out = { index: Int32Array.of(7, 7), t: new Float32Array(1) };
  assert.throws(
    () => graze.raycastEach(0, [0, 9], 8, 0, graze.rect(2, -1, 3, 1), { out }),
    /out.t has length 1, but the result needs 2/,
  );
  equal(out.index, [7, 7]);
});

await test("load gives one library", async () => {
  assert.equal(await load(), graze);
});

await test("an infinite k gives every target", () => {
  const targets = graze.circles([9, 0, 4], 0, 1);
  const all = graze.kNearest({ x: 0, y: 0 }, targets, Infinity);
  assert.deepEqual(
    all.map(({ index }) => index),
    [1, 2, 0],
  );
  equal(
    graze.nearestEach([0, 9], 0, targets, { k: Infinity, range: 5 }).index,
    [1, 2, -1, 0, 2, -1],
  );
});
