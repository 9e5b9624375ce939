// Everything that one tab of the browser saves.

import { INPUT, PREFERENCES, type SavedInput, SOLUTION } from "./formats.ts";
import { type DatabaseImport, Recent } from "./recent.ts";
import { type Format, Records } from "./records.ts";
import { SavedText } from "./saved-text.ts";

export class SavedWork {
  /** Common to all tabs, and kept for good. */
  readonly shared: Records;
  /** This tab's own, for a reload and for Back. */
  readonly tab: Records;
  readonly input;
  readonly solution;
  readonly #lists;
  readonly #attempts = new Map<string, SavedText<SavedInput>>();

  constructor(
    importDatabase: DatabaseImport,
    shared = () => localStorage,
    tab = () => sessionStorage,
  ) {
    this.shared = new Records(shared);
    this.tab = new Records(tab);
    const inputs = new Recent(this.shared, "inputs", INPUT, importDatabase);
    const solutions = new Recent(this.shared, "solutions", SOLUTION, importDatabase);
    this.#lists = [inputs, solutions];
    this.input = new SavedText(this.shared, "input", INPUT, inputs);
    this.solution = new SavedText(this.shared, "code", SOLUTION, solutions);
  }

  /** Takes up what other tabs and earlier visits have left. After it, `load` gives any text. */
  async catchUp(): Promise<void> {
    const texts = [this.input, this.solution];
    for (const text of texts) {
      text.recent.takeOverWaiting();
      text.backUp();
    }
    await Promise.all(texts.map((text) => text.prepare()));
  }

  /** The attempt at one challenge. A day's own challenge has the day as its id. */
  attempt(id: string): SavedText<SavedInput> {
    const attempt =
      this.#attempts.get(id) ??
      new SavedText(this.shared, `attempts/${id}`, INPUT, this.input.recent);
    this.#attempts.set(id, attempt);
    return attempt;
  }

  /** Whether the browser has refused something. It reads from stores. */
  get hasUnsaved(): boolean {
    const isRefused = this.#lists.some(({ status }) => status.state.refusal);
    return isRefused || this.shared.status.state.hasUnsaved;
  }

  /** Whether a later release has changed the database, which this tab can then not use. */
  get isOutdated(): boolean {
    return this.#lists.some(({ status }) => status.state.refusal?.name === "VersionError");
  }

  /** Whether a text is on its way to the database, and closing the page now would lose it. */
  get isSaving(): boolean {
    return this.#lists.some((list) => list.isOnlyInMemory() && !list.status.state.refusal);
  }

  /** Tries again whatever is not saved yet. */
  async flush(): Promise<void> {
    this.shared.retry();
    await Promise.all(this.#lists.map((list) => list.flush()));
  }

  get preferences(): typeof PREFERENCES.defaults {
    return this.shared.read("preferences", PREFERENCES) ?? PREFERENCES.defaults;
  }

  /** Writes only these fields, and leaves what other tabs chose. */
  prefer(changes: Partial<typeof PREFERENCES.defaults>): void {
    this.shared.write("preferences", PREFERENCES, { ...this.preferences, ...changes });
  }

  /** Remembers what this tab shows. If that fails, a reload must not find an older state. */
  saveForReload<Fields extends object>(name: string, format: Format<Fields>, fields: Fields): void {
    if (!this.tab.write(name, format, fields, () => {})) this.tab.removeStored(name);
  }
}
