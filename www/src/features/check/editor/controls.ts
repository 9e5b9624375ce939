// The choices above the editor, and the advice under it.

import type { Rules } from "../../../engine/game.ts";
import { RUNTIME_OF } from "../../../runtimes/languages.ts";
import { bytesToFetch } from "../../../runtimes/sandbox/downloads.ts";
import { fill, h } from "../../../ui/dom.ts";
import { bind, named, options } from "../../../ui/labels.ts";
import { currentWords, preferences } from "../../../ui/preferences.ts";
import { subscribe } from "../../../ui/store.ts";
import type { Checks } from "../checks.ts";
import { LANGUAGES, type LanguageId } from "../languages.ts";
import { isRunnable } from "../runnable.ts";
import { tabWords } from "../words.ts";
import type { Solution } from "./solution.ts";

export function createLanguageChoice(solution: Solution): HTMLElement {
  const ids = ["python", "cpp", "c", "java", "javascript", "other"] as const;
  const choice = h(
    "select",
    { id: "solution-language" },
    ...options(ids, (_, id) => LANGUAGES[id].name || tabWords().check.otherLanguage),
  );
  choice.onchange = () => solution.choose(choice.value as LanguageId);
  return named(
    bind(choice, "value", () => solution.state.language),
    () => tabWords().check.language,
  );
}

export function createRulesChoice(solution: Solution): HTMLElement {
  const choices = options(["detect", "boj", "codetree"] as const, (words, name) =>
    name === "detect" ? tabWords().check.detectRules : words.rules[name],
  );
  // Typed answers have no samples to tell the rules from.
  const canDetect = () => isRunnable(solution.state.language);
  bind(choices[0] as HTMLOptionElement, "disabled", () => !canDetect());
  const choice = h("select", { id: "check-rules" }, ...choices);
  choice.onchange = () =>
    preferences.update({
      checkRules: choice.value === "detect" ? undefined : (choice.value as Rules),
    });
  const shown = () => (canDetect() && !preferences.state.checkRules ? "detect" : solution.rules);
  return named(bind(choice, "value", shown), (words) => words.rules.label);
}

export function createAdvice(solution: Solution, checks: Checks): HTMLElement {
  const advice = h("p", { id: "check-advice", className: "caption" });
  subscribe(
    // A run may have fetched its runtime.
    () => [solution.state.language, currentWords(), checks.state],
    () => {
      const words = tabWords().check;
      const id = solution.state.language;
      const runtime = isRunnable(id) && RUNTIME_OF[id];
      const megabytes = runtime ? Math.round(bytesToFetch(runtime) / 1e6) : 0;
      if (isRunnable(id))
        fill(advice, words.runsHere, megabytes > 0 && ` ${words.download(megabytes)}`);
      else
        fill(
          advice,
          words.typedAnswers.help,
          " ",
          h("code", {}, `blizzard check ${LANGUAGES[id].file}`),
        );
    },
  );
  return advice;
}
