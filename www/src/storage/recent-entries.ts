// Groups a Recent list's revisions into the entries that the dialog shows, and searches them.

import type { Revision } from "./revision.ts";

export interface Entry {
  /** The text as it first came, and its last edited forms. The last used comes first. */
  main: Revision[];
  /** The forms in between. */
  earlier: Revision[];
}

/** `revisions` has the last used first. `isShown` leaves some out without promoting others. */
export function entriesOf(
  revisions: Revision[],
  isShown: (revision: Revision) => boolean = () => true,
): Entry[] {
  const groups = new Map<string, Revision[]>();
  for (const revision of revisions) {
    const group = groups.get(revision.entry) ?? [];
    group.push(revision);
    groups.set(revision.entry, group);
  }
  return [...groups.values()].flatMap((group) => {
    const outdated = outdatedIn(group);
    const first = group.reduce((a, b) => (b.createdAt < a.createdAt ? b : a));
    // A cast rewrites the text without its comments, so what was typed last is worth showing too.
    const lastTyped = group.find(({ isCast }) => !isCast);
    const shown = group.filter(isShown);
    const isMain = (it: Revision) =>
      [shown[0], first, lastTyped].includes(it) || !outdated.has(it.key);
    const entry = { main: shown.filter(isMain), earlier: shown.filter((it) => !isMain(it)) };
    return shown.length > 0 ? [entry] : [];
  });
}

/** The keys of the revisions that were edited further. */
function outdatedIn(group: Revision[]): Set<string> {
  const outdated = new Set(group.map(({ parent }) => parent));
  // A check keeps the form that it ran, and the same stretch of typing then goes on from there.
  const seen = new Set<string>();
  for (const { key, stretch } of group) {
    if (stretch && seen.has(stretch)) outdated.add(key);
    seen.add(stretch);
  }
  return outdated;
}

/** File names from a Mac have their Hangul decomposed. */
export const searchable = (text: string): string => text.normalize().toLowerCase();
