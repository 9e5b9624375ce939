// Tells a pasted input, which replaces the text, from a pasted piece, which goes in at the caret.

import type { Request } from "../../board/screen.ts";
import { inspect, type Rules } from "../../engine/game.ts";

/** A header, three rows and a cast. */
const FEWEST_LINES = 5;
const WIDEST_CAST = "4 24".length;
/** These errors show that a whole input or a link was meant. */
const WHOLE_INPUT_ERRORS = ["damaged-link", "newer-link", "codetree-direction", "boj-direction"];

/** The input's text, cut at the two ends of its selection. */
export interface Selection {
  before: string;
  selected: string;
  after: string;
  /** The user has just pressed Enter at the end, as one does to make room for another case. */
  hasMadeRoom?: boolean;
}

export const coversAll = ({ before, after }: Selection): boolean => (before + after).trim() === "";

export function isWholeInput(pasted: string, selection: Selection, rules: Rules): boolean {
  const { before, selected, after } = selection;
  if (coversAll(selection) || learnRequestIn(pasted)) return true;

  const alone = inspect(pasted, rules, ({ outline }) => ({
    isLink: outline.sharedAt !== undefined,
    hasHeader: outline.warnings.every(({ code }) => code !== "inferred-size"),
  }));
  if (selection.hasMadeRoom && !alone.fact?.isLink) return false;
  if (alone.fact?.hasHeader || WHOLE_INPUT_ERRORS.includes(alone.error?.code ?? "")) return true;
  if (selected.includes("\n")) return false;

  const reads = (text: string) => !inspect(text, rules, () => true).error;
  const text = before + selected + after;
  // A grid without a header may be the part that the text still lacks.
  if (!alone.error) return reads(text);
  if (alone.error.code === "no-board" || !looksWhole(pasted)) return false;
  // It is an input with a typo, unless it completes one that is being written.
  return reads(text) || (looksWhole(text) && !reads(before + pasted + after));
}

/** What a pasted link asks of Learn. Beside an input, a link is only a comment. */
export function learnRequestIn(pasted: string): Request | undefined {
  const [, query, fragment = ""] =
    pasted.match(
      /https?:[^\s?]*(\?(?:[^\s#]*&)?(?:learn|challenge)=\w+(?:&[\w=-]*)*)(?:#(v\d+\.[\w-]+))?/,
    ) ?? [];
  const hasGrid = () => (pasted.match(/^\W*\d\W*\d\W*\d/gm)?.length ?? 0) >= 3;
  return query && !hasGrid() ? { query, fragment } : undefined;
}

function looksWhole(text: string): boolean {
  const lines = text.trim().split("\n");
  return (
    lines.length >= FEWEST_LINES &&
    lines.filter((line) => line.trim().length > WIDEST_CAST).length >= 3
  );
}
