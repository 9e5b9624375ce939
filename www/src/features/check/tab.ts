// The "Find my bug" tab.

import "./check.css";
import type { Screen, TabContext } from "../../board/screen.ts";
import { RUNTIME_OF } from "../../runtimes/languages.ts";
import { bytesToFetch } from "../../runtimes/sandbox/downloads.ts";
import { createRecentButton } from "../../storage/recent-dialog.ts";
import { div, fill, h, option, withId } from "../../ui/dom.ts";
import { bind, iconButton, named, say, textButton } from "../../ui/labels.ts";
import { currentWords, preferences } from "../../ui/preferences.ts";
import { createRulesChoice } from "../../ui/rules-choice.ts";
import { watch } from "../../ui/store.ts";
import { acceptDrops, filePicker } from "../../ui/transfer.ts";
import { Checker, checkRules } from "./checker.ts";
import { Editor } from "./editor.ts";
import example from "./example.py?raw";
import { LANGUAGES, type LanguageId } from "./languages.ts";
import { createPrints } from "./prints.ts";
import { isRunnable } from "./runnable.ts";
import { Solution } from "./solution.ts";
import { fold, Subject } from "./subject.ts";
import { wasAsking } from "./typed-answers.ts";
import { createVerdictPanel } from "./verdict-panel.ts";

export function createTab(context: TabContext): Screen {
  const solution = new Solution(context.saved);
  const [editor, subject] = [new Editor(solution), new Subject(context, checkRules)];
  const start = withId(
    "check",
    textButton(
      (words) => words.check.start,
      () => checker.check(),
      "primary",
    ),
  );
  const run = withId(
    "run",
    textButton(
      (words) => words.check.run,
      () => checker.runOnce(),
    ),
  );
  const checker = new Checker(solution, subject, context.saved, [start, run]);
  bind(run, "hidden", () => !isRunnable(solution.state.language));

  const open = (code: string, name: string) => solution.openFile(code, name);
  const picker = filePicker("solution-file", open);
  const recent = createRecentButton({
    title: (words) => words.recent.solutions,
    list: context.saved.solution.recent,
    showing: () => solution.state.text,
    restore: (earlier) => solution.restore(earlier),
  });
  const openExample = () =>
    solution.restore({ text: example, language: "python", origin: "sample" });
  const card = div(
    "card code",
    div(
      "row",
      createLanguageChoice(solution),
      div(
        "grow",
        createRulesChoice("check-rules", checkRules, (rules) =>
          preferences.update({ checkRules: rules }),
        ),
      ),
      withId("recent-solutions", recent),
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
      run,
      textButton((words) => words.check.example, openExample),
    ),
    createAdvice(solution, checker),
    checker.activity.element,
  );
  const licences = h(
    "a",
    { className: "caption", href: "licenses/README.txt", target: "_blank" },
    say((words) => words.check.licences),
  );
  const findings = div(
    "card findings",
    h(
      "p",
      { className: "caption invitation" },
      say((words) => words.check.invitation),
    ),
    checker.questions,
    createVerdictPanel(checker, editor, subject, context.isOpen),
  );
  const prints = fold(
    (words) => words.prints.title,
    createPrints(subject.view.workspace, context.saved, () => subject.update({ showsBoard: true })),
  );
  const element = div(
    "workbench",
    card,
    div("panel", findings, ...subject.folds, withId("fold-prints", prints), licences),
  );
  if (wasAsking(context.saved)) checker.askForAnswers();
  acceptDrops(element, open);
  return { element, view: () => subject.view };
}

function createLanguageChoice(solution: Solution): HTMLElement {
  const choice = h("select", { id: "solution-language" });
  for (const id of ["python", "cpp", "c", "java", "javascript", "other"] as const)
    choice
      .appendChild(option(id, ""))
      .append(say((words) => LANGUAGES[id].name || words.check.otherLanguage));
  choice.onchange = () => solution.choose(choice.value as LanguageId);
  return named(
    bind(choice, "value", () => solution.state.language),
    (words) => words.check.language,
  );
}

function createAdvice(solution: Solution, checker: Checker): HTMLElement {
  const advice = h("p", { id: "check-advice", className: "caption" });
  watch(
    // A run may have fetched its runtime.
    () => [solution.state.language, currentWords(), checker.state],
    () => {
      const [words, id] = [currentWords().check, solution.state.language];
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
