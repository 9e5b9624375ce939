// The user's code and its language, saved as they change.

import type { Rules } from "../../../engine/game.ts";
import type { ChangeKind } from "../../../storage/drafts.ts";
import { type SavedSolution, SOLUTION } from "../../../storage/formats.ts";
import type { SavedWork } from "../../../storage/saved-work.ts";
import { preferences } from "../../../ui/preferences.ts";
import { Store } from "../../../ui/store.ts";
import { guessLanguage, isLanguage, type LanguageId } from "../languages.ts";

type SolutionState = SavedSolution & { language: LanguageId };

/** The editor has one kind of line end. */
export const withPlainLineEnds = (code: string): string => code.replace(/\r\n?/g, "\n");

const known = (saved: SavedSolution): SolutionState => ({
  ...saved,
  text: withPlainLineEnds(saved.text),
  language: isLanguage(saved.language) ? saved.language : "python",
});

export class Solution extends Store<SolutionState> {
  /** The user or a file name chose the language, so typing does not change it. */
  isChosen: boolean;
  /** The rules that a check found this program to follow. They outlast edits, but not a paste. */
  readonly detected = new Store<{ rules?: Rules }>({});

  constructor(private readonly saved: SavedWork) {
    // A reload brings back what was written in this tab, and otherwise the latest of any tab.
    const own = saved.tab.read("code", SOLUTION);
    super(known(own?.text ? own : (saved.solution.load() ?? SOLUTION.defaults)));
    this.isChosen =
      this.state.text !== "" && this.state.language !== guessLanguage(this.state.text);
    saved.solution.recent.backUp(this.state);
  }

  /** The rules to run it by. Until the user chooses or a check has told, those chosen in Play. */
  get rules(): Rules {
    const detected = this.state.language === "other" ? undefined : this.detected.state.rules;
    return preferences.state.checkRules ?? detected ?? preferences.state.rules;
  }

  /** Takes what was typed or pasted. */
  write(text: string, kind: ChangeKind): void {
    const guess = guessLanguage(text);
    const current = this.state.language;
    // Much C++ includes only C's headers.
    const mayBeCpp = guess === "c" && current === "cpp" && (this.isChosen || kind !== "replace");
    // Other languages share their signs with ours, so a choice made for this paste stands.
    const isForPaste = this.isChosen && current === "other" && this.state.text.trim() === "";
    const fitsChoice = !guess || guess === current || mayBeCpp || isForPaste;
    if (kind === "replace" && !fitsChoice) this.isChosen = false;
    const language = this.isChosen || fitsChoice ? current : guess;
    const name = kind === "replace" ? "" : this.state.name;
    this.#change({ text, language, name, origin: "user" }, kind);
  }

  openFile(text: string, name: string): void {
    this.restore({ text, name, language: guessLanguage(text, name) ?? "other", origin: "user" });
  }

  /** Takes a later save of the file that is open. On the Recent list it joins that file's entry. */
  takeSave(text: string, name: string): void {
    this.#change({ ...this.state, text, name, origin: "user" }, "edit");
  }

  restore(solution: SavedSolution): void {
    this.isChosen = true;
    this.#change(solution, "replace");
  }

  choose(language: LanguageId): void {
    this.isChosen = true;
    this.correctGuess(language);
  }

  /** Unlike a choice, this does not hold for the next paste. */
  correctGuess(language: LanguageId): void {
    this.#change({ ...this.state, language }, "adjust");
  }

  /** Shows the verdict beside this code on the Recent list. */
  noteVerdict(verdict: string): void {
    this.saved.solution.recent.add(this.state, { verdict });
  }

  #change(next: SavedSolution, kind: ChangeKind): void {
    const before = this.state;
    const after = known(next);
    // Trying the example does not change what the next visit opens.
    if (after.origin !== "sample") this.saved.solution.change(before, after, kind);
    this.saved.saveForReload("code", SOLUTION, after);
    // Last, since a listener may change the code again, and that must be what stays saved.
    this.update(after);
    if (kind === "replace") this.detected.update({ rules: undefined });
  }
}
