// Counts the lines of a text, and numbers them beside a text field.

/** As in the fields' style sheets. */
export const LINE_HEIGHT = 19;
const MOST_NUMBERED_LINES = 80;

/** Splitting millions of lines would freeze the page. */
export function countLines(text: string): number {
  let count = 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** Only the lines in view, since there can be many thousands. `skipped` lines come before the field's. */
export function numberLines(field: HTMLTextAreaElement, gutter: HTMLElement, skipped = 0): void {
  const first = Math.floor(field.scrollTop / LINE_HEIGHT);
  const length = Math.min(countLines(field.value) - first, MOST_NUMBERED_LINES);
  gutter.textContent = Array.from({ length }, (_, index) => skipped + first + index + 1).join("\n");
  gutter.style.translate = `0 ${first * LINE_HEIGHT - field.scrollTop}px`;
}
