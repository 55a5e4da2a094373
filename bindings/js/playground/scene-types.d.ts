/** What a scene is given. `pointer` and `keys` change before each frame. */
interface SceneView {
  pen: OffscreenCanvasRenderingContext2D;
  width: number;
  height: number;
  pointer: { x: number; y: number; down: boolean };
  /** The `key` of each that is held. */
  keys: Set<string>;
}

/** Sets a scene up, and gives the function for one frame. That may return a line to show. */
type Scene = (graze: import("graze2d").Graze, view: SceneView) => () => string | undefined;
