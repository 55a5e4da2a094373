import * as api from "./api.js";
import { start } from "./engine.js";

export type { BakeOptions, Image, TraceOptions } from "./baking.js";
export type { Edge } from "./boundary.js";
export type { Hit, Hits, Motion } from "./casts.js";
export type {
  Move,
  MoveHit,
  MoveOptions,
  Moves,
  SolidGroups,
  Solids,
  Travels,
} from "./characters.js";
export type { Vec2 } from "./checks.js";
export type { Column, Numbers } from "./columns.js";
export type { LevelPart } from "./level-makers.js";
export type { Level, Selectors, Source } from "./level.js";
export type { ManifoldOptions, Manifolds } from "./manifolds.js";
export type { Closest, ClosestEach, NearestOptions, Neighbor, Neighbors } from "./nearest.js";
export type { Outline, Points, Pose } from "./outlines.js";
export type { Contact, Contacts } from "./overlaps.js";
export type { PairOptions, SeparateOptions, SweptPairs } from "./pairs.js";
export type { Picked } from "./picked.js";
export type { Sprite } from "./proxies-file.js";
export type { Box, Proxy } from "./proxies.js";
export type { Rectangle, Shape, ShapeLike, Shapes, ShapesLike } from "./shapes.js";
export type { Filter, Index, Output, Targets } from "./targets.js";
export type { TileMap, TileOptions } from "./tile-map.js";
export type { Tracker } from "./tracker.js";

/** The library. Its functions need no `this`, so they may be taken out of it. */
export type Graze = typeof api;

/** graze.wasm: its address, its path in Node, its bytes, or the compiled module. */
export type WasmSource = string | URL | ArrayBuffer | Uint8Array | WebAssembly.Module;

/** Node's way to a module without an import, which bundlers for the browser would try to resolve. */
declare const process: {
  getBuiltinModule?: (name: "fs/promises") => {
    readFile: (file: string | URL) => Promise<BufferSource>;
  };
};

async function bytesAt(address: string): Promise<BufferSource> {
  // A single letter before the colon is a drive.
  const scheme = /^[a-z][a-z\d+.-]+:/i.exec(address)?.[0];
  const files = typeof process === "object" ? process.getBuiltinModule?.("fs/promises") : undefined;
  if (files && scheme === "file:") return files.readFile(new URL(address));
  if (files && scheme === undefined && !("location" in globalThis)) return files.readFile(address);
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

function isAddress(source: WasmSource): source is string | URL {
  return typeof source === "string" || source instanceof URL;
}

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (isAddress(source)) return WebAssembly.compile(await bytesAt(String(source)));
  return source instanceof WebAssembly.Module
    ? source
    : WebAssembly.compile(source as BufferSource);
}

function failure(source: WasmSource | undefined, cause: unknown): Error {
  const { message } = cause as Error;
  if (source === undefined) {
    const remedy =
      "If a bundler has moved it, give load the address or the bytes of graze2d/graze.wasm";
    return new Error(`graze: could not load graze.wasm beside its script: ${message}. ${remedy}`, {
      cause,
    });
  }
  const what = isAddress(source)
    ? String(source)
    : source instanceof WebAssembly.Module
      ? "this module"
      : "these bytes";
  return new Error(`graze: could not load ${what}: ${message}`, { cause });
}

async function instantiate(source: WasmSource | undefined): Promise<Graze> {
  await start(await compile(source ?? new URL("./graze.wasm", import.meta.url)));
  return api;
}

let loading: Promise<Graze> | undefined;

/**
 * Loads the library, once: later calls give the same one. graze.wasm is found beside this module,
 * unless `source` says otherwise.
 */
export function load(source?: WasmSource): Promise<Graze> {
  return (loading ??= instantiate(source).catch((cause: unknown) => {
    loading = undefined;
    throw failure(source, cause);
  }));
}
