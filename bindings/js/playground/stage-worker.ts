// Runs a scene's code away from the page, which can then stop an endless loop.

import { load } from "graze2d";
import { height, type Reply, type Request, width } from "./stage-protocol.js";

const canvas = new OffscreenCanvas(width, height);
const pen = canvas.getContext("2d");
if (pen === null) throw new Error("This browser cannot draw in a worker.");
const view: SceneView = {
  pen,
  width,
  height,
  pointer: { x: 0, y: 0, down: false },
  keys: new Set(),
};
let address = "";
let frame: ReturnType<Scene>;

function reply(message: Reply, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

async function answer(request: Request): Promise<void> {
  if ("code" in request) {
    const graze = await load();
    reply("ready");
    address = URL.createObjectURL(new Blob([request.code], { type: "text/javascript" }));
    const scene = ((await import(/* @vite-ignore */ address)) as { default?: Scene }).default;
    if (typeof scene !== "function") throw new TypeError("The default export must be a function.");
    frame = scene(graze, view);
    if (typeof frame !== "function") throw new TypeError("The scene must return a function.");
  } else {
    Object.assign(view.pointer, request.pointer);
    view.keys.clear();
    for (const key of request.keys) view.keys.add(key);
    canvas.width = width * request.scale;
    canvas.height = height * request.scale;
    view.pen.scale(request.scale, request.scale);
  }
  const status: unknown = frame();
  const picture = canvas.transferToImageBitmap();
  reply({ picture, status: typeof status === "string" ? status : "" }, [picture]);
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  // Only an error event knows the line of a syntax error.
  answer(data).catch((error: unknown) => {
    reportError(error);
  });
});

addEventListener("error", (event) => {
  event.preventDefault();
  const error: unknown = event.error;
  const inStack = error instanceof Error ? error.stack?.split(`${address}:`).at(1) : undefined;
  const line = event.filename === address ? event.lineno : parseInt(inStack ?? "");
  reply({ fault: { message: String(error), line: address !== "" && line > 0 ? line : undefined } });
});
