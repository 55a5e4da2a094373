import assert from "node:assert/strict";
import { test } from "node:test";
import { equal, graze, wrong } from "./support.js";

const two = graze.circles([0, 1], 0, 1);
const one = graze.circle(0, 0, 1);
const origin = { x: 0, y: 0 };
const freed = graze.box(1, 1);
freed.free();

const cases: [() => unknown, ErrorConstructor, RegExp][] = [
  [() => graze.circles([0, 1], [0], 1), RangeError, /y has length 1, but x has length 2/],
  [() => graze.circles([0], [0], wrong(undefined)), TypeError, /radius is undefined/],
  [() => graze.circles(wrong("12"), 0, 1), TypeError, /x is "12"/],
  [() => graze.circles(wrong(new BigInt64Array(1)), 0, 1), TypeError, /BigInt64Array/],
  [() => graze.pairs(graze.circles([0, wrong(null)], 0, 1)), TypeError, /x\[1\] is null/],
  [() => graze.pairs(graze.circles(graze.column([origin], wrong("z")), 0, 1)), TypeError, /x\[0\]/],
  [() => graze.pairs(two.withLayers([1, 0.5])), RangeError, /layers\[1\] is 0.5/],
  [() => graze.pairs(wrong([1, 2])), TypeError, /shapes is of type Array/],
  [() => graze.pairs(two, wrong(graze.index(two))), TypeError, /use queryEach/],
  [() => graze.pairs(two, wrong({ sort: false })), TypeError, /has "sort"/],
  [() => graze.pairs(two, { masks: [1] }), RangeError, /masks has length 1/],
  [() => graze.pairs(two, { masksB: 1 }), RangeError, /masksB is given, but b is not/],
  [() => graze.pairs(two, { maxPairs: 0 }), RangeError, /more pairs than maxPairs/],
  [() => graze.pairs(two, { out: wrong(new Int32Array(2)) }), TypeError, /of type Uint32Array/],
  [() => graze.contacts(two, two, [0, 2]), RangeError, /second view is 2/],
  [() => graze.contacts(two, two, [0]), RangeError, /no multiple of 2/],
  [() => graze.separate(two, { inverseMass: -1 }), RangeError, /inverse ?mass/i],
  [() => graze.sweepEach(two, [1, 2, 3], 0, one), RangeError, /deltaX has length 3/],
  [() => graze.overlaps(two, one), RangeError, /a must be one shape, but is 2/],
  [() => graze.query(one, two, { skip: "self" }), TypeError, /end in Each/],
  [() => graze.raycast(wrong([0, 0]), origin, two), TypeError, /origin is of type Array/],
  [() => graze.nearestEach([0, 0], 0, two, { k: 2 ** 31 }), RangeError, /k must be/],
  [() => two.at(2), RangeError, /index is 2/],
  [() => graze.polygon([0, 0, 4, 4, 4, 0, 0, 4]), RangeError, /cross/],
  [
    () => graze.outlines(freed, 0, 0, 0, { angle: 1, cos: 1, sin: 0 }),
    TypeError,
    /both cos and sin/,
  ],
  [() => graze.overlaps(freed.at(0, 0), one), TypeError, /has been freed/],
  [() => graze.proxies(wrong([freed]), 0, 0, 0), TypeError, /table\[0\]/],
  [() => graze.tileMap([1, 1, 1], { columns: 2, tileSize: 1 }), RangeError, /columns/],
  [() => graze.tileMap([1], { columns: 1, tileSize: 1 }).set(1, 0), RangeError, /index is 1/],
  [() => graze.moveAndSlide(one, origin, two, { stepHeight: -1 }), RangeError, /stepHeight/],
  [() => graze.bake({ data: new Uint8Array(5), width: 2, height: 2 }), RangeError, /has 5 bytes/],
  [() => graze.tracker().update([0, 5], [1, 2]), RangeError, /into the ids is 5/],
  [
    () =>
      graze.pairs(
        graze.circles(
          graze.column([0], () => graze.count(one, two)),
          0,
          1,
        ),
      ),
    Error,
    /called again/,
  ],
];

for (const [call, type, cause] of cases) {
  await test(`misuse: ${cause.source}`, () => {
    assert.throws(call, (error: Error) => {
      assert.equal(error.constructor, type);
      assert.match(error.message, /^graze: /);
      assert.match(error.message, cause);
      return true;
    });
    equal(graze.pairs(two), [0, 1]);
  });
}

await test("thousands of errors use up no stack", () => {
  for (let i = 0; i < 50_000; i++)
    assert.throws(() => graze.pairs(two, { maxPairs: 0 }), /maxPairs/);
  equal(graze.pairs(two), [0, 1]);
});

await test("the module outlives running out of memory", () => {
  assert.throws(() => graze.nearestEach([0], 0, two, { k: 2 ** 28 }), /out of memory/);
  equal(graze.pairs(two), [0, 1]);
});
