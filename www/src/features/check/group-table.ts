// Several solutions' results, a row each.

import "./group.css";
import type { Report, Speed } from "../../../pkg/internal_tools.js";
import { addressWith } from "../../board/share.ts";
import { UnsupportedError } from "../../runtimes/sandbox/program.ts";
import { button, div, fill, h, withId } from "../../ui/dom.ts";
import { bind, say, textButton } from "../../ui/labels.ts";
import { currentWords } from "../../ui/preferences.ts";
import { watch } from "../../ui/store.ts";
import { copy, type FileTaker } from "../../ui/transfer.ts";
import type { Group, Outcome, Row } from "./group.ts";
import { placeOf } from "./lines.ts";
import { toneOf } from "./result.ts";
import { formatRatio } from "./speed.ts";
import { tabWords } from "./words.ts";

interface Summary {
  verdict: string;
  tone?: string;
  rules?: string;
  notes?: string[];
  link?: string;
}

const COLUMNS = ["file", "verdict", "mistake", "link"] as const;

function summarize(outcome: Outcome): Summary {
  const [{ check, group }, { failed, rules }] = [tabWords(), currentWords()];
  if (outcome.state === "compile-error") {
    const place = placeOf(outcome.error.line ? [outcome.error.line] : []);
    return { verdict: `${check.verdicts["compile-error"]}${place || ""}`, tone: "bad" };
  }
  if (outcome.state === "failed") {
    const { error } = outcome;
    const reason = (error instanceof Error ? error.message : String(error)).slice(0, 200);
    return error instanceof UnsupportedError
      ? { verdict: check.cannotRun, notes: [check.notYourFault, reason] }
      : { verdict: group.states.stopped, notes: [failed(reason)] };
  }
  if (outcome.state !== "judged") return { verdict: group.states[outcome.state] };
  const { report, speed } = outcome;
  const fragment = report.counterexamples[0]?.fragment;
  return {
    verdict: check.verdicts[report.verdict],
    tone: toneOf(report.verdict),
    rules: rules[report.rules],
    notes: notesOn(report, speed),
    link: fragment && addressWith(fragment),
  };
}

function notesOn(report: Report, speed: Speed | undefined): string[] {
  const [{ check, group }, { findings, seenFindings, fit }] = [tabWords(), report];
  const lead = (index: number) => (index > 0 && fit === "alone" ? `${check.or} ` : "");
  const named = findings.map((finding, index) => lead(index) + check.finding(finding).what);
  if (named.length > 0 && fit === "partly") named.push(group.andMore);
  named.push(...seenFindings.map((finding) => check.finding(finding).what));
  if (named.length === 0 && report.counterexamples.length > 0) named.push(check.noneFits);
  const slow = speed?.isSlow ? [group.slow(formatRatio(speed))] : [];
  return [...named, ...report.adaptations.map(check.explain), ...slow];
}

/** A Markdown table, which also reads well as plain text in a chat. */
function asText(rows: Row[]): string {
  const lines = rows.map(({ path, outcome }) => {
    const { verdict, rules, notes = [], link = "" } = summarize(outcome);
    const name = path.replace(/[\\`*_[\]<>|]/g, "\\$&");
    const said = notes.join(" ").replace(/[\\`*_[\]<>|]/g, "\\$&");
    return [name, rules ? `${verdict} (${rules})` : verdict, said, link];
  });
  const head = COLUMNS.map((column) => tabWords().group.columns[column]);
  const toLine = (cells: string[]) => `| ${cells.join(" | ").replace(/\s+/g, " ")} |\n`;
  return [head, head.map(() => "---"), ...lines].map(toLine).join("");
}

function createRow({ path, code, outcome }: Row, openCode: FileTaker): HTMLElement {
  const [words, { verdict, tone = "", rules, notes = [], link }] = [
    tabWords().group,
    summarize(outcome),
  ];
  const name = code === undefined ? path : button("link", () => openCode(code, path), path);
  if (typeof name !== "string") name.title = words.openCode(path);
  const row = h(
    "tr",
    {},
    h("th", { scope: "row" }, name),
    h("td", {}, h("b", { className: tone }, verdict), rules && div("caption", rules)),
    h("td", {}, ...notes.map((note) => h("p", {}, note))),
    h("td", {}, link && h("a", { href: link, target: "_blank" }, words.open)),
  );
  row.dataset.state = outcome.state === "judged" ? outcome.report.verdict : outcome.state;
  return row;
}

export function createGroupTable(group: Group, openCode: FileTaker): HTMLElement {
  const body = h("tbody");
  // A row that has not changed keeps its element, and so the focus.
  let made = new WeakMap<Row, HTMLElement>();
  watch(
    () => [currentWords()],
    () => {
      made = new WeakMap();
    },
  );
  watch(
    () => [group.state.rows, currentWords()],
    () => {
      const focused = document.activeElement;
      for (const row of group.state.rows) made.set(row, made.get(row) ?? createRow(row, openCode));
      fill(body, ...group.state.rows.map((row) => made.get(row)));
      if (focused instanceof HTMLElement && body.contains(focused))
        focused.focus({ preventScroll: true });
    },
  );
  const count = (...states: Outcome["state"][]) =>
    group.state.rows.filter(({ outcome }) => states.includes(outcome.state)).length;
  const title = say(() =>
    tabWords().group.title(count("judged", "compile-error"), group.state.rows.length),
  );
  const resume = textButton(
    () => tabWords().group.resume,
    () => group.resume(),
  );
  const close = textButton(
    () => tabWords().group.close,
    () => group.update({ rows: [] }),
    "quiet",
  );
  const heads = COLUMNS.map((column) =>
    h(
      "th",
      { scope: "col" },
      say(() => tabWords().group.columns[column]),
    ),
  );
  const card = div(
    "card",
    div(
      "row",
      h("h2", { className: "grow", ariaLive: "polite" }, title),
      bind(resume, "hidden", () => group.state.isRunning || count("stopped", "failed") === 0),
      textButton(
        () => tabWords().group.copy,
        () => copy(asText(group.state.rows)),
      ),
      bind(close, "hidden", () => group.state.isRunning),
    ),
    h("table", {}, h("thead", {}, h("tr", {}, ...heads)), body),
  );
  bind(withId("group", card), "hidden", () => group.state.rows.length === 0);
  watch(
    () => [group.state.isRunning],
    () => group.state.isRunning && card.scrollIntoView({ block: "nearest" }),
  );
  return card;
}
