// The canvas of the live scene: its input, its frames, and the worker that makes them.

import { element, setText, whenSeen } from "./dom.js";
import { type Fault, height, type Reply, type Request, width } from "./stage-protocol.js";

const patienceSeconds = 4;
const frameTime = 1000 / 60;

export class Stage {
  paused = false;
  readonly #canvas = element("stage", HTMLCanvasElement);
  readonly #pointer = { x: 0, y: 0, down: false };
  readonly #keys = new Set<string>();
  #worker: Worker | undefined;
  #failed: (fault: Fault) => void = () => undefined;
  #seen = true;
  #idle = false;
  #due = 0;
  #watchdog = 0;

  constructor() {
    const canvas = this.#canvas;
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      canvas.addEventListener(type, (event) => {
        if (type === "pointerdown") canvas.setPointerCapture(event.pointerId);
        this.#pointer.x = (event.offsetX * width) / canvas.clientWidth;
        this.#pointer.y = (event.offsetY * height) / canvas.clientHeight;
        this.#pointer.down = event.buttons !== 0;
      });
    }
    canvas.addEventListener("keydown", (event) => {
      if (/^(Arrow| $)/.test(event.key)) event.preventDefault();
      this.#keys.add(event.key);
    });
    canvas.addEventListener("keyup", (event) => this.#keys.delete(event.key));
    canvas.addEventListener("blur", () => {
      this.#keys.clear();
    });
    whenSeen(canvas, (seen) => (this.#seen = seen));
    requestAnimationFrame(this.#tick);
  }

  /** Replaces the scene. After a fault, its last frame stays. */
  run(code: string, failed: (fault: Fault) => void): void {
    this.#stop();
    this.#failed = failed;
    const worker = new Worker(new URL("./stage-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.#receive(data);
    };
    worker.onerror = (event) => {
      this.#fail({ message: event.message || "The scene could not be loaded." });
    };
    worker.postMessage({ code } satisfies Request);
    this.#worker = worker;
  }

  #stop(): void {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#idle = false;
    clearTimeout(this.#watchdog);
  }

  #fail(fault: Fault): void {
    this.#stop();
    setText("scene-status", "Stopped");
    this.#failed(fault);
  }

  #watch(): void {
    const message = `The code ran for ${patienceSeconds} seconds without a frame, and was stopped.`;
    this.#watchdog = window.setTimeout(() => {
      this.#fail({ message });
    }, patienceSeconds * 1000);
  }

  #receive(reply: Reply): void {
    clearTimeout(this.#watchdog);
    if (reply === "ready") {
      this.#watch();
    } else if ("fault" in reply) {
      this.#fail(reply.fault);
    } else {
      this.#canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(reply.picture);
      setText("scene-status", reply.status);
      this.#idle = true;
    }
  }

  readonly #tick = (now: number): void => {
    requestAnimationFrame(this.#tick);
    // A faster screen must not make a faster game.
    if (!this.#idle || !this.#seen || this.paused || now < this.#due - 2) return;
    this.#due = Math.max(this.#due + frameTime, now);
    this.#idle = false;
    const scale = Math.min(2, (this.#canvas.clientWidth * devicePixelRatio) / width);
    this.#worker?.postMessage({
      pointer: this.#pointer,
      keys: this.#keys,
      scale,
    } satisfies Request);
    this.#watch();
  };
}
