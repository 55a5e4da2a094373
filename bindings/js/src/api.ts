// Everything that `load` gives.

export { bake, bakeRotations, solidTexels } from "./baking.js";
export {
  raycast,
  raycastAll,
  raycastEach,
  sweep,
  sweepAll,
  sweepEach,
  visible,
  visibleEach,
} from "./casts.js";
export { moveAndSlide, moveAndSlideEach } from "./characters.js";
export { column, strided } from "./columns.js";
export { kNearest, nearest, nearestEach } from "./nearest.js";
export { box, chain, join, outlines, polygon } from "./outlines.js";
export {
  any,
  anyEach,
  contact,
  contactPoint,
  contacts,
  contains,
  count,
  countEach,
  distance,
  first,
  firstEach,
  overlaps,
  overlapsEach,
  query,
  queryEach,
} from "./overlaps.js";
export { pairs, separate, sweptPairs } from "./pairs.js";
export { readProxies } from "./proxies-file.js";
export { proxies, proxy } from "./proxies.js";
export {
  capsule,
  capsules,
  circle,
  circles,
  rect,
  rects,
  rectsCentered,
  rectsXywh,
  rectXywh,
} from "./shapes.js";
export { index, tileMap } from "./targets.js";
export { tracker } from "./tracker.js";
