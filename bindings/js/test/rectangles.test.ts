// The game's own { x, y, width, height }, in place of rects.

import assert from "node:assert/strict";
import { test } from "node:test";
import { equal, graze, wrong } from "./support.js";

class Crate {
  readonly width = 10;
  readonly height = 10;
  constructor(readonly at: [number, number]) {}
  get x(): number {
    return this.at[0];
  }
  get y(): number {
    return this.at[1];
  }
}

const hero = { x: 8, y: 1, width: 4, height: 4, name: "hero", shapes: [] };
const crates = [new Crate([0, 0]), new Crate([30, 0]), { x: 12, y: 0, width: 10, height: 10 }];

await test("one rectangle is a shape, and a set of one", () => {
  assert.deepEqual(
    crates.map((crate) => graze.overlaps(hero, crate)),
    [true, false, false],
  );
  assert.deepEqual(graze.contact(hero, crates[0])?.push, { x: 2, y: 0 });
  assert.deepEqual(graze.bounds(hero), { minX: 8, minY: 1, maxX: 12, maxY: 5 });
  equal(graze.pairs(crates, hero), [0, 0]);
  assert.equal(graze.raycast({ x: 0, y: 2 }, { x: 16, y: 0 }, hero)?.t, 0.5);
  assert.equal(graze.moveAndSlide(crates[2], { x: -5, y: 0 }, hero).travel.x, 0);
});

await test("an array of them is shapes, targets, and a part of a level", () => {
  equal(graze.pairs([...crates, hero]), [0, 3]);
  equal(graze.pairs([hero], crates, { sorted: true }), [0, 0]);
  equal(graze.sweptPairs([hero], 30, 0, crates, 0, 0).pairs, [0, 0, 0, 2, 0, 1]);
  const refitted = graze.index([]);
  refitted.refit(crates);
  for (const targets of [crates, graze.index(crates), refitted, graze.level([crates])])
    equal(graze.query(graze.circle(26, 5, 5), targets), [1, 2]);
  equal(graze.proxy([hero]).boxes(), [8, 1, 12, 5]);
});

await test("an empty array is a set of none, and not the options", () => {
  equal(graze.pairs([hero, hero], []), []);
  assert.deepEqual(graze.moveAndSlide(hero, { x: 1, y: 2 }, []).travel, { x: 1, y: 2 });
});

await test("any number of rectangles are one group of solids", () => {
  const floor = Array.from({ length: 50 }, (_, i) => new Crate([10 * i, -10]));
  const body = { ...hero, x: 403 };
  const landing = (solids: Parameters<typeof graze.moveAndSlide>[2]): unknown[] => {
    const move = graze.moveAndSlide(body, { x: 0, y: -5 }, solids);
    return [move.travel.y, move.floorGroup, move.floorIndex];
  };
  assert.deepEqual(landing(floor), [-1, 0, 40]);
  assert.deepEqual(landing([hero, floor]), [-1, 1, 40]);
  assert.deepEqual(landing({ shapes: floor, oneWay: true }), [-1, 0, 40]);
});

await test("a rectangle that lacks a number is named", () => {
  assert.throws(() => graze.pairs([hero, wrong({ ...hero, height: "4" })]), /height\[1\] is "4"/);
  assert.throws(() => graze.pairs([hero, wrong(null)]), /x\[1\] is undefined/);
  assert.throws(() => graze.bounds(wrong({ x: 0, y: 0, width: 1 })), /height is undefined/);
  assert.throws(() => graze.bounds(wrong({ x: 0, y: 0, w: 1, h: 1 })), /x, y, width, height/);
});

await test("an error in the game's own getter comes through", () => {
  const dead = {
    ...hero,
    get y(): number {
      throw new Error("it has no place");
    },
  };
  assert.throws(() => graze.pairs([hero, dead]), /it has no place/);
});

await test("a column reads each key from its own property", () => {
  const keys = ["x", "y", "width", "height", "radius", "w", "h", "r", "angle", "other"];
  const object = Object.fromEntries(keys.map((key, i) => [key, 10 * i]));
  const slots = graze.circles([0, 10, 20, 30, 40, 50, 60, 70, 80, 90], 0, 1);
  for (const [i, key] of keys.entries()) {
    const both = graze.circles(graze.column([{ [key]: -9 }, object], key), 0, 1);
    equal(graze.firstEach(both, slots), [-1, i]);
    equal(graze.firstEach(both.slice(1), slots), [i]);
  }
});
