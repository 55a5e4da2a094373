// Contact manifolds: the input of an impulse solver.

import { checkOptions, none, putNumber } from "./checks.js";
import { type Numbers, putArray } from "./columns.js";
import { begin, run } from "./engine.js";
import { takeArrays } from "./replies.js";
import { putShapes, type ShapesLike } from "./shapes.js";
import { type Filter, type Output, putFilter, putTargets, type Targets } from "./targets.js";

/** The places where shapes overlap or come close. Each has room for two points. */
export interface Manifolds {
  /** a0, b0, a1, b1, ... */
  pairs: Uint32Array;
  /** From `b` towards `a`, as x0, y0, x1, ... */
  normal: Float32Array;
  /** 1 or 2. A point that is left over is all zeros. */
  count: Uint32Array;
  /** Point k of manifold i is at `4 * i + 2 * k`, midway between the surfaces. */
  at: Float32Array;
  /** At `2 * i + k`: the distance between the surfaces, which is negative where they overlap. */
  gap: Float32Array;
  /** At `2 * i + k`: unique within the pair, and unchanged while the same corners and edges meet. */
  id: Uint32Array;
}

export interface ManifoldOptions<T> extends Output<T> {
  /** Points are listed while their gap is below this. The default is 0. */
  margin?: number;
}

const pairKeys = ["margin", "out"] as const;
const eachKeys = [...pairKeys, "mask", "skip"] as const;

/** The manifolds of the pairs, in their order. For pairs within one set, pass it twice. */
export function manifolds<T extends Partial<Manifolds> = Manifolds>(
  a: ShapesLike,
  b: ShapesLike,
  pairs: Numbers,
  options: ManifoldOptions<T> = none,
): T {
  checkOptions(options, pairKeys);
  const ticket = begin();
  putShapes(a, "a");
  putShapes(b, "b");
  putArray(pairs, "pairs", true, 2);
  putNumber(options.margin ?? 0, "margin");
  return takeArrays(run(ticket, "manifolds"), options.out);
}

/** The manifolds of each shape with the targets, sorted. No buried edge gives one. */
export function manifoldsEach<T extends Partial<Manifolds> = Manifolds>(
  shapes: ShapesLike,
  targets: Targets,
  options: Filter & ManifoldOptions<T> = none,
): T {
  checkOptions(options, eachKeys);
  const ticket = begin();
  putShapes(shapes, "shapes");
  putTargets(targets);
  putNumber(options.margin ?? 0, "margin");
  putFilter(options, true);
  return takeArrays(run(ticket, "manifoldsEach"), options.out);
}
