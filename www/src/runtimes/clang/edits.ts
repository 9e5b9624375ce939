// Changes to a source text.

/** Replaces the text up to `to`, or inserts when there is no `to`. */
export interface Edit {
  from: number;
  to?: number;
  text: string;
}

/** Edits at the same place keep their order. */
export function applyEdits(source: string, edits: Edit[]): string {
  let result = "";
  let done = 0;
  for (const { from, to, text } of edits.toSorted((a, b) => a.from - b.from)) {
    result += source.slice(done, from) + text;
    done = to ?? from;
  }
  return result + source.slice(done);
}
