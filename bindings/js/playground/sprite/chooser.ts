// The two ways in for files: the browser's dialog, and a drop.

import { element } from "../dom.js";

export function whenFilesChosen(chosen: (files: File[]) => void): void {
  const input = element("file", HTMLInputElement);
  const zone = element("drop", HTMLElement);

  input.onchange = () => {
    const files = [...(input.files ?? [])];
    // An input that keeps its value fires no event when the same file is chosen again.
    input.value = "";
    if (files.length > 0) chosen(files);
  };
  // A file that misses the zone would otherwise replace the page.
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.add("over");
  });
  addEventListener("dragleave", () => zone.classList.remove("over"));
  addEventListener("drop", (event) => {
    zone.classList.remove("over");
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    zone.scrollIntoView({ block: "nearest" });
    chosen(files);
  });
}
