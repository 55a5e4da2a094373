// The choice of scene, and its code on the way from the editor to the stage.

import { element, setText, showError } from "./dom.js";
import { Editor } from "./editor.js";
import slopes from "./scenes/slopes.js?raw";
import swarm from "./scenes/swarm.js?raw";
import turning from "./scenes/turning.js?raw";
import type { Stage } from "./stage.js";

const scenes = [
  {
    name: "Swarm",
    original: swarm,
    hint: "Blue ones see the lure. Press to move it, or edit the code.",
  },
  { name: "Turning shapes", original: turning, hint: "Drag a shape into another." },
  {
    name: "Slopes",
    original: slopes,
    hint: "Press beside or above the hero, then try the arrow keys.",
  },
].map((scene) => ({ ...scene, code: scene.original, tab: document.createElement("button") }));

const typingPause = 500;

export function startScenes(stage: Stage): void {
  const editor = new Editor(element("editor", HTMLElement));
  let current = scenes[0];
  let timer = 0;

  function run(): void {
    const { code } = current;
    clearTimeout(timer);
    showError("scene-error");
    stage.run(code, ({ message, line }) => {
      if (code !== current.code) return;
      showError("scene-error", line === undefined ? message : `Line ${line}: ${message}`);
      if (line !== undefined) editor.mark(line, message);
    });
  }

  function open(scene: typeof current): void {
    current = scene;
    for (const { tab } of scenes) tab.setAttribute("aria-pressed", String(tab === scene.tab));
    setText("hint", scene.hint);
    editor.open(scene.code, (code) => {
      scene.code = code;
      clearTimeout(timer);
      timer = window.setTimeout(run, typingPause);
    });
    run();
  }

  for (const scene of scenes) {
    scene.tab.textContent = scene.name;
    scene.tab.onclick = () => {
      open(scene);
    };
    element("tabs", HTMLElement).append(scene.tab);
  }
  element("reset", HTMLButtonElement).onclick = () => {
    current.code = current.original;
    open(current);
  };
  open(current);
}
