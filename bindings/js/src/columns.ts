// The game's numbers, in whatever it keeps them, and how they are copied in.

import { isArray, isObject, isWord, number, whole, word, wrongType } from "./checks.js";
import { doubles, floats, putFloat, putWord, reserve, reserveDoubles, words } from "./engine.js";
import { ByFunction, ByKey, ByStride, Picked } from "./picked.js";

/** A typed array, or a plain array of numbers. */
export type Numbers = ArrayLike<number>;

/** One number for each shape: an array, a `column`, a `strided` array, or one that stands for all. */
export type Column = Numbers | Picked | number;

type Source = Numbers | Picked;
type Destination = Float32Array | Float64Array | Uint32Array;

/** The names of the properties of `T` that are numbers. */
export type NumberKey<T> = { [K in keyof T]-?: T[K] extends number ? K : never }[keyof T];

/**
 * One number of each object in an array: `column(enemies, "x")`, or
 * `column(enemies, (enemy) => enemy.position.x)`. The array may grow and shrink between calls.
 */
export function column<T>(
  objects: readonly T[],
  pick: NumberKey<T> | ((object: T, index: number) => number),
): Picked {
  if (!isArray(objects)) throw wrongType("objects", objects, "an array");
  if (typeof pick === "function") return new ByFunction(objects, pick);
  if (!["string", "number", "symbol"].includes(typeof pick)) {
    throw wrongType("pick", pick, "a property's name or a function");
  }
  return new ByKey(objects, pick);
}

/** Every `stride`th number from `offset` on: `strided(xy, 2, 1)` is y in x0, y0, x1, y1, ... */
export function strided(array: Numbers, stride: number, offset = 0): Picked {
  checkNumbers(array, "array");
  return new ByStride(array, whole(stride, "stride", 1), whole(offset, "offset"));
}

/**
 * The name of a typed array's type, and undefined for any other value. Unlike `instanceof`, it
 * knows the arrays of another frame or of a test runner's sandbox.
 */
export function arrayType(value: unknown): string | undefined {
  return ArrayBuffer.isView(value) ? (value as Partial<Uint8Array>)[Symbol.toStringTag] : undefined;
}

export function isNumbers(value: unknown): value is Numbers {
  return isArray(value) || arrayType(value)?.startsWith("Big") === false;
}

export function checkNumbers(value: unknown, name: string): asserts value is Numbers {
  if (!isNumbers(value)) throw wrongType(name, value, "an array of numbers");
}

export function checkColumn(value: unknown, name: string): asserts value is Column {
  if (typeof value === "number" || isNumbers(value) || value instanceof Picked) return;
  throw wrongType(name, value, "a number, an array of numbers or a column");
}

export function valueAt(source: Column, index: number, name: string): number {
  if (typeof source === "number") return source;
  return number(source instanceof Picked ? source.get(index) : source[index], `${name}[${index}]`);
}

function copy(
  to: Destination,
  at: number,
  source: Source,
  first: number,
  count: number,
  name: string,
): void {
  const asWords = to === words;
  const type = arrayType(source);
  if (type !== undefined && !(asWords && type.startsWith("Float"))) {
    const typed = source as Float32Array;
    to.set(count === typed.length ? typed : typed.subarray(first, first + count), at);
    return;
  }
  const done =
    source instanceof Picked && !asWords ? source.copy(to as Float32Array, at, first, count) : 0;
  for (let i = done; i < count; i++) {
    const value = source instanceof Picked ? source.get(first + i) : source[first + i];
    if (typeof value === "number" && (!asWords || isWord(value))) to[at + i] = value;
    else (asWords ? word : number)(value, `${name}[${first + i}]`);
  }
}

const forAll = 0xffffffff;

/** Puts a column as floats or as words: all of it, or `count` values from `first` on. */
export function putColumn(
  source: unknown,
  name: string,
  asWords = false,
  first = 0,
  count?: number,
): void {
  checkColumn(source, name);
  if (typeof source === "number") {
    putWord(forAll);
    if (asWords) putWord(word(source, name));
    else putFloat(source);
    return;
  }
  count ??= source.length;
  putWord(count);
  const at = reserve(count);
  copy(asWords ? words : floats, at, source, first, count, name);
}

/** Puts `count` values of a column from `first` on, with all their precision. */
export function putDoubles(source: Column, name: string, first: number, count: number): void {
  const isSingle = typeof source === "number";
  putWord(isSingle ? forAll : count);
  const at = reserveDoubles(isSingle ? 1 : count);
  if (isSingle) doubles[at] = source;
  else copy(doubles, at, source, first, count, name);
}

/** Puts an array of records that have `width` numbers each. */
export function putArray(source: Numbers, name: string, asWords: boolean, width = 1): void {
  checkNumbers(source, name);
  const { length } = source;
  if (length % width !== 0) {
    throw new RangeError(`graze: ${name} has ${length} numbers, which is no multiple of ${width}`);
  }
  putWord(length * 4);
  const at = reserve(length);
  copy(asWords ? words : floats, at, source, 0, length, name);
}

/** Records as one flat array, if they are given as arrays or as objects with these keys. */
export function flatten(records: unknown, name: string, keys: readonly string[]): Numbers {
  checkNumbers(records, name);
  if (!isArray(records) || typeof records[0] === "number") return records;
  return (records as readonly unknown[]).flatMap((record, i) => {
    const values = isNumbers(record)
      ? Array.from(record)
      : keys.map((key) => isObject(record) && record[key]);
    if (values.length === keys.length && values.every((value) => typeof value === "number"))
      return values;
    const listed = keys.join(", ");
    throw wrongType(`${name}[${i}]`, record, `the numbers [${listed}] or { ${listed} }`);
  });
}
