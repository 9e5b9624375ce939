// The "Find my bug" tab.

import "./check.css";
import type { Screen, TabContext } from "../../board/screen.ts";
import { RUNTIME_OF } from "../../runtimes/languages.ts";
import { bytesToFetch } from "../../runtimes/sandbox/downloads.ts";
import { createRecentButton } from "../../storage/recent-dialog.ts";
import { div, fill, h, withId } from "../../ui/dom.ts";
import { bind, iconButton, named, options, say, textButton } from "../../ui/labels.ts";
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
import { canResume } from "./typed-answers.ts";
import { createVerdictPanel } from "./verdict-panel.ts";
import { tabWords } from "./words.ts";

export function createTab(context: TabContext): Screen {
  const solution = new Solution(context.saved);
  const [editor, subject] = [new Editor(solution), new Subject(context, checkRules)];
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
        () => tabWords().check.undo,
        () => editor.undo(),
      ),
      iconButton(
        "open",
        () => tabWords().check.open,
        () => picker.click(),
      ),
      picker,
    ),
    editor.view.dom,
    div(
      "row",
      start,
      run,
      textButton(() => tabWords().check.example, openExample),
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
    div("panel", findings, ...subject.folds, withId("fold-prints", prints), licences),
  );
  if (canResume(context.saved, solution.state.text)) checker.askForAnswers(true);
  acceptDrops(element, open);
  return { element, view: () => subject.view };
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
