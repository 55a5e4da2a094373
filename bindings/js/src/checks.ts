// Arguments are checked here, since the types do not bind a caller in plain JavaScript.

import { putFloat, putWord } from "./engine.js";

/** A position or a direction. Any object with an `x` and a `y` will do. */
export interface Vec2 {
  x: number;
  y: number;
}

export const zero: Vec2 = Object.freeze({ x: 0, y: 0 });

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return "a BigInt";
  if (typeof value !== "object" || value === null) return String(value);
  const { constructor } = value as { constructor?: { name: string } };
  return `of type ${constructor?.name ?? "Object"}`;
}

export function wrongType(name: string, value: unknown, wanted: string): TypeError {
  return new TypeError(`graze: ${name} is ${describe(value)}, but must be ${wanted}`);
}

export function number(value: unknown, name: string): number {
  if (typeof value !== "number") throw wrongType(name, value, "a number");
  return value;
}

export function whole(value: unknown, name: string, least = 0, most = 2 ** 32 - 1): number {
  const given = number(value, name);
  if (Number.isInteger(given) && given >= least && given <= most) return given;
  throw new RangeError(
    `graze: ${name} is ${given}, but must be a whole number from ${least} to ${most}`,
  );
}

/** JavaScript's bit operators give signed words, so both signs are taken. */
export function isWord(value: unknown): value is number {
  return typeof value === "number" && (value === value >>> 0 || value === (value | 0));
}

export function word(value: unknown, name: string): number {
  return isWord(value) ? value : whole(value, name, -(2 ** 31));
}

export function flag(value: unknown, name: string): boolean {
  if (typeof value !== "boolean") throw wrongType(name, value, "true or false");
  return value;
}

export function choice(value: unknown, name: string, choices: readonly string[]): number {
  const found = choices.indexOf(value as string);
  if (found >= 0) return found;
  throw wrongType(name, value, choices.map((text) => `"${text}"`).join(" or "));
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Unlike `Array.isArray`, it knows read-only arrays. */
export function isArray(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

/** The default of every `options`. */
export const none = Object.freeze({});

/** A misspelt option would otherwise be ignored. */
export function checkOptions<T extends object>(
  options: T,
  known: readonly (keyof T)[],
  name = "options",
): void {
  if (options === none) return;
  if (!isObject(options) || isArray(options) || ArrayBuffer.isView(options)) {
    throw wrongType(name, options, `an object with some of ${known.join(", ")}`);
  }
  for (const key in options) {
    if (known.includes(key as keyof T)) continue;
    throw new TypeError(`graze: ${name} has "${key}", but may have only ${known.join(", ")}`);
  }
}

export function putFlag(value: unknown, name: string): void {
  putWord(Number(flag(value, name)));
}

export function putNumber(value: unknown, name: string): void {
  putFloat(number(value, name));
}

export function putPoint(point: unknown, name: string): void {
  if (!isObject(point) || typeof point.x !== "number" || typeof point.y !== "number") {
    throw wrongType(name, point, "an object with the numbers x and y");
  }
  putFloat(point.x);
  putFloat(point.y);
}

/** Says whether a value that may be left out follows. */
export function putPresence<T>(value: T | undefined): value is T {
  putWord(Number(value !== undefined));
  return value !== undefined;
}
