// Decodes one PNG as `graze bake` does. A browser's own decoder rounds a faint 16-bit alpha to 0,
// obeys an EXIF turn, and takes a JPEG as readily as a PNG.

import pngjs from "pngjs/browser.js";
import { messageOf } from "../dom.js";

export type Decoded = { image: ImageData } | { refusal: string };

/** The largest canvas that every phone gives. */
const largestSide = 4096;

const signature = [0x89, 0x50, 0x4e, 0x47];

/** The page takes the first reply, and then ends the worker. */
function reply(decoded: Decoded): void {
  postMessage(decoded, { transfer: "image" in decoded ? [decoded.image.data.buffer] : [] });
}

function refuseAsCorrupt(cause: unknown): void {
  reply({ refusal: `the PNG is corrupt (${messageOf(cause)})` });
}

/** Takes RGBA samples from 0 to `full`. Rounding up keeps each texel solid that has any alpha. */
function imageOf(
  samples: ArrayLike<number>,
  full: number,
  width: number,
  height: number,
): ImageData {
  const image = new ImageData(width, height);
  for (let i = 0; i < image.data.length; i++) image.data[i] = Math.ceil((samples[i] * 255) / full);
  return image;
}

function decode(bytes: ArrayBuffer): void {
  if (new Uint8Array(bytes.slice(0, signature.length)).join() !== signature.join()) {
    reply({ refusal: "it is not a PNG" });
    return;
  }
  const png = new pngjs.PNG({ skipRescale: true });
  png.on("error", refuseAsCorrupt);
  png.on("metadata", ({ width, height, depth, palette }) => {
    if (Math.max(width, height) > largestSide) {
      const limit = `this page takes at most ${largestSide} a side, and graze bake takes more`;
      reply({ refusal: `it is ${width} × ${height}, but ${limit}` });
      throw new RangeError("the parser must stop before it makes room for the texels");
    }
    const full = palette ? 255 : 2 ** depth - 1;
    png.on("parsed", (samples) => reply({ image: imageOf(samples, full, width, height) }));
  });
  png.parse(bytes as unknown as Buffer);
}

// pngjs throws some faults from a timer, such as that rows are missing.
addEventListener("error", (event) => {
  event.preventDefault();
  refuseAsCorrupt(event.error);
});

addEventListener("message", ({ data: file }: MessageEvent<File>) => {
  file
    .arrayBuffer()
    .then(decode)
    .catch((error: unknown) => reply({ refusal: messageOf(error) }));
});
