// The code editor, which shows a fault under its line.

import { javascript } from "@codemirror/lang-javascript";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  lineNumbers,
  WidgetType,
} from "@codemirror/view";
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

  constructor(parent: HTMLElement) {
    this.#view = new EditorView({ parent });
  }

  open(code: string, edited: (code: string) => void): void {
    const extensions = [
      minimalSetup,
      lineNumbers(),
      javascript(),
      marks,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The scene's code" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) edited(state.doc.toString());
      }),
    ];
    this.#view.setState(EditorState.create({ doc: code, extensions }));
    this.#view.scrollDOM.scrollTop = 0;
  }

  /** The mark lasts until the next edit. */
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
