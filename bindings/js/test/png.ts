// Writes PNG files of every colour type and depth, as the PNG specification lays them out.

import { crc32, deflateSync } from "node:zlib";

export const colourTypes = { grey: 0, rgb: 2, palette: 3, greyAlpha: 4, rgba: 6 };

export interface Png {
  width: number;
  height: number;
  colourType: keyof typeof colourTypes;
  depth: number;
  /** The samples of one texel. */
  texel: (x: number, y: number) => number[];
  interlaced?: boolean;
  /** The bytes of further chunks by name, which go before the texels. */
  chunks?: Record<string, number[]>;
}

/** The first x and y of each of Adam7's passes, and its steps in both. */
const adam7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** Big-endian, and padded to a whole byte. */
export function packed(samples: number[], depth: number): number[] {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, "0")).join("");
  return (bits.match(/.{1,8}/g) ?? []).map((byte) => parseInt(byte.padEnd(8, "0"), 2));
}

function chunk(name: string, bytes: number[]): number[] {
  const body = Buffer.from([...Buffer.from(name), ...bytes]);
  return [...packed([bytes.length], 32), ...body, ...packed([crc32(body)], 32)];
}

export function png({ width, height, colourType, depth, texel, interlaced, chunks }: Png): Buffer {
  const rows: number[] = [];
  for (const [firstX, firstY, stepX, stepY] of interlaced ? adam7 : [[0, 0, 1, 1]]) {
    for (let y = firstY; y < height && firstX < width; y += stepY) {
      const samples: number[] = [];
      for (let x = firstX; x < width; x += stepX) samples.push(...texel(x, y));
      rows.push(0, ...packed(samples, depth));
    }
  }
  const format = [depth, colourTypes[colourType], 0, 0, interlaced ? 1 : 0];
  return Buffer.from([
    ...Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    ...chunk("IHDR", [...packed([width, height], 32), ...format]),
    ...Object.entries(chunks ?? {}).flatMap(([name, bytes]) => chunk(name, bytes)),
    ...chunk("IDAT", [...deflateSync(Buffer.from(rows))]),
    ...chunk("IEND", []),
  ]);
}
