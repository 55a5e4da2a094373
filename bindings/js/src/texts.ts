// Lists of texts, and parsed JSON, on their way into and out of the module (common/level_calls.cpp).

import { isArray, isObject, wrongType } from "./checks.js";
import { bytes, putWord, reserve } from "./engine.js";
import { takeArray } from "./replies.js";

const endOfText = 0xff;

export function putBytes(data: ArrayLike<number>): void {
  putWord(data.length);
  const at = reserve(Math.ceil(data.length / 4));
  bytes.set(data, at * 4);
}

export function putTexts(texts: unknown, name: string): void {
  if (!isArray(texts)) throw wrongType(name, texts, "an array of strings");
  let room = 0;
  for (const text of texts) {
    if (typeof text !== "string") throw wrongType(name, text, "a string");
    room += 3 * text.length + 1;
  }
  const data = new Uint8Array(room);
  const encoder = new TextEncoder();
  let size = 0;
  for (const text of texts as string[]) {
    size += encoder.encodeInto(text, data.subarray(size)).written;
    data[size++] = endOfText;
  }
  putBytes(data.subarray(0, size));
}

export function takeTexts(reply: number): string[] {
  const data = takeArray<Uint8Array>(reply, undefined);
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const texts = [];
  for (let start = 0, end; (end = data.indexOf(endOfText, start)) >= 0; start = end + 1)
    texts.push(decoder.decode(data.subarray(start, end)));
  return texts;
}

/** Some editors put a byte order mark first, which Node's `readFile` keeps. */
export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (cause) {
    throw new SyntaxError(`graze: ${what} not JSON: ${(cause as Error).message}`, { cause });
  }
}

const [nullToken, flagToken, numberToken, textToken, arrayToken, objectToken, keyToken, endToken] =
  [0, 1, 2, 3, 4, 5, 6, 7];
/** The module refuses JSON that is this deep. */
const tooDeep = 65;

export function putJson(root: unknown): void {
  const tokens: number[] = [];
  const texts: string[] = [];
  const add = (value: unknown, depth: number): void => {
    if (typeof value === "number" || typeof value === "boolean") {
      tokens.push(typeof value === "number" ? numberToken : flagToken, Number(value));
    } else if (typeof value === "string") {
      tokens.push(textToken, 0);
      texts.push(value);
    } else if (isArray(value) || isObject(value)) {
      tokens.push(isArray(value) ? arrayToken : objectToken, 0);
      for (const [key, item] of depth < tooDeep ? Object.entries(value) : []) {
        if (!isArray(value)) {
          tokens.push(keyToken, 0);
          texts.push(key);
        }
        add(item, depth + 1);
      }
      tokens.push(endToken, 0);
    } else {
      tokens.push(nullToken, 0);
    }
  };
  add(root, 1);
  putBytes(new Uint8Array(Float64Array.from(tokens).buffer));
  putTexts(texts, "texts");
}
