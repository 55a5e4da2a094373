// The keys for the scene. They need no click on the stage: it is enough that the stage is in view,
// and that nothing else on the page has a use for the key.

import { whenSeen } from "../dom.js";

function belongsToPage({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (target.isContentEditable || target.matches("input, select, #console")) return true;
  return (key === " " || key === "Enter") && target.matches("button, a, summary");
}

export class Keyboard {
  /** Whether the scene reads the keys, which then do not scroll the page. */
  isWanted = false;
  /** Each `key` by its `code`, since Shift can change the first between down and up. */
  readonly #held = new Map<string, string>();
  /** The keys that went down since the last frame, so that no tap is too short to be seen. */
  readonly #tapped = new Set<string>();

  constructor(canvas: HTMLCanvasElement) {
    let isSeen = true;
    whenSeen(canvas, (seen) => (isSeen = seen));
    addEventListener("keydown", (event) => {
      if (!isSeen || belongsToPage(event)) return;
      if (this.isWanted && /^(Arrow| $)/.test(event.key)) event.preventDefault();
      this.#held.set(event.code, event.key);
      this.#tapped.add(event.key);
    });
    addEventListener("keyup", (event) => this.#held.delete(event.code));
    addEventListener("blur", () => this.#held.clear());
  }

  /** The keys for the next frame. */
  take(): Set<string> {
    const keys = new Set([...this.#held.values(), ...this.#tapped]);
    this.#tapped.clear();
    return keys;
  }
}
