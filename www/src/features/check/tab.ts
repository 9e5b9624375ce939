// The "Find my bug" tab.

import "./check.css";
import type { Rules } from "../../engine/game.ts";
import { bytesToFetch, DownloadError } from "../../runtimes/sandbox/downloads.ts";
import { Program, RUNTIME_OF } from "../../runtimes/sandbox/program.ts";
import { Activity } from "../../ui/activity.ts";
import { button, type Child, div, fill, h, option } from "../../ui/dom.ts";
import { iconButton, named, say, textButton } from "../../ui/labels.ts";
import { toast } from "../../ui/notices.ts";
import { createRulesChoice } from "../../ui/rules-choice.ts";
import { state, watch } from "../../ui/store.ts";
import { acceptDrops, filePicker } from "../../ui/transfer.ts";
import { loadAndPlay } from "../../workspace/workspace.ts";
import { askByHand } from "./by-hand.ts";
import { Editor } from "./editor.ts";
import example from "./example.py?raw";
import { investigate, type Result } from "./investigate.ts";
import { isRunnable, LANGUAGES, type LanguageId } from "./languages.ts";
import { createPrints } from "./prints.ts";
import { describeResult, verdictOf } from "./verdict.ts";

const editor = new Editor(showLanguage, noteChange);
const language = h("select", { id: "solution-language" });
const rules = createRulesChoice("check-rules");
const advice = h("p", { id: "check-advice", className: "caption" });
const start = h(
  "button",
  { id: "check", type: "button", className: "primary", onclick: check },
  say((words) => words.check.start),
);
const prints = createPrints(runOnBoard);
const activity = new Activity([start, prints.take]);
const byHand = div("stack");
const verdict = h("div", { id: "verdict", className: "stack", role: "status" });

const changed = h(
  "p",
  { className: "note", hidden: true },
  say((words) => words.check.codeChanged),
);

/** The counterexample waits here while another tab has the board. */
let unplayed: { text: string; rules: Rules } | undefined;
let describe: () => Child[] = () => [];
let last: { input?: string; wantsCaseCount: boolean } = { wantsCaseCount: false };

export function createTab(): HTMLElement {
  for (const id of ["python", "cpp", "c", "java", "javascript", "other"] as const) {
    language
      .appendChild(option(id, ""))
      .append(say((words) => LANGUAGES[id].name || words.check.otherLanguage));
  }
  language.onchange = () => editor.choose(language.value as LanguageId);
  watch(({ words }) => [words], showLanguage);
  watch(
    ({ words, isDark }) => [words, isDark],
    () => fill(verdict, ...describe()),
  );
  watch(
    ({ game }) => [game.outline.rules],
    () => Object.assign(rules, { value: state.game.outline.rules }),
  );

  watch(
    ({ tab }) => [tab],
    () => queueMicrotask(playCounterexample),
  );

  const open = (code: string, name: string) => editor.replace(code, name);
  const picker = filePicker("solution-file", open);
  const tab = div(
    "stack",
    div(
      "card",
      div(
        "row",
        named(language, (words) => words.check.language),
        div("grow", rules),
        iconButton(
          "undo",
          (words) => words.check.undo,
          () => editor.undo(),
        ),
        iconButton(
          "open",
          (words) => words.check.open,
          () => picker.click(),
        ),
        picker,
      ),
      editor.view.dom,
      div(
        "row",
        start,
        textButton(
          (words) => words.check.example,
          () => open(example, "example.py"),
        ),
      ),
      advice,
      activity.element,
      byHand,
      changed,
      verdict,
    ),
    prints.element,
    h(
      "a",
      { className: "caption last", href: "licenses/README.txt", target: "_blank" },
      say((words) => words.check.licences),
    ),
  );
  acceptDrops(tab, open);
  return tab;
}

function playCounterexample(): void {
  if (!unplayed || state.tab !== "check") return;
  loadAndPlay({ ...unplayed, isBorrowed: true });
  unplayed = undefined;
}

function noteChange(): void {
  changed.hidden = !verdict.dataset.verdict;
}

function showLanguage(): void {
  const [words, id] = [state.words.check, editor.language];
  const runtime = RUNTIME_OF[id];
  const megabytes = runtime ? Math.round(bytesToFetch(runtime) / 1e6) : 0;
  const command = `blizzard check ${LANGUAGES[id].file}`;
  language.value = id;
  prints.take.hidden = !isRunnable(id);
  if (isRunnable(id))
    fill(advice, words.runsHere, megabytes > 0 && ` ${words.download(megabytes)}`);
  else fill(advice, words.byHand.help, " ", h("code", {}, command));
}

async function withProgram<T>(
  signal: AbortSignal,
  use: (program: Program) => Promise<T>,
): Promise<T | undefined> {
  if (!isRunnable(editor.language)) return undefined;
  const program = new Program(editor.language, editor.code, signal, (step, done, total) => {
    activity.show(state.words.check.steps[step], done, total);
  });
  try {
    return await use(program);
  } finally {
    program.dispose();
    showLanguage();
  }
}

function show(content: () => Child[]): void {
  describe = content;
  changed.hidden = true;
  fill(verdict, ...describe());
}

/** Runs one activity, and shows why if it could not be done. */
async function attempt<T>(
  work: (signal: AbortSignal) => Promise<T>,
  retry: () => unknown,
): Promise<T | undefined> {
  if (isRunnable(editor.language) && editor.code.trim() === "") {
    toast(state.words.check.placeholder);
    return undefined;
  }
  try {
    return await activity.run(state.words.check.steps.starting, work);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    show(() => {
      const { check, failed, tryAgain } = state.words;
      const message = (error instanceof DownloadError ? check.downloadFailed : failed)(reason);
      return [h("p", { className: "note bad" }, `${message} `, button("link", retry, tryAgain))];
    });
    return undefined;
  }
}

async function check(): Promise<void> {
  delete verdict.dataset.verdict;
  show(() => []);
  editor.mark(undefined);
  const chosen = rules.value as Rules;
  const result = await attempt(async (signal) => {
    const { steps } = state.words.check;
    if (!isRunnable(editor.language)) {
      activity.show(steps.waiting, 0, 1);
      return askByHand(byHand, chosen, signal);
    }
    return withProgram(signal, (program) =>
      investigate(program, {
        rules: chosen,
        first: last.input,
        signal,
        show: (job) => activity.show(steps[job.stage], job.done, job.total),
      }),
    );
  }, check);
  if (result) conclude(result);
}

function conclude(result: Result): void {
  show(() => describeResult(result));
  editor.mark(result.report ? result.line : result.compileError.line);
  if (result.report) {
    const { counterexample, adaptations } = result.report;
    last = {
      input: counterexample?.input,
      wantsCaseCount: adaptations.some(({ id }) => id === "case-count"),
    };
    unplayed = counterexample && { text: counterexample.input, rules: result.rules };
    playCounterexample();
  }
  verdict.dataset.verdict = verdictOf(result);
  verdict.scrollIntoView({ block: "nearest" });
}

function runOnBoard(): Promise<string | undefined> {
  const input = `${last.wantsCaseCount ? "1\n" : ""}${state.game.text}`;
  const { size } = state.game;
  const printed = async (program: Program) => {
    const compileError = await program.prepare();
    if (compileError) return void conclude({ compileError });
    const { stdout, stderr } = await program.run(input, size, true);
    return stdout + stderr;
  };
  return attempt(
    (signal) => withProgram(signal, printed),
    () => prints.take.click(),
  );
}
