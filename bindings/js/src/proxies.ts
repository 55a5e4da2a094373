import { isArray, putNumber } from "./checks.js";
import { type Column, flatten, type Numbers, putArray } from "./columns.js";
import { begin, run } from "./engine.js";
import { Handle } from "./handle.js";
import { madeOutline, type Outline, tableOf } from "./outlines.js";
import { beginRecording, beginWith, type Recipe } from "./recipes.js";
import { takeArray, takeObjects, takeOne } from "./replies.js";
import { isRectangle, type Kind, type Rectangle, type Shape, Shapes } from "./shapes.js";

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
    return boxesAt(this.address());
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
    const ticket = beginRecording();
    this.put();
    return madeOutline(ticket, "proxyOutline");
  }

  /** One shape with these boxes. */
  at(x: number, y: number): Shape {
    return proxies(this, 0, x, y);
  }
}

function boxesAt(address: number): Float32Array {
  return takeArray<Float32Array>(run(beginWith(address), "proxyBoxes"), undefined);
}

function beginWithBoxes(boxes: Numbers): number {
  const ticket = begin();
  putArray(boxes, "boxes", false, 4);
  return ticket;
}

function recipeOfBoxes(boxes: Float32Array): Recipe {
  return () => takeObjects(run(beginWithBoxes(boxes), "proxy"))[0];
}

/** Their recipes are their boxes, so none is baked twice. */
export function madeProxies(ticket: number, call: string): Proxy[] {
  return takeObjects(run(ticket, call)).map((address) => {
    const boxes = boxesAt(address);
    return new Proxy({ address, bytes: boxes.byteLength, recipe: recipeOfBoxes(boxes) });
  });
}

function cornersOf(box: unknown): unknown {
  return isRectangle(box) ? [box.x, box.y, box.x + box.width, box.y + box.height] : box;
}

/**
 * A proxy of these boxes. Each is a `Box`, a `Rectangle` or `[minX, minY, maxX, maxY]`, or all lie
 * in one array.
 */
export function proxy(boxes: readonly (Box | Rectangle | Numbers)[] | Numbers): Proxy {
  const listed = isArray(boxes) ? boxes.map(cornersOf) : boxes;
  const flat = flatten(listed, "boxes", ["minX", "minY", "maxX", "maxY"]);
  return madeProxies(beginWithBoxes(flat), "proxy")[0];
}

const placed: Kind = {
  number: 5,
  names: ["proxy", "proxies"],
  placeSize: 2,
  columns: ["which", "x", "y"],
};

/** Each shape is `table[which]` at (x, y). A `which` out of range overlaps nothing. */
export function proxies(
  table: Proxy | readonly Proxy[],
  which: Column,
  x: Column,
  y: Column,
): Shapes {
  return new Shapes(placed, [which, x, y], tableOf(table, Proxy, "table"));
}
