// The module as a cache of the game's objects, with eviction by age.
//
// JavaScript reports no garbage until the event loop turns, so a finalizer cannot free what a long
// loop makes. Instead, a handle keeps a recipe for its object where the collector sees it. An object
// is released once the module has grown enough since its last use, and is made again on demand.

import { allocated, aside, begin, release } from "./engine.js";
import { type Made, putObject, type Recipe } from "./recipes.js";

/** The growth of the module, in bytes, that an unused object outlasts, on top of its own size. */
const leastPatience = 2 ** 24;

const residents = new Set<Handle>();
let evictedBytes = 0;
let nextSweep = 0;

/** The size that the module would have without evictions. */
function clock(): number {
  return allocated() + evictedBytes;
}

/** Something that lives in the module. It is freed once the game has stopped using it. */
export abstract class Handle {
  /** 0 while it is evicted. */
  #address = 0;
  /** Undefined once it is freed. */
  #recipe: Recipe | undefined;
  #patience = 0;
  /** The `clock` of the last sweep that found it used. */
  #lastUse = 0;
  #isUsed = true;

  /** @internal */
  constructor(made: Made) {
    this.adopt(made);
    Handle.#sweep();
  }

  /** Frees it now. That is never needed, but an unused object may stay for a while. */
  free(): void {
    this.#release();
    this.#recipe = undefined;
  }

  /**
   * Takes an object in place of the one that it has.
   * @internal
   */
  adopt({ address, bytes, recipe }: Made): void {
    this.#release();
    this.#address = address;
    this.#recipe = recipe;
    this.#patience = leastPatience + bytes;
    this.#isUsed = true;
    residents.add(this);
  }

  /**
   * Makes the object as it is now, whatever changes later.
   * @internal
   */
  recipe(): Recipe {
    if (this.#recipe === undefined)
      throw new TypeError(`graze: this ${this.constructor.name} has been freed`);
    return this.#recipe;
  }

  /** @internal */
  setRecipe(recipe: Recipe): void {
    this.#recipe = recipe;
  }

  /**
   * Brings the recipe up to date, for an object that does not keep it so.
   * @internal
   */
  beforeEviction?(): void;

  /** @internal */
  address(): number {
    this.#isUsed = true;
    return this.#address === 0 ? this.#revive() : this.#address;
  }

  /** @internal */
  put(): void {
    putObject(this.address(), this);
  }

  /**
   * Begins a call whose first argument is this object.
   * @internal
   */
  begin(): number {
    const ticket = begin();
    this.put();
    return ticket;
  }

  #release(): void {
    if (this.#address === 0) return;
    // Voids the ticket of a call that has already put the address.
    begin();
    release(this.#address);
    this.#address = 0;
    residents.delete(this);
  }

  /** It then outlasts twice the pause, so one that is used now and then is seldom made again. */
  #revive(): number {
    const now = clock();
    this.#address = aside(this.recipe());
    evictedBytes -= clock() - now;
    this.#patience = Math.max(this.#patience, 2 * (now - this.#lastUse));
    residents.add(this);
    return this.#address;
  }

  static #sweep(): void {
    const now = clock();
    const isDue = now >= nextSweep;
    if (isDue) for (const handle of residents) handle.#age(now);
    // The pause grows with the residents, which bounds the cost for each byte that is made.
    const next = now + 2 ** 20 + 64 * residents.size;
    nextSweep = isDue ? next : Math.min(nextSweep, next);
  }

  #age(now: number): void {
    if (this.#isUsed) this.#lastUse = now;
    this.#isUsed = false;
    if (now - this.#lastUse <= this.#patience) return;
    this.beforeEviction?.();
    const before = allocated();
    this.#release();
    evictedBytes += before - allocated();
  }
}
