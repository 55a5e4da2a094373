// One contender of the race. Each has a worker, since a page can load only one build of graze.

import { load } from "graze2d";
import { flatbushPairs } from "../../bench/flatbush.js";
import { Scene } from "../../bench/scene.js";

export interface Entry {
  contender: "simd" | "scalar" | "flatbush";
  count: number;
  scalarModule: string;
}

export interface Finish {
  /** For one frame. */
  milliseconds: number;
  /** Of the first frame. */
  pairs: Uint32Array;
}

/** One way for each tuning. The fastest counts. */
async function waysOf(
  { contender, scalarModule }: Entry,
  scene: Scene,
): Promise<(() => Uint32Array)[]> {
  if (contender === "flatbush") return [4, 8, 16].map((size) => flatbushPairs(scene, size));
  const graze = await load(contender === "scalar" ? scalarModule : undefined);
  const circles = graze.circles(scene.x, scene.y, scene.radius);
  return [() => graze.pairs(circles)];
}

/** A browser's clock is coarse, so this sums many frames. */
function meanTime(scene: Scene, find: () => unknown): number {
  let [frames, spent] = [0, 0];
  for (; spent < 60; frames++) {
    scene.step();
    const start = performance.now();
    find();
    spent += performance.now() - start;
  }
  return spent / frames;
}

async function run(entry: Entry): Promise<void> {
  const scene = new Scene(entry.count);
  const ways = await waysOf(entry, scene);
  const pairs = ways[0]().slice();
  // The first rounds give the compiler time to optimise.
  const times = Array.from({ length: 6 }, (_, round) => meanTime(scene, ways[round % ways.length]));
  postMessage({ milliseconds: Math.min(...times), pairs } satisfies Finish);
}

addEventListener("message", ({ data }: MessageEvent<Entry>) => {
  run(data).catch((error: unknown) => {
    reportError(error);
  });
});
