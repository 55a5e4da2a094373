// Times three ways of finding all pairs, one after another, and checks that they agree.

import { samePairs, Scene } from "../../bench/scene.js";
import { askWorker } from "../ask-worker.js";
import { counted, element, messageOf, setText, whenSeen } from "../dom.js";
import type { Entry, Finish } from "./worker.js";

const counts = [1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000];
const names = { simd: "graze, SIMD", scalar: "graze, scalar", flatbush: "flatbush" };
const scalarModule = new URL("graze-scalar.wasm", document.baseURI).href;

/** How long the slider rests before a race starts. A drag that ends where it began has no "change". */
const sliderPause = 300;

class Lane {
  readonly #contender: Entry["contender"];
  readonly #bar: HTMLElement;
  readonly #time: Element;

  constructor(contender: Entry["contender"]) {
    const lane = document.importNode(element("lane", HTMLTemplateElement).content, true)
      .children[0];
    const [name, track, time] = lane.children;
    name.textContent = names[contender];
    element("lanes", HTMLElement).append(lane);
    this.#contender = contender;
    this.#bar = track.children[0] as HTMLElement;
    this.#time = time;
  }

  async run(count: number, signal: AbortSignal): Promise<Finish> {
    this.show("running…");
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const entry: Entry = { contender: this.#contender, count, scalarModule };
    try {
      return await askWorker<Finish>(worker, entry, signal);
    } catch (cause) {
      if (!signal.aborted) this.show("failed");
      throw new Error(`${names[this.#contender]} did not finish: ${messageOf(cause)}.`, { cause });
    }
  }

  show(text: string, share = 0): void {
    this.#time.textContent = text;
    this.#bar.style.width = `${100 * share}%`;
  }
}

function announce(text: string, className = ""): void {
  Object.assign(element("verdict", HTMLElement), { textContent: text, className });
}

async function race(lanes: Lane[], count: number, signal: AbortSignal): Promise<void> {
  announce("Racing, one at a time…");
  const finishes: Finish[] = [];
  for (const lane of lanes) {
    finishes.push(await lane.run(count, signal));
    const times = finishes.map((finish) => finish.milliseconds);
    for (const [i, time] of times.entries()) {
      const ratio = i === 0 ? " a frame" : `, ${(time / times[0]).toFixed(1)}× as long`;
      lanes[i].show(`${time.toFixed(time < 10 ? 2 : 1)} ms${ratio}`, time / Math.max(...times));
    }
  }
  const [simd, scalar, rival] = finishes.map((finish) => finish.pairs);
  if (simd.join() !== scalar.join()) announce("SIMD and scalar disagree.", "error");
  else if (!samePairs(new Scene(count), simd, rival))
    announce("graze and flatbush disagree.", "error");
  else
    announce(
      `✓ All three agree on ${counted(simd.length / 2)} pairs among ${counted(count)} circles.`,
      "agreed",
    );
}

export function startRace(changed: (racing: boolean) => void): void {
  const lanes = (["simd", "scalar", "flatbush"] as const).map((contender) => new Lane(contender));
  const slider = element("count", HTMLInputElement);
  const chosen = (): number => counts[slider.valueAsNumber];
  let latest: AbortController | undefined;
  let sliderTimer = 0;

  /** Ends any race and wipes its times, in the same step as the label changes. */
  function clear(): AbortSignal {
    latest?.abort();
    latest = new AbortController();
    clearTimeout(sliderTimer);
    setText("count-text", `${counted(chosen())} circles`);
    for (const lane of lanes) lane.show("");
    announce("");
    changed(false);
    return latest.signal;
  }

  async function start(): Promise<void> {
    const signal = clear();
    changed(true);
    await race(lanes, chosen(), signal).catch((error: unknown) => {
      if (!signal.aborted) announce(messageOf(error), "error");
    });
    if (!signal.aborted) changed(false);
  }

  setText("count-text", `${counted(chosen())} circles`);
  slider.oninput = () => {
    clear();
    sliderTimer = window.setTimeout(() => void start(), sliderPause);
  };
  element("run", HTMLButtonElement).onclick = start;
  whenSeen(element("lanes", HTMLElement), (seen) => {
    if (seen && latest === undefined) void start();
  });
}
