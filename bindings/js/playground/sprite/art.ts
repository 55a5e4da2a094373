// The sprites to bake: the sample, or the visitor's files.

import { askWorker } from "../ask-worker.js";
import { messageOf } from "../dom.js";
import type { Decoded } from "./png-worker.js";

export interface Art {
  name: string;
  image: ImageData;
}

export function sampleArt(): Art {
  const [width, height] = [112, 128];
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  if (pen === null) throw new Error("This browser gives no canvas.");
  for (const [colour, path] of [
    ["#f59e0b", "M46 100 56 126 66 100Z"],
    ["#64748b", "M40 58 6 96V116L42 98H70L106 116V96L72 58Z"],
    ["#7ea6f8", "M56 2C80 26 78 70 70 102H42C34 70 32 26 56 2Z"],
    ["#ffffff", "M47 44a9 9 0 1 0 18 0a9 9 0 1 0-18 0"],
  ]) {
    pen.fillStyle = colour;
    pen.fill(new Path2D(path));
  }
  return { name: "rocket", image: pen.getImageData(0, 0, width, height) };
}

/** Each file ends up either as a sprite or as a line of `refusals`. An abort cuts both short. */
export async function readArt(
  files: File[],
  signal: AbortSignal,
): Promise<{ sprites: Art[]; refusals: string[] }> {
  const sprites: Art[] = [];
  const refusals: string[] = [];
  for (const file of files) {
    const name = file.name.replace(/(.)\.[^.]*$/, "$1");
    try {
      if (sprites.some((sprite) => sprite.name === name)) {
        throw new Error(`another file already gives the name "${name}"`);
      }
      const worker = new Worker(new URL("./png-worker.ts", import.meta.url), { type: "module" });
      const decoded = await askWorker<Decoded>(worker, file, signal);
      if ("refusal" in decoded) throw new Error(decoded.refusal);
      sprites.push({ name, image: decoded.image });
    } catch (error) {
      if (signal.aborted) break;
      refusals.push(`${file.name} was not read: ${messageOf(error).replace(/\.$/, "")}.`);
    }
  }
  return { sprites, refusals };
}
