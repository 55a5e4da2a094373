import { checkOptions, isArray, isObject, putFlag, wrongType } from "./checks.js";
import { Level } from "./level.js";
import { beginRecording, make } from "./recipes.js";
import { isShapesLike, putShapes, type ShapesLike } from "./shapes.js";
import { parseJson, putJson, putTexts } from "./texts.js";
import { TileMap } from "./tile-map.js";

/** Shapes or tiles for a level to copy. Any that have layer bits keep them. */
export interface LevelPart {
  shapes: ShapesLike | TileMap;
  oneWay?: boolean;
  layer?: string;
}

/** A level of these parts. Its indices number the shapes first, and then the cells of each map. */
export function level(parts: readonly (ShapesLike | TileMap | LevelPart)[]): Level {
  const given: unknown = parts;
  if (!isArray(given)) throw wrongType("parts", given, "an array");
  const listed = parts.map((part): LevelPart => {
    if (isShapesLike(part) || part instanceof TileMap) return { shapes: part };
    checkOptions(part, ["shapes", "oneWay", "layer"]);
    return part;
  });
  const ticket = beginRecording();
  putTexts(
    listed.map((part) => part.layer ?? ""),
    "layer",
  );
  for (const { shapes, oneWay = false } of listed) {
    putFlag(oneWay, "oneWay");
    putFlag(shapes instanceof TileMap, "shapes");
    if (shapes instanceof TileMap) shapes.put();
    else putShapes(shapes, "shapes");
  }
  return new Level(make(ticket, "level"));
}

/** The level in a graze-scene file, such as `graze level -o` saves. It takes the text, or its JSON. */
export function readLevel(file: string | object): Level {
  const advice = "a graze-scene file, which `graze level -o` makes from a Tiled or LDtk file";
  if (typeof file === "string" && file.trimStart().startsWith("<"))
    throw new TypeError(`graze: the level is XML, but must be ${advice}`);
  const root = typeof file === "string" ? parseJson(file, "the level is") : file;
  if (!isObject(root) || root.format === undefined)
    throw wrongType("file", root, `the text or the parsed JSON of ${advice}`);
  const ticket = beginRecording();
  putTexts(["the level"], "name");
  putJson(root);
  return new Level(make(ticket, "readLevel"));
}
