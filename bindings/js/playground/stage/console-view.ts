// The panel that shows what the code logs.

import { element } from "../dom.js";
import type { ConsoleLine } from "./protocol.js";

const keptLines = 1000;

export class ConsoleView {
  readonly #panel = element("console", HTMLElement);
  #scrolling = 0;

  add({ text, isWarning }: ConsoleLine): void {
    const panel = this.#panel;
    const className = isWarning ? "warning" : "";
    panel.append(Object.assign(document.createElement("div"), { textContent: text, className }));
    if (panel.childElementCount > keptLines) panel.firstElementChild?.remove();
    // Scrolling lays the page out, so it is done once for all the lines of a frame.
    cancelAnimationFrame(this.#scrolling);
    this.#scrolling = requestAnimationFrame(() => (panel.scrollTop = panel.scrollHeight));
  }

  clear(): void {
    this.#panel.replaceChildren();
  }
}
