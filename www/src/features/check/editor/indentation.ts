// The indentation that a program uses.

const USUAL = "    ";
/** A program shows its habit long before this line. */
const LINES_READ = 300;

/** The commonest step by which a line is indented further than the line before it. */
export function indentationOf(lines: Iterable<string>): string {
  const counts = new Map([[USUAL, 0]]);
  let before = "";
  let read = 0;
  for (const line of lines) {
    if (++read > LINES_READ) break;
    const indent = line.match(/^[ \t]*(?=\S)/)?.[0];
    if (indent === undefined) continue;
    const step = indent.startsWith(before) ? indent.slice(before.length) : "";
    if (/^(\t| {2,4}| {8})$/.test(step)) counts.set(step, (counts.get(step) ?? 0) + 1);
    before = indent;
  }
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}
