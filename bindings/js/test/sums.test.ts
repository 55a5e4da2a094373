// A push or a travel that is added to an ordinary number leaves the shape clear.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Column, Shapes, Vec2 } from "graze2d";
import { graze } from "./support.js";

const ell = graze.proxy([0, 0, 3.3, 9.1, 0, 0, 8.7, 2.2]);
const wedge = graze.polygon([0, 0, 9.3, 1, 4, 7.7]);
const plus = (values: Column, offset: number): Column =>
  typeof values === "number" ? values + offset : (values as number[]).map((v) => v + offset);

const kinds: Record<string, (x: Column, y: Column) => Shapes> = {
  circles: (x, y) => graze.circles(x, y, 4.3),
  rects: (x, y) => graze.rects(x, y, plus(x, 6.1), plus(y, 7.3)),
  rectsXywh: (x, y) => graze.rectsXywh(x, y, 6.1, 7.3),
  rectsCentered: (x, y) => graze.rectsCentered(x, y, 3.1, 4.7),
  capsules: (x, y) => graze.capsules(x, y, plus(x, 2.1), plus(y, 5.3), 2.2),
  proxies: (x, y) => graze.proxies(ell, 0, x, y),
  outlines: (x, y) => graze.outlines(wedge, 0, x, y, { angle: 0.7 }),
};

const count = 600;
/** Irrational steps, so no place is a float. */
const spread = (middle: number, step: number, width: number): number[] =>
  Array.from({ length: count }, (_, i) => middle + width * ((((i + 1) * step) % 1) - 0.5));
const pointsOf = (flat: Float32Array): Vec2[] =>
  Array.from({ length: count }, (_, i) => ({ x: flat[2 * i], y: flat[2 * i + 1] }));

for (const [name, make] of Object.entries(kinds)) {
  for (const origin of [0, 300, 70_000]) {
    const check = (x: number[], y: number[], moves: (Vec2 | undefined)[], solids: Shapes): void => {
      assert(moves.filter((move) => move && (move.x !== 0 || move.y !== 0)).length > count / 4);
      for (const [i, move = { x: 0, y: 0 }] of moves.entries()) {
        const stuck = graze.any(make(x[i] + move.x, y[i] + move.y), solids);
        assert(!stuck, `from ${x[i]}, ${y[i]} by ${move.x}, ${move.y}`);
      }
    };

    await test(`pushed ${name} near ${origin} are clear`, () => {
      const [x, y] = [spread(origin, Math.SQRT2, 12), spread(origin, Math.PI, 12)];
      const pairs = x.flatMap((_, i) => [i, 0]);
      for (const other of Object.values(kinds).map((kind) => kind(origin, origin))) {
        for (const options of [undefined, { mask: 1 }]) {
          const pushes = x.map((_, i) => graze.contact(make(x[i], y[i]), other, options)?.push);
          check(x, y, pushes, other);
        }
        check(x, y, pointsOf(graze.contacts(make(x, y), other, pairs).push), other);
      }
    });

    await test(`${name} that travel into a corner near ${origin} are clear`, () => {
      const [x, y] = [spread(origin + 20, Math.SQRT2, 9), spread(origin + 20, Math.PI, 9)];
      const corner = graze.rectsXywh(origin - 9, origin - 9, [9, 99], [99, 9]);
      const delta = { x: -40, y: -40 };
      const bodies = x.map((_, i) => make(x[i], y[i]));
      for (const travels of [
        bodies.map((body) => graze.sweep(body, delta, corner)?.travel),
        bodies.map((body) => graze.sweepAll(body, delta, corner)[0].travel),
        bodies.map((body) => graze.timeOfImpact(body, { delta }, corner)?.travel),
        bodies.map((body) => graze.moveAndSlide(body, delta, corner).travel),
        pointsOf(graze.sweepEach(make(x, y), -40, -40, corner).travel),
        pointsOf(graze.moveAndSlideEach(make(x, y), -40, -40, corner).travel),
        pointsOf(graze.travelEach(make(x, y), -40, -40, corner).travel),
      ]) {
        check(x, y, travels, corner);
      }
    });
  }
}

await test("a body that lands keeps the part of its move that nothing blocks", () => {
  const floor = graze.rect(-999, -9, 999, 0);
  for (const y of spread(3, Math.SQRT2, 4)) {
    const body = graze.rectXywh(100 * y, y, 6, 6);
    assert.equal(graze.moveAndSlide(body, { x: 1.5, y: -9 }, floor).travel.x, 1.5);
  }
});

await test("bodies that are their own solids end clear of each other", () => {
  const x = spread(0, Math.SQRT2, 2).map((offset, i) => 100 + 9 * i + offset);
  const bodies = graze.rectsXywh(x, 0, 6.1, 6);
  const deltas = x.map((_, i) => (i % 2 === 0 ? 5 : 0));
  const { travel } = graze.travelEach(bodies, deltas, 0, { shapes: bodies, skip: "self" });
  for (let i = 0; i < count; i++) x[i] += travel[2 * i];
  assert.deepEqual([...graze.pairs(bodies)], []);
});
