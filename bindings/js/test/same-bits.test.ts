// Asks what tests/bindings/answers.cpp asks of the native build.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type * as Graze from "graze2d";
import { graze, setting } from "./support.js";

const native = new Map(
  readFileSync(setting("GRAZE_ANSWERS"), "utf8")
    .trim()
    .split("\n")
    .map((line) => {
      const [name, text] = line.split(":");
      const numbers = text.split(" ").slice(1);
      return [name, numbers.map((number) => Number(number.replace("inf", "Infinity")))];
    }),
);

function take(name: string): number[] {
  const numbers = native.get(name);
  assert(numbers, `the native build has no "${name}"`);
  native.delete(name);
  return numbers;
}

function flat(value: unknown): number[] {
  if (value === null) return [];
  return typeof value === "object" ? Object.values(value).flatMap(flat) : [Number(value)];
}

function same(name: string, ...values: unknown[]): void {
  const [ours, theirs] = [flat(values), take(name)];
  // `deepEqual` would take minutes to print the difference.
  const at = ours.findIndex((number, i) => !Object.is(number, theirs[i]));
  assert(at < 0, `${name}: number ${at} is ${ours[at]}, but ${theirs[at]} in the native build`);
  assert.equal(ours.length, theirs.length, name);
}

/** The records of a result that is an array for each field. */
function rows(
  count: number,
  ...fields: (Float32Array | Uint32Array | Int32Array | Uint8Array)[]
): unknown[] {
  return Array.from({ length: count }, (_, i) =>
    fields.map((field) =>
      field.subarray((i * field.length) / count, ((i + 1) * field.length) / count),
    ),
  );
}

const ofContact = (c: Graze.Contact | null): unknown => c && [c.normal, c.depth, c.push];
const ofNeighbor = (n: Graze.Neighbor | null): unknown => n && [n.index, n.distance];
const ofSwept = (s: Graze.SweptPairs): unknown => rows(s.t.length, s.pairs, s.t, s.normal);
const ofHit = (h: Graze.Hit | null): unknown =>
  h && [h.index, h.t, h.normal, h.point, h.travel, h.startedInside];
const ofHits = (h: Graze.Hits): unknown =>
  rows(h.t.length, h.index, h.t, h.normal, h.point, h.travel, h.startedInside);

const ofManifolds = (m: Graze.Manifolds): unknown =>
  rows(m.count.length, m.pairs, m.normal, m.count, m.at, m.gap, m.id);

function ofMove<T>(m: Record<Exclude<keyof Graze.Move, "hits">, T>): T[] {
  return [
    m.travel,
    m.onFloor,
    m.onWall,
    m.onCeiling,
    m.onWallLeft,
    m.onWallRight,
    m.crushed,
    m.floorNormal,
    m.wallNormal,
  ];
}

const [x, y, width, height, right, top, dx, dy, angle, cos, sin] =
  "x y width height right top dx dy angle cos sin"
    .split(" ")
    .map((name) => Float32Array.from(take(`input ${name}`)));
const [which, layers, masks, ids, cells] = "which layers masks ids cells"
  .split(" ")
  .map((name) => Uint32Array.from(take(`input ${name}`)));
const image = { data: Uint8Array.from(take("input alpha")), width: 12, height: 10 };
const n = x.length;

function askOfPairs(kind: string, shapes: Graze.Shapes): void {
  const others = graze.circles(y, x, height).withLayers(masks);
  const pairs = graze.pairs(shapes);
  const capped = graze.pairs(shapes, { sorted: false, maxPartners: 2, masks });
  const between = graze.pairs(shapes, others, { masks, masksB: layers });
  same(`${kind} pairs`, pairs, capped, between);
  const { normal, depth, push } = graze.contacts(shapes, others, between);
  same(`${kind} contacts`, rows(depth.length, normal, depth, push));
  same(`${kind} separate`, graze.separate(shapes, { inverseMass: width }));
  same(`${kind} overlaps_each`, graze.overlapsEach(shapes, graze.circles(right, y, 1)));
  same(
    `${kind} swept_pairs`,
    ofSwept(graze.sweptPairs(shapes, dx, dy)),
    ofSwept(graze.sweptPairs(shapes, dx, dy, others, 3, dx, { maxPartners: 1 })),
  );

  const [a, b] = [shapes.at(pairs[0]), shapes.at(pairs[1])];
  const point = graze.contactPoint(a, b);
  assert(point);
  same(
    `${kind} one pair`,
    graze.overlaps(a, b),
    ofContact(graze.contact(a, b)),
    point,
    graze.contains(a, point),
    graze.distance(a, { x: -3, y: 7 }),
  );

  const blade = graze.capsule(60, 70, 60, 150, 1);
  const swing = { delta: { x: 1, y: 2 }, turn: -3, pivot: { x: 60, y: 70 } };
  same(
    `${kind} turning pair`,
    graze.bounds(a),
    graze.boundary(a),
    ofHit(
      graze.timeOfImpact(
        graze.circle(-30, 0, 9),
        { delta: { x: 200, y: 9 }, turn: 1 },
        blade,
        swing,
      ),
    ),
    ofManifolds(graze.manifolds(shapes, others, between, { margin: 0.5 })),
  );

  const tracker = graze.tracker();
  tracker.update(between, ids, which);
  const events = [tracker.entered()];
  tracker.update(capped, ids);
  tracker.update(pairs, ids);
  same(`${kind} events`, events, tracker.entered(), tracker.stayed(), tracker.exited());
}

function askOfTargets(name: string, shapes: Graze.Shapes, targets: Graze.Targets): void {
  const blast = graze.circle(60, 50, 25);
  const one = { skip: 7, mask: 2 };
  const each = { skip: "self", mask: 1 } as const;
  same(
    `${name} query`,
    [graze.query, graze.any, graze.count, graze.first].map((call) => call(blast, targets, one)),
  );
  same(
    `${name} query_each`,
    [graze.queryEach, graze.anyEach, graze.countEach, graze.firstEach].map((call) =>
      call(shapes, targets, each),
    ),
  );
  const near = graze.nearestEach(x, y, targets, { k: 2, range: 4, ...each });
  same(
    `${name} nearest`,
    ofNeighbor(graze.nearest({ x: 9, y: 70 }, targets)),
    graze.kNearest({ x: 9, y: 70 }, targets, 5, { range: 30, ...one }).map(ofNeighbor),
    rows(2 * n, near.index, near.distance),
  );

  const [from, delta, body] = [{ x: -9, y: 11 }, { x: 130, y: 90 }, shapes.at(7)];
  same(
    `${name} sweep`,
    ofHit(graze.sweep(body, delta, targets, one)),
    graze.sweepAll(body, delta, targets, one).map(ofHit),
    ofHits(graze.sweepEach(shapes, dx, dy, targets, each)),
  );
  same(
    `${name} raycast`,
    ofHit(graze.raycast(from, delta, targets, one)),
    graze.raycastAll(from, delta, targets, one).map(ofHit),
    ofHits(graze.raycastEach(x, y, dx, dy, targets, each)),
  );
  same(
    `${name} visible`,
    graze.visible(from, delta, targets, one),
    graze.visibleEach(x, y, right, 60, targets, each),
  );

  const some = shapes.slice(0, 30);
  const closest = graze.closestEach(some, targets, { range: 2, ...each });
  same(
    `${name} response`,
    ofContact(graze.contact(graze.circle(60, 50, 7), targets, one)),
    graze.closest(body, targets, { range: 30, ...one }),
    rows(30, closest.index, closest.distance, closest.onA, closest.onB),
    graze.queryPoint({ x: x[3] + 0.5, y: y[3] + 0.5 }, targets),
    ofManifolds(graze.manifoldsEach(some, targets, { margin: 0.5, ...each })),
    ofHit(
      graze.timeOfImpact(
        graze.capsule(-20, 9, -9, 9, 1),
        { delta, turn: 2, pivot: { x: -20, y: 9 } },
        targets,
        one,
      ),
    ),
  );
  const turning = { shapes: graze.rectsXywh(y, x, 9, 1), turned: 0.05, belt: width };
  const t = graze.moveAndSlideEach(some, 1, -9, turning, {
    upDirection: { x: 0.1, y: 1 },
    slideOnCeiling: false,
  });
  same(
    `${name} turning`,
    rows(
      30,
      ...ofMove<Graze.Moves[keyof Graze.Moves]>(t),
      t.floorGroup,
      t.floorIndex,
      t.floorMotion,
    ),
  );

  const moving = { shapes: graze.rectsXywh(y, x, 9, 1), oneWay: true, movedX: 0.5, movedY: sin };
  const move = graze.moveAndSlide(body, delta, [{ shapes: targets, ...one }, moving], {
    topDown: true,
  });
  same(
    `${name} move`,
    ofMove<unknown>(move),
    move.floorGroup ?? -1,
    move.floorIndex ?? -1,
    move.floorMotion,
    move.hits.map((hit) => [hit.group, hit.index, hit.normal]),
  );
  const moves = [dy, dy, cos].map((fall, pass) => {
    const options = {
      yDown: true,
      maxSlope: 0.9,
      stepHeight: 1,
      snapDistance: 6,
      cornerNudge: 1.5,
      dropThrough: pass === 1,
    };
    const m = graze.moveAndSlideEach(
      shapes,
      dx,
      fall,
      [{ shapes: targets, ...each }, moving],
      options,
    );
    return rows(
      n,
      ...ofMove<Graze.Moves[keyof Graze.Moves]>(m),
      m.floorGroup,
      m.floorIndex,
      m.floorMotion,
      m.hitGroup,
      m.hitIndex,
    );
  });
  same(`${name} moves`, moves);
}

const sprite = graze.bake(image, { maxBoxes: 5, alphaThreshold: 40 });

await test("baking gives the native bits", () => {
  const solid = graze.solidTexels(image, 40);
  const { minX, minY, maxX, maxY } = sprite.bounds();
  const turned = graze.bakeRotations(image, 3, { x: 6, y: 4 }, { method: "bands" });
  same(
    "bake",
    sprite.boxes(),
    minX,
    minY,
    maxX,
    maxY,
    sprite.area(),
    solid,
    sprite.overshoot(solid),
    turned.map((proxy) => proxy.boxes()),
  );
});

await test("traces, regions and joins give the native bits", () => {
  const traced = graze.trace(image, { maxPoints: 9, alphaThreshold: 40 });
  const frame = graze.region([
    [0, 0, 9, 0, 0, 9],
    [
      [1, 1],
      [3, 1],
      [1, 3],
    ],
  ]);
  const all = graze.join([
    traced,
    graze.ellipse(3, 2).at(1, 2, { cos: 0, sin: 1 }),
    frame.at(-5, 0),
  ]);
  same("outlines", graze.boundary(all.at(0, 0)));
});

const ell = graze.proxy([0, 0, 1, 4, 1, 3, 5, 4]);
const proxies = [sprite.scaled(0.7).translated(-2, -3), sprite.flippedX(), ell.flippedY()];
const outlines = [
  graze.polygon([0, 0, 8, 0, 3, 3, 0, 8], 0.25),
  graze.chain([0, 0, 4, 2, 8, 0], 0.5),
  graze.join([graze.box(7, 2), proxies[2].outline()]),
];
const tiles = graze.tileMap(cells, {
  columns: 16,
  tileSize: { x: 8, y: 7 },
  origin: { x: -4, y: 2 },
  layers: [0, 1, 2, 3],
  outlines,
  tiledFlips: true,
});

for (const [kind, plain] of Object.entries({
  rects: graze.rects(x, y, right, top),
  rects_xywh: graze.rectsXywh(x, y, width, height),
  rects_centered: graze.rectsCentered(x, y, width, height),
  circles: graze.circles(x, y, width),
  capsules: graze.capsules(x, y, right, top, 1.5),
  proxies: graze.proxies(proxies, which, x, y),
  "by angle": graze.outlines(outlines, which, x, y, { angle, scaleX: -1, scaleY: 0.75 }),
  "by rotation": graze.outlines(outlines, which, x, y, { cos: sin, sin: cos }),
})) {
  await test(`${kind} give the native bits`, () => {
    const shapes = plain.withLayers(layers);
    askOfPairs(kind, shapes);
    askOfTargets(`${kind} view`, shapes, shapes);
    askOfTargets(`${kind} index`, shapes, graze.index(shapes));
    askOfTargets(`${kind} tiles`, shapes, tiles);
  });
}

await test("no question of the native build is left out", () => {
  assert.deepEqual([...native.keys()], []);
});
