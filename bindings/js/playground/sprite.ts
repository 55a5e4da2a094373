import { type Graze, load } from "graze2d";
import { element, setText, showError } from "./dom.js";
import { type Art, drawBoxes, readArt, sampleArt } from "./sprite-picture.js";

function percent(fraction: number): string {
  return `${(100 * fraction).toFixed(1)}%`;
}

function offer(name: string, entry: object): void {
  const link = element("download", HTMLAnchorElement);
  const text = JSON.stringify({ format: "graze-proxies", version: 1, proxies: [entry] });
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([text, "\n"], { type: "application/json" }));
  link.download = `${name}.proxies.json`;
}

function show(graze: Graze, art: Art, maxBoxes: number): void {
  const { name, image } = art;
  const { width, height } = image;
  const proxy = graze.bake(image, { maxBoxes });
  const solid = graze.solidTexels(image);
  const overshoot = proxy.overshoot(solid);
  const edges = proxy.boxes();
  const boxes = Array.from({ length: edges.length / 4 }, (_, i) => [
    ...edges.subarray(4 * i, 4 * i + 4),
  ]);

  drawBoxes(element("picture", HTMLCanvasElement), art, boxes);
  setText("sprite-name", name);
  setText("sprite-size", `${width} × ${height}`);
  setText("sprite-boxes", solid === 0 ? "0: every texel is clear" : String(boxes.length));
  setText("overshoot", percent(overshoot));
  setText("one-box", percent(graze.bake(image, { maxBoxes: 1 }).overshoot(solid)));
  setText("budget-text", `At most ${maxBoxes}`);
  offer(name, { name, width, height, solid, overshoot, boxes });
}

export async function startSprite(): Promise<void> {
  const budget = element("budget", HTMLInputElement);
  const chooser = element("file", HTMLInputElement);
  const zone = element("drop", HTMLElement);
  let art = sampleArt();

  async function update(file?: File): Promise<void> {
    try {
      if (file) art = await readArt(file);
      show(await load(), art, budget.valueAsNumber);
      showError("sprite-error");
    } catch (error) {
      showError("sprite-error", (error as Error).message);
    }
  }

  budget.oninput = () => update();
  chooser.onchange = async () => {
    await update(chooser.files?.[0]);
    // Or the same file could not be chosen again after an edit.
    chooser.value = "";
  };
  // A file that misses the zone would otherwise replace the page, and the visitor's code with it.
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.add("over");
  });
  addEventListener("dragleave", () => {
    zone.classList.remove("over");
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files.item(0);
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    zone.classList.remove("over");
    zone.scrollIntoView({ block: "nearest" });
    void update(file);
  });
  await update();
}
