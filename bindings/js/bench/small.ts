// An ordinary game: plain objects, and one pair at a time.

import { getHeapStatistics } from "node:v8";
import type { Graze, Shape } from "graze2d";
import SAT from "sat";
import { contest, report } from "./contest.js";
import { randomNumbers, Scene } from "./scene.js";

const pairCount = 256;

interface Thing {
  x: number;
  y: number;
  angle: number;
}

/** Neighbours in the list are close, and overlap about two times in three. */
function couples(): { things: Thing[]; step: () => void } {
  const random = randomNumbers(7);
  const things = Array.from({ length: 2 * pairCount }, () => ({ x: 0.5, y: 0.5, angle: 0.5 }));
  const step = (): void => {
    for (const [i, thing] of things.entries()) {
      thing.x = 3 * (i >> 1) + 32 * random();
      thing.y = 32 * random();
      thing.angle = 7 * random();
    }
  };
  step();
  return { things, step };
}

function close(ours: number, theirs: number): boolean {
  return Math.abs(ours - theirs) <= 1e-4 * theirs;
}

/** Each job places both shapes and tests them. SAT.js moves shapes that it keeps. */
export function onePairAtATime(graze: Graze): void {
  const { things, step } = couples();
  const response = new SAT.Response();
  const race = (
    title: string,
    ours: () => number,
    theirs: () => number,
    goal: number | "" = "",
    prepare?: () => void,
  ): void => {
    prepare?.();
    const times = contest({ graze: [ours], "SAT.js": [theirs] }, close, () => {
      step();
      prepare?.();
    });
    report(title, times, { "SAT.js": goal }, pairCount);
  };
  const place = (shapes: { pos: SAT.Vector }[], i: number): void => {
    shapes[i].pos.x = things[i].x;
    shapes[i].pos.y = things[i].y;
  };

  const boxes = things.map(() => new SAT.Box(new SAT.Vector(), 20, 20).toPolygon());
  race(
    "`overlaps` of two rects",
    () => {
      let hits = 0;
      for (let i = 0; i < things.length; i += 2) {
        const a = graze.rectXywh(things[i].x, things[i].y, 20, 20);
        if (graze.overlaps(a, graze.rectXywh(things[i + 1].x, things[i + 1].y, 20, 20))) hits++;
      }
      return hits;
    },
    () => {
      let hits = 0;
      for (let i = 0; i < things.length; i += 2) {
        place(boxes, i);
        place(boxes, i + 1);
        if (SAT.testPolygonPolygon(boxes[i], boxes[i + 1])) hits++;
      }
      return hits;
    },
  );

  const balls = things.map(() => new SAT.Circle(new SAT.Vector(), 10));
  race(
    "`contact` of two circles",
    () => {
      let depths = 0;
      for (let i = 0; i < things.length; i += 2) {
        const a = graze.circle(things[i].x, things[i].y, 10);
        depths += graze.contact(a, graze.circle(things[i + 1].x, things[i + 1].y, 10))?.depth ?? 0;
      }
      return depths;
    },
    () => {
      let depths = 0;
      for (let i = 0; i < things.length; i += 2) {
        place(balls, i);
        place(balls, i + 1);
        if (SAT.testCircleCircle(balls[i], balls[i + 1], response.clear()))
          depths += response.overlap;
      }
      return depths;
    },
  );

  const corners = [0, 1, 2, 3, 4, 5].map((k) => new SAT.Vector(11, 0).rotate((k * Math.PI) / 3));
  const hexagon = graze.polygon(corners);
  const ours: Shape[] = [];
  const theirs = things.map(() => new SAT.Polygon(new SAT.Vector(), corners));
  const poseOurs = (): void => {
    for (let i = 0; i < things.length; i++)
      ours[i] = hexagon.at(things[i].x, things[i].y, { angle: things[i].angle });
  };
  const poseTheirs = (): void => {
    for (let i = 0; i < things.length; i++) {
      place(theirs, i);
      theirs[i].setAngle(things[i].angle);
    }
  };
  const ourDepths = (): number => {
    let depths = 0;
    for (let i = 0; i < ours.length; i += 2)
      depths += graze.contact(ours[i], ours[i + 1])?.depth ?? 0;
    return depths;
  };
  const theirDepths = (): number => {
    let depths = 0;
    for (let i = 0; i < theirs.length; i += 2) {
      if (SAT.testPolygonPolygon(theirs[i], theirs[i + 1], response.clear()))
        depths += response.overlap;
    }
    return depths;
  };
  race(
    "`contact` of two turned hexagons",
    () => (poseOurs(), ourDepths()),
    () => (poseTheirs(), theirDepths()),
    1,
  );
  race("The same, posed beforehand", ourDepths, theirDepths, 1, () => {
    poseOurs();
    poseTheirs();
  });
}

/** Against the double loop that a game would write, to show from what size a batch pays. */
export function bulletsAndEnemies(graze: Graze, count: number): void {
  const random = randomNumbers(count);
  const [bullets, enemies] = [4, 32].map((side) =>
    Array.from({ length: count }, () => ({ x: 0.5, y: 0.5, width: side, height: side })),
  );
  const step = (): void => {
    for (const thing of [...bullets, ...enemies]) {
      thing.x = (thing.x + Math.floor(800 * random())) % 800;
      thing.y = (thing.y + Math.floor(600 * random())) % 600;
    }
  };
  const loop = (): number[] => {
    const hits = [];
    for (let i = 0; i < count; i++) {
      const { x, y, width, height } = bullets[i];
      for (let k = 0; k < count; k++) {
        const b = enemies[k];
        if (x < b.x + b.width && b.x < x + width && y < b.y + b.height && b.y < y + height)
          hits.push(i, k);
      }
    }
    return hits;
  };
  step();
  const times = contest<Uint32Array | number[]>(
    { graze: [() => graze.pairs(bullets, enemies)], "a double loop": [loop] },
    (ours, theirs) => ours.join() === theirs.join(),
    step,
  );
  report(`${count} bullets against as many enemies`, times, { "a double loop": "" });
}

/** The bytes that one call leaves on the heap: the least of many, as a collection may intervene. */
function garbageOf(job: () => unknown): number {
  const growth = (work: () => unknown): number => {
    const before = getHeapStatistics().used_heap_size;
    work();
    return getHeapStatistics().used_heap_size - before;
  };
  const least = (work: () => unknown): number =>
    Math.min(...Array.from({ length: 200 }, () => growth(work)).filter((bytes) => bytes >= 0));
  return least(job) - least(() => 0);
}

/** What `column` costs over typed arrays. */
export function pairsOfObjects(graze: Graze, count: number): void {
  const scene = new Scene(count);
  const objects = Array.from(scene.radius, (radius) => ({ x: 0.5, y: 0.5, radius }));
  const step = (): void => {
    scene.step();
    for (const [i, object] of objects.entries()) [object.x, object.y] = [scene.x[i], scene.y[i]];
  };
  const [x, y, radius] = (["x", "y", "radius"] as const).map((key) => graze.column(objects, key));
  const [picked, typed] = [
    graze.circles(x, y, radius),
    graze.circles(scene.x, scene.y, scene.radius),
  ].map((circles) => {
    const options = { out: new Uint32Array(8 * count) };
    return () => graze.pairs(circles, options);
  });
  step();
  const times = contest(
    { graze: [picked], "typed arrays": [typed] },
    (ours, theirs) => ours.join() === theirs.join(),
    step,
  );
  const title = `Pairs among ${count} objects, with ${garbageOf(picked)} bytes of garbage`;
  report(title, times, { "typed arrays": "" });
}
