// Everything that `load` gives.

export { bake, bakeRotations, solidTexels, trace } from "./baking.js";
export { boundary, bounds } from "./boundary.js";
export {
  raycast,
  raycastAll,
  raycastEach,
  sweep,
  sweepAll,
  sweepEach,
  timeOfImpact,
  visible,
  visibleEach,
} from "./casts.js";
export { moveAndSlide, moveAndSlideEach, travelEach } from "./characters.js";
export { column, strided } from "./columns.js";
export { level, readLevel } from "./level-makers.js";
export { manifolds, manifoldsEach } from "./manifolds.js";
export { closest, closestEach, kNearest, nearest, nearestEach } from "./nearest.js";
export { box, chain, ellipse, join, outlines, polygon, region } from "./outlines.js";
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
  queryPoint,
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
export { index } from "./targets.js";
export { tileMap } from "./tile-map.js";
export { tracker } from "./tracker.js";
