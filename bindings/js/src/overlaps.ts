// Overlaps of one pair, of one shape with many, and of each shape with many.

import { checkOptions, none, putPoint, type Vec2 } from "./checks.js";
import { type Numbers, putArray } from "./columns.js";
import { begin, floats, run } from "./engine.js";
import { findNumbers, takeArray, takeArrays, takeFlag, takeOne } from "./replies.js";
import {
  isRectangle,
  putShape,
  putShapes,
  type ShapeLike,
  Shapes,
  type ShapesLike,
} from "./shapes.js";
import { type Filter, type Output, putFiltered, type Targets } from "./targets.js";

export interface Contact {
  /** The unit direction in which `a` leaves `b`. */
  normal: Vec2;
  /** How far `a` must move along it. */
  depth: number;
  /** Moving `a` by this separates the two. */
  push: Vec2;
}

/** A `Contact` for each pair, or zeros where the two do not overlap. Points lie as x0, y0, x1, ... */
export interface Contacts {
  normal: Float32Array;
  depth: Float32Array;
  push: Float32Array;
}

function ofPair(call: string, a: ShapeLike, b: ShapeLike): number {
  const ticket = begin();
  putShape(a, "a");
  putShape(b, "b");
  return run(ticket, call);
}

function ofPoint(call: string, shape: ShapeLike, point: Vec2): unknown {
  const ticket = begin();
  putShape(shape, "shape");
  putPoint(point, "point");
  return takeOne(run(ticket, call));
}

/** Whether two shapes overlap. Touching is not overlapping. */
export function overlaps(a: ShapeLike, b: ShapeLike): boolean {
  return takeFlag(ofPair("overlaps", a, b));
}

/** The shortest way for `a` out of one shape, or out of many at once, if it overlaps any. */
export function contact(a: ShapeLike, b: Targets, options: Filter = none): Contact | null {
  const isOne = b instanceof Shapes ? b.length === 1 : isRectangle(b);
  const at = findNumbers(
    isOne && options === none
      ? ofPair("contact", a, b as ShapeLike)
      : ofShape("contactWith", a, b, options),
  );
  if (at < 0) return null;
  return {
    normal: { x: floats[at], y: floats[at + 1] },
    depth: floats[at + 2],
    push: { x: floats[at + 3], y: floats[at + 4] },
  };
}

/** A point in both shapes, if they overlap. */
export function contactPoint(a: ShapeLike, b: ShapeLike): Vec2 | null {
  return takeOne(ofPair("contactPoint", a, b)) as Vec2 | null;
}

/** Whether a shape holds a point. A box holds its min edges; any other rim is outside. */
export function contains(shape: ShapeLike, point: Vec2): boolean {
  return ofPoint("contains", shape, point) as boolean;
}

/** The distance from a point to a shape: 0 inside or on it. */
export function distance(shape: ShapeLike, point: Vec2): number {
  return ofPoint("distance", shape, point) as number;
}

const outputKeys = ["out"] as const;

/** The contact of each pair, as `pairs` lists them. For pairs within one set, pass it twice. */
export function contacts<T extends Partial<Contacts> = Contacts>(
  a: ShapesLike,
  b: ShapesLike,
  pairs: Numbers,
  options: Output<T> = none,
): T {
  checkOptions(options, outputKeys);
  const ticket = begin();
  const pushed = putShapes(a, "a");
  putShapes(b, "b");
  putArray(pairs, "pairs", true, 2);
  pushed.putPlaces();
  return takeArrays(run(ticket, "contacts"), options.out);
}

/** 1 where shape i of `a` overlaps shape i of `b`, and otherwise 0. */
export function overlapsEach(
  a: ShapesLike,
  b: ShapesLike,
  options: Output<Uint8Array> = none,
): Uint8Array {
  checkOptions(options, outputKeys);
  const ticket = begin();
  putShapes(a, "a");
  putShapes(b, "b");
  return takeArray(run(ticket, "overlapsEach"), options.out);
}

function ofShape(call: string, shape: ShapeLike, targets: Targets, options: Filter): number {
  const ticket = begin();
  putShape(shape, "shape");
  putFiltered(targets, options, call === "query", false);
  return run(ticket, call);
}

/** The indices of the targets that a shape overlaps, ascending. */
export function query(
  shape: ShapeLike,
  targets: Targets,
  options: Filter & Output<Uint32Array> = none,
): Uint32Array {
  return takeArray(ofShape("query", shape, targets, options), options.out);
}

/** The indices of the targets that contain a point, ascending. A seam gives its lowest index. */
export function queryPoint(
  point: Vec2,
  targets: Targets,
  options: Filter & Output<Uint32Array> = none,
): Uint32Array {
  const ticket = begin();
  putPoint(point, "point");
  putFiltered(targets, options, true, false);
  return takeArray(run(ticket, "queryPoint"), options.out);
}

/** Whether a shape overlaps a target. */
export function any(shape: ShapeLike, targets: Targets, options: Filter = none): boolean {
  return takeFlag(ofShape("any", shape, targets, options));
}

/** How many targets a shape overlaps. */
export function count(shape: ShapeLike, targets: Targets, options: Filter = none): number {
  return takeOne(ofShape("count", shape, targets, options)) as number;
}

/** The lowest index among the targets that a shape overlaps. */
export function first(shape: ShapeLike, targets: Targets, options: Filter = none): number | null {
  return takeOne(ofShape("first", shape, targets, options)) as number | null;
}

function ofEach(call: string, shapes: ShapesLike, targets: Targets, options: Filter): number {
  const ticket = begin();
  putShapes(shapes, "shapes");
  putFiltered(targets, options, true);
  return run(ticket, call);
}

/** Every overlap of the shapes with the targets, sorted, as shape0, target0, shape1, ... */
export function queryEach(
  shapes: ShapesLike,
  targets: Targets,
  options: Filter & Output<Uint32Array> = none,
): Uint32Array {
  return takeArray(ofEach("queryEach", shapes, targets, options), options.out);
}

/** 1 for each shape that overlaps a target, and otherwise 0. */
export function anyEach(
  shapes: ShapesLike,
  targets: Targets,
  options: Filter & Output<Uint8Array> = none,
): Uint8Array {
  return takeArray(ofEach("anyEach", shapes, targets, options), options.out);
}

/** How many targets each shape overlaps. */
export function countEach(
  shapes: ShapesLike,
  targets: Targets,
  options: Filter & Output<Uint32Array> = none,
): Uint32Array {
  return takeArray(ofEach("countEach", shapes, targets, options), options.out);
}

/** The lowest index among the targets that each shape overlaps, or -1. */
export function firstEach(
  shapes: ShapesLike,
  targets: Targets,
  options: Filter & Output<Int32Array> = none,
): Int32Array {
  return takeArray(ofEach("firstEach", shapes, targets, options), options.out);
}
