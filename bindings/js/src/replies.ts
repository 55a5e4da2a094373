// Copies a reply out of the module. Its tables name their own fields (common/results.hpp), so
// nothing here knows a particular call.

import { isObject, wrongType } from "./checks.js";
import { arrayType } from "./columns.js";
import { bytes, floats, textAt, words } from "./engine.js";

type Values = Float32Array | Uint32Array | Int32Array | Uint8Array;

/** In the order of `Type`. */
const arrayTypes = [Float32Array, Uint32Array, Int32Array, Uint8Array];
const [numberType, wordType, , flagType] = [0, 1, 2, 3];

interface Field {
  name: string;
  type: number;
  width: number;
}

// Offsets in words: into a reply, and into one of its tables.
const [objectCount, objectList, firstTable, secondTable] = [1, 2, 3, 7];
const [fieldCount, tableSize, tableArrays] = [1, 2, 3];

const knownFields = new Map<number, Field[]>();

function fieldsOf(table: number): Field[] {
  let fields = knownFields.get(words[table]);
  if (fields === undefined) {
    fields = [];
    for (let at = words[table] >>> 2; fields.length < words[table + fieldCount]; at += 4) {
      fields.push({ name: textAt(words[at]), type: words[at + 1], width: words[at + 2] });
    }
    knownFields.set(words[table], fields);
  }
  return fields;
}

function wordsOf(field: Field, size: number): number {
  return field.type === flagType ? (size + 3) >>> 2 : size * field.width;
}

function valueOf(field: Field, array: number, row: number): unknown {
  if (field.type === flagType) return bytes[array * 4 + row] !== 0;
  const at = array + row * field.width;
  if (field.type !== numberType) {
    return field.type === wordType || words[at] !== 0xffffffff ? words[at] : null;
  }
  if (field.width === 1) return floats[at];
  if (field.width === 2) return { x: floats[at], y: floats[at + 1] };
  return { minX: floats[at], minY: floats[at + 1], maxX: floats[at + 2], maxY: floats[at + 3] };
}

function recordOf(table: number, row: number): unknown {
  const fields = fieldsOf(table);
  let array = words[table + tableArrays] >>> 2;
  if (fields.length === 1) return valueOf(fields[0], array, row);
  const record: Record<string, unknown> = {};
  for (const field of fields) {
    record[field.name] = valueOf(field, array, row);
    array += wordsOf(field, words[table + tableSize]);
  }
  return record;
}

/** The first record, or null. */
export function takeOne(reply: number): unknown {
  const table = reply + firstTable;
  return words[table + tableSize] === 0 ? null : recordOf(table, 0);
}

/** The one flag of a reply. */
export function takeFlag(reply: number): boolean {
  return bytes[words[reply + firstTable + tableArrays]] !== 0;
}

/**
 * The index in `floats` of a record that has only numbers, or -1 for none. A caller that knows its
 * fields builds the object several times faster than `takeOne` does.
 */
export function findNumbers(reply: number): number {
  const table = reply + firstTable;
  return words[table + tableSize] === 0 ? -1 : words[table + tableArrays] >>> 2;
}

export function takeList(reply: number, second = false): unknown[] {
  const table = reply + (second ? secondTable : firstTable);
  const records = [];
  for (let row = 0; row < words[table + tableSize]; row++) records.push(recordOf(table, row));
  return records;
}

export function takeObjects(reply: number): number[] {
  const first = words[reply + objectList] >>> 2;
  return Array.from(words.subarray(first, first + words[reply + objectCount]));
}

function checkRoom(out: unknown, field: Field, size: number): asserts out is Values {
  const wanted = arrayTypes[field.type].name;
  const fits = arrayType(out) === wanted;
  if (fits && (out as Values).length >= size * field.width) return;
  const name = field.name === "" ? "out" : `out.${field.name}`;
  if (!fits) throw wrongType(name, out, `of type ${wanted}`);
  throw new RangeError(
    `graze: ${name} has length ${(out as Values).length}, but the result needs ${size * field.width}`,
  );
}

function copyOut(field: Field, array: number, size: number, out?: Values): Values {
  const length = size * field.width;
  const view = new arrayTypes[field.type](bytes.buffer, array * 4, length);
  if (out === undefined) return view.slice();
  out.set(view);
  return out.length === length ? out : out.subarray(0, length);
}

/** A table of plain values, as a new array or as the start of `out`. */
export function takeArray<T extends Values>(reply: number, out: T | undefined): T {
  const table = reply + firstTable;
  const [field] = fieldsOf(table);
  const size = words[table + tableSize];
  if (out !== undefined) checkRoom(out, field, size);
  return copyOut(field, words[table + tableArrays] >>> 2, size, out) as T;
}

/** A table of records, as an array for each field. With `out`, only those that it has. */
export function takeArrays<T extends object>(reply: number, out: T | undefined): T {
  const table = reply + firstTable;
  const fields = fieldsOf(table);
  const size = words[table + tableSize];
  const given = out as Record<string, Values | undefined> | undefined;
  if (given !== undefined) {
    if (!isObject(given) || ArrayBuffer.isView(given))
      throw wrongType("out", given, "an object of arrays");
    for (const name in given) {
      const field = fields.find((candidate) => candidate.name === name);
      if (field === undefined)
        throw new TypeError(`graze: out has "${name}", which the result has not`);
      checkRoom(given[name], field, size);
    }
  }
  const result: Record<string, Values> = {};
  let array = words[table + tableArrays] >>> 2;
  for (const field of fields) {
    const room = given?.[field.name];
    if (given === undefined || room !== undefined)
      result[field.name] = copyOut(field, array, size, room);
    array += wordsOf(field, size);
  }
  return result as T;
}
