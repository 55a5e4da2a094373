// Sweeps, rays and sight.

import { checkOptions, isObject, none, putNumber, putPoint, type Vec2, zero } from "./checks.js";
import { type Column, putColumn } from "./columns.js";
import { begin, run } from "./engine.js";
import { putMovers } from "./pairs.js";
import { takeArray, takeArrays, takeList, takeOne } from "./replies.js";
import { putShape, type ShapeLike, type ShapesLike } from "./shapes.js";
import { type Filter, type Output, putFiltered, type Targets } from "./targets.js";

export interface Hit {
  /** Of the target. */
  index: number;
  /** The fraction of the delta that is covered before the hit. */
  t: number;
  /** Of the target's surface. With `startedInside`, the way out. */
  normal: Vec2;
  /** Where the two meet. */
  point: Vec2;
  /** Moved by this, the shape overlaps no target, unless `startedInside`. */
  travel: Vec2;
  startedInside: boolean;
}

/**
 * A `Hit` for each input, with points as x0, y0, x1, ... After a miss `index` is -1, `t` is 1, and
 * the rest is 0.
 */
export interface Hits {
  index: Int32Array;
  t: Float32Array;
  normal: Float32Array;
  point: Float32Array;
  travel: Float32Array;
  startedInside: Uint8Array;
}

function swept(
  call: string,
  shape: ShapeLike,
  delta: Vec2,
  targets: Targets,
  options: Filter,
): number {
  const ticket = begin();
  putShape(shape, "shape");
  putPoint(delta, "delta");
  putFiltered(targets, options);
  return run(ticket, call);
}

/** The first hit of a shape that moves by `delta`. Touching and grazing are misses. */
export function sweep(
  shape: ShapeLike,
  delta: Vec2,
  targets: Targets,
  options: Filter = none,
): Hit | null {
  return takeOne(swept("sweep", shape, delta, targets, options)) as Hit | null;
}

/** One hit for each target on the way, in order. */
export function sweepAll(
  shape: ShapeLike,
  delta: Vec2,
  targets: Targets,
  options: Filter = none,
): Hit[] {
  return takeList(swept("sweepAll", shape, delta, targets, options)) as Hit[];
}

/** The first hit of each shape. */
export function sweepEach<T extends Partial<Hits> = Hits>(
  shapes: ShapesLike,
  deltaX: Column,
  deltaY: Column,
  targets: Targets,
  options: Filter & Output<T> = none,
): T {
  const ticket = begin();
  const movers = putMovers(shapes, deltaX, deltaY);
  putFiltered(targets, options, true);
  movers.putPlaces();
  return takeArrays(run(ticket, "sweepEach"), options.out);
}

/** At time t, from 0 to 1, a shape is turned by `t * turn` about `pivot`, and moved by `t * delta`. */
export interface Motion {
  /** The default of each is zero. */
  delta?: Vec2;
  /** In radians, from +x towards +y. */
  turn?: number;
  /** A point of the world at time 0. */
  pivot?: Vec2;
}

const motionKeys = ["delta", "turn", "pivot"] as const;

function putMotion(motion: Motion): void {
  checkOptions(motion, motionKeys, "motion");
  putPoint(motion.delta ?? zero, "delta");
  putNumber(motion.turn ?? 0, "turn");
  putPoint(motion.pivot ?? zero, "pivot");
}

function isMotion(value: unknown): value is Motion {
  return isObject(value) && motionKeys.some((key) => key in value);
}

/** The first hit of a shape that turns as it moves: on still targets, or on one shape that moves. */
export function timeOfImpact(
  shape: ShapeLike,
  motion: Motion,
  targets: Targets,
  options?: Filter,
): Hit | null;
export function timeOfImpact(
  a: ShapeLike,
  motionA: Motion,
  b: ShapeLike,
  motionB: Motion,
): Hit | null;
export function timeOfImpact(
  shape: ShapeLike,
  motion: Motion,
  other: Targets,
  last: Filter | Motion = none,
): Hit | null {
  const ticket = begin();
  putShape(shape, "shape");
  putMotion(motion);
  if (isMotion(last)) {
    putShape(other, "b");
    putMotion(last);
  } else {
    putFiltered(other, last);
  }
  return takeOne(run(ticket, isMotion(last) ? "timeOfImpactPair" : "timeOfImpact")) as Hit | null;
}

function cast(call: string, origin: Vec2, delta: Vec2, targets: Targets, options: Filter): number {
  const ticket = begin();
  putPoint(origin, "origin");
  putPoint(delta, "delta");
  putFiltered(targets, options);
  return run(ticket, call);
}

/** The first hit of the ray from `origin` to `origin + delta`. */
export function raycast(
  origin: Vec2,
  delta: Vec2,
  targets: Targets,
  options: Filter = none,
): Hit | null {
  return takeOne(cast("raycast", origin, delta, targets, options)) as Hit | null;
}

/** One hit for each target on the ray, in order. */
export function raycastAll(
  origin: Vec2,
  delta: Vec2,
  targets: Targets,
  options: Filter = none,
): Hit[] {
  return takeList(cast("raycastAll", origin, delta, targets, options)) as Hit[];
}

/** The first hit of each ray. Rays that follow each other from one origin share work. */
export function raycastEach<T extends Partial<Hits> = Hits>(
  x: Column,
  y: Column,
  deltaX: Column,
  deltaY: Column,
  targets: Targets,
  options: Filter & Output<T> = none,
): T {
  const ticket = begin();
  putColumn(x, "x");
  putColumn(y, "y");
  putColumn(deltaX, "deltaX");
  putColumn(deltaY, "deltaY");
  putFiltered(targets, options, true);
  return takeArrays(run(ticket, "raycastEach"), options.out);
}

/** Whether nothing blocks the line between two points. It does not slip through a seam or a corner. */
export function visible(from: Vec2, to: Vec2, targets: Targets, options: Filter = none): boolean {
  const ticket = begin();
  putPoint(from, "from");
  putPoint(to, "to");
  putFiltered(targets, options);
  return takeOne(run(ticket, "visible")) as boolean;
}

/** 1 for each line that is `visible`, and otherwise 0. */
export function visibleEach(
  fromX: Column,
  fromY: Column,
  toX: Column,
  toY: Column,
  targets: Targets,
  options: Filter & Output<Uint8Array> = none,
): Uint8Array {
  const ticket = begin();
  putColumn(fromX, "fromX");
  putColumn(fromY, "fromY");
  putColumn(toX, "toX");
  putColumn(toY, "toY");
  putFiltered(targets, options, true);
  return takeArray(run(ticket, "visibleEach"), options.out);
}
