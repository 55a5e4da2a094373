import { putNumber } from "./checks.js";
import { type Column, flatten, type Numbers, putArray } from "./columns.js";
import { begin, run } from "./engine.js";
import { Handle } from "./handle.js";
import { madeOutline, type Outline, tableOf } from "./outlines.js";
import { takeArray, takeObjects, takeOne } from "./replies.js";
import { type Shape, Shapes } from "./shapes.js";

export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** Boxes that stand for a sprite's outline. It never changes. Up to 16 are the fastest. */
export class Proxy extends Handle {
  /** A new array of minX, minY, maxX and maxY for each box. */
  boxes(): Float32Array {
    return takeArray<Float32Array>(run(this.begin(), "proxyBoxes"), undefined);
  }

  /** The smallest box around them all. */
  bounds(): Box {
    return takeOne(run(this.begin(), "proxyBounds")) as Box;
  }

  /** The sum of the boxes' areas. */
  area(): number {
    return takeOne(run(this.begin(), "proxyArea")) as number;
  }

  /** By what fraction the area exceeds that many solid texels. */
  overshoot(solid: number): number {
    const ticket = this.begin();
    putNumber(solid, "solid");
    return takeOne(run(ticket, "proxyOvershoot")) as number;
  }

  /** With every box moved: to put the origin at a sprite's centre, say. */
  translated(x: number, y: number): Proxy {
    const ticket = this.begin();
    putNumber(x, "x");
    putNumber(y, "y");
    return madeProxies(ticket, "proxyTranslated")[0];
  }

  /** Scaled about the origin. */
  scaled(factor: number): Proxy {
    const ticket = this.begin();
    putNumber(factor, "factor");
    return madeProxies(ticket, "proxyScaled")[0];
  }

  /** Mirrored: x becomes -x. */
  flippedX(): Proxy {
    return madeProxies(this.begin(), "proxyFlippedX")[0];
  }

  /** Mirrored: y becomes -y. */
  flippedY(): Proxy {
    return madeProxies(this.begin(), "proxyFlippedY")[0];
  }

  /** The same boxes as a shape that can turn. */
  outline(): Outline {
    return madeOutline(this.begin(), "proxyOutline");
  }

  /** One shape with these boxes. */
  at(x: number, y: number): Shape {
    return proxies(this, 0, x, y);
  }
}

export function madeProxies(ticket: number, call: string): Proxy[] {
  return takeObjects(run(ticket, call)).map((address) => new Proxy(address));
}

/** A proxy of these boxes. Each is a `Box` or `[minX, minY, maxX, maxY]`, or all lie in one array. */
export function proxy(boxes: readonly Box[] | readonly Numbers[] | Numbers): Proxy {
  const flat = flatten(boxes, "boxes", ["minX", "minY", "maxX", "maxY"]);
  const ticket = begin();
  putArray(flat, "boxes", false, 4);
  return madeProxies(ticket, "proxy")[0];
}

const placed = { number: 5, columns: ["which", "x", "y"] };

/** Each shape is `table[which]` at (x, y). A `which` out of range overlaps nothing. */
export function proxies(
  table: Proxy | readonly Proxy[],
  which: Column,
  x: Column,
  y: Column,
): Shapes {
  return new Shapes(placed, [which, x, y], tableOf(table, Proxy, "table"));
}
