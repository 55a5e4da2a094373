// Prints graze's speed beside its rivals'.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { load } from "graze2d";
import { contest, quick, report } from "./contest.js";
import { flatbushPairs, flatbushQueries, flatbushRays, treeOf } from "./flatbush.js";
import { check2dPairs, gridPairs, rbushPairs } from "./rivals.js";
import { randomNumbers, samePairs, Scene } from "./scene.js";
import { bulletsAndEnemies, onePairAtATime, pairsOfObjects } from "./small.js";

const graze = await load();

function pairsOfCircles(count: number): void {
  const scene = new Scene(count);
  const circles = graze.circles(scene.x, scene.y, scene.radius);
  const contenders = {
    graze: [() => graze.pairs(circles)],
    unsorted: [() => graze.pairs(circles, { sorted: false })],
    flatbush: [4, 8, 16].map((nodeSize) => flatbushPairs(scene, nodeSize)),
    rbush: [6, 9, 16].map((nodeSize) => rbushPairs(scene, nodeSize)),
    check2d: [0.25, 0.75].map((padding) => check2dPairs(scene, padding)),
    grid: [1, 2, 4].map((split) => gridPairs(scene, split)),
  };
  const times = contest(
    contenders,
    (ours, theirs) => samePairs(scene, ours, theirs),
    () => {
      scene.step();
    },
  );
  report(`Pairs among ${count / 1000}k moving circles`, times, {
    flatbush: 10,
    rbush: 10,
    check2d: 10,
    grid: 1.5,
  });
}

function queriesAndRays(count: number, asks: number): void {
  const scene = new Scene(count);
  const index = graze.index(graze.rectsCentered(scene.x, scene.y, scene.radius, scene.radius));
  const trees = [4, 8, 16].map((nodeSize) => treeOf(scene, nodeSize));
  const random = randomNumbers(1);
  const [x, y] = [0, 1].map(() => Float32Array.from({ length: asks }, () => random() * scene.side));
  const angles = x.map(() => random() * 2 * Math.PI);
  const rays = {
    x,
    y,
    deltaX: angles.map((a) => 50 * Math.cos(a)),
    deltaY: angles.map((a) => 50 * Math.sin(a)),
  };

  const keys = (pairs: Uint32Array): string =>
    Float64Array.from(
      { length: pairs.length / 2 },
      (_, i) => pairs[2 * i] * count + pairs[2 * i + 1],
    )
      .sort()
      .join();
  const queries = contest(
    {
      graze: [() => graze.queryEach(graze.rectsXywh(x, y, 2, 2), index)],
      flatbush: trees.map((tree) => flatbushQueries(tree, x, y, 2)),
    },
    (ours, theirs) => keys(ours) === keys(theirs),
  );
  report(`${asks / 1000}k box queries among ${count / 1000}k boxes`, queries, { flatbush: 4 });

  const out = { t: new Float32Array(asks) };
  const casts = contest(
    {
      graze: [() => graze.raycastEach(x, y, rays.deltaX, rays.deltaY, index, { out }).t],
      flatbush: trees.flatMap((tree) =>
        [8, 16, 32].map((pieces) => flatbushRays(tree, rays, pieces)),
      ),
    },
    (ours, theirs) => ours.every((t, i) => Math.abs(t - theirs[i]) < 1e-5),
  );
  report(`${asks / 1000}k rays among them`, casts, { flatbush: 4 });
}

console.log(
  "| Job | Time | Rival | x rival | Unsorted | Goal |\n| --- | --- | --- | --- | --- | --- |",
);
onePairAtATime(graze);
for (const count of quick ? [32] : [8, 16, 32, 200]) bulletsAndEnemies(graze, count);
pairsOfObjects(graze, 2000);
for (const count of quick ? [2000] : [10_000, 50_000]) pairsOfCircles(count);
queriesAndRays(quick ? 2000 : 50_000, 5000);

const [script, wasm] = ["graze2d", "graze2d/graze.wasm"].map(
  (name) => gzipSync(readFileSync(new URL(import.meta.resolve(name))), { level: 9 }).length / 1000,
);
console.log(
  `\nGzipped, the script and the module are ${(script + wasm).toFixed(1)} KB. The goal is 350.`,
);
