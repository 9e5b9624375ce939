// Follows an instrumented program from line to line.

/** With fewer calls than this from one line, a full stack is not that line's doing. */
const DEEP_RECURSION = 20;

export class Tracker {
  #line = 0;
  #steps = 0;
  /** For each line, the step at which it last ran, and the step at which it ran before that. */
  readonly #last: number[] = [];
  readonly #previous: number[] = [];
  /** The lines of the calls that are under way. */
  readonly #calls: number[] = [];

  /** See prelude.h. */
  readonly imports = {
    step: (line: number) => {
      this.#line = line;
      this.#previous[line] = this.#last[line] ?? 0;
      this.#last[line] = ++this.#steps;
    },
    enter: () => this.#calls.push(this.#line),
    leave: () => {
      this.#line = this.#calls.pop() ?? 0;
    },
  };

  currentLine(): number[] {
    return this.#line ? [this.#line] : [];
  }

  /** The lines that ran more than once in the second half of the run. */
  repeatingLines(): number[] {
    return this.#previous.flatMap((step, line) => (step > this.#steps / 2 ? line : []));
  }

  /** The line that most of the calls under way were made from. */
  recursingLine(): number[] {
    const counts = new Map<number, number>();
    for (const line of this.#calls) counts.set(line, (counts.get(line) ?? 0) + 1);
    const [line, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
    return line && count >= DEEP_RECURSION ? [line] : [];
  }
}
