/** What a scene is given. `pointer`, `touches` and `keys` change before each frame. */
interface SceneView {
  pen: OffscreenCanvasRenderingContext2D;
  width: number;
  height: number;
  /** The mouse, or the finger that has been down the longest. */
  pointer: { x: number; y: number; down: boolean };
  /** Each finger that is down, and the mouse while its button is. */
  touches: { x: number; y: number }[];
  /** The `key` of each that is held. */
  keys: Set<string>;
}

/** Sets a scene up, and gives the function for one frame. That may return a line to show. */
type Scene = (graze: import("graze2d").Graze, view: SceneView) => () => string | undefined;
