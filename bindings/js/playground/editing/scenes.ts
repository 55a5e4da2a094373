// The choice of scene, and its code on the way from the editor to the stage.

import { element, messageOf, setText, showMessage } from "../dom.js";
import type { Stage } from "../stage/stage.js";
import { catalogue } from "./catalogue.js";
import { Draft, recall, remember } from "./drafts.js";
import { Editor } from "./editor.js";
import { dropPayloadFromAddress, payloadInAddress, unpack } from "./link.js";
import { Sharing } from "./sharing.js";

const typingPause = 500;

interface Tab {
  name: string;
  hint: string;
  draft: Draft;
  button: HTMLButtonElement;
  /** False for code from a link, until the visitor agrees. It is never stored. */
  mayRun: boolean;
}

class Scenes {
  readonly #stage: Stage;
  readonly #editor = new Editor(element("editor", HTMLElement), (code) => this.#edited(code));
  readonly #sharing = new Sharing(() => ({ ...this.#current, code: this.#current.draft.code }));
  readonly #resetButton = element("reset", HTMLButtonElement);
  readonly #ownTabs = catalogue.map(({ key, name, code, hint }) =>
    this.#addTab({ name, hint, draft: new Draft(key, code), mayRun: true }),
  );
  #linkTab: Tab | undefined;
  #current = this.#ownTabs[0];
  #typingTimer = 0;

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.onFault = (fault, code) => {
      if (fault?.line === undefined) this.#editor.unmark();
      else if (code === this.#current.draft.code) this.#editor.mark(fault.line, fault.message);
    };
    this.#resetButton.onclick = () => this.#resetOrUndo();
    element("agree", HTMLButtonElement).onclick = () => {
      this.#current.mayRun = true;
      this.#run();
      stage.focus();
    };
    element("download-page", HTMLButtonElement).addEventListener("click", () => stage.focus());
    addEventListener("storage", (event) => this.#followOtherTab(event));
    addEventListener("hashchange", () => void this.#followAddress());
  }

  /** Opens the link in the address, or else what was open before a reload. */
  async start(): Promise<void> {
    const inAddress = payloadInAddress();
    const payload = inAddress ?? recall("sessionStorage", "link");
    const link = payload === undefined ? undefined : await this.#addLinkTab(payload);
    const last = this.#tabs.find(({ draft }) => draft.key === recall("sessionStorage", "scene"));
    this.#open((inAddress === undefined ? last : link) ?? this.#current);
  }

  get #tabs(): Tab[] {
    return this.#linkTab ? [...this.#ownTabs, this.#linkTab] : this.#ownTabs;
  }

  #addTab(fields: Omit<Tab, "button">): Tab {
    const tab = { ...fields, button: document.createElement("button") };
    tab.button.textContent = tab.name;
    tab.button.ariaPressed = "false";
    tab.button.onclick = () => {
      if (tab !== this.#current) {
        showMessage("sharing-error");
        dropPayloadFromAddress();
        this.#open(tab);
      }
      this.#stage.focus();
    };
    element("tabs", HTMLElement).append(tab.button);
    return tab;
  }

  /** Each link has a draft of its own, so it replaces neither a scene's edits nor another link's. */
  async #addLinkTab(payload: string): Promise<Tab | undefined> {
    try {
      const draft = new Draft(`link/${payload}`, await unpack(payload));
      const hint = "This code came from a link. Your own scenes are as you left them.";
      this.#linkTab?.button.remove();
      this.#linkTab = this.#addTab({ name: "From a link", hint, draft, mayRun: false });
      remember("sessionStorage", "link", payload);
      showMessage("sharing-error");
      return this.#linkTab;
    } catch (error) {
      showMessage("sharing-error", messageOf(error));
      return undefined;
    }
  }

  async #followAddress(): Promise<void> {
    const payload = payloadInAddress();
    if (payload === undefined) return;
    const link = await this.#addLinkTab(payload);
    if (link) this.#open(link);
    element("scenes", HTMLElement).scrollIntoView();
  }

  #followOtherTab(event: StorageEvent): void {
    for (const tab of this.#tabs) {
      if (!tab.draft.follow(event) || tab !== this.#current) continue;
      this.#editor.replace(tab.draft.code);
      this.#labelReset();
    }
  }

  #open(tab: Tab): void {
    this.#current = tab;
    remember("sessionStorage", "scene", tab.draft.key);
    for (const { button } of this.#tabs) button.ariaPressed = String(button === tab.button);
    setText("hint", tab.hint);
    this.#sharing.hideLink();
    this.#editor.open(tab.draft.key, tab.draft.code);
    this.#labelReset();
    this.#stage.clear();
    this.#run();
  }

  #run(): void {
    const { mayRun, draft } = this.#current;
    clearTimeout(this.#typingTimer);
    element("consent", HTMLElement).hidden = mayRun;
    // A downloaded page runs its code without asking.
    element("download-page", HTMLButtonElement).disabled = !mayRun;
    if (mayRun) this.#stage.run(draft.code);
  }

  #edited(code: string): void {
    this.#current.draft.edit(code);
    this.#labelReset();
    this.#sharing.hideLink();
    clearTimeout(this.#typingTimer);
    this.#typingTimer = window.setTimeout(() => this.#run(), typingPause);
  }

  /** The code that "Undo reset" would bring back, if the button now stands for that. */
  get #undoable(): string | undefined {
    const { code, original, beforeReset } = this.#current.draft;
    return code === original ? beforeReset : undefined;
  }

  #labelReset(): void {
    this.#resetButton.textContent = this.#undoable === undefined ? "Reset" : "Undo reset";
  }

  #resetOrUndo(): void {
    const { draft } = this.#current;
    if (this.#undoable !== undefined) draft.edit(this.#undoable);
    else if (draft.code !== draft.original) draft.reset();
    this.#editor.replace(draft.code);
    this.#run();
    this.#stage.focus();
  }
}

export function startScenes(stage: Stage): Promise<void> {
  return new Scenes(stage).start();
}
