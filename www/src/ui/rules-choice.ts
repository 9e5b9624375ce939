import type { Rules } from "../../pkg/blizzard.js";
import { h } from "./dom.ts";
import { bind, named, options } from "./labels.ts";

export function createRulesChoice(
  id: string,
  current: () => Rules,
  choose: (rules: Rules) => void,
): HTMLSelectElement {
  const choice = h(
    "select",
    { id },
    ...options<Rules>(["boj", "codetree"], (words, rules) => words.rules[rules]),
  );
  choice.onchange = () => choose(choice.value as Rules);
  return named(bind(choice, "value", current), (words) => words.rules.label);
}
