import {
  checkOptions,
  isArray,
  isObject,
  none,
  putFlag,
  putNumber,
  putPoint,
  putPresence,
  type Vec2,
  zero,
} from "./checks.js";
import { type Column, putColumn } from "./columns.js";
import { begin, putWord, run } from "./engine.js";
import { putMovers } from "./pairs.js";
import { takeArrays, takeList, takeOne } from "./replies.js";
import { isRectangle, putShape, type ShapeLike, type ShapesLike } from "./shapes.js";
import { type Filter, type Output, putFilter, putTargets, type Targets } from "./targets.js";

/** One group of things that stop a body. */
export interface Solids extends Filter {
  shapes: Targets;
  /** These stop only a body that comes down on a floor of theirs. */
  oneWay?: boolean;
  /** For platforms: how far each shape moved in this frame to get where it is. */
  movedX?: Column;
  movedY?: Column;
  /** The radians by which each turned to get there: an outline about its position, others about their centre. */
  turned?: Column;
  /** For conveyor belts: how far each surface moved along itself, to the right. */
  belt?: Column;
}

/** One group, or up to 32. Targets by themselves are solid and still, and rectangles are one group. */
export type SolidGroups = Targets | Solids | readonly (Targets | Solids)[];

export interface MoveOptions {
  /** For a canvas or a screen, where up is towards -y. */
  yDown?: boolean;
  /** Every surface is a wall. */
  topDown?: boolean;
  /** The steepest floor, as rise over run. The default is 1.2. */
  maxSlope?: number;
  /** A body on a floor climbs ledges up to this high. */
  stepHeight?: number;
  /** A body on a floor follows it where it falls away by up to this much. */
  snapDistance?: number;
  /** A rising body moves aside by up to this much to pass the corner of a ceiling; with `topDown`, any corner. */
  cornerNudge?: number;
  /** Ignore one-way solids during this move. */
  dropThrough?: boolean;
  /** The direction that is up, for planets and loops. Left and right turn with it. */
  upDirection?: Vec2;
  /** If false, a ceiling ends a rise and deflects no body sideways. */
  slideOnCeiling?: boolean;
}

export interface MoveHit {
  /** The group's place in the list, and the solid's index within it. */
  group: number;
  index: number;
  normal: Vec2;
}

export interface Move {
  /** Moved by this, the body overlaps no solid, unless `crushed`. */
  travel: Vec2;
  /** What the body touches where it ends. Left is towards -x. */
  onFloor: boolean;
  onWall: boolean;
  onCeiling: boolean;
  onWallLeft: boolean;
  onWallRight: boolean;
  /** A moving solid squeezes the body, or it has no way out. */
  crushed: boolean;
  /** Zero without a floor, or a wall. */
  floorNormal: Vec2;
  wallNormal: Vec2;
  /** What it stands on most. */
  floorGroup: number | null;
  floorIndex: number | null;
  /** How far the floor carried it, with any belt. */
  floorMotion: Vec2;
  /** The first eight solids that stopped or turned it, in order. */
  hits: MoveHit[];
}

/** The travel of each body, as x0, y0, x1, ..., and the flags of its `Move`. */
export interface Travels {
  travel: Float32Array;
  onFloor: Uint8Array;
  onWall: Uint8Array;
  onCeiling: Uint8Array;
  onWallLeft: Uint8Array;
  onWallRight: Uint8Array;
  crushed: Uint8Array;
}

/** A `Move` for each body, with points as x0, y0, x1, ... and -1 for no index. */
export interface Moves extends Travels {
  floorNormal: Float32Array;
  wallNormal: Float32Array;
  floorGroup: Int32Array;
  floorIndex: Int32Array;
  floorMotion: Float32Array;
  /** The first of its hits. */
  hitGroup: Int32Array;
  hitIndex: Int32Array;
  /** How many `hits` it has. Hit k of body i is at place `8 * i + k` of the next three. */
  hitCount: Uint32Array;
  hitGroups: Int32Array;
  hitIndices: Int32Array;
  hitNormals: Float32Array;
}

const groupKeys = [
  "shapes",
  "oneWay",
  "movedX",
  "movedY",
  "turned",
  "belt",
  "mask",
  "skip",
] as const;
const moveKeys = [
  "yDown",
  "topDown",
  "maxSlope",
  "stepHeight",
  "snapDistance",
  "cornerNudge",
  "dropThrough",
  "upDirection",
  "slideOnCeiling",
] as const;
const eachKeys = [...moveKeys, "out"] as const;

function putGroup(given: Targets | Solids, each: boolean): void {
  const isGroup = isObject(given) && "shapes" in given && !isRectangle(given);
  const group = (isGroup ? given : { shapes: given }) as Solids;
  checkOptions(group, groupKeys, "a group of solids");
  putTargets(group.shapes, "solids");
  putFilter(group, each);
  putFlag(group.oneWay ?? false, "oneWay");
  if (putPresence(group.movedX)) putColumn(group.movedX, "movedX");
  if (putPresence(group.movedY)) putColumn(group.movedY, "movedY");
  if (putPresence(group.turned)) putColumn(group.turned, "turned");
  if (putPresence(group.belt)) putColumn(group.belt, "belt");
}

function putWorld(
  solids: SolidGroups,
  options: MoveOptions & Output<unknown>,
  each: boolean,
): void {
  checkOptions(options, each ? eachKeys : moveKeys);
  const groups = isArray(solids) && !solids.every(isRectangle) ? solids : [solids as Targets];
  putWord(groups.length);
  for (const group of groups) putGroup(group, each);
  putFlag(options.yDown ?? false, "yDown");
  putFlag(options.topDown ?? false, "topDown");
  putNumber(options.maxSlope ?? 1.2, "maxSlope");
  putNumber(options.stepHeight ?? 0, "stepHeight");
  putNumber(options.snapDistance ?? 0, "snapDistance");
  putNumber(options.cornerNudge ?? 0, "cornerNudge");
  putFlag(options.dropThrough ?? false, "dropThrough");
  putPoint(options.upDirection ?? zero, "upDirection");
  putFlag(options.slideOnCeiling ?? true, "slideOnCeiling");
}

/** Moves a body by `delta`, along what it meets. It keeps no state: add `travel` to the position. */
export function moveAndSlide(
  shape: ShapeLike,
  delta: Vec2,
  solids: SolidGroups,
  options: MoveOptions = none,
): Move {
  const ticket = begin();
  putShape(shape, "shape");
  putPoint(delta, "delta");
  putWorld(solids, options, false);
  const reply = run(ticket, "moveAndSlide");
  const move = takeOne(reply) as Move;
  move.hits = takeList(reply, true) as MoveHit[];
  return move;
}

/** The same for each shape. Shapes that are their own solids move one after another. */
export function moveAndSlideEach<T extends Partial<Moves> = Moves>(
  shapes: ShapesLike,
  deltaX: Column,
  deltaY: Column,
  solids: SolidGroups,
  options: MoveOptions & Output<T> = none,
): T {
  const ticket = begin();
  const bodies = putMovers(shapes, deltaX, deltaY);
  putWorld(solids, options, true);
  bodies.putPlaces();
  return takeArrays(run(ticket, "moveAndSlideEach"), options.out);
}

/** As `moveAndSlideEach` with only the travels and flags, which is faster for a crowd. */
export function travelEach<T extends Partial<Travels> = Travels>(
  shapes: ShapesLike,
  deltaX: Column,
  deltaY: Column,
  solids: SolidGroups,
  options: MoveOptions & Output<T> = none,
): T {
  const ticket = begin();
  const bodies = putMovers(shapes, deltaX, deltaY);
  putWorld(solids, options, true);
  bodies.putPlaces();
  return takeArrays(run(ticket, "travelEach"), options.out);
}
