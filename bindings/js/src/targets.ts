import { checkOptions, whole, word } from "./checks.js";
import { argumentCount, putWord, run } from "./engine.js";
import { Handle } from "./handle.js";
import { Level } from "./level.js";
import { beginRecording, type Made, make, recipeOf } from "./recipes.js";
import { putShapes, type Shapes, type ShapesLike, shapesOf } from "./shapes.js";
import { TileMap } from "./tile-map.js";

/**
 * What a shape is tested against. All give the same answers. Shapes are copied in and scanned at
 * each call, so for many calls on the same shapes, make an index.
 */
export type Targets = ShapesLike | Index | TileMap | Level;

/** Which targets a call sees. */
export interface Filter {
  /** Only those that are on one of these layers. */
  mask?: number;
  /** All but the one with this index. In a call that ends in `Each`, "self" has input i skip target i. */
  skip?: number | "self";
}

/** A search tree over a copy of some shapes. */
export class Index extends Handle {
  #length: number;
  /** For the recipe, so that an index that changes each frame makes no garbage. */
  #room = new Uint32Array();

  /** @internal */
  constructor(made: Made, length: number) {
    super(made);
    this.#length = length;
  }

  /** How many shapes it was built from. */
  get length(): number {
    return this.#length;
  }

  /** Replaces the contents. */
  build(shapes: ShapesLike): void {
    const ticket = beginRecording();
    const { length } = putShapes(shapes, "shapes");
    this.adopt(make(ticket, "index", this.#roomForArguments()));
    this.#length = length;
  }

  /** The same, and faster for shapes that keep their places in the list and move little. */
  refit(shapes: ShapesLike): void {
    const ticket = beginRecording();
    const { length } = putShapes(shapes, "shapes");
    putWord(this.address());
    run(ticket, "indexRefit");
    this.setRecipe(recipeOf("index", this.#roomForArguments()));
    this.#length = length;
  }

  #roomForArguments(): Uint32Array {
    const count = argumentCount();
    if (this.#room.length < count) this.#room = new Uint32Array(count + (count >>> 2));
    return this.#room;
  }
}

/** An index of the shapes as they are now. */
export function index(shapes: ShapesLike): Index {
  const ticket = beginRecording();
  const { length } = putShapes(shapes, "shapes");
  return new Index(make(ticket, "index"), length);
}

// These continue the numbers of the kinds of shapes.
const [indexKind, tileMapKind, levelKind] = [8, 9, 10];

export function putTargets(targets: unknown, name = "targets"): void {
  let given = targets as Index | TileMap | Level | Shapes;
  if (targets instanceof Index) putWord(indexKind);
  else if (targets instanceof TileMap) putWord(tileMapKind);
  else if (targets instanceof Level) putWord(levelKind);
  else given = shapesOf(targets, name, "shapes, an index, a tile map or a level");
  given.put();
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
