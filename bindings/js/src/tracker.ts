import { checkOptions, none, putPresence, word } from "./checks.js";
import { type Column, type Numbers, putArray, putColumn } from "./columns.js";
import { begin, putWord, run } from "./engine.js";
import { Handle } from "./handle.js";
import { beginWith, type Recipe } from "./recipes.js";
import { takeArray, takeObjects } from "./replies.js";
import type { Output } from "./targets.js";

function putUpdate(pairs: Numbers, ids: Column, idsB: Column | undefined): void {
  putArray(pairs, "pairs", true, 2);
  putColumn(ids, "ids", true);
  if (putPresence(idsB)) putColumn(idsB, "idsB", true);
}

/**
 * Turns each frame's pairs into events between the game's own ids, so shapes may change slots or
 * vanish. Events are sorted pairs of ids, as a0, b0, a1, b1, ...
 */
export class Tracker extends Handle {
  /** Takes a frame's pairs, and the id of each shape. For two sets, give the ids of both. */
  update(pairs: Numbers, ids: Column, idsB?: Column): void {
    const ticket = this.begin();
    putUpdate(pairs, ids, idsB);
    run(ticket, "trackerUpdate");
  }

  /** Takes the hits of one shape's `query`. Each event pairs `id` with one of `ids`. */
  updateHits(id: number, hits: Numbers, ids: Column): void {
    const ticket = this.begin();
    putWord(word(id, "id"));
    putArray(hits, "hits", true);
    putColumn(ids, "ids", true);
    run(ticket, "trackerUpdateHits");
  }

  /** The pairs that are new in the latest update. */
  entered(options: Output<Uint32Array> = none): Uint32Array {
    return this.#events("trackerEntered", options);
  }

  /** Those that were in the update before it too. */
  stayed(options: Output<Uint32Array> = none): Uint32Array {
    return this.#events("trackerStayed", options);
  }

  /** Those that were only in the update before it. */
  exited(options: Output<Uint32Array> = none): Uint32Array {
    return this.#events("trackerExited", options);
  }

  /** One that goes on from the same state, for a rollback. */
  copy(): Tracker {
    return trackerAt(takeObjects(run(this.begin(), "trackerCopy"))[0]);
  }

  /** @internal */
  override beforeEviction(): void {
    const stayed = this.stayed();
    this.setRecipe(recipeOfFrames([joined(stayed, this.exited()), joined(stayed, this.entered())]));
  }

  #events(call: string, options: Output<Uint32Array>): Uint32Array {
    checkOptions(options, ["out"]);
    return takeArray(run(this.begin(), call), options.out);
  }
}

function joined(first: Uint32Array, second: Uint32Array): Uint32Array {
  const both = new Uint32Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** A new tracker that is shown these pairs of ids, frame after frame. */
function recipeOfFrames(frames: readonly Uint32Array[]): Recipe {
  return () => {
    const [address] = takeObjects(run(begin(), "tracker"));
    for (const ids of frames) {
      const ticket = beginWith(address);
      putUpdate(
        ids.map((_, i) => i),
        ids,
        ids,
      );
      run(ticket, "trackerUpdate");
    }
    return address;
  };
}

const emptyTracker = recipeOfFrames([]);

/** Its true recipe is written when it is evicted. */
function trackerAt(address: number): Tracker {
  return new Tracker({ address, bytes: 0, recipe: emptyTracker });
}

/** A tracker that has seen no pairs. */
export function tracker(): Tracker {
  return trackerAt(emptyTracker());
}
