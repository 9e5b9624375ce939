import { tabWords } from "./words.ts";

/** As in `61-64,70`. */
export function formatLines(lines: number[], dash = "-", comma = ","): string {
  const sorted = [...new Set(lines)].sort((a, b) => a - b);
  const starts = sorted.filter((line, index) => sorted[index - 1] !== line - 1);
  const ends = sorted.filter((line, index) => sorted[index + 1] !== line + 1);
  return starts
    .map((start, index) => (ends[index] === start ? start : `${start}${dash}${ends[index]}`))
    .join(comma);
}

/** For a heading: " · lines 61–64", or nothing. */
export function placeOf(lines: number[]): string {
  return lines.length > 0
    ? ` · ${tabWords().check.lines(formatLines(lines, "–", ", "), lines.length)}`
    : "";
}
