// The solution's editor. Its code is kept on this device, and goes nowhere else.

import { undo } from "@codemirror/commands";
import { syntaxHighlighting } from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import { recall, remember } from "../../storage/storage.ts";
import { state, watch } from "../../ui/store.ts";
import example from "./example.py?raw";
import { guessLanguage, isLanguage, LANGUAGES, type LanguageId } from "./languages.ts";

const markLine = StateEffect.define<number | undefined>();
const faultyLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((it) => it.is(markLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    const mark = Decoration.line({ class: "cm-faulty" });
    return Decoration.set(effect.value ? [mark.range(newDoc.line(effect.value).from)] : []);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  readonly view: EditorView;
  language: LanguageId;
  /** The user or a file name chose the language, so typing does not change it. */
  #isChosen: boolean;
  readonly #settings = new Compartment();

  constructor(
    private readonly onLanguage: () => void,
    onChange: () => void,
  ) {
    const saved = recall("solution", { code: "", language: "python" });
    this.language = isLanguage(saved.language) ? saved.language : "python";
    this.#isChosen = saved.code !== "";
    this.view = new EditorView({
      doc: saved.code,
      extensions: [
        basicSetup,
        syntaxHighlighting(classHighlighter),
        faultyLine,
        this.#settings.of([]),
        // A dropped file replaces the code, which the tab sees to.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged, changes, startState }) => {
          if (!docChanged) return;
          onChange();
          changes.iterChangedRanges((from, to) => {
            if (to - from === startState.doc.length) this.#isChosen = false;
          });
          // The view cannot be reconfigured in the middle of an update.
          queueMicrotask(() =>
            this.#use((!this.#isChosen && guessLanguage(this.code)) || this.language),
          );
        }),
      ],
    });
    watch(
      ({ words, isDark }) => [words, isDark],
      () => this.#configure(),
    );
  }

  get code(): string {
    return this.view.state.doc.toString();
  }

  replace(code: string, fileName: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: code } });
    this.choose(guessLanguage(code, fileName) ?? "other");
  }

  choose(language: LanguageId): void {
    this.#isChosen = true;
    this.#use(language);
  }

  undo(): void {
    undo(this.view);
  }

  mark(line: number | undefined): void {
    const { doc } = this.view.state;
    const within = line && Math.min(line, doc.lines);
    this.view.dispatch({ effects: markLine.of(within) });
    // Only the editor scrolls, so that the verdict stays in view.
    if (within)
      this.view.scrollDOM.scrollTop = this.view.lineBlockAt(doc.line(within).from).top - 80;
  }

  #use(language: LanguageId): void {
    // Trying the example must not cost the user their own code.
    if (this.code !== example) remember("solution", { code: this.code, language });
    if (language === this.language) return;
    this.language = language;
    this.#configure();
    this.onLanguage();
  }

  #configure(): void {
    const { words, isDark } = state;
    const settings = [
      LANGUAGES[this.language].syntax(),
      placeholder(words.check.placeholder),
      EditorView.darkTheme.of(isDark),
      EditorView.contentAttributes.of({ "aria-label": words.check.editor, tabindex: "0" }),
    ];
    this.view.dispatch({ effects: this.#settings.reconfigure(settings) });
  }
}
