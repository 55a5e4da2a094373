import { checkOptions, none, putFlag, putPresence, whole } from "./checks.js";
import { type Column, putColumn } from "./columns.js";
import { begin, putWord, run } from "./engine.js";
import { takeArray, takeArrays } from "./replies.js";
import { isShapesLike, putShapes, type Shapes, type ShapesLike } from "./shapes.js";
import { Index, type Output } from "./targets.js";
import { TileMap } from "./tile-map.js";

export interface PairOptions {
  /** With `false` the search is faster, and its order is still the same everywhere. */
  sorted?: boolean;
  /** With more pairs than this, the call throws. The default is 2 ** 24. */
  maxPairs?: number;
  /** For crowds: the most pairs that one shape may be in. Of swept pairs, each `a`'s earliest. */
  maxPartners?: number;
  /** Two shapes pair only if each one's mask shares a bit with the other's layers. */
  masks?: Column;
  /** Those of the second set. */
  masksB?: Column;
}

/** Pairs that meet on their way. `pairs` lies as a0, b0, a1, ... and `normal` as x0, y0, x1, ... */
export interface SweptPairs {
  pairs: Uint32Array;
  /** The fraction of the moves that is covered when they meet. */
  t: Float32Array;
  /** Of the surface of `b`. */
  normal: Float32Array;
}

const searchKeys = ["sorted", "maxPairs", "maxPartners", "masks", "masksB", "out"] as const;

function limit(value: number, name: string): number {
  return value === Infinity ? 2 ** 32 - 1 : whole(value, name);
}

function putSearch(options: PairOptions & Output<unknown>): void {
  checkOptions(options, searchKeys);
  const { sorted = true, maxPairs = 2 ** 24, maxPartners, masks, masksB } = options;
  putFlag(sorted, "sorted");
  putWord(limit(maxPairs, "maxPairs"));
  if (putPresence(maxPartners)) putWord(limit(maxPartners, "maxPartners"));
  if (putPresence(masks)) putColumn(masks, "masks", true);
  if (putPresence(masksB)) putColumn(masksB, "masksB", true);
}

type PairsOptions = PairOptions & Output<Uint32Array>;

/** The overlapping pairs among some shapes, as a0, b0, a1, b1, ... They are sorted, with a < b. */
export function pairs(shapes: ShapesLike, options?: PairsOptions): Uint32Array;
/** The overlaps between two sets, as a0, b0, a1, b1, ... They are sorted. */
export function pairs(a: ShapesLike, b: ShapesLike, options?: PairsOptions): Uint32Array;
export function pairs(
  a: ShapesLike,
  second?: ShapesLike | PairsOptions,
  third?: PairsOptions,
): Uint32Array {
  if (second instanceof Index || second instanceof TileMap) {
    throw new TypeError("graze: pairs takes shapes; for an index or a tile map, use queryEach");
  }
  const two = isShapesLike(second) || third !== undefined;
  const options: PairsOptions = (two ? third : second) ?? none;
  const ticket = begin();
  putShapes(a, two ? "a" : "shapes");
  putWord(Number(two));
  if (two) putShapes(second, "b");
  putSearch(options);
  return takeArray(run(ticket, "pairs"), options.out);
}

export function putMovers(
  shapes: unknown,
  deltaX: Column,
  deltaY: Column,
  name = "shapes",
): Shapes {
  const movers = putShapes(shapes, name);
  putColumn(deltaX, "deltaX");
  putColumn(deltaY, "deltaY");
  return movers;
}

/** The pairs that meet while each shape moves by its delta, sorted by a, t and b. */
export function sweptPairs<T extends Partial<SweptPairs> = SweptPairs>(
  shapes: ShapesLike,
  deltaX: Column,
  deltaY: Column,
  options?: PairOptions & Output<T>,
): T;
/** The same between two sets. */
export function sweptPairs<T extends Partial<SweptPairs> = SweptPairs>(
  a: ShapesLike,
  deltaX: Column,
  deltaY: Column,
  b: ShapesLike,
  deltaXB: Column,
  deltaYB: Column,
  options?: PairOptions & Output<T>,
): T;
export function sweptPairs<T extends Partial<SweptPairs>>(
  a: ShapesLike,
  deltaX: Column,
  deltaY: Column,
  fourth?: ShapesLike | (PairOptions & Output<T>),
  deltaXB?: Column,
  deltaYB?: Column,
  last?: PairOptions & Output<T>,
): T {
  const two = isShapesLike(fourth) || deltaXB !== undefined;
  const options: PairOptions & Output<T> = (two ? last : fourth) ?? none;
  const ticket = begin();
  putMovers(a, deltaX, deltaY, two ? "a" : "shapes");
  putWord(Number(two));
  if (two) {
    putShapes(fourth, "b");
    putColumn(deltaXB, "deltaXB");
    putColumn(deltaYB, "deltaYB");
  }
  putSearch(options);
  return takeArrays(run(ticket, "sweptPairs"), options.out);
}

export interface SeparateOptions extends Output<Float32Array> {
  /** Shares of a way out go by this. The default is 1, and a shape with 0 never moves. */
  inverseMass?: Column;
}

const separateKeys = ["inverseMass", "out"] as const;

/** The push that takes each shape out of the others, as x0, y0, x1, y1, ... */
export function separate(shapes: ShapesLike, options: SeparateOptions = none): Float32Array {
  checkOptions(options, separateKeys);
  const ticket = begin();
  putShapes(shapes, "shapes");
  putColumn(options.inverseMass ?? 1, "inverseMass");
  return takeArray(run(ticket, "separate"), options.out);
}
