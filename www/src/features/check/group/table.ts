// Several solutions' results, a row each.

import "./group.css";
import { addressWith } from "../../../board/share.ts";
import { button, div, fill, h, withId } from "../../../ui/dom.ts";
import { bind, say, textButton } from "../../../ui/labels.ts";
import { currentWords, preferences } from "../../../ui/preferences.ts";
import { subscribe } from "../../../ui/store.ts";
import { copy, type FileTaker } from "../../../ui/transfer.ts";
import { tabWords } from "../words.ts";
import type { Group, Row } from "./group.ts";
import { isVerdict, RESUMABLE, type Summary } from "./summary.ts";

interface Cells {
  verdict: string;
  tone?: string;
  rules?: string;
  notes?: string[];
  link?: string;
}

const TONES: Partial<Record<Summary["state"], string>> = {
  passed: "good",
  "passed-with-changes": "warning",
};
const COLUMNS = ["file", "verdict", "mistake", "link"] as const;

function cellsOf({ state, rules, line, fragment, notes, reason = "" }: Summary): Cells {
  const { check, group, comparison } = tabWords();
  if (state === "unsupported")
    return { verdict: check.cannotRun, notes: [check.notYourFault, reason] };
  if (state === "failed")
    return { verdict: group.states.stopped, notes: [currentWords().failed(reason)] };
  if (!isVerdict(state)) return { verdict: group.states[state] };
  return {
    verdict: check.verdicts[state] + (line ? ` · ${comparison.line(line)}` : ""),
    tone: TONES[state] ?? "bad",
    rules: rules && currentWords().rules[rules],
    notes: notes?.[preferences.state.language],
    link: fragment && addressWith(fragment),
  };
}

/** A Markdown table, which also reads well as plain text in a chat. */
function asText(rows: Row[]): string {
  const lines = rows.map(({ path, summary }) => {
    const { verdict, rules, notes = [], link = "" } = cellsOf(summary);
    const name = path.replace(/[\\`*_[\]<>|]/g, "\\$&");
    const said = notes.join(" ").replace(/[\\`*_[\]<>|]/g, "\\$&");
    return [name, rules ? `${verdict} (${rules})` : verdict, said, link];
  });
  const head = COLUMNS.map((column) => tabWords().group.columns[column]);
  const toLine = (cells: string[]) => `| ${cells.join(" | ").replace(/\s+/g, " ")} |\n`;
  return [head, head.map(() => "---"), ...lines].map(toLine).join("");
}

function createRow({ path, code, summary }: Row, openCode: FileTaker): HTMLElement {
  const words = tabWords().group;
  const { verdict, tone = "", rules, notes = [], link } = cellsOf(summary);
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
  row.dataset.state = summary.state;
  return row;
}

export function createGroupTable(group: Group, openCode: FileTaker): HTMLElement {
  const body = h("tbody");
  // A row that has not changed keeps its element, and so the focus.
  let made = new WeakMap<Row, HTMLElement>();
  subscribe(
    () => [currentWords()],
    () => {
      made = new WeakMap();
    },
  );
  subscribe(
    () => [group.state.rows, currentWords()],
    () => {
      const focused = document.activeElement;
      for (const row of group.state.rows) made.set(row, made.get(row) ?? createRow(row, openCode));
      fill(body, ...group.state.rows.map((row) => made.get(row)));
      if (focused instanceof HTMLElement && body.contains(focused))
        focused.focus({ preventScroll: true });
    },
  );
  const states = () => group.state.rows.map(({ summary }) => summary.state);
  const title = say(() =>
    tabWords().group.title(states().filter(isVerdict).length, states().length),
  );
  const canResume = () => states().some((state) => RESUMABLE.includes(state));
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
      bind(resume, "hidden", () => group.state.isRunning || !canResume()),
      textButton(
        () => tabWords().group.copy,
        () => copy(asText(group.state.rows)),
      ),
      bind(close, "hidden", () => group.state.isRunning),
    ),
    h("table", {}, h("thead", {}, h("tr", {}, ...heads)), body),
  );
  bind(withId("group", card), "hidden", () => group.state.rows.length === 0);
  subscribe(
    () => [group.state.isRunning],
    () => group.state.isRunning && card.scrollIntoView({ block: "nearest" }),
  );
  return card;
}
