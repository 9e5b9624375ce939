// Several solutions' results, a row each.

import "./group.css";
import type { StepState } from "../../../../pkg/internal_tools.js";
import { button, type Child, div, fill, h, icon, withId } from "../../../ui/dom.ts";
import { bind, say, textButton } from "../../../ui/labels.ts";
import { currentWords } from "../../../ui/preferences.ts";
import { subscribe } from "../../../ui/store.ts";
import { copy, type FileTaker } from "../../../ui/transfer.ts";
import { prose } from "../report/boxes.ts";
import { stateMark } from "../report/steps.ts";
import { tabWords } from "../words.ts";
import { asMarkdown, COLUMNS, cellsOf, isStep, STEPS } from "./cells.ts";
import type { Group, Row } from "./group.ts";
import { isVerdict, RESUMABLE } from "./summary.ts";

function createRow({ path, code, summary }: Row, open: FileTaker): HTMLElement {
  const words = tabWords().group;
  const { verdict, tone = "", rules, steps, line, time, notes = [], link } = cellsOf(summary);
  const name = code === undefined ? path : button("link", () => open(code, path), path);
  if (typeof name !== "string") name.title = words.openCode(path);
  const cell = (className: string, ...content: Child[]) => h("td", { className }, ...content);
  const stepCell = (state?: StepState) =>
    cell("step", state && stateMark(state, words.stepStates[state]));
  const row = h(
    "tr",
    {},
    h("th", { scope: "row", className: "file" }, name),
    cell("verdict", h("b", { className: tone }, verdict), rules && h("span", {}, rules)),
    ...STEPS.map((_, index) => stepCell(steps?.[index])),
    cell("line", line),
    cell("time", time),
    cell("mistake", ...notes.map((note) => h("p", {}, ...prose(note)))),
    cell("link", link && h("a", { href: link, target: "_blank" }, words.open)),
  );
  row.dataset.state = summary.state;
  return row;
}

/** `openedName` is that of the file in the editor, and reads from stores. */
export function createGroupTable(
  group: Group,
  openCode: FileTaker,
  openedName: () => string,
): HTMLElement[] {
  const open: FileTaker = (code, path) => {
    if (!group.state.isRunning) group.update({ opened: path });
    openCode(code, path);
    back.focus({ preventScroll: true });
  };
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
      for (const row of group.state.rows) made.set(row, made.get(row) ?? createRow(row, open));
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
      { scope: "col", className: isStep(column) ? "step" : column },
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
        () => copy(asMarkdown(group.state.rows)),
      ),
      bind(close, "hidden", () => group.state.isRunning),
    ),
    h("table", {}, h("thead", {}, h("tr", {}, ...heads)), body),
  );
  const isOpened = () => group.state.opened === openedName();
  bind(withId("group", card), "hidden", () => group.state.rows.length === 0 || isOpened());
  const goBack = () => {
    const row = group.state.rows.find(({ path }) => path === group.state.opened);
    group.update({ opened: undefined });
    if (row) made.get(row)?.querySelector("button")?.focus();
  };
  const back = button(
    "quiet",
    goBack,
    icon("left"),
    say(() => tabWords().group.back),
  );
  const way = withId("opened-row", div("row", back, h("b", {}, say(openedName))));
  subscribe(
    () => [group.state.isRunning],
    () => group.state.isRunning && card.scrollIntoView({ block: "nearest" }),
  );
  return [card, bind(way, "hidden", () => !isOpened())];
}
