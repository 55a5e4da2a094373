import * as api from "./api.js";
import { start } from "./engine.js";

export type { BakeOptions, Image } from "./baking.js";
export type { Hit, Hits } from "./casts.js";
export type { Move, MoveHit, MoveOptions, Moves, SolidGroups, Solids } from "./characters.js";
export type { Vec2 } from "./checks.js";
export type { Column, Numbers, Picked } from "./columns.js";
export type { NearestOptions, Neighbor, Neighbors } from "./nearest.js";
export type { Outline, Points, Pose } from "./outlines.js";
export type { Contact, Contacts } from "./overlaps.js";
export type { PairOptions, SeparateOptions, SweptPairs } from "./pairs.js";
export type { Sprite } from "./proxies-file.js";
export type { Box, Proxy } from "./proxies.js";
export type { Shape, Shapes } from "./shapes.js";
export type { Filter, Index, Output, Targets, TileMap, TileOptions } from "./targets.js";
export type { Tracker } from "./tracker.js";

/** The library. Its functions need no `this`, so they may be taken out of it. */
export type Graze = typeof api;

/** The address of graze.wasm, or its bytes. */
export type WasmSource = string | URL | ArrayBuffer | Uint8Array;

/** Node's way to a module without an import, which bundlers for the browser would try to resolve. */
declare const process: {
  getBuiltinModule: (name: "fs/promises") => { readFile: (url: URL) => Promise<BufferSource> };
};

async function bytesAt(address: string | URL): Promise<BufferSource> {
  if (String(address).startsWith("file:") && typeof process === "object") {
    return process.getBuiltinModule("fs/promises").readFile(new URL(address));
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

async function instantiate(source: WasmSource): Promise<Graze> {
  const isAddress = typeof source === "string" || source instanceof URL;
  try {
    await start(
      await WebAssembly.compile(isAddress ? await bytesAt(source) : (source as BufferSource)),
    );
  } catch (cause) {
    loading = undefined;
    const what = isAddress ? String(source) : "these bytes";
    throw new Error(`graze: could not load ${what}: ${(cause as Error).message}`, { cause });
  }
  return api;
}

let loading: Promise<Graze> | undefined;

/**
 * Loads the library, once: later calls give the same one. graze.wasm is found beside this module,
 * unless `source` says otherwise.
 */
export function load(source?: WasmSource): Promise<Graze> {
  return (loading ??= instantiate(source ?? new URL("./graze.wasm", import.meta.url)));
}
