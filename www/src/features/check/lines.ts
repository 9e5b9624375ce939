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

/** A blank line, a comment, or braces and `else` alone. */
const IDLE_LINE = /^(?:[\s{}:;]|else\b)*(?:$|#|\/\/)/;

/** Adds the lines that lie between these and do nothing, so that a sentence needs fewer ranges. */
export function withIdleLines(lines: number[], code: string): number[] {
  const texts = code.split("\n");
  return lines.flatMap((line, index) => {
    const between = texts.slice(line, (lines[index + 1] ?? line) - 1);
    const isIdle = between.every((text) => IDLE_LINE.test(text));
    return [line, ...(isIdle ? between.map((_, step) => line + 1 + step) : [])];
  });
}

/** For a heading: " · lines 61–64", or nothing. */
export function placeOf(lines: number[]): string {
  return lines.length > 0
    ? ` · ${tabWords().check.lines(formatLines(lines, "–", ", "), lines.length)}`
    : "";
}
