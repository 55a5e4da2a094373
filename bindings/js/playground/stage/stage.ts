// The live scene: its canvas, its Stop button and its messages, and the pace of its frames.

import { element, messageOf, setText, showMessage, whenSeen } from "../dom.js";
import { ConsoleView } from "./console-view.js";
import { Keyboard } from "./keyboard.js";
import { Pointers } from "./pointers.js";
import { type Fault, type FrameRequest, type Reply, width } from "./protocol.js";
import { type RuntimeFiles, Sandbox } from "./sandbox.js";

const frameTime = 1000 / 60;

/** Slow code cannot be told from endless code, so after this long the visitor is asked to judge. */
const patienceSeconds = 4;
const slowNotice = `The code has been busy for over ${patienceSeconds} seconds. Wait, edit it, or press Stop.`;

export class Stage {
  /** Hears of each fault with the code that had it, and of no fault when code starts anew. */
  onFault: (fault: Fault | undefined, code: string) => void = () => undefined;

  readonly #canvas = element("stage", HTMLCanvasElement);
  readonly #button = element("stop", HTMLButtonElement);
  readonly #pointers = new Pointers(this.#canvas);
  readonly #keyboard = new Keyboard(this.#canvas);
  readonly #console = new ConsoleView();
  readonly #sandbox: Sandbox;

  #code = "";
  /** Undefined while no code runs. */
  #running: AbortController | undefined;
  #send: (request: FrameRequest) => void = () => undefined;
  #awaitsRequest = false;
  #hasDrawn = false;
  #isSeen = true;
  #isPaused = false;
  #nextFrameAt = 0;
  #slowTimer = 0;

  constructor(files: RuntimeFiles) {
    this.#sandbox = new Sandbox(files);
    this.#button.onclick = () => {
      if (this.#running) this.#stop("Stopped");
      else this.run(this.#code);
      this.focus();
    };
    // On a phone the editor is in view without the canvas, and a frame's errors must still come.
    whenSeen(element("scenes", HTMLElement), (seen) => (this.#isSeen = seen));
    requestAnimationFrame(this.#tick);
  }

  /** Replaces the running code. The old picture stays only until this code draws or ends. */
  run(code: string): void {
    this.#reset();
    this.#code = code;
    this.#running = new AbortController();
    Object.assign(this.#button, { textContent: "Stop", disabled: false });
    setText("scene-status", "Starting…");
    this.onFault(undefined, code);

    const { signal } = this.#running;
    this.#sandbox.start(code, this.#receive, signal).then(
      (send) => {
        this.#send = send;
        this.#watchForSlowness();
      },
      (error: unknown) => {
        if (!signal.aborted) this.#fail({ message: `${messageOf(error)} Press Run to try again.` });
      },
    );
  }

  /** Leaves the stage with no code and no picture. */
  clear(): void {
    this.#reset();
    this.#stop("");
    this.#button.disabled = true;
  }

  /** Holds the frames back and says why. Without a reason, they go on. */
  pause(reason?: string): void {
    this.#isPaused = reason !== undefined;
    showMessage("paused", reason);
  }

  /** Takes the focus from a button that was just pressed, which Space would press again. */
  focus(): void {
    this.#canvas.focus({ preventScroll: true });
  }

  #reset(): void {
    this.#endWorker();
    this.#hasDrawn = false;
    this.#console.clear();
    showMessage("scene-error");
  }

  #endWorker(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.#awaitsRequest = this.#keyboard.isWanted = false;
    this.#endWatch();
  }

  #stop(status: string): void {
    this.#endWorker();
    this.#dropStalePicture();
    this.#button.textContent = "Run";
    setText("scene-status", status);
  }

  #fail(fault: Fault): void {
    const { message, line } = fault;
    this.#stop("Stopped");
    showMessage("scene-error", line === undefined ? message : `Line ${line}: ${message}`);
    this.onFault(fault, this.#code);
  }

  #show(picture: ImageBitmap | null): void {
    this.#canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
  }

  #dropStalePicture(): void {
    if (!this.#hasDrawn) this.#show(null);
  }

  #watchForSlowness(): void {
    this.#slowTimer = window.setTimeout(() => {
      this.#dropStalePicture();
      showMessage("slow", slowNotice);
    }, patienceSeconds * 1000);
  }

  #endWatch(): void {
    clearTimeout(this.#slowTimer);
    showMessage("slow");
  }

  readonly #receive = (reply: Reply): void => {
    switch (reply.kind) {
      case "ready":
        // The first frame comes even while the stage is paused, so there is always a picture.
        this.#requestFrame();
        break;
      case "frame":
        this.#endWatch();
        this.#show(reply.picture);
        setText("scene-status", reply.status);
        this.#keyboard.isWanted = reply.readsKeys;
        this.#hasDrawn = this.#awaitsRequest = true;
        break;
      case "finished":
        // The worker lives on, since the script may have set timers.
        this.#endWatch();
        this.#dropStalePicture();
        setText("scene-status", "The script has run. It exports no scene to draw.");
        break;
      case "console":
        this.#console.add(reply);
        break;
      case "fault":
        this.#fail(reply);
    }
  };

  #requestFrame(): void {
    this.#awaitsRequest = false;
    this.#send({
      ...this.#pointers.take(),
      keys: this.#keyboard.take(),
      scale: Math.min(2, (this.#canvas.clientWidth * devicePixelRatio) / width),
      ink: getComputedStyle(this.#canvas).color,
    });
  }

  readonly #tick = (now: number): void => {
    requestAnimationFrame(this.#tick);
    if (!this.#awaitsRequest || !this.#isSeen || this.#isPaused) return;
    // A faster screen must not make a faster game.
    if (now < this.#nextFrameAt - 2) return;
    this.#nextFrameAt = Math.max(this.#nextFrameAt + frameTime, now);
    this.#requestFrame();
    this.#watchForSlowness();
  };
}
