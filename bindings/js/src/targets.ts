import {
  checkOptions,
  isArray,
  putFlag,
  putPoint,
  type Vec2,
  whole,
  word,
  wrongType,
} from "./checks.js";
import { checkNumbers, flatten, type Numbers, putArray } from "./columns.js";
import { begin, putWord, run } from "./engine.js";
import { Handle } from "./handle.js";
import { Level } from "./level.js";
import { type Outline, type Points, polygon, putOutlines } from "./outlines.js";
import { takeObjects, takeOne } from "./replies.js";
import { putShapes, Shapes } from "./shapes.js";

/**
 * What a shape is tested against. All give the same answers. Shapes are copied in and scanned at
 * each call, so for many calls on the same shapes, make an index.
 */
export type Targets = Shapes | Index | TileMap | Level;

/** Which targets a call sees. */
export interface Filter {
  /** Only those that are on one of these layers. */
  mask?: number;
  /** All but the one with this index. In a call that ends in `Each`, "self" has input i skip target i. */
  skip?: number | "self";
}

function built(shapes: Shapes): number {
  const ticket = begin();
  putShapes(shapes, "shapes");
  return takeObjects(run(ticket, "index"))[0];
}

const indexBytesPerShape = 64;

/** A search tree over a copy of some shapes. */
export class Index extends Handle {
  #length: number;

  /** @internal */
  constructor(shapes: Shapes) {
    super(built(shapes), shapes.length * indexBytesPerShape);
    this.#length = shapes.length;
  }

  /** How many shapes it was built from. */
  get length(): number {
    return this.#length;
  }

  /** Replaces the contents. */
  build(shapes: Shapes): void {
    this.adopt(built(shapes), shapes.length * indexBytesPerShape);
    this.#length = shapes.length;
  }

  /** The same, and faster for shapes that keep their places in the list and move little. */
  refit(shapes: Shapes): void {
    const ticket = this.begin();
    putShapes(shapes, "shapes");
    run(ticket, "indexRefit");
    this.#length = shapes.length;
  }
}

/** An index of the shapes as they are now. */
export function index(shapes: Shapes): Index {
  return new Index(shapes);
}

export interface TileOptions {
  /** Cells in a row. */
  columns: number;
  /** One number for square tiles. A negative height lays rows towards -y. */
  tileSize: number | Vec2;
  /** The outer corner of the first cell. */
  origin?: Vec2;
  /** The layer bits of each value. Without them, 0 is empty and the rest are on every layer. */
  layers?: Numbers;
  /** The shape of each value, from the cell's min corner. A value without one is the whole cell. */
  outlines?: readonly (Outline | null | undefined)[];
  /** Whether the top four bits of a cell are the flags of the Tiled editor. */
  tiledFlips?: boolean;
  /**
   * The width and height of each value's image, within which `tiledFlips` mirror its outline. An
   * image shares its cell's bottom left corner. A value with no size, or [0, 0], has the cell's.
   */
  imageSizes?: Points;
}

/** A grid with its own copy of the cells. A tile's index is `row * columns + column`. */
export class TileMap extends Handle {
  readonly columns: number;
  readonly rows: number;

  /** @internal */
  constructor(address: number, columns: number, cells: number) {
    super(address, cells * 4);
    this.columns = columns;
    this.rows = cells / columns;
  }

  /** The value of a cell, as an unsigned word. */
  get(index: number): number {
    return takeOne(run(this.#beginAt(index), "tileMapGet")) as number;
  }

  /** Changes a cell. Writing to the array that the map was made from does not. */
  set(index: number, value: number): void {
    const ticket = this.#beginAt(index);
    putWord(word(value, "value"));
    run(ticket, "tileMapSet");
  }

  #beginAt(index: number): number {
    const ticket = this.begin();
    putWord(whole(index, "index", 0, this.rows * this.columns - 1));
    return ticket;
  }
}

/** A map of these cells, which lie row after row. A cell of -1 is empty. */
export function tileMap(cells: Numbers, options: TileOptions): TileMap {
  checkOptions(options, [
    "columns",
    "tileSize",
    "origin",
    "layers",
    "outlines",
    "tiledFlips",
    "imageSizes",
  ]);
  checkNumbers(cells, "cells");
  const { tileSize, outlines = [] } = options;
  if (!isArray(outlines)) throw wrongType("outlines", outlines, "an array");
  const columns = whole(options.columns, "columns", 1);
  const imageSizes = flatten(options.imageSizes ?? [], "imageSizes", ["x", "y"]);
  const wholeCell = polygon([]);
  const ticket = begin();
  putArray(cells, "cells", true);
  putArray(options.layers ?? [], "layers", true);
  putOutlines(
    Array.from(outlines, (outline) => outline ?? wholeCell),
    "outlines",
  );
  putWord(columns);
  putPoint(typeof tileSize === "number" ? { x: tileSize, y: tileSize } : tileSize, "tileSize");
  putPoint(options.origin ?? { x: 0, y: 0 }, "origin");
  putFlag(options.tiledFlips ?? false, "tiledFlips");
  putArray(imageSizes, "imageSizes", false, 2);
  return new TileMap(takeObjects(run(ticket, "tileMap"))[0], columns, cells.length);
}

// These continue the numbers of the kinds of shapes.
const [indexKind, tileMapKind, levelKind] = [8, 9, 10];

export function putTargets(targets: unknown, name = "targets"): void {
  if (targets instanceof Index) putWord(indexKind);
  else if (targets instanceof TileMap) putWord(tileMapKind);
  else if (targets instanceof Level) putWord(levelKind);
  else if (!(targets instanceof Shapes))
    throw wrongType(name, targets, "shapes, an index, a tile map or a level");
  targets.put();
}

const [skipNone, skipSelf] = [0xffffffff, 0xfffffffe];

/** `each` is whether the call has a self to skip. */
export function putFilter({ mask = -1, skip }: Filter, each: boolean): void {
  putWord(word(mask, "mask"));
  if (skip === "self" && !each) {
    throw new TypeError('graze: skip is "self", which is only for the calls that end in Each');
  }
  if (skip === "self") putWord(skipSelf);
  else putWord(skip === undefined || skip === -1 ? skipNone : whole(skip, "skip", 0, 2 ** 31));
}

/** Where a call that gives arrays writes them. */
export interface Output<T> {
  /**
   * The game's own room for the result, which then is a view of its start. If it is too short, the
   * call throws and writes nothing. For a result of several arrays, give those that you want.
   */
  out?: T;
}

const filterKeys = ["mask", "skip"] as const;
const outputKeys = [...filterKeys, "out"] as const;

/** The end of most calls. With `bulk` the options may have an `out`. */
export function putFiltered(
  targets: Targets,
  options: Filter & Output<unknown>,
  bulk = false,
  each = bulk,
): void {
  checkOptions(options, bulk ? outputKeys : filterKeys);
  putTargets(targets);
  putFilter(options, each);
}
