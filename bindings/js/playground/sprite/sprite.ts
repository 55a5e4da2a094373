// The sprite baker. Its pictures, figures and download all come from one list: the sprites of the
// files that were chosen last.

import { type Graze, load } from "graze2d";
import { element, messageOf, setText, showMessage } from "../dom.js";
import { download } from "../files.js";
import { type Art, readArt, sampleArt } from "./art.js";
import { whenFilesChosen } from "./chooser.js";
import { type Budget, entryOf, proxiesFile } from "./entry.js";
import { clearPicture, drawPicture, ringOfBox } from "./picture.js";

const boxesPicture = element("boxes-picture", HTMLCanvasElement);
const outlinePicture = element("outline-picture", HTMLCanvasElement);
const boxesSlider = element("max-boxes", HTMLInputElement);
const cornersSlider = element("max-corners", HTMLInputElement);
const list = element("sprite-list", HTMLSelectElement);
const downloadButton = element("download-proxies", HTMLButtonElement);

function percent(fraction: number): string {
  return `${(100 * fraction).toFixed(1)}%`;
}

function budget(): Budget {
  return { maxBoxes: boxesSlider.valueAsNumber, maxPoints: cornersSlider.valueAsNumber };
}

function showNothing(): void {
  clearPicture(boxesPicture);
  clearPicture(outlinePicture);
  for (const figure of document.querySelectorAll("#sprite dd")) figure.textContent = "–";
  showMessage("sprite-note");
}

/** Explains an overshoot of 0 that is no merit of the cover. */
function noteOn(solid: number, texels: number): string | undefined {
  if (solid === 0) return "Every texel is clear, so there is nothing to cover.";
  if (solid === texels) return "No texel is clear, so the cover is the whole image.";
  return undefined;
}

function show(graze: Graze, art: Art): void {
  const { width, height, solid, overshoot, boxes, outline } = entryOf(graze, art, budget());
  drawPicture(boxesPicture, art.image, boxes.map(ringOfBox));
  drawPicture(outlinePicture, art.image, outline.rings);
  setText("sprite-size", `${width} × ${height}`);
  setText("one-box", percent(graze.bake(art.image, { maxBoxes: 1 }).overshoot(solid)));
  setText("sprite-boxes", String(boxes.length));
  setText("boxes-overshoot", percent(overshoot));
  setText("sprite-corners", String(outline.rings.flat().length));
  setText("outline-overshoot", percent(outline.overshoot));
  showMessage("sprite-note", noteOn(solid, width * height));
}

/** Loads graze if it must, so any later action tries a failed load again. */
async function withGraze(action: (graze: Graze) => void): Promise<void> {
  try {
    action(await load());
    showMessage("baking-error");
  } catch (error) {
    showNothing();
    showMessage("baking-error", messageOf(error));
  }
}

export function startSprites(): Promise<void> {
  let sprites: Art[] = [];
  let reading: AbortController | undefined;

  function update(): Promise<void> {
    setText("max-boxes-text", `At most ${budget().maxBoxes} boxes`);
    setText("max-corners-text", `At most ${budget().maxPoints} corners`);
    return withGraze((graze) => {
      if (sprites.length > 0) show(graze, sprites[list.selectedIndex]);
    });
  }

  /** `placeholder` stands in the list while there are no sprites. */
  function setSprites(chosen: Art[], placeholder = "None"): Promise<void> {
    sprites = chosen;
    const names = sprites.length > 0 ? sprites.map(({ name }) => name) : [placeholder];
    list.replaceChildren(...names.map((name) => new Option(name)));
    list.disabled = sprites.length < 2;
    downloadButton.disabled = sprites.length === 0;
    downloadButton.textContent =
      sprites.length > 1 ? `Download all ${sprites.length} sprites` : "Download the proxies";
    showNothing();
    return update();
  }

  async function read(files: File[]): Promise<void> {
    reading?.abort();
    const { signal } = (reading = new AbortController());
    showMessage("sprite-error");
    void setSprites([], "Reading…");
    const { sprites: chosen, refusals } = await readArt(files, signal);
    if (signal.aborted) return;
    showMessage("sprite-error", refusals.join("\n"));
    await setSprites(chosen);
  }

  whenFilesChosen((files) => void read(files));
  boxesSlider.oninput = cornersSlider.oninput = list.onchange = update;
  downloadButton.onclick = () =>
    withGraze((graze) => {
      const name = sprites.length === 1 ? sprites[0].name : "sprites";
      const entries = sprites.map((art) => entryOf(graze, art, budget()));
      download(`${name}.proxies.json`, "application/json", proxiesFile(entries));
    });
  return setSprites([sampleArt()]);
}
