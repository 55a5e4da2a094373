import {
  checkOptions,
  choice,
  isObject,
  none,
  putPoint,
  type Vec2,
  whole,
  wrongType,
} from "./checks.js";
import { arrayType } from "./columns.js";
import { begin, putWord, run } from "./engine.js";
import { madeOutline, type Outline } from "./outlines.js";
import { madeProxies, type Proxy } from "./proxies.js";
import { beginRecording } from "./recipes.js";
import { takeOne } from "./replies.js";
import { putBytes } from "./texts.js";

/** An `ImageData`, or its like with four bytes a texel or with alpha alone. The top row is first. */
export interface Image {
  data: Uint8ClampedArray | Uint8Array;
  width: number;
  height: number;
}

export interface BakeOptions {
  /** From 1 to 1024. The default is 16. */
  maxBoxes?: number;
  /** A texel is solid when its alpha is above this. The default is 0. */
  alphaThreshold?: number;
  /** The default searches for tens of milliseconds. Bands are looser, and take no time. */
  method?: "tight" | "bands";
}

export interface TraceOptions {
  /** The most corners over all rings, from 4 on. The default is 32. */
  maxPoints?: number;
  /** A texel is solid when its alpha is above this. The default is 0. */
  alphaThreshold?: number;
}

function putImage(image: Image): void {
  if (!isObject(image) || !arrayType(image.data)?.startsWith("Uint8")) {
    throw wrongType("image", image, "an ImageData, or an object with its data, width and height");
  }
  const { data } = image;
  const width = whole(image.width, "image.width", 0, 32768);
  const height = whole(image.height, "image.height", 0, 32768);
  if (data.length !== width * height && data.length !== width * height * 4) {
    throw new RangeError(
      `graze: image.data has ${data.length} bytes, but must have 4 or 1 for each of ${width} x ${height} texels`,
    );
  }
  putBytes(data);
  putWord(width);
  putWord(height);
  putWord(Number(data.length !== width * height));
}

function putThreshold(alphaThreshold = 0): void {
  putWord(whole(alphaThreshold, "alphaThreshold", 0, 255));
}

function putOptions(options: BakeOptions): void {
  checkOptions(options, ["maxBoxes", "alphaThreshold", "method"]);
  putWord(whole(options.maxBoxes ?? 16, "maxBoxes", 1, 1024));
  putThreshold(options.alphaThreshold);
  putWord(choice(options.method ?? "tight", "method", ["tight", "bands"]));
}

/** Disjoint boxes that cover every solid texel. The origin is the top left corner, with y down. */
export function bake(image: Image, options: BakeOptions = none): Proxy {
  const ticket = begin();
  putImage(image);
  putOptions(options);
  return madeProxies(ticket, "bake")[0];
}

/** The sprite turned about `pivot` in `count` equal steps, clockwise on a screen. */
export function bakeRotations(
  image: Image,
  count: number,
  pivot: Vec2,
  options: BakeOptions = none,
): Proxy[] {
  const ticket = begin();
  putImage(image);
  putWord(whole(count, "count", 1, 4096));
  putPoint(pivot, "pivot");
  putOptions(options);
  return madeProxies(ticket, "bakeRotations");
}

/** Polygons that cover every solid texel, in the coordinates of `bake`. */
export function trace(image: Image, options: TraceOptions = none): Outline {
  checkOptions(options, ["maxPoints", "alphaThreshold"]);
  const ticket = beginRecording();
  putImage(image);
  putWord(whole(options.maxPoints ?? 32, "maxPoints", 4, 2 ** 18));
  putThreshold(options.alphaThreshold);
  return madeOutline(ticket, "trace");
}

/** How many texels have an alpha above the threshold: the argument of `Proxy.overshoot`. */
export function solidTexels(image: Image, alphaThreshold = 0): number {
  const ticket = begin();
  putImage(image);
  putThreshold(alphaThreshold);
  return takeOne(run(ticket, "solidTexels")) as number;
}
