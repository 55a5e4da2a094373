// The mouse and the fingers on the stage, in the scene's coordinates.

import type { Vec2 } from "graze2d";
import { type Controls, height, width } from "./protocol.js";

/** One finger or click. However short it is, frames see both where it began and where it ended. */
interface Press {
  id: number;
  /** Where it began, until a frame has seen that. */
  start?: Vec2;
  at: Vec2;
  isReleased: boolean;
}

function clamp(value: number, highest: number): number {
  return Math.max(0, Math.min(highest, value));
}

export class Pointers {
  /** The oldest is first. */
  #presses: Press[] = [];
  /** The press that the last frame saw as `pointer`. */
  #leader: Press | undefined;
  #lastPlace: Vec2 = { x: 0, y: 0 };

  constructor(canvas: HTMLCanvasElement) {
    const placeOf = (event: PointerEvent): Vec2 => ({
      x: clamp((event.offsetX * width) / canvas.clientWidth, width),
      y: clamp((event.offsetY * height) / canvas.clientHeight, height),
    });
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      const at = placeOf(event);
      this.#presses.push({ id: event.pointerId, start: at, at, isReleased: false });
    });
    canvas.addEventListener("pointermove", (event) => {
      const press = this.#pressOf(event);
      if (press) press.at = placeOf(event);
      else this.#lastPlace = placeOf(event);
    });
    for (const type of ["pointerup", "pointercancel"] as const) {
      canvas.addEventListener(type, (event) => {
        const press = this.#pressOf(event);
        if (press) press.isReleased = true;
      });
    }
  }

  #pressOf({ pointerId }: PointerEvent): Press | undefined {
    return this.#presses.find(({ id, isReleased }) => id === pointerId && !isReleased);
  }

  /** The state for the next frame. */
  take(): Pick<Controls, "pointer" | "touches"> {
    const touches = this.#presses.map(({ start, at }) => start ?? at);
    // The pointer is up for a frame between two presses, or a drag would leap to the next finger.
    const oldest = this.#presses.at(0);
    this.#leader = this.#leader === undefined || this.#leader === oldest ? oldest : undefined;
    if (this.#leader) this.#lastPlace = touches[0];

    this.#presses = this.#presses.filter(({ start, isReleased }) => start ?? !isReleased);
    for (const press of this.#presses) delete press.start;
    return { pointer: { ...this.#lastPlace, down: this.#leader !== undefined }, touches };
  }
}
