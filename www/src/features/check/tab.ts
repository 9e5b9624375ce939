// The "Find my bug" tab.

import "./check.css";
import "./verdict.css";
import type { Screen, TabContext } from "../../board/screen.ts";
import type { Rules } from "../../engine/game.ts";
import { RUNTIME_OF } from "../../runtimes/languages.ts";
import { bytesToFetch } from "../../runtimes/sandbox/downloads.ts";
import { createRecentButton } from "../../storage/recent-button.ts";
import { Activity } from "../../ui/activity.ts";
import { div, fill, h, withId } from "../../ui/dom.ts";
import { bind, iconButton, named, options, say, textButton } from "../../ui/labels.ts";
import { toast } from "../../ui/notices.ts";
import { currentWords, preferences } from "../../ui/preferences.ts";
import { onChange, watch } from "../../ui/store.ts";
import { readFile } from "../../ui/transfer.ts";
import { Checker } from "./checker.ts";
import { Editor } from "./editor.ts";
import example from "./example.py?raw";
import { acceptFiles, type ChosenFile, createPicker } from "./files.ts";
import { Group } from "./group.ts";
import { keepGroup } from "./group-saving.ts";
import { isVerdict } from "./group-summary.ts";
import { createGroupTable } from "./group-table.ts";
import { LANGUAGES, type LanguageId } from "./languages.ts";
import { createPrints } from "./prints.ts";
import { verdictOf } from "./result.ts";
import { isRunnable } from "./runnable.ts";
import { Solution } from "./solution.ts";
import { fold, Subject } from "./subject.ts";
import { canResume } from "./typed-answers.ts";
import { createVerdictPanel } from "./verdict-panel.ts";
import { keepWarm } from "./warm-up.ts";
import { tabWords } from "./words.ts";

export function createTab(context: TabContext): Screen {
  const solution = new Solution(context.saved);
  const [editor, subject] = [new Editor(solution), new Subject(context, () => solution.rules)];
  const start = withId(
    "check",
    textButton(
      () => tabWords().check.start,
      () => checker.check(),
      "primary",
    ),
  );
  const run = withId(
    "run",
    textButton(
      () => tabWords().check.run,
      () => checker.runOnce(),
    ),
  );
  const several = textButton(
    () => tabWords().group.chooseFolder,
    () => folderPicker.click(),
  );
  const activity = new Activity([start, run, several]);
  const checker = new Checker(solution, subject, context.saved, activity);
  const group = new Group(activity);
  bind(run, "hidden", () => !isRunnable(solution.state.language));

  const open = (files: ChosenFile[], isFolder: boolean) =>
    files.length === 1 && !isFolder
      ? readFile(files[0]?.file, (code, name) => solution.openFile(code, name))
      : group.check(files);
  const picker = createPicker("solution-file", false, open);
  const folderPicker = createPicker("solution-folder", true, open);
  const groupTable = createGroupTable(group, (code, name) => {
    solution.openFile(code, name);
    if (activity.isRunning) toast(tabWords().group.busy);
    else checker.check();
  });
  const recent = createRecentButton({
    saved: context.saved,
    text: context.saved.solution,
    showing: () => solution.state.text,
    restore: (earlier) => solution.restore(earlier),
    verdictName: (verdict) => (isVerdict(verdict) ? tabWords().check.verdicts[verdict] : undefined),
  });
  const openExample = () =>
    solution.restore({ text: example, language: "python", name: "", origin: "sample" });
  const card = div(
    "card code",
    div(
      "row",
      createLanguageChoice(solution),
      div("grow", createRulesChoice(solution)),
      withId("recent-solutions", recent),
      iconButton(
        "undo",
        () => tabWords().check.undo,
        () => editor.undo(),
      ),
      iconButton(
        "open",
        () => tabWords().check.open,
        () => picker.click(),
      ),
      picker,
      folderPicker,
    ),
    editor.view.dom,
    div(
      "row",
      start,
      run,
      textButton(() => tabWords().check.example, openExample),
      several,
    ),
    createAdvice(solution, checker),
    checker.activity.element,
  );
  const licences = h(
    "a",
    { className: "caption", href: "licenses/README.txt", target: "_blank" },
    say(() => tabWords().check.licences),
  );
  const findings = div(
    "card findings",
    h(
      "p",
      { className: "caption invitation" },
      say(() => tabWords().check.invitation),
    ),
    checker.questions,
    createVerdictPanel(checker, editor, subject, context.isOpen),
  );
  const prints = fold(
    () => tabWords().prints.title,
    createPrints(subject.view.workspace, context.saved, () => subject.update({ showsBoard: true })),
  );
  const element = div(
    "workbench",
    card,
    div("panel", groupTable, findings, ...subject.folds, withId("fold-prints", prints), licences),
  );
  if (canResume(context.saved, solution.state.text)) checker.askForAnswers(true);
  acceptFiles(element, open);
  keepWarm(solution, checker);
  keepGroup(group, context.saved);
  noteVerdicts(solution, checker);
  return { element, view: () => subject.view };
}

function noteVerdicts(solution: Solution, checker: Checker): void {
  const verdict = () => checker.state.result && verdictOf(checker.state.result);
  onChange(
    () => [verdict()],
    () => {
      const found = verdict();
      if (found && !checker.isStale(checker.state.result)) solution.noteVerdict(found);
    },
  );
}

function createLanguageChoice(solution: Solution): HTMLElement {
  const ids = ["python", "cpp", "c", "java", "javascript", "other"] as const;
  const choice = h(
    "select",
    { id: "solution-language" },
    ...options(ids, (_, id) => LANGUAGES[id].name || tabWords().check.otherLanguage),
  );
  choice.onchange = () => solution.choose(choice.value as LanguageId);
  return named(
    bind(choice, "value", () => solution.state.language),
    () => tabWords().check.language,
  );
}

function createRulesChoice(solution: Solution): HTMLElement {
  const choices = options(["detect", "boj", "codetree"] as const, (words, name) =>
    name === "detect" ? tabWords().check.detectRules : words.rules[name],
  );
  // Typed answers have no samples to tell the rules from.
  const canDetect = () => isRunnable(solution.state.language);
  bind(choices[0] as HTMLOptionElement, "disabled", () => !canDetect());
  const choice = h("select", { id: "check-rules" }, ...choices);
  choice.onchange = () =>
    preferences.update({
      checkRules: choice.value === "detect" ? undefined : (choice.value as Rules),
    });
  const shown = () => (canDetect() && !preferences.state.checkRules ? "detect" : solution.rules);
  return named(bind(choice, "value", shown), (words) => words.rules.label);
}

function createAdvice(solution: Solution, checker: Checker): HTMLElement {
  const advice = h("p", { id: "check-advice", className: "caption" });
  watch(
    // A run may have fetched its runtime.
    () => [solution.state.language, currentWords(), checker.state],
    () => {
      const [words, id] = [tabWords().check, solution.state.language];
      const runtime = isRunnable(id) && RUNTIME_OF[id];
      const megabytes = runtime ? Math.round(bytesToFetch(runtime) / 1e6) : 0;
      if (isRunnable(id))
        fill(advice, words.runsHere, megabytes > 0 && ` ${words.download(megabytes)}`);
      else
        fill(
          advice,
          words.typedAnswers.help,
          " ",
          h("code", {}, `blizzard check ${LANGUAGES[id].file}`),
        );
    },
  );
  return advice;
}
