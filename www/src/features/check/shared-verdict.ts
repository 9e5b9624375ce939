// The verdict that came in a link, for the top of Play. It loads only when there is one.

import "./verdict.css";
import type { SharedVerdict } from "../../../pkg/internal_tools.js";
import { withJudge } from "../../engine/judge.ts";
import { type Child, div, fill, h } from "../../ui/dom.ts";
import { currentWords } from "../../ui/preferences.ts";
import { onChange, Store, watch } from "../../ui/store.ts";
import { verdictOn } from "../../workspace/link.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { answerBox } from "./boxes.ts";
import { describeOutcome } from "./counterexample.ts";
import { describeDiagnosis, describeFinding } from "./findings.ts";
import { tabWords } from "./words.ts";

export async function createCard(workspace: Workspace): Promise<HTMLElement> {
  const card = div("stack");
  const read = new Store<{ fragment?: string; verdict?: SharedVerdict; error?: unknown }>({});
  const current = () => verdictOn(workspace.state);
  const follow = async () => {
    const fragment = current();
    if (!fragment || fragment === read.state.fragment) return;
    const verdict = await withJudge(async (judge) => judge.sharedVerdict(fragment));
    if (fragment === current()) read.update({ fragment, verdict, error: undefined });
  };
  await follow();
  const followOrExplain = () => follow().catch((error) => read.update({ error }));
  onChange(() => [workspace.state.source], followOrExplain);
  // Another link may have been opened meanwhile.
  followOrExplain();
  watch(
    () => [read.state, workspace.state.source, currentWords()],
    () => {
      const [{ fragment, verdict, error }, { failed, loading }] = [read.state, currentWords()];
      if (fragment === current()) fill(card, ...describe(verdict));
      else fill(card, h("p", { className: "caption" }, error ? failed(String(error)) : loading));
    },
  );
  return card;
}

function describe(verdict: SharedVerdict | undefined): Child[] {
  const { check, shared } = tabWords();
  if (!verdict) return [h("p", { className: "note warning" }, shared.unreadable)];
  const { outcome, expected, findings, seenFindings, fit } = verdict;
  return [
    h("h2", { className: "note bad" }, shared.title(check.verdicts[outcome.verdict])),
    div(
      "answers",
      answerBox(check.expected, "shared-expected", String(expected)),
      answerBox(shared.actual, "shared-actual", describeOutcome(outcome)),
    ),
    ...describeDiagnosis(findings, fit),
    ...seenFindings.map((finding) => describeFinding(finding)),
    h("p", { className: "caption" }, shared.source),
  ];
}
