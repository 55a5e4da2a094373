// The visitor's edits, which the browser's storage keeps from one visit to the next.

import { messageOf, showMessage } from "../dom.js";

/** The local storage is shared by all tabs, and the session's belongs to one. */
type Area = "localStorage" | "sessionStorage";

const prefix = "graze-playground/";

export function recall(area: Area, key: string): string | undefined {
  try {
    return window[area].getItem(prefix + key) ?? undefined;
  } catch {
    // Storage that is blocked holds nothing. The first edit brings the warning.
    return undefined;
  }
}

/** Without a value, it forgets the key. Gives the cause if the storage is blocked or full. */
export function remember(area: Area, key: string, value?: string): string | undefined {
  try {
    if (value === undefined) window[area].removeItem(prefix + key);
    else window[area].setItem(prefix + key, value);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

interface Edits {
  /** Absent while the code is the original, so that a later release's scene replaces it. */
  code?: string;
  /** The code that the last Reset took away. */
  beforeReset?: string;
}

/** One scene's code, as the visitor has left it. */
export class Draft {
  readonly key: string;
  readonly original: string;
  #edits: Edits = {};

  constructor(key: string, original: string) {
    this.key = key;
    this.original = original;
    this.#read();
  }

  get code(): string {
    return this.#edits.code ?? this.original;
  }

  get beforeReset(): string | undefined {
    return this.#edits.beforeReset;
  }

  edit(code: string): void {
    if (code !== this.code) this.#write("code", code === this.original ? undefined : code);
  }

  reset(): void {
    const { code } = this;
    this.edit(this.original);
    this.#write("beforeReset", code);
  }

  /** Takes over an edit from another tab, which the next edit here would otherwise overwrite. */
  follow({ key }: StorageEvent): boolean {
    const isOwn = key?.startsWith(`${prefix}${this.key}/`) ?? false;
    if (isOwn) this.#read();
    return isOwn;
  }

  #read(): void {
    for (const field of ["code", "beforeReset"] as const) {
      this.#edits[field] = recall("localStorage", `${this.key}/${field}`);
    }
  }

  #write(field: keyof Edits, value: string | undefined): void {
    this.#edits[field] = value;
    const cause = remember("localStorage", `${this.key}/${field}`, value);
    showMessage(
      "saving-error",
      cause && `This browser does not keep your edits, so copy a link or download them. ${cause}`,
    );
  }
}
