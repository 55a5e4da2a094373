import { checkOptions, none, putNumber, putPoint, type Vec2, whole } from "./checks.js";
import { type Column, putColumn } from "./columns.js";
import { begin, putWord, run } from "./engine.js";
import { takeArrays, takeList } from "./replies.js";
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

export interface NearestOptions extends Filter {
  /** The greatest distance, inclusive. */
  range?: number;
}

const oneKeys = ["range", "mask", "skip"] as const;
const eachKeys = [...oneKeys, "k", "out"] as const;

function putSearch(targets: Targets, k: number, options: NearestOptions, each: boolean): void {
  putTargets(targets);
  putWord(whole(k, "k"));
  putNumber(options.range ?? Infinity, "range");
  putFilter(options, each);
}

/** The `k` targets that are closest to a point, by distance and then by index. */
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
  const ticket = begin();
  putColumn(x, "x");
  putColumn(y, "y");
  putSearch(targets, options.k ?? 1, options, true);
  return takeArrays(run(ticket, "nearestEach"), options.out);
}
