export const [width, height] = [640, 480];

/** The first message to a worker has the code, and each later one asks for a frame. */
export type Request =
  { code: string } | { pointer: SceneView["pointer"]; keys: Set<string>; scale: number };

export interface Fault {
  message: string;
  line?: number;
}

export type Reply = "ready" | { fault: Fault } | { picture: ImageBitmap; status: string };
