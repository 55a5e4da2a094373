import { isArray, isObject, whole, wrongType } from "./checks.js";
import type { Numbers } from "./columns.js";
import { type Outline, region } from "./outlines.js";
import { type Proxy, proxy } from "./proxies.js";
import { parseJson } from "./texts.js";

/** An entry of a graze-proxies file. */
export interface Sprite {
  proxy: Proxy;
  /** Of the untrimmed frame. */
  width: number;
  height: number;
  /** How many texels are solid. */
  solid: number;
  /** Only from `graze bake --trace`. */
  outline?: Outline;
}

function spriteOf(entry: Record<string, unknown>): Sprite {
  const { outline } = entry;
  if (outline !== undefined && !isObject(outline))
    throw wrongType("outline", outline, "an object with rings");
  return {
    width: whole(entry.width, "width"),
    height: whole(entry.height, "height"),
    solid: whole(entry.solid, "solid"),
    proxy: proxy(entry.boxes as Numbers[]),
    ...(outline && { outline: region(outline.rings as Numbers[][]) }),
  };
}

/** The sprites of a file from `graze bake`, by name and in order. It takes the text, or its JSON. */
export function readProxies(file: string | object): Map<string, Sprite> {
  const root = typeof file === "string" ? parseJson(file, "the proxies are") : file;
  if (!isObject(root) || root.format === undefined) {
    throw wrongType(
      "file",
      root,
      'the text or the parsed JSON of a file whose format is "graze-proxies"',
    );
  }
  if (root.format !== "graze-proxies")
    throw wrongType("the file's format", root.format, '"graze-proxies"');
  if (root.version !== 1 && root.version !== 2)
    throw wrongType("the file's version", root.version, "1 or 2 for this release");
  if (!isArray(root.proxies)) throw wrongType("the file's proxies", root.proxies, "an array");
  const sprites = new Map<string, Sprite>();
  for (const [i, entry] of root.proxies.entries()) {
    if (!isObject(entry) || typeof entry.name !== "string") {
      throw wrongType(`proxies[${i}]`, entry, "an object with a name");
    }
    const named = `the proxy ${JSON.stringify(entry.name)}`;
    if (sprites.has(entry.name)) throw new RangeError(`graze: the file has ${named} twice`);
    try {
      sprites.set(entry.name, spriteOf(entry));
    } catch (cause) {
      throw new RangeError(`${(cause as Error).message}, in ${named}`, { cause });
    }
  }
  return sprites;
}
