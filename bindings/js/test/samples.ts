// The JavaScript samples in a page of the manual.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setting } from "./support.js";

export interface Sample {
  code: string;
  /** The lines that its comments say it prints. */
  printed: string[];
}

/** The text of a file in the repository. */
export function read(path: string): string {
  return readFileSync(join(setting("GRAZE_ROOT"), path), "utf8");
}

/** The page must hold a sample. */
export function samplesIn(page: string): Sample[] {
  const samples = [...read(page).matchAll(/```js\n(.*?)```/gs)].map(([, code]) => ({
    code,
    printed: [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, line]) => line),
  }));
  assert.notEqual(samples.length, 0);
  return samples;
}
