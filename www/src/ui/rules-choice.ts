import { h, option } from "./dom.ts";
import { named, say } from "./labels.ts";

export function createRulesChoice(id: string): HTMLSelectElement {
  const choice = h("select", { id });
  for (const rules of ["boj", "codetree"] as const) {
    choice.appendChild(option(rules, "")).append(say((words) => words.rules[rules]));
  }
  return named(choice, (words) => words.rules.label);
}
