// What is kept in this browser. The format is versioned: see docs/formats.md.

import { toast } from "../ui/notices.ts";
import { state } from "../ui/store.ts";

const VERSION = 1;
const keyOf = (name: string) => `marble-blizzard/${name}`;
let hasWarned = false;

/** The saved fields that have the types of `defaults`, and the defaults for the rest. */
export function recall<Saved extends Record<string, string | number>>(
  name: string,
  defaults: Saved,
): Saved {
  try {
    const saved = JSON.parse(localStorage.getItem(keyOf(name)) ?? "{}");
    if (saved.version !== VERSION) return defaults;
    const fitting = Object.keys(defaults).filter(
      (key) => typeof saved[key] === typeof defaults[key],
    );
    return { ...defaults, ...Object.fromEntries(fitting.map((key) => [key, saved[key]])) };
  } catch {
    return defaults;
  }
}

export function remember(name: string, fields: Record<string, string | number>): void {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify({ version: VERSION, ...fields }));
  } catch {
    if (!hasWarned) toast(state.words.cannotSave);
    hasWarned = true;
  }
}
