import type { Rules } from "../../pkg/blizzard.js";
import { h, option } from "./dom.ts";
import { bind, named, say } from "./labels.ts";

export function createRulesChoice(
  id: string,
  current: () => Rules,
  choose: (rules: Rules) => void,
): HTMLSelectElement {
  const choice = h("select", { id });
  for (const rules of ["boj", "codetree"] satisfies Rules[]) {
    choice.appendChild(option(rules, "")).append(say((words) => words.rules[rules]));
  }
  choice.onchange = () => choose(choice.value as Rules);
  return named(bind(choice, "value", current), (words) => words.rules.label);
}
