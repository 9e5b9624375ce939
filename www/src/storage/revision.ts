// One text on a Recent list, and what the list knows about it.

import { countLines } from "../ui/lines.ts";
import type { Origin, SavedItem } from "./formats.ts";

const PREVIEW_LINES = 3;
const PREVIEW_COLUMNS = 80;

export interface Revision {
  /** From `keyOf`, so a text is listed once however often it arrives. */
  key: string;
  /** The same for a text and for every revision that was made from it. */
  entry: string;
  /** The key of the text that this was edited from, or "". */
  parent: string;
  /** Names the stretch of typing or casting that made it, or is "". */
  stretch: string;
  /** The same as `stretch` while that may still replace this revision, and then "". */
  draft: string;
  /** Casts made it from its parent. */
  isCast: boolean;
  origin: Origin;
  name: string;
  /** Of a solution's last check, or "". */
  verdict: string;
  createdAt: number;
  usedAt: number;
  preview: string;
  lines: number;
  characters: number;
}

/** A text on its way to the database. Making the same write twice changes nothing. */
export interface Write<Item> {
  revision: Revision;
  item: Item;
  /** A text that is listed already keeps its time and its settings. */
  isBackup: boolean;
}

/** One change asks for its text's key several times, and a text can have 16 MiB. */
let last: { text: string; key: string } | undefined;

export function keyOf(text: string): string {
  if (last?.text !== text) last = { text, key: digest(text) };
  return last.key;
}

/** The length and two 32-bit hashes. The browser's digests are asynchronous, and need HTTPS. */
function digest(text: string): string {
  let first = 1;
  let second = 2;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    first = Math.imul(first ^ code, 2654435761);
    first ^= first >>> 15;
    second = Math.imul(second ^ code, 1597334677);
    second ^= second >>> 13;
  }
  return [text.length, first >>> 0, second >>> 0].map((part) => part.toString(36)).join("-");
}

/** Samples are one click away without the list. */
export const isListed = ({ text, origin }: SavedItem): boolean =>
  origin !== "sample" && /\S/.test(text);

export function revisionOf({ text, origin, name }: SavedItem, time: number): Revision {
  const key = keyOf(text);
  const trimmed = text.trim();
  const preview = trimmed.split("\n", PREVIEW_LINES).map((line) => line.slice(0, PREVIEW_COLUMNS));
  return {
    key,
    entry: key,
    parent: "",
    stretch: "",
    draft: "",
    isCast: false,
    origin,
    name,
    verdict: "",
    createdAt: time,
    usedAt: time,
    preview: preview.join("\n"),
    lines: countLines(trimmed),
    characters: text.length,
  };
}

/** What a write leaves on the list, given the revisions there of its text and of its parent. */
export function merged(
  { revision, isBackup }: Write<unknown>,
  same: Revision | undefined,
  parent: Revision | undefined,
): Revision {
  if (!same) return { ...revision, entry: parent?.entry ?? revision.entry };
  return {
    ...same,
    // Once a text has come in any other way, no draft may replace it.
    draft: same.draft === revision.draft ? same.draft : "",
    origin: same.origin === "generator" ? revision.origin : same.origin,
    name: revision.name || same.name,
    verdict: revision.verdict || same.verdict,
    usedAt: isBackup ? same.usedAt : Math.max(same.usedAt, revision.usedAt),
  };
}
