// Levels, with answers worked out on paper.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { graze } from "./support.js";

const saved = (name: string): string =>
  readFileSync(`${process.env.GRAZE_ROOT ?? "../.."}/tests/released/files/${name}`, "utf8");

await test("a saved level is walked, searched and read back", () => {
  const level = graze.readLevel(`\uFEFF${saved("scene-3.json")}`);
  const start = level.source(level.find("class=start")[0]);
  assert.deepEqual([start.name, start.layer, start.solid], ['Zoë <"1">', "things", false]);
  assert.deepEqual([start.position, start.properties], [{ x: 24, y: 16 }, { lives: "3" }]);

  const move = graze.moveAndSlide(graze.circle(80, 0, 2), { x: 0, y: 20 }, level, { yDown: true });
  assert.deepEqual([move.travel.y, level.source(move.floorIndex ?? 0).oneWay], [6, true]);
  assert.equal(graze.visible({ x: 80, y: 0 }, { x: 80, y: 20 }, level), false);
  assert.equal(
    graze.visible({ x: 80, y: 0 }, { x: 80, y: 20 }, level, { mask: level.solid }),
    true,
  );
  assert.equal(graze.any(graze.circle(8, 8, 1), level.select({ solid: ["class=ladder"] })), true);

  const cell = level.cellAt("ground", { x: 20, y: 20 }) ?? 0;
  assert.deepEqual(
    [level.source(cell).column, level.source(cell).row, level.boundary(cell).length],
    [1, 1, 4],
  );
  level.setTile(cell, 0);
  assert.equal(graze.any(graze.circle(24, 24, 1), level), false);
  assert.equal(level.cellAt("sky", { x: 20, y: 20 }), null);
});

await test("a game puts a level together, and older scenes open as levels", () => {
  const map = graze.tileMap([1, 0], { columns: 2, tileSize: 8 });
  const level = graze.level([map, { shapes: graze.rectXywh(8, 0, 8, 8), layer: "boxes" }]);
  assert.deepEqual([level.length, level.source(0).layer], [3, "boxes"]);
  assert.equal(graze.visible({ x: 8, y: -5 }, { x: 8, y: 15 }, level), false);
  for (const name of ["scene-1.json", "scene-2.json"])
    assert.ok(graze.readLevel(JSON.parse(saved(name)) as object).length > 2);
});

await test("a level that cannot be read says why", () => {
  const scene = { format: "graze-scene", version: 3 };
  assert.throws(() => graze.readLevel("<map/>"), /graze level -o/);
  assert.throws(() => graze.readLevel({ layers: [] }), /graze level -o/);
  assert.throws(() => graze.readLevel("{"), /not JSON/);
  assert.throws(() => graze.readLevel({ ...scene, version: 4 }), /4 is newer/);
  assert.throws(() => graze.readLevel({ ...scene, objects: [{ rect: [1] }] }), /objects\[0\].rect/);
  const circular: Record<string, unknown> = { ...scene };
  circular.self = circular;
  assert.throws(() => graze.readLevel(circular), /nested deeper/);
  const level = graze.readLevel(saved("scene-3.json"));
  assert.throws(() => level.select({ solid: ["class=lava"] }), /offers class=ladder/);
  assert.throws(() => level.source(level.length), RangeError);
});
