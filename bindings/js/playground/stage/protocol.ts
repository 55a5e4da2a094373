// The messages between the stage and the worker that runs its code.

export const [width, height] = [640, 480];

/** A worker's one direct message. It comes with the port that carries all the others. */
export interface Start {
  code: string;
  wasm: ArrayBuffer;
}

export type Controls = Pick<SceneView, "pointer" | "touches" | "keys">;

export interface FrameRequest extends Controls {
  /** Device pixels for each unit of the scene. */
  scale: number;
  /** The colour that the pen starts with. */
  ink: string;
}

export interface Fault {
  message: string;
  line?: number;
}

export interface ConsoleLine {
  text: string;
  isWarning: boolean;
}

export type Reply =
  /** The scene is set up, and waits to be asked for frames. */
  | { kind: "ready" }
  /** The code has run to its end, and exports no scene. */
  | { kind: "finished" }
  | { kind: "frame"; picture: ImageBitmap; status: string; readsKeys: boolean }
  | ({ kind: "console" } & ConsoleLine)
  | ({ kind: "fault" } & Fault);
