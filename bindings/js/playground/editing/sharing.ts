// The two ways to take code away: a link, and a page that runs by itself.

import { element, messageOf, setText, showMessage } from "../dom.js";
import { download } from "../files.js";
import { standalonePage } from "../standalone/assemble.js";
import { linkTo } from "./link.js";

export class Sharing {
  readonly #row = element("link-row", HTMLElement);

  constructor(current: () => { name: string; code: string }) {
    this.#onClick("copy-link", () => this.#copyLink(current().code));
    this.#onClick("download-page", async () => {
      const scene = current();
      const file = `graze-${scene.name.toLowerCase().replaceAll(" ", "-")}.html`;
      download(file, "text/html", await standalonePage(scene));
    });
  }

  /** For when the link no longer carries the code that is shown. */
  hideLink(): void {
    this.#row.hidden = true;
  }

  #onClick(id: string, action: () => Promise<void>): void {
    element(id, HTMLButtonElement).onclick = () => {
      showMessage("sharing-error");
      action().catch((error: unknown) => showMessage("sharing-error", messageOf(error)));
    };
  }

  async #copyLink(code: string): Promise<void> {
    const field = element("link", HTMLInputElement);
    field.value = await linkTo(code);
    setText("link-label", "Copy this link:");
    this.#row.hidden = false;
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      setText("link-label", "Copied:");
    } catch {
      // Where the browser withholds the clipboard, the label already asks the visitor to copy.
    }
  }
}
