// Record and replay of the calls that make objects in the module. handle.ts says what for.

import {
  allocated,
  argumentCount,
  argumentWords,
  begin,
  isLatest,
  putWord,
  release,
  reserve,
  run,
  words,
} from "./engine.js";
import { takeObjects } from "./replies.js";

/** Makes an object in the module, the same each time, and returns its address. */
export type Recipe = () => number;

export interface Made {
  address: number;
  bytes: number;
  recipe: Recipe;
}

/** The objects among the arguments of the call that is being recorded, by their place. */
let inputs: { at: number; recipe: Recipe }[] = [];
let recordedTicket = 0;

/** `begin`, for a call that a recipe is to repeat. */
export function beginRecording(): number {
  inputs = [];
  return (recordedTicket = begin());
}

export function putObject(address: number, owner: { recipe: () => Recipe }): void {
  if (isLatest(recordedTicket)) inputs.push({ at: argumentCount(), recipe: owner.recipe() });
  putWord(address);
}

/** Runs `call` on the arguments that were just recorded. `room` may hold their copy. */
export function recipeOf(call: string, room?: Uint32Array): Recipe {
  const copy = room?.subarray(0, argumentCount()) ?? new Uint32Array(argumentCount());
  copy.set(argumentWords());
  const needs = inputs;
  inputs = [];
  return () => {
    const addresses: number[] = [];
    try {
      for (const { at, recipe } of needs) addresses.push((copy[at] = recipe()));
      const ticket = begin();
      const first = reserve(copy.length);
      words.set(copy, first);
      return takeObjects(run(ticket, call))[0];
    } finally {
      addresses.forEach(release);
    }
  };
}

/** Runs a recorded call that makes one object. */
export function make(ticket: number, call: string, room?: Uint32Array): Made {
  const before = allocated();
  const [address] = takeObjects(run(ticket, call));
  return { address, bytes: allocated() - before, recipe: recipeOf(call, room) };
}

/** Begins a call on an object that has no handle. */
export function beginWith(address: number): number {
  const ticket = begin();
  putWord(address);
  return ticket;
}

/** Follows a recipe, and then has `call` set these cells as they are now. */
export function withCells(recipe: Recipe, call: string, cells: Map<number, number>): Recipe {
  const changes = [...cells];
  return () => {
    const address = recipe();
    for (const [index, value] of changes) {
      const ticket = beginWith(address);
      putWord(index);
      putWord(value);
      run(ticket, call);
    }
    return address;
  };
}
