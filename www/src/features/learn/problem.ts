// The task on one card, for the rule set that is chosen.

import { staticBoard } from "../../board/static-board.ts";
import { div, fill, h } from "../../ui/dom.ts";
import { say, textButton } from "../../ui/labels.ts";
import { preferences } from "../../ui/preferences.ts";
import { createRulesChoice } from "../../ui/rules-choice.ts";
import { watch } from "../../ui/store.ts";
import type { Section, SectionContext } from "./section.ts";
import { tabWords } from "./words.ts";

const PICTURE = { frame: { cells: [1, 2, 2, 1, 3, 3, 2, 1, 1, 2, 3, 1] }, showsNumbers: true };

const definitions = (entries: [string, string][]) =>
  h("dl", {}, ...entries.flatMap(([term, text]) => [h("dt", {}, term), h("dd", {}, text)]));

export function createProblem({ goTo }: SectionContext): Section {
  const body = div("problem");
  watch(
    () => [tabWords(), preferences.state.rules, preferences.state.isDark],
    () => {
      const [{ board, picture, phases, facts }, { rules }] = [
        tabWords().problem,
        preferences.state,
      ];
      fill(
        body,
        div("stack", h("p", {}, board), definitions(phases(rules)), definitions(facts(rules))),
        h("figure", {}, staticBoard(5, 340, PICTURE, picture), h("figcaption", {}, picture)),
      );
    },
  );
  const rules = createRulesChoice(
    "problem-rules",
    () => preferences.state.rules,
    (chosen) => preferences.update({ rules: chosen }),
  );
  const title = say(() => tabWords().problem.titles[preferences.state.rules]);
  const start = textButton(
    () => tabWords().problem.start,
    () => goTo("lesson"),
    "primary",
  );
  const heading = div("row", h("h2", { className: "grow" }, title), rules);
  return {
    element: div("stack", heading, body, div("row", div("grow"), start)),
    view: () => undefined,
  };
}
