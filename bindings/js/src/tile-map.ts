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
import { checkNumbers, flatten, isNumbers, type Numbers, putArray } from "./columns.js";
import { putWord, run } from "./engine.js";
import { Handle } from "./handle.js";
import { type Outline, type Points, polygon, putOutlines } from "./outlines.js";
import { beginRecording, type Made, make, type Recipe, withCells } from "./recipes.js";
import { takeOne } from "./replies.js";

export interface TileOptions {
  /** Cells in a row. Cells that are given as rows need none. */
  columns?: number;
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
  readonly #changed = new Map<number, number>();

  /** @internal */
  constructor(made: Made, columns: number, cells: number) {
    super(made);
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
    this.#changed.set(index, value);
  }

  /** @internal */
  override recipe(): Recipe {
    return withCells(super.recipe(), "tileMapSet", this.#changed);
  }

  #beginAt(index: number): number {
    const ticket = this.begin();
    putWord(whole(index, "index", 0, this.rows * this.columns - 1));
    return ticket;
  }
}

/** The cells in one array, and how many make a row. */
function gridOf(cells: Numbers | readonly Numbers[], columns: unknown): [Numbers, number] {
  checkNumbers(cells, "cells");
  if (!isNumbers(cells[0])) return [cells, whole(columns, "columns", 1)];
  const width = whole(columns ?? cells[0].length, "columns", 1);
  const rows = Array.from(cells as ArrayLike<unknown>, (row, i) => {
    checkNumbers(row, `cells[${i}]`);
    if (row.length === width) return Array.from(row);
    throw new RangeError(`graze: cells[${i}] has length ${row.length}, but a row has ${width}`);
  });
  return [rows.flat(), width];
}

/** A map of these cells: an array of rows, or one array with `columns`. A cell of -1 is empty. */
export function tileMap(cells: Numbers | readonly Numbers[], options: TileOptions): TileMap {
  checkOptions(options, [
    "columns",
    "tileSize",
    "origin",
    "layers",
    "outlines",
    "tiledFlips",
    "imageSizes",
  ]);
  const [flat, columns] = gridOf(cells, options.columns);
  const { tileSize, outlines = [] } = options;
  if (!isArray(outlines)) throw wrongType("outlines", outlines, "an array");
  const imageSizes = flatten(options.imageSizes ?? [], "imageSizes", ["x", "y"]);
  const wholeCell = polygon([]);
  const ticket = beginRecording();
  putArray(flat, "cells", true);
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
  return new TileMap(make(ticket, "tileMap"), columns, flat.length);
}
