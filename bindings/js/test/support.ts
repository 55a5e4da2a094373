import assert from "node:assert/strict";
import { load } from "graze2d";

export const graze = await load();

/** A variable that `tools/dev js` sets. */
export function setting(name: "GRAZE_ANSWERS" | "GRAZE_ROOT" | "GRAZE_PLAYGROUND"): string {
  const value = process.env[name];
  assert(value, `${name} is not set: run the tests with tools/dev js`);
  return value;
}

export function equal(actual: ArrayLike<number>, expected: number[]): void {
  assert.deepEqual(Array.from(actual), expected);
}

/** Lets a test pass what the types forbid, as plain JavaScript can. */
export function wrong(value: unknown): never {
  return value as never;
}
