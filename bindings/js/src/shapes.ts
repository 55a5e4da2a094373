import { whole, wrongType } from "./checks.js";
import { checkColumn, type Column, putColumn, valueAt } from "./columns.js";
import { putWord } from "./engine.js";
import type { Handle } from "./handle.js";

/**
 * As `Kind` in common/arguments.cpp.
 * @internal
 */
export interface Kind {
  number: number;
  columns: readonly string[];
}

/**
 * Shapes of one kind. They keep the game's arrays, not the values, and every call reads them anew:
 * make them once, or each frame. All arrays must have one length; with none, there is one shape.
 */
export class Shapes {
  readonly #kind: Kind;
  /** One more than the kind has gives the layers. */
  readonly #columns: readonly Column[];
  readonly #table: readonly Handle[] | undefined;
  readonly #first: number;
  readonly #end: number | undefined;

  /** @internal */
  constructor(
    kind: Kind,
    columns: readonly Column[],
    table?: readonly Handle[],
    first = 0,
    end?: number,
  ) {
    this.#kind = kind;
    this.#columns = columns;
    this.#table = table;
    this.#first = first;
    this.#end = end;
    for (let i = 0; i < columns.length; i++) checkColumn(columns[i], this.#nameOf(i));
    this.#measure();
  }

  /** How many shapes there are now. */
  get length(): number {
    return this.#measure();
  }

  /** The same shapes, each with a word of layer bits. Without, all are on every layer. */
  withLayers(layers: Column): Shapes {
    const columns = [...this.#columns.slice(0, this.#kind.columns.length), layers];
    return new Shapes(this.#kind, columns, this.#table, this.#first, this.#end);
  }

  /** Those from `start` up to `end`, numbered from 0: the live part of a pool, say. */
  slice(start: number, end = this.length): Shapes {
    whole(start, "start", 0, whole(end, "end", 0, this.length));
    return new Shapes(
      this.#kind,
      this.#columns,
      this.#table,
      this.#first + start,
      this.#first + end,
    );
  }

  /** One of them, with the values that it has now. */
  at(index: number): Shape {
    const at = this.#first + whole(index, "index", 0, this.length - 1);
    const values = this.#columns.map((source, i) => valueAt(source, at, this.#nameOf(i)));
    if (this.#table === undefined) return new Shapes(this.#kind, values);
    const [which, ...rest] = values;
    return new Shapes(this.#kind, [0, ...rest], which in this.#table ? [this.#table[which]] : []);
  }

  /** @internal */
  put(): void {
    const count = this.#measure();
    const table = this.#table;
    const fixed = this.#kind.columns.length;
    putWord(this.#kind.number);
    if (table !== undefined) {
      putWord(table.length);
      for (const entry of table) entry.put();
    }
    for (let i = 0; i < fixed; i++) {
      const isWhich = i === 0 && table !== undefined;
      putColumn(this.#columns[i], this.#nameOf(i), isWhich, this.#first, count);
    }
    putWord(this.#columns.length - fixed);
    if (this.#columns.length > fixed)
      putColumn(this.#columns[fixed], "layers", true, this.#first, count);
  }

  #nameOf(column: number): string {
    return column < this.#kind.columns.length ? this.#kind.columns[column] : "layers";
  }

  #measure(): number {
    let length = 1;
    let measured = -1;
    for (let i = 0; i < this.#columns.length; i++) {
      const source = this.#columns[i];
      if (typeof source === "number") continue;
      if (measured >= 0 && source.length !== length) {
        throw new RangeError(
          `graze: ${this.#nameOf(i)} has length ${source.length}, but ${this.#nameOf(measured)} has length ${length}`,
        );
      }
      length = source.length;
      measured = i;
    }
    if (this.#end === undefined) return length;
    if (this.#end > length) {
      throw new RangeError(
        `graze: a slice ends at ${this.#end}, but its arrays have length ${length}`,
      );
    }
    if (measured < 0 && this.#end === this.#first) {
      throw new RangeError("graze: shapes that have no array cannot be sliced to none");
    }
    return this.#end - this.#first;
  }
}

/** `Shapes` of length 1. */
export type Shape = Shapes;

export function putShapes(shapes: unknown, name: string): void {
  if (!(shapes instanceof Shapes))
    throw wrongType(name, shapes, "shapes, such as circles(x, y, radius)");
  shapes.put();
}

export function putShape(shape: unknown, name: string): void {
  if (!(shape instanceof Shapes))
    throw wrongType(name, shape, "a shape, such as circle(x, y, radius)");
  if (shape.length !== 1)
    throw new RangeError(`graze: ${name} must be one shape, but is ${shape.length}`);
  shape.put();
}

const byCorners = { number: 0, columns: ["minX", "minY", "maxX", "maxY"] };
const bySize = { number: 1, columns: ["x", "y", "width", "height"] };
const byCenter = { number: 2, columns: ["x", "y", "halfWidth", "halfHeight"] };
const round = { number: 3, columns: ["x", "y", "radius"] };
const byEnds = { number: 4, columns: ["ax", "ay", "bx", "by", "radius"] };

/** Boxes by their edges. One with a NaN, or a min above its max, overlaps nothing. */
export function rects(minX: Column, minY: Column, maxX: Column, maxY: Column): Shapes {
  return new Shapes(byCorners, [minX, minY, maxX, maxY]);
}

/** Boxes by their min corner and their size. */
export function rectsXywh(x: Column, y: Column, width: Column, height: Column): Shapes {
  return new Shapes(bySize, [x, y, width, height]);
}

/** Boxes by their centre and half of their size. */
export function rectsCentered(x: Column, y: Column, halfWidth: Column, halfHeight: Column): Shapes {
  return new Shapes(byCenter, [x, y, halfWidth, halfHeight]);
}

/** Discs. One with a NaN or a negative radius overlaps nothing. */
export function circles(x: Column, y: Column, radius: Column): Shapes {
  return new Shapes(round, [x, y, radius]);
}

/** All within `radius` of the line from a to b. With radius 0 they are segments. */
export function capsules(ax: Column, ay: Column, bx: Column, by: Column, radius: Column): Shapes {
  return new Shapes(byEnds, [ax, ay, bx, by, radius]);
}

/** One box, by its edges. */
export const rect: (minX: number, minY: number, maxX: number, maxY: number) => Shape = rects;

/** One box, by its min corner and its size. */
export const rectXywh: (x: number, y: number, width: number, height: number) => Shape = rectsXywh;

/** One disc. */
export const circle: (x: number, y: number, radius: number) => Shape = circles;

/** One capsule. */
export const capsule: (ax: number, ay: number, bx: number, by: number, radius: number) => Shape =
  capsules;
