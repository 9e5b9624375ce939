// The solution's editor. Its code is kept on this device, and goes nowhere else.

import "./editor.css";
import { indentWithTab, undo } from "@codemirror/commands";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment } from "@codemirror/state";
import { keymap, placeholder, type ViewUpdate } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import { preferences } from "../../../ui/preferences.ts";
import { Store, subscribe } from "../../../ui/store.ts";
import { LANGUAGES } from "../languages.ts";
import { tabWords } from "../words.ts";
import { indentationOf } from "./indentation.ts";
import { type Marks, markedLines, setMarks } from "./marks.ts";
import type { Solution } from "./solution.ts";

/** A paste this long into the untouched example is a program, and takes its place. */
const FEWEST_PROGRAM_LINES = 10;

const fromSolution = Annotation.define<true>();

export class Editor {
  readonly view: EditorView;
  /** The line on which the user last put the caret. */
  readonly caret = new Store<{ line?: number }>({});
  readonly #settings = new Compartment();
  /** Until the editor loses the focus, further typing is part of the same change. */
  #isTyping = false;
  #marks: Marks = { lines: [] };

  constructor(private readonly solution: Solution) {
    this.view = new EditorView({
      doc: solution.state.text,
      extensions: [
        basicSetup,
        // Esc, then Tab, moves the focus on.
        keymap.of([indentWithTab]),
        indentUnit.compute(["doc"], ({ doc }) => indentationOf(doc.iterLines())),
        syntaxHighlighting(classHighlighter),
        markedLines,
        this.#settings.of([]),
        EditorView.domEventHandlers({
          // A dropped file replaces the code, which the tab sees to.
          drop: (event) => Boolean(event.dataTransfer?.files.length),
          paste: (event) => this.#takeProgram(event.clipboardData?.getData("text/plain") ?? ""),
          blur: () => {
            this.#isTyping = false;
          },
        }),
        EditorView.updateListener.of((update) => update.docChanged && this.#report(update)),
        EditorView.updateListener.of(({ selectionSet, state }) => {
          if (selectionSet)
            this.caret.update({ line: state.doc.lineAt(state.selection.main.head).number });
        }),
      ],
    });
    subscribe(
      () => [solution.state.text],
      () => {
        const { doc } = this.view.state;
        const { text } = solution.state;
        if (doc.toString() === text) return;
        this.#isTyping = false;
        this.view.dispatch({
          changes: { from: 0, to: doc.length, insert: text },
          annotations: fromSolution.of(true),
        });
      },
    );
    subscribe(
      () => [solution.state.language, preferences.state.words, preferences.state.isDark],
      // A guess of the language comes in the middle of the editor's own update.
      () => queueMicrotask(() => this.#configure()),
    );
  }

  get isTyping(): boolean {
    return this.#isTyping;
  }

  undo(): void {
    undo(this.view);
  }

  /** The same program in another form. It keeps its file's name and its language. */
  replace(text: string): void {
    this.solution.write(text, "revise");
  }

  mark(marks: Marks): void {
    if (JSON.stringify(marks) === JSON.stringify(this.#marks)) return;
    this.#marks = marks;
    // The call may come in the middle of the editor's own update.
    queueMicrotask(() => {
      this.view.dispatch({ effects: setMarks.of(marks) });
      const { running, lines } = marks;
      const line = running ?? lines[0]?.number;
      if (line) this.reveal(line, running === undefined);
    });
  }

  /** Only the editor scrolls, so that the verdict stays in view. */
  reveal(line: number, isCentred = true): void {
    const { doc } = this.view.state;
    const scroller = this.view.scrollDOM;
    const { top, bottom } = this.view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from);
    const isInView =
      top >= scroller.scrollTop && bottom <= scroller.scrollTop + scroller.clientHeight - 20;
    if (isCentred || !isInView) scroller.scrollTop = top - scroller.clientHeight / 3;
  }

  #takeProgram(pasted: string): boolean {
    const isProgram =
      this.solution.state.origin === "sample" && pasted.split("\n").length >= FEWEST_PROGRAM_LINES;
    if (isProgram) this.solution.write(pasted, "replace");
    return isProgram;
  }

  #report({ changes, startState, state, transactions }: ViewUpdate): void {
    if (transactions.some((it) => it.annotation(fromSolution))) return;
    let removed = "";
    changes.iterChangedRanges((from, to) => {
      removed += startState.sliceDoc(from, to);
    });
    const isReplaced = removed.trim().length >= startState.doc.toString().trim().length;
    const isSmall = this.#isTyping && removed.trim().split("\n").length < 3;
    // A paste is settled at once; a first letter is not.
    const isPaste = transactions.some((it) => it.isUserEvent("input.paste"));
    this.#isTyping = !isReplaced || (state.doc.lines === 1 && !isPaste);
    this.solution.write(state.doc.toString(), isReplaced ? "replace" : isSmall ? "edit" : "revise");
  }

  #configure(): void {
    const words = tabWords();
    const { isDark } = preferences.state;
    const settings = [
      LANGUAGES[this.solution.state.language].syntax(),
      placeholder(words.check.placeholder),
      EditorView.darkTheme.of(isDark),
      EditorView.contentAttributes.of({ "aria-label": words.check.editor, tabindex: "0" }),
    ];
    this.view.dispatch({ effects: this.#settings.reconfigure(settings) });
  }
}
