// Starts code in a worker that shares nothing with the page.
//
// A worker from the site's own address has the site's origin, and with that its cookies, IndexedDB,
// caches and broadcast channels. A worker from a data: address has an opaque origin, and none of
// those. Such a worker cannot read the site's files either, so the page fetches them.

import { fetchBlob, scriptAddress } from "../files.js";
import type { FrameRequest, Reply, Start } from "./protocol.js";

/** The addresses of the worker's bundle, and of graze.wasm. */
export interface RuntimeFiles {
  script: string;
  wasm: string;
}

export class Sandbox {
  readonly #files: RuntimeFiles;
  #runtime: { address: string; wasm: ArrayBuffer } | undefined;

  constructor(files: RuntimeFiles) {
    this.#files = files;
  }

  /** Runs the code until `signal` aborts, and gives the function that asks it for a frame. */
  async start(
    code: string,
    receive: (reply: Reply) => void,
    signal: AbortSignal,
  ): Promise<(request: FrameRequest) => void> {
    // Only a success is kept, so the next start tries a failed load again.
    if (this.#runtime === undefined) {
      const [script, wasm] = await Promise.all(
        [this.#files.script, this.#files.wasm].map(fetchBlob),
      );
      this.#runtime = {
        address: scriptAddress(await script.text()),
        wasm: await wasm.arrayBuffer(),
      };
    }
    signal.throwIfAborted();

    const worker = new Worker(this.#runtime.address, { type: "module" });
    // With a port of its own, the stage never hears the code's calls of postMessage.
    const { port1: port, port2: workersPort } = new MessageChannel();
    port.onmessage = ({ data }: MessageEvent<Reply>) => receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#runtime = undefined;
      receive({ kind: "fault", message: event.message || "The scene's worker could not start." });
    };
    signal.addEventListener("abort", () => {
      port.onmessage = worker.onerror = null;
      port.close();
      worker.terminate();
    });
    worker.postMessage({ code, wasm: this.#runtime.wasm } satisfies Start, [workersPort]);
    return (request) => port.postMessage(request);
  }
}
