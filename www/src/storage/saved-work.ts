// Everything that one tab of the browser saves.

import { INPUT, PREFERENCES, SOLUTION } from "./formats.ts";
import { RecentList } from "./recent.ts";
import { type Format, Records } from "./records.ts";
import { SavedText } from "./saved-text.ts";

export class SavedWork {
  /** Common to all tabs, and kept for good. */
  readonly shared: Records;
  /** This tab's own, for a reload and for Back. Nothing of the user's is kept only here. */
  readonly tab: Records;
  readonly input;
  readonly attempt;
  readonly solution;

  constructor(shared = () => localStorage, tab = () => sessionStorage) {
    this.shared = new Records(shared);
    this.tab = new Records(tab);
    const inputs = new RecentList(this.shared, "recent-inputs", INPUT);
    const solutions = new RecentList(this.shared, "recent-solutions", SOLUTION);
    this.input = new SavedText(this.shared, "input", INPUT, inputs);
    this.attempt = new SavedText(this.shared, "attempt", INPUT, inputs);
    this.solution = new SavedText(this.shared, "code", SOLUTION, solutions);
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
