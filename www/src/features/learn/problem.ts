// The task on one card, for the rule set that is chosen.

import { staticBoard } from "../../board/static-board.ts";
import { inspect, linkTo, type Rules } from "../../engine/game.ts";
import { button, div, fill, h, icon } from "../../ui/dom.ts";
import { say, textButton } from "../../ui/labels.ts";
import { currentWords, preferences } from "../../ui/preferences.ts";
import { createRulesChoice } from "../../ui/rules-choice.ts";
import { subscribe } from "../../ui/store.ts";
import { copy } from "../../ui/transfer.ts";
import { sample } from "../../workspace/reading.ts";
import { SAMPLE_INDEXES, sampleUnder } from "../../workspace/samples.ts";
import { Workspace } from "../../workspace/workspace.ts";
import type { Section, SectionContext } from "./section.ts";
import { tabWords } from "./words.ts";

const PICTURE = { frame: { cells: [1, 2, 2, 1, 3, 3, 2, 1, 1, 2, 3, 1] }, showsNumbers: true };

const definitions = (entries: [string, string][]) =>
  h("dl", {}, ...entries.flatMap(([term, text]) => [h("dt", {}, term), h("dd", {}, text)]));

function drawSample(rules: Rules, index: number): HTMLElement {
  const { text, score } = sampleUnder(rules, index);
  const words = tabWords().problem;
  const title = words.sampleInput(index + 1);
  const copyButton = button("round", () => copy(text), icon("copy"));
  copyButton.ariaLabel = copyButton.title = `${currentWords().copy}: ${title}`;
  return div(
    "",
    div("row", h("h3", { className: "grow" }, title), copyButton),
    h("pre", {}, text.trimEnd()),
    h("h3", {}, words.sampleOutput(index + 1)),
    h("pre", {}, String(score)),
  );
}

export function createProblem({ goTo }: SectionContext): Section {
  // It holds the card's rules for the link. A link's rules do not change the user's choice.
  const linked = new Workspace({ source: sample(0) }, { query: () => ["learn", "problem"] });
  const shownRules = () => linked.state.source.rules;
  const show = (rules: Rules) => linked.reset({ source: { ...sample(0), rules } });
  subscribe(
    () => [preferences.state.rules],
    () => show(preferences.state.rules),
  );

  const body = div("problem");
  subscribe(
    () => [tabWords(), shownRules(), preferences.state.isDark],
    () => {
      const { board, picture, phases, facts } = tabWords().problem;
      const rules = shownRules();
      fill(
        body,
        div("stack", h("p", {}, board), definitions(phases(rules)), definitions(facts(rules))),
        h("figure", {}, staticBoard(5, 340, PICTURE, picture), h("figcaption", {}, picture)),
      );
    },
  );
  const samples = div("task-samples");
  subscribe(
    () => [tabWords(), shownRules()],
    () => fill(samples, ...SAMPLE_INDEXES.map((index) => drawSample(shownRules(), index))),
  );
  const credit = h(
    "p",
    { className: "caption" },
    say(() => tabWords().problem.credits[shownRules()]),
  );
  const rules = createRulesChoice("problem-rules", shownRules, (chosen) => {
    preferences.update({ rules: chosen });
    show(chosen);
  });
  const title = say(() => tabWords().problem.titles[shownRules()]);
  const start = textButton(
    () => tabWords().problem.start,
    () => goTo("lesson"),
    "primary",
  );
  const heading = div("row", h("h2", { className: "grow" }, title), rules);
  return {
    element: div("stack", heading, body, div("row", div("grow"), start), samples, credit),
    view: () => undefined,
    shared: () => linked,
    follow({ fragment }) {
      const { fact } = inspect(linkTo(fragment), "boj", (game) => game.outline.rules);
      show(fact ?? preferences.state.rules);
    },
  };
}
