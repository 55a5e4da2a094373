// A sprite's boxes and outline, as `graze bake --trace` writes them. docs/baking.md has the format.

import type { Edge, Graze } from "graze2d";
import type { Art } from "./art.js";

export type Ring = [x: number, y: number][];

export interface Entry {
  name: string;
  width: number;
  height: number;
  solid: number;
  overshoot: number;
  boxes: number[][];
  outline: { overshoot: number; rings: Ring[] };
}

export interface Budget {
  maxBoxes: number;
  maxPoints: number;
}

/** A boundary lists its edges ring by ring, so a ring ends with the edge back to its first corner. */
function ringsOf(edges: Edge[]): Ring[] {
  const rings: Ring[] = [];
  let ring: Ring = [];
  for (const { a, b } of edges) {
    ring.push([a.x, a.y]);
    if (b.x !== ring[0][0] || b.y !== ring[0][1]) continue;
    rings.push(ring);
    ring = [];
  }
  return rings;
}

/** The shoelace formula. Holes wind the other way, and so subtract themselves. */
function areaOf(edges: Edge[]): number {
  return edges.reduce((sum, { a, b }) => sum + a.x * b.y - a.y * b.x, 0) / 2;
}

export function entryOf(graze: Graze, { name, image }: Art, budget: Budget): Entry {
  const solid = graze.solidTexels(image);
  const proxy = graze.bake(image, { maxBoxes: budget.maxBoxes });
  const sides = proxy.boxes();
  const edges = graze.boundary(graze.trace(image, { maxPoints: budget.maxPoints }).at(0, 0));
  return {
    name,
    width: image.width,
    height: image.height,
    solid,
    overshoot: proxy.overshoot(solid),
    boxes: Array.from({ length: sides.length / 4 }, (_, i) => [...sides.slice(4 * i, 4 * i + 4)]),
    outline: { overshoot: solid === 0 ? 0 : areaOf(edges) / solid - 1, rings: ringsOf(edges) },
  };
}

export function proxiesFile(entries: Entry[]): string {
  return `${JSON.stringify({ format: "graze-proxies", version: 2, proxies: entries })}\n`;
}
