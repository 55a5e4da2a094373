// Shapes read back, for drawing.

import type { Vec2 } from "./checks.js";
import { begin, run } from "./engine.js";
import type { Box } from "./proxies.js";
import { takeList, takeOne } from "./replies.js";
import { putShape, type ShapeLike } from "./shapes.js";

/** All within `radius` of the line from `a` to `b`. */
export interface Edge {
  a: Vec2;
  b: Vec2;
  radius: number;
}

function readBack(call: string, shape: ShapeLike): number {
  const ticket = begin();
  putShape(shape, "shape");
  return run(ticket, call);
}

/** The smallest box round a shape. For an invalid shape, its min is above its max. */
export function bounds(shape: ShapeLike): Box {
  return takeOne(readBack("bounds", shape)) as Box;
}

/** The edges of a shape's true outline, ring by ring. A circle is one edge of no length. */
export function boundary(shape: ShapeLike): Edge[] {
  return takeList(readBack("boundary", shape)) as Edge[];
}
