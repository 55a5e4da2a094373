// Runs a scene or a script away from the page, which can then stop an endless loop.

import { load } from "graze2d";
import { type FrameRequest, height, type Reply, type Start, width } from "./protocol.js";
import { captureConsole } from "./worker-console.js";
import { faultOf, moduleAddress } from "./worker-module.js";

/** Draws one frame after another of the scene that `setUp` makes. */
async function startScene(setUp: Scene, port: MessagePort): Promise<void> {
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d");
  if (pen === null) throw new Error("This browser cannot draw in a worker.");
  const keys = new Set<string>();
  let readsKeys = false;
  const view: SceneView = {
    pen,
    width,
    height,
    pointer: { x: 0, y: 0, down: false },
    touches: [],
    // The arrows and Space go on scrolling the page, unless the scene wants them.
    get keys() {
      readsKeys = true;
      return keys;
    },
  };

  // The visitor may have made either function async.
  const frame = await Promise.resolve(setUp(await load(), view));
  if (typeof frame !== "function") throw new TypeError("The scene must return a function.");

  port.onmessage = async ({ data: request }: MessageEvent<FrameRequest>) => {
    Object.assign(view.pointer, request.pointer);
    view.touches.splice(0, Infinity, ...request.touches);
    keys.clear();
    for (const key of request.keys) keys.add(key);
    canvas.width = width * request.scale;
    canvas.height = height * request.scale;
    pen.scale(request.scale, request.scale);
    pen.fillStyle = pen.strokeStyle = request.ink;

    const result: unknown = await Promise.resolve(frame());
    const status = typeof result === "string" ? result : "";
    const picture = canvas.transferToImageBitmap();
    port.postMessage({ kind: "frame", picture, status, readsKeys } satisfies Reply, [picture]);
  };
}

async function run({ code, wasm }: Start, port: MessagePort): Promise<void> {
  const reply = (message: Reply): void => port.postMessage(message);
  let address = "";
  addEventListener("error", (event) => {
    event.preventDefault();
    reply({ kind: "fault", ...faultOf(event, address, code) });
  });
  // Only an error event knows the line of a syntax error, so every rejection becomes one.
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    reportError(event.reason);
  });
  captureConsole((line) => reply({ kind: "console", ...line }));

  await load(wasm);
  address = await moduleAddress(code);
  const exported = (await import(/* @vite-ignore */ address)) as { default?: Scene };
  if (!("default" in exported)) {
    reply({ kind: "finished" });
    return;
  }
  if (typeof exported.default !== "function") {
    throw new TypeError("The default export must be a function.");
  }
  await startScene(exported.default, port);
  reply({ kind: "ready" });
}

addEventListener("message", ({ data, ports }: MessageEvent<Start>) => void run(data, ports[0]), {
  once: true,
});
