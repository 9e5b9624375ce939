// What the Recent dialog says, in English.

import { count } from "./en.ts";

export const words = {
  titles: { inputs: "Recent inputs", solutions: "Recent solutions" },
  rules: {
    inputs: (generated: number) =>
      `What you typed, pasted or opened stays in this browser until you delete it. Of generated boards, and casts on those or on samples, the last ${generated} stay.`,
    solutions: (_generated: number): string =>
      "What you typed, pasted or opened stays in this browser until you delete it.",
  },
  search: "Search",
  found: (entries: number) => (entries === 0 ? "Nothing matches." : `${entries} found.`),
  none: "Nothing yet. What is open now is not listed.",
  more: "Show more",
  download: "Download all",
  edited: "Edited",
  size: (lines: number, characters: number) =>
    `${count(lines, "line")}, ${count(characters, "character")}`,
  score: (size: number, casts: number, score: number) =>
    `${size}×${size}, ${count(casts, "cast")}, score ${score}`,
  hasError: "Has an error",
  earlier: (versions: number) => count(versions, "earlier version"),
  delete: "Delete",
  deleteOne: (title: string) => `Delete ${title}`,
  deleted: (title: string) => `Deleted: ${title}`,
  gone: "This text can no longer be read. Close the list and open it again.",
};

export type RecentWords = typeof words;
