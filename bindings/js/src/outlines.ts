import { checkOptions, isArray, none, putNumber, type Vec2, wrongType } from "./checks.js";
import { type Column, flatten, type Numbers, putArray } from "./columns.js";
import { putWord } from "./engine.js";
import { Handle } from "./handle.js";
import { beginRecording, make } from "./recipes.js";
import { type Kind, type Shape, Shapes } from "./shapes.js";

/** As `[{ x, y }, ...]`, as `[[x, y], ...]`, or flat as `[x0, y0, x1, y1, ...]`. */
export type Points = readonly Vec2[] | readonly Numbers[] | Numbers;

/** An outline is scaled, then turned, then moved. */
export interface Pose<T extends Column = Column> {
  /** In radians, from +x towards +y. Unlike `Math.cos`, it gives the same bits everywhere. */
  angle?: T;
  /** In place of `angle`, for a game that keeps both. */
  cos?: T;
  sin?: T;
  /** A negative scale mirrors. */
  scaleX?: T;
  scaleY?: T;
}

/** A shape that can turn: a polygon, a chain, a box, or a join of these. It never changes. */
export class Outline extends Handle {
  /** One shape with this outline. */
  at(x: number, y: number, pose: Pose<number> = none): Shape {
    return outlines(this, 0, x, y, pose);
  }
}

export function madeOutline(ticket: number, call: string): Outline {
  return new Outline(make(ticket, call));
}

/** A checked copy of a list of objects, or a list of the one given. */
export function tableOf<T extends Handle>(
  table: T | readonly T[],
  type: abstract new (...parameters: never[]) => T,
  name: string,
): T[] {
  if (table instanceof type) return [table];
  if (!isArray(table)) throw wrongType(name, table, `of type ${type.name}, or an array of them`);
  return Array.from(table, (entry, i) => {
    if (entry instanceof type) return entry;
    throw wrongType(`${name}[${i}]`, entry, `of type ${type.name}`);
  });
}

export function putOutlines(table: readonly Outline[], name: string): void {
  const checked = tableOf(table, Outline, name);
  putWord(checked.length);
  for (const outline of checked) outline.put();
}

function fromPoints(call: string, points: Points, radius: number): Outline {
  const flat = flatten(points, "points", ["x", "y"]);
  const ticket = beginRecording();
  putArray(flat, "points", false, 2);
  putNumber(radius, "radius");
  return madeOutline(ticket, call);
}

/**
 * What the points enclose, and all within `radius` of it. It may wind either way and be concave,
 * but throws if it crosses itself.
 */
export function polygon(points: Points, radius = 0): Outline {
  return fromPoints("polygon", points, radius);
}

/** The open line through the points, and all within `radius` of it. */
export function chain(points: Points, radius = 0): Outline {
  return fromPoints("chain", points, radius);
}

/** What an odd number of the rings enclose, so a ring within another is a hole. They must not cross. */
export function region(rings: readonly Points[]): Outline {
  if (!isArray(rings)) throw wrongType("rings", rings, "an array of rings");
  const flat = Array.from(rings, (ring, i) => Array.from(flatten(ring, `rings[${i}]`, ["x", "y"])));
  const odd = flat.findIndex((ring) => ring.length % 2 !== 0);
  if (odd >= 0) throw new RangeError(`graze: rings[${odd}] has an x without a y`);
  const ticket = beginRecording();
  putArray(flat.flat(), "rings", false, 2);
  putArray(
    flat.map((ring) => ring.length / 2),
    "rings",
    true,
  );
  return madeOutline(ticket, "region");
}

function fromSize(call: string, width: number, height: number): Outline {
  const ticket = beginRecording();
  putNumber(width, "width");
  putNumber(height, "height");
  return madeOutline(ticket, call);
}

/** A box that is centred on the origin. */
export function box(width: number, height: number): Outline {
  return fromSize("box", width, height);
}

/** A polygon round the ellipse that fills that box. */
export function ellipse(width: number, height: number): Outline {
  return fromSize("ellipse", width, height);
}

/** Several outlines as one, each as it is or placed by `at`. They may overlap, touch or lie apart. */
export function join(parts: readonly (Outline | Shapes)[]): Outline {
  const placed = Array.from(isArray(parts) ? parts : [parts], (part, i) => {
    if (part instanceof Outline) return part.at(0, 0);
    if (part instanceof Shapes) return part;
    throw wrongType(`parts[${i}]`, part, "of type Outline, or a placed one");
  });
  const ticket = beginRecording();
  putWord(placed.length);
  for (const shapes of placed) shapes.put();
  return madeOutline(ticket, "join");
}

const placement = ["which", "x", "y", "scaleX", "scaleY"];
const byRotation: Kind = {
  number: 6,
  names: ["outline", "outlines"],
  placeSize: 2,
  columns: [...placement, "cos", "sin"],
};
const byAngle: Kind = { ...byRotation, number: 7, columns: [...placement, "angle"] };
const poseKeys = ["angle", "cos", "sin", "scaleX", "scaleY"] as const;

/** Each shape is `table[which]` at (x, y). A `which` out of range overlaps nothing. */
export function outlines(
  table: Outline | readonly Outline[],
  which: Column,
  x: Column,
  y: Column,
  pose: Pose = none,
): Shapes {
  checkOptions(pose, poseKeys, "pose");
  const { angle, cos, sin, scaleX = 1, scaleY = 1 } = pose;
  if ((cos === undefined) !== (sin === undefined) || (angle !== undefined && cos !== undefined)) {
    throw new TypeError("graze: a pose may have an angle, or both cos and sin");
  }
  const entries = tableOf(table, Outline, "table");
  return angle === undefined
    ? new Shapes(byRotation, [which, x, y, scaleX, scaleY, cos ?? 1, sin ?? 0], entries)
    : new Shapes(byAngle, [which, x, y, scaleX, scaleY, angle], entries);
}
