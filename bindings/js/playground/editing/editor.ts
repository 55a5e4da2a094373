// The code editor, which shows a fault under its line.

import { isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  lineNumbers,
  WidgetType,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { minimalSetup } from "codemirror";

class Note extends WidgetType {
  readonly #message: string;

  constructor(message: string) {
    super();
    this.#message = message;
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement("div"), {
      className: "error",
      textContent: this.#message,
    });
  }
}

const marked = StateEffect.define<DecorationSet>();

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, change) =>
    change.docChanged
      ? Decoration.none
      : (change.effects.find((effect) => effect.is(marked))?.value ?? old),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  /** Each document's state, so that its history outlasts a visit to another. */
  readonly #states = new Map<string, EditorState>();
  #openKey = "";

  constructor(parent: HTMLElement, edited: (code: string) => void) {
    this.#view = new EditorView({ parent });
    this.#extensions = [
      minimalSetup,
      lineNumbers(),
      javascript(),
      // Classes leave the colours to the style sheet, which has both themes.
      syntaxHighlighting(classHighlighter),
      marks,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The scene's code" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) edited(state.doc.toString());
      }),
    ];
  }

  /** Shows the document that `key` names, with this code in it. */
  open(key: string, code: string): void {
    this.#states.set(this.#openKey, this.#view.state);
    this.#openKey = key;
    this.#view.setState(
      this.#states.get(key) ?? EditorState.create({ doc: code, extensions: this.#extensions }),
    );
    this.replace(code);
    this.#view.scrollDOM.scrollTop = 0;
  }

  /** Replaces the code as one edit, which can be undone. */
  replace(code: string): void {
    const { doc } = this.#view.state;
    if (doc.toString() === code) return;
    this.#view.dispatch({
      changes: { from: 0, to: doc.length, insert: code },
      annotations: isolateHistory.of("full"),
    });
  }

  unmark(): void {
    this.#view.dispatch({ effects: marked.of(Decoration.none) });
  }

  /** The mark lasts until the next edit, or `unmark`. */
  mark(number: number, message: string): void {
    const { doc } = this.#view.state;
    const line = doc.line(Math.min(number, doc.lines));
    const decorations = Decoration.set(
      [
        Decoration.line({ class: "faulty-line" }).range(line.from),
        Decoration.widget({ widget: new Note(message), block: true, side: 1 }).range(line.to),
      ],
      true,
    );
    this.#view.dispatch({ effects: marked.of(decorations) });
  }
}
