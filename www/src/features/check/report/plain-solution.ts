// After a pass: our own solution, in the user's language.

import { solutionCode } from "../../../solutions/code.ts";
import { createListing } from "../../../solutions/listing.ts";
import { bind } from "../../../ui/labels.ts";
import { preferences } from "../../../ui/preferences.ts";
import type { Checks } from "../checks.ts";
import type { Solution } from "../editor/solution.ts";
import { isRunnable } from "../runnable.ts";
import { tabWords } from "../words.ts";

export function createPlainSolution(solution: Solution, checks: Checks): HTMLElement {
  const code = () => {
    const language = isRunnable(solution.state.language) ? solution.state.language : "python";
    return solutionCode({ language, rules: solution.rules, comments: preferences.state.language });
  };
  const listing = createListing("plain-solution", () => tabWords().check.plainSolution, code);
  return bind(listing, "hidden", () => !checks.hasPassed);
}
