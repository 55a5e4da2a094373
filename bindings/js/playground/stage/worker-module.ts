// Makes a module of the visitor's code, and traces errors back to its lines.

import { type Import, init, parse } from "es-module-lexer";
import * as graze2d from "graze2d";
import { inspect } from "node-inspect-extracted";
import { scriptAddress } from "../files.js";
import type { Fault } from "./protocol.js";

/** What stack traces call the code, in place of its long address. */
const sourceName = "scene.js";

/** A module that exports what the worker's own copy of graze2d does. */
function packageAddress(): string {
  Object.defineProperty(globalThis, Symbol.for("graze2d"), { value: graze2d });
  const names = Object.keys(graze2d).join();
  return scriptAddress(`export const { ${names} } = globalThis[Symbol.for("graze2d")];`);
}

function importsOf(code: string): readonly Import[] {
  try {
    return parse(code)[0];
  } catch {
    // The browser will refuse this code too, and explains a syntax error better than the lexer.
    return [];
  }
}

/** A worker has no import map, so imports of graze2d are rewritten. Each line keeps its number. */
export async function moduleAddress(code: string): Promise<string> {
  await init();
  const address = packageAddress();
  let linked = code;
  for (const { specifier, type, start, end } of importsOf(code).toReversed()) {
    if (specifier !== "graze2d") continue;
    // The lexer's range takes in the quotes only for a dynamic import.
    const [from, to] = type === "dynamic" ? [start, end] : [start - 1, end + 1];
    linked = linked.slice(0, from) + JSON.stringify(address) + linked.slice(to);
  }
  return scriptAddress(`${linked}\n//# sourceURL=${sourceName}`);
}

export function faultOf(event: ErrorEvent, address: string, code: string): Fault {
  const error: unknown = event.error;
  const message = error instanceof Error ? String(error) : `Uncaught ${inspect(error)}`;
  // An error from inside graze belongs to the line that made the call, which is on the stack.
  const inStack = error instanceof Error ? error.stack?.split(`${sourceName}:`).at(1) : undefined;
  const isInCode = [address, sourceName].includes(event.filename);
  const line = isInCode ? event.lineno : parseInt(inStack ?? "");
  return { message, line: line > 0 ? Math.min(line, code.split("\n").length) : undefined };
}
