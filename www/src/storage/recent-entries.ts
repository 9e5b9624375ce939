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
    const parents = new Set(group.map(({ parent }) => parent));
    const first = group.reduce((a, b) => (b.createdAt < a.createdAt ? b : a));
    const shown = group.filter(isShown);
    const isMain = (it: Revision) => it === shown[0] || it === first || !parents.has(it.key);
    const entry = { main: shown.filter(isMain), earlier: shown.filter((it) => !isMain(it)) };
    return shown.length > 0 ? [entry] : [];
  });
}

/** File names from a Mac have their Hangul decomposed. */
export const searchable = (text: string): string => text.normalize().toLowerCase();
