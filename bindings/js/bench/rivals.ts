// The other ways to find pairs in JavaScript.

import { type Circle, System } from "check2d";
import RBush from "rbush";
import { type Circles, largestRadius, PairList, type Scene } from "./scene.js";

/** Loads a tree in bulk, which is faster than moving its items. */
export function rbushPairs({ x, y, radius }: Circles, nodeSize: number): () => Uint32Array {
  const items = Array.from(x, (_, index) => ({
    minX: 0.5,
    minY: 0.5,
    maxX: 0.5,
    maxY: 0.5,
    index,
  }));
  const list = new PairList();
  return () => {
    for (const item of items) {
      const i = item.index;
      item.minX = x[i] - radius[i];
      item.minY = y[i] - radius[i];
      item.maxX = x[i] + radius[i];
      item.maxY = y[i] + radius[i];
    }
    const tree = new RBush<(typeof items)[number]>(nodeSize).load(items);
    for (const item of items) {
      const a = item.index;
      for (const { index: b } of tree.search(item)) {
        if (b > a && (x[a] - x[b]) ** 2 + (y[a] - y[b]) ** 2 < (radius[a] + radius[b]) ** 2)
          list.add(a, b);
      }
    }
    return list.take();
  };
}

type Body = Circle<{ index: number }>;

export function check2dPairs({ x, y, radius }: Circles, padding: number): () => Uint32Array {
  const system = new System<Body>();
  const bodies = Array.from(x, (_, i) =>
    system.createCircle({ x: x[i], y: y[i] }, radius[i], { padding, userData: { index: i } }),
  );
  const list = new PairList();
  return () => {
    for (const [i, body] of bodies.entries()) body.setPosition(x[i], y[i]);
    system.checkAll((response) => {
      const a = (response.a as Body).userData?.index ?? 0;
      const b = (response.b as Body).userData?.index ?? 0;
      if (a < b) list.add(a, b);
    });
    return list.take();
  };
}

/**
 * What a specialist would write: a counting sort into cells, and a loop without branches over each
 * circle's two runs of later neighbours. It is told the world and the largest size. Cells are one
 * diameter high, and `split` of them make one diameter across.
 */
export function gridPairs(scene: Scene, split: number): () => Uint32Array {
  const { x, y, radius } = scene;
  const count = x.length;
  const perY = 1 / (2 * largestRadius);
  const perX = perY * split;
  const columns = Math.ceil(scene.side * perX) + 2 * split + 1;
  const starts = new Int32Array(columns * (Math.ceil(scene.side * perY) + 2) + 1);
  const cellOf = new Int32Array(count);
  const sortedCell = new Int32Array(count);
  const ids = new Int32Array(count);
  const sorted = new Float32Array(3 * count);
  const list = new PairList();

  function sort(): void {
    starts.fill(0);
    for (let i = 0; i < count; i++) {
      const cell = (((y[i] * perY) | 0) * columns + ((x[i] * perX) | 0) + split) | 0;
      cellOf[i] = cell;
      starts[cell]++;
    }
    for (let cell = 0, total = 0; cell < starts.length; cell++)
      starts[cell] = total += starts[cell];
    for (let i = 0; i < count; i++) {
      const at = --starts[cellOf[i]];
      ids[at] = i;
      sortedCell[at] = cellOf[i];
      sorted[3 * at] = x[i];
      sorted[3 * at + 1] = y[i];
      sorted[3 * at + 2] = radius[i];
    }
  }

  function search(): void {
    for (let a = 0; a < count; a++) {
      const cell = sortedCell[a];
      const rowEnd = starts[cell + split + 1];
      const nextStart = starts[cell + columns - split];
      const nextEnd = starts[cell + columns + split + 1];
      const total = rowEnd - a - 1 + nextEnd - nextStart;
      list.makeRoom(total + 1);
      const { values } = list;
      let { length } = list;
      const ownX = sorted[3 * a];
      const ownY = sorted[3 * a + 1];
      const ownRadius = sorted[3 * a + 2];
      const id = ids[a];
      for (let k = a + 1; k <= a + total; k++) {
        const b = k + (((rowEnd - 1 - k) >> 31) & (nextStart - rowEnd));
        const dx = sorted[3 * b] - ownX;
        const dy = sorted[3 * b + 1] - ownY;
        const reach = sorted[3 * b + 2] + ownRadius;
        values[length] = id;
        values[length + 1] = ids[b];
        length += +(dx * dx + dy * dy < reach * reach) << 1;
      }
      list.length = length;
    }
  }

  return () => {
    sort();
    search();
    return list.take();
  };
}
