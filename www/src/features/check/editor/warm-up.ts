// Starts the judge, and the runtime for the code in the editor, so that a check need not wait.

import { warmUpJudge } from "../../../engine/judge.ts";
import { warmUp } from "../../../runtimes/sandbox/spares.ts";
import { subscribe } from "../../../ui/store.ts";
import type { Checks } from "../checks.ts";
import { isRunnable } from "../runnable.ts";
import { isUnderWay } from "../start.ts";
import type { Solution } from "./solution.ts";

/** Long enough to pass over keystrokes, and over the languages on the way to another. */
const PAUSE_MS = 400;
/** More characters than this at once are a paste or a file, and nothing follows them. */
const MOST_TYPED = 100;

export function keepWarm(solution: Solution, checks: Checks): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const warm = () => {
    const { text, language } = solution.state;
    // A second sandbox would take the processor from runs that are timed.
    if (checks.activity.isRunning || isUnderWay()) return;
    if (!isRunnable(language) || text.trim() === "") return;
    warmUp(language, text);
    warmUpJudge();
  };
  let before = "";
  subscribe(
    // A check may have fetched the runtime, or ended its sandbox.
    () => [solution.state.text, solution.state.language, checks.state],
    () => {
      clearTimeout(timer);
      const { text } = solution.state;
      const isPaste = Math.abs(text.length - before.length) > MOST_TYPED;
      before = text;
      timer = setTimeout(warm, isPaste ? 0 : PAUSE_MS);
    },
  );
}
