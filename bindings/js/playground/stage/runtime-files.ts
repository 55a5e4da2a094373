import wasm from "graze2d/graze.wasm?url";
import type { RuntimeFiles } from "./sandbox.js";
import script from "./worker.ts?worker&url";

export const runtimeFiles: RuntimeFiles = { script, wasm };
