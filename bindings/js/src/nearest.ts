import { checkOptions, none, putNumber, putPoint, type Vec2, whole, zero } from "./checks.js";
import { type Column, putColumn } from "./columns.js";
import { begin, putWord, run } from "./engine.js";
import { takeArrays, takeList, takeOne } from "./replies.js";
import { putShape, putShapes, type ShapeLike, type ShapesLike } from "./shapes.js";
import { type Filter, type Output, putFilter, putTargets, type Targets } from "./targets.js";

export interface Neighbor {
  index: number;
  /** From the point to the target's rim, or 0 inside it. */
  distance: number;
}

/** `k` entries for each point, closest first. Those left over have -1 and `Infinity`. */
export interface Neighbors {
  index: Int32Array;
  distance: Float32Array;
}

/** Where a shape and a target are nearest. If they overlap, both points are one that they share. */
export interface Closest {
  index: number;
  distance: number;
  onA: Vec2;
  onB: Vec2;
}

/** A `Closest` for each shape, with points as x0, y0, x1, ... Without one, -1 and `Infinity`. */
export interface ClosestEach extends Neighbors {
  onA: Float32Array;
  onB: Float32Array;
}

export interface NearestOptions extends Filter {
  /** The greatest distance, inclusive. */
  range?: number;
}

const oneKeys = ["range", "mask", "skip"] as const;
const closestKeys = [...oneKeys, "out"] as const;
const eachKeys = [...oneKeys, "k", "out"] as const;

function putSearch(targets: Targets, k: number, options: NearestOptions, each: boolean): void {
  putTargets(targets);
  putWord(k === Infinity ? 2 ** 32 - 1 : whole(k, "k"));
  putNumber(options.range ?? Infinity, "range");
  putFilter(options, each);
}

/** The `k` targets that are closest to a point, by distance and then by index; all for `Infinity`. */
export function kNearest(
  point: Vec2,
  targets: Targets,
  k: number,
  options: NearestOptions = none,
): Neighbor[] {
  checkOptions(options, oneKeys);
  const ticket = begin();
  putPoint(point, "point");
  putSearch(targets, k, options, false);
  return takeList(run(ticket, "kNearest")) as Neighbor[];
}

/** The target that is closest to a point. */
export function nearest(
  point: Vec2,
  targets: Targets,
  options: NearestOptions = none,
): Neighbor | null {
  return kNearest(point, targets, 1, options).at(0) ?? null;
}

/** The `k` closest targets for each point. The default is one. */
export function nearestEach<T extends Partial<Neighbors> = Neighbors>(
  x: Column,
  y: Column,
  targets: Targets,
  options: NearestOptions & Output<T> & { k?: number } = none,
): T {
  checkOptions(options, eachKeys);
  const k = options.k === Infinity ? kNearest(zero, targets, Infinity).length || 1 : options.k;
  const ticket = begin();
  putColumn(x, "x");
  putColumn(y, "y");
  putSearch(targets, k ?? 1, options, true);
  return takeArrays(run(ticket, "nearestEach"), options.out);
}

function putClosest(targets: Targets, options: NearestOptions, each: boolean): void {
  putTargets(targets);
  putNumber(options.range ?? Infinity, "range");
  putFilter(options, each);
}

/** The nearest points of a shape and another, or the closest of many. */
export function closest(
  shape: ShapeLike,
  targets: Targets,
  options: NearestOptions = none,
): Closest | null {
  checkOptions(options, oneKeys);
  const ticket = begin();
  putShape(shape, "shape");
  putClosest(targets, options, false);
  return takeOne(run(ticket, "closest")) as Closest | null;
}

/** The closest target of each shape. */
export function closestEach<T extends Partial<ClosestEach> = ClosestEach>(
  shapes: ShapesLike,
  targets: Targets,
  options: NearestOptions & Output<T> = none,
): T {
  checkOptions(options, closestKeys);
  const ticket = begin();
  putShapes(shapes, "shapes");
  putClosest(targets, options, true);
  return takeArrays(run(ticket, "closestEach"), options.out);
}
