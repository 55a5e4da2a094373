import { samePairs, Scene } from "../bench/scene.js";
import { counted, element, setText, whenSeen } from "./dom.js";
import type { Entry, Finish } from "./race-worker.js";

const counts = [1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000];
const names = { simd: "graze, SIMD", scalar: "graze, scalar", flatbush: "flatbush" };
const scalarModule = new URL("graze-scalar.wasm", document.baseURI).href;

class Lane {
  readonly #contender: Entry["contender"];
  readonly #bar: HTMLElement;
  readonly #time: Element;
  #worker: Worker | undefined;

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

  run(count: number): Promise<Finish> {
    this.show("running…");
    const worker = (this.#worker ??= new Worker(new URL("./race-worker.ts", import.meta.url), {
      type: "module",
    }));
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Finish>) => {
        resolve(data);
      };
      worker.onerror = (event) => {
        reject(new Error(event.message || "a contender could not be loaded"));
      };
      worker.postMessage({ contender: this.#contender, count, scalarModule } satisfies Entry);
    });
  }

  show(text: string, share = 0): void {
    this.#time.textContent = text;
    this.#bar.style.width = `${100 * share}%`;
  }
}

function announce(text: string, className = ""): void {
  Object.assign(element("verdict", HTMLElement), { textContent: text, className });
}

async function race(lanes: Lane[], count: number): Promise<void> {
  announce("Racing, one at a time…");
  for (const lane of lanes) lane.show("");
  const finishes: Finish[] = [];
  for (const lane of lanes) {
    finishes.push(await lane.run(count));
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
  let latest = 0;
  let queue = Promise.resolve();

  function request(): void {
    const ticket = ++latest;
    queue = queue.then(async () => {
      if (ticket !== latest) return;
      changed(true);
      await race(lanes, chosen()).catch((error: unknown) => {
        announce(String(error), "error");
      });
      changed(false);
    });
  }

  function label(): void {
    setText("count-text", `${counted(chosen())} circles`);
  }

  label();
  slider.oninput = label;
  slider.onchange = element("run", HTMLButtonElement).onclick = request;
  whenSeen(element("lanes", HTMLElement), (seen) => {
    if (seen && latest === 0) request();
  });
}
