import type { Edge } from "./boundary.js";
import { checkOptions, putPoint, type Vec2, whole, word } from "./checks.js";
import { putWord, run } from "./engine.js";
import { Handle } from "./handle.js";
import type { Box } from "./proxies.js";
import { beginRecording, type Made, make, type Recipe, withCells } from "./recipes.js";
import { takeArray, takeList, takeOne } from "./replies.js";
import { putTexts, takeTexts } from "./texts.js";

/** Each is `layer=NAME`, `class=NAME`, `property=NAME`, `property=NAME:VALUE` or `value=NAME`. */
export interface Selectors {
  /** With none, the solids stay as they are. */
  solid?: readonly string[];
  oneWay?: readonly string[];
}

/** What an index of a level stands for. */
export interface Source {
  /** The editor's layer, and the group or LDtk level that holds it. */
  layer: string;
  group: string;
  name: string;
  className: string;
  /** With those that it inherits. A value of any type is its text. */
  properties: Record<string, string>;
  /** The object's id, the tile's global id, or the IntGrid value. */
  id: number;
  solid: boolean;
  oneWay: boolean;
  /** Where the editor places the object, or the min corner of the cell. */
  position: Vec2;
  bounds: Box;
  isTile: boolean;
  /** For a tile: its cell, as the editor numbers it, and the value that `setTile` takes. */
  column: number;
  row: number;
  tile: number;
}

/** Still shapes and tile maps as one set of targets. It also holds what is not solid. */
export class Level extends Handle {
  /** The layer bits of solid and of one-way shapes, for a `mask`. */
  readonly solid = 0x40000000;
  readonly oneWay = 0x80000000;
  /** The number of indices, solid or not. */
  readonly length: number;
  readonly #changed = new Map<number, number>();

  /** @internal */
  constructor(made: Made) {
    super(made);
    this.length = takeOne(run(this.begin(), "levelSize")) as number;
  }

  source(index: number): Source {
    const [layer, group, name, className, ...rest] = takeTexts(this.#ask(index, "levelTexts"));
    const properties = Object.fromEntries(
      rest.flatMap((text, i) => (i % 2 ? [] : [[text, rest[i + 1]]])),
    );
    const own = takeOne(this.#ask(index, "levelSource")) as Source;
    return {
      ...own,
      layer,
      group,
      name,
      className,
      properties,
      column: own.column | 0,
      row: own.row | 0,
    };
  }

  /** The edges of the shape at an index. */
  boundary(index: number): Edge[] {
    return takeList(this.#ask(index, "levelBoundary")) as Edge[];
  }

  /** The objects and tiles that a selector matches, solid or not. */
  find(selector: string): Uint32Array {
    const ticket = this.begin();
    putTexts([selector], "selector");
    return takeArray<Uint32Array>(run(ticket, "levelFind"), undefined);
  }

  /** A copy with the same indices and other solids: the ladders, say. */
  select(selectors: Selectors): Level {
    checkOptions(selectors, ["solid", "oneWay"]);
    const ticket = beginRecording();
    this.put();
    putTexts(selectors.solid ?? [], "solid");
    putTexts(selectors.oneWay ?? [], "oneWay");
    return new Level(make(ticket, "levelSelect"));
  }

  /** The index of the cell of a tile layer that holds a point, empty or not. */
  cellAt(layer: string, point: Vec2): number | null {
    const ticket = this.begin();
    putTexts([layer], "layer");
    putPoint(point, "point");
    return takeOne(run(ticket, "levelCellAt")) as number | null;
  }

  /** Changes a cell to 0, which is empty, or to another value of its map. */
  setTile(index: number, value: number): void {
    const ticket = this.begin();
    putWord(whole(index, "index"));
    putWord(word(value, "value"));
    run(ticket, "levelSetTile");
    this.#changed.set(index, value);
  }

  /** @internal */
  override recipe(): Recipe {
    return withCells(super.recipe(), "levelSetTile", this.#changed);
  }

  #ask(index: number, call: string): number {
    const ticket = this.begin();
    putWord(whole(index, "index"));
    return run(ticket, call);
  }
}
