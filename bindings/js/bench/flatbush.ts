// flatbush at the jobs that graze is measured on.

import Flatbush from "flatbush";
import { type Circles, PairList } from "./scene.js";

export function treeOf({ x, y, radius }: Circles, nodeSize: number): Flatbush {
  const tree = new Flatbush(x.length, nodeSize, Float32Array);
  for (let i = 0; i < x.length; i++) {
    tree.add(x[i] - radius[i], y[i] - radius[i], x[i] + radius[i], y[i] + radius[i]);
  }
  tree.finish();
  return tree;
}

/** Builds a tree, and searches it once for each circle. */
export function flatbushPairs(circles: Circles, nodeSize: number): () => Uint32Array {
  const { x, y, radius } = circles;
  const list = new PairList();
  let a = 0;
  const test = (b: number): boolean => {
    if (b > a && (x[a] - x[b]) ** 2 + (y[a] - y[b]) ** 2 < (radius[a] + radius[b]) ** 2)
      list.add(a, b);
    return false;
  };
  return () => {
    const tree = treeOf(circles, nodeSize);
    for (a = 0; a < x.length; a++) {
      // The tree rounds its boxes to floats, so the search reaches a little further.
      const reach = radius[a] + 1e-4;
      tree.search(x[a] - reach, y[a] - reach, x[a] + reach, y[a] + reach, test);
    }
    return list.take();
  };
}

/** The boxes that overlap each square of this side. */
export function flatbushQueries(
  tree: Flatbush,
  x: Float32Array,
  y: Float32Array,
  side: number,
): () => Uint32Array {
  const list = new PairList();
  let [i, right, top] = [0, 0, 0];
  const test = (
    target: number,
    minX: number,
    minY: number,
    maxX: number,
    maxY: number,
  ): boolean => {
    if (x[i] < maxX && minX < right && y[i] < maxY && minY < top) list.add(i, target);
    return false;
  };
  return () => {
    for (i = 0; i < x.length; i++) {
      right = Math.fround(x[i] + side);
      top = Math.fround(y[i] + side);
      tree.search(x[i], y[i], right, top, test);
    }
    return list.take();
  };
}

export interface Rays {
  x: Float32Array;
  y: Float32Array;
  deltaX: Float32Array;
  deltaY: Float32Array;
}

/** Each ray's first `t`. It is searched piece by piece, so that it stops soon after its hit. */
export function flatbushRays(tree: Flatbush, rays: Rays, pieces: number): () => Float32Array {
  const times = new Float32Array(rays.x.length);
  // In an object, numbers are updated in place, where a closure would box each anew.
  const ray = { x: 0.5, y: 0.5, perX: 0.5, perY: 0.5, first: 0.5 };
  const test = (_: number, minX: number, minY: number, maxX: number, maxY: number): boolean => {
    const x0 = (minX - ray.x) * ray.perX;
    const x1 = (maxX - ray.x) * ray.perX;
    const y0 = (minY - ray.y) * ray.perY;
    const y1 = (maxY - ray.y) * ray.perY;
    const enter = Math.max(0, Math.min(x0, x1), Math.min(y0, y1));
    if (enter < ray.first && enter < Math.min(Math.max(x0, x1), Math.max(y0, y1)))
      ray.first = enter;
    return false;
  };
  return () => {
    for (let i = 0; i < times.length; i++) {
      const stepX = rays.deltaX[i] / pieces;
      const stepY = rays.deltaY[i] / pieces;
      ray.x = rays.x[i];
      ray.y = rays.y[i];
      ray.perX = 1 / rays.deltaX[i];
      ray.perY = 1 / rays.deltaY[i];
      ray.first = 1;
      for (let piece = 0; piece < ray.first * pieces; piece++) {
        const minX = ray.x + piece * stepX + Math.min(0, stepX);
        const minY = ray.y + piece * stepY + Math.min(0, stepY);
        tree.search(minX, minY, minX + Math.abs(stepX), minY + Math.abs(stepY), test);
      }
      times[i] = ray.first;
    }
    return times;
  };
}
