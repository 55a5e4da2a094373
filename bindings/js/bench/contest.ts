// Times graze beside its rivals, and fails if an answer differs.

import { parseArgs } from "node:util";

export const { quick } = parseArgs({ options: { quick: { type: "boolean" } } }).values;

/** A contender's ways to do the job, one for each tuning. The fastest counts. */
type Contenders<T> = Record<string, (() => T)[]>;

function timed(job: () => unknown): number {
  const start = performance.now();
  job();
  return performance.now() - start;
}

function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[times.length >> 1];
}

/**
 * The median milliseconds of each. They take turns, so a slow spell of the machine hits all, and a
 * turn is several frames, so each runs with warm caches.
 */
export function contest<T>(
  contenders: Contenders<T>,
  agree: (ours: T, theirs: T) => boolean,
  step?: () => void,
): Record<string, number> {
  const entries = Object.entries(contenders).flatMap(([name, jobs]) =>
    jobs.map((job) => ({ name, job, times: [] as number[] })),
  );
  for (const { name, job } of entries.slice(1)) {
    if (!agree(entries[0].job(), job())) throw new Error(`${name} and graze disagree`);
  }
  for (let round = 0; round < (quick ? 1 : 7); round++) {
    for (const { job, times } of entries) {
      const turn = [];
      const end = performance.now() + 60;
      while (turn.length < 2 || performance.now() < end) {
        step?.();
        turn.push(timed(job));
      }
      times.push(median(turn.slice(1)));
    }
  }
  const best: Record<string, number> = {};
  for (const { name, times } of entries)
    best[name] = Math.min(name in best ? best[name] : Infinity, median(times));
  return best;
}

function duration(milliseconds: number): string {
  if (milliseconds >= 0.1) return `${milliseconds.toFixed(2)} ms`;
  const micro = 1000 * milliseconds;
  return micro >= 1 ? `${micro.toFixed(1)} us` : `${(1000 * micro).toFixed(0)} ns`;
}

/** A row for each rival. The time is that of one of the job's `calls`. */
export function report(
  job: string,
  times: Record<string, number>,
  goals: Record<string, number | "">,
  calls = 1,
): void {
  for (const [rival, goal] of Object.entries(goals)) {
    const ratio = (own: string): string =>
      own in times ? (times[rival] / times[own]).toFixed(2) : "";
    console.log(
      `| ${job} | ${duration(times.graze / calls)} | ${rival} | ${ratio("graze")} | ${ratio("unsorted")} | ${goal} |`,
    );
  }
}
