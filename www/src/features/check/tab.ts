// The "Find my bug" tab.

import "./check.css";
import type { Screen, TabContext } from "../../board/screen.ts";
import { createRecentButton } from "../../storage/recent-button.ts";
import { Activity } from "../../ui/activity.ts";
import { div, h, withId } from "../../ui/dom.ts";
import { bind, iconButton, say, textButton } from "../../ui/labels.ts";
import { toast } from "../../ui/notices.ts";
import { onChange, subscribe } from "../../ui/store.ts";
import { copy, readFile } from "../../ui/transfer.ts";
import { Checks } from "./checks.ts";
import { createAdvice, createLanguageChoice, createRulesChoice } from "./editor/controls.ts";
import { Editor } from "./editor/editor.ts";
import example from "./editor/example.py?raw";
import { saveCode } from "./editor/saving.ts";
import { Solution } from "./editor/solution.ts";
import { createStarterOffer, startWriting } from "./editor/starter.ts";
import { keepWarm } from "./editor/warm-up.ts";
import { acceptFiles, type ChosenFile, chooseFiles, createPicker } from "./files.ts";
import { FixPanel } from "./fix/panel.ts";
import { Follower } from "./follow/follower.ts";
import { createFollowNotice } from "./follow/notice.ts";
import { fromHandle } from "./follow/sources.ts";
import { Group } from "./group/group.ts";
import { keepGroup } from "./group/saving.ts";
import { isVerdict } from "./group/summary.ts";
import { createGroupTable } from "./group/table.ts";
import { createGuide } from "./guide/guide.ts";
import { createPrints } from "./manual/prints.ts";
import { canResume } from "./manual/typed-answers.ts";
import { createReportPanel } from "./report/panel.ts";
import { createPlainSolution } from "./report/plain-solution.ts";
import { isRunnable } from "./runnable.ts";
import { listenToShortcuts } from "./shortcuts.ts";
import { fold, Subject } from "./subject.ts";
import { tabWords } from "./words.ts";

export function createTab(context: TabContext): Screen {
  const solution = new Solution(context.saved);
  const editor = new Editor(solution);
  const subject = new Subject(context, () => solution.rules);
  const start = withId(
    "check",
    textButton(
      () => tabWords().check.start,
      () => checks.check(),
      "primary",
    ),
  );
  const run = withId(
    "run",
    textButton(
      () => tabWords().check.run,
      () => checks.runOnce(),
    ),
  );
  const several = textButton(
    () => tabWords().group.chooseFolder,
    () => folderPicker.click(),
  );
  const activity = new Activity([start, run, several]);
  const checks = new Checks(solution, subject, context.saved, activity);
  const group = new Group(activity);
  bind(run, "hidden", () => !isRunnable(solution.state.language));

  const follower = new Follower(solution, context.saved, {
    isBusy: () => group.state.isRunning,
    check: () => isRunnable(solution.state.language) && activity.replaceWith(() => checks.check()),
  });
  const openFile = (code: string, name: string, handle?: FileSystemFileHandle) => {
    follower.stop();
    solution.openFile(code, name);
    if (handle) follower.follow(fromHandle(handle));
  };
  const open = (files: ChosenFile[], isFolder: boolean) =>
    files.length === 1 && !isFolder
      ? readFile(files[0]?.file, (code, name) => openFile(code, name, files[0]?.handle))
      : group.check(files);
  const picker = createPicker("solution-file", false, open);
  const folderPicker = createPicker("solution-folder", true, open);
  const groupTable = createGroupTable(
    group,
    (code, name) => {
      openFile(code, name);
      if (activity.isRunning) toast(tabWords().group.busy);
      else checks.check();
    },
    () => solution.state.name,
  );
  const recent = createRecentButton({
    saved: context.saved,
    text: context.saved.solution,
    showing: () => solution.state.text,
    restore: (earlier) => solution.restore(earlier),
    verdictName: (verdict) => (isVerdict(verdict) ? tabWords().check.verdicts[verdict] : undefined),
  });
  const openExample = () =>
    solution.restore({ text: example, language: "python", name: "", origin: "sample" });
  const licences = h(
    "a",
    { className: "caption", href: "licenses/README.txt", target: "_blank" },
    say(() => tabWords().check.licences),
  );
  const more = h(
    "details",
    { id: "fold-more", className: "aside" },
    h(
      "summary",
      {},
      say((words) => words.tools.more),
    ),
    div("row", several, licences),
  );
  const forCode = (id: string, name: "save" | "copy", act: () => unknown) => {
    const control = withId(
      id,
      iconButton(name, () => tabWords().check[name], act),
    );
    return bind(control, "hidden", () => solution.state.text === "");
  };
  const card = div(
    "card code",
    div(
      "row",
      createLanguageChoice(solution),
      div("grow", createRulesChoice(solution)),
      div(
        "row",
        withId("recent-solutions", recent),
        iconButton(
          "undo",
          () => tabWords().check.undo,
          () => editor.undo(),
        ),
        iconButton(
          "open",
          () => tabWords().check.open,
          () => chooseFiles(picker, open),
        ),
        forCode("save-code", "save", () => saveCode(solution)),
        forCode("copy-code", "copy", () => copy(solution.state.text)),
      ),
      picker,
      folderPicker,
    ),
    createFollowNotice(follower, solution),
    div(
      "editor-place",
      editor.view.dom,
      createStarterOffer(solution, () => editor.view.focus()),
    ),
    div(
      "row",
      start,
      run,
      textButton(() => tabWords().check.example, openExample),
      more,
    ),
    createAdvice(solution, checks),
    checks.activity.element,
  );
  const findings = div(
    "card findings",
    h(
      "p",
      { className: "caption invitation" },
      say(() => tabWords().check.invitation),
    ),
    checks.questions,
    createReportPanel(checks, editor, subject, context, new FixPanel(checks, editor, follower)),
    createPlainSolution(solution, checks),
  );
  const prints = fold(
    () => tabWords().prints.title,
    createPrints(subject.view.workspace, context.saved, () => subject.update({ showsBoard: true })),
  );
  const element = div(
    "workbench",
    card,
    div(
      "panel",
      ...groupTable,
      createGuide(solution, checks, editor),
      findings,
      ...subject.folds,
      withId("fold-prints", prints),
    ),
  );
  if (canResume(context.saved, solution.state.text)) checks.askForAnswers(true);
  acceptFiles(element, open);
  listenToShortcuts(context.isOpen, {
    check: () => group.state.isRunning || activity.replaceWith(() => checks.check()),
    save: () => saveCode(solution),
  });
  start.title = "Ctrl+Enter";
  subscribe(
    () => [context.request.state.starter],
    () => {
      const { starter } = context.request.state;
      if (!starter) return;
      context.request.update({ starter: undefined });
      startWriting(solution, starter);
      scrollTo(0, 0);
    },
  );
  keepWarm(solution, checks);
  keepGroup(group, context.saved);
  noteVerdicts(solution, checks);
  follower.followServed();
  return { element, view: () => subject.view };
}

function noteVerdicts(solution: Solution, checks: Checks): void {
  const verdict = () => checks.state.result?.description.verdict;
  onChange(
    () => [verdict()],
    () => {
      const found = verdict();
      if (found && !checks.isStale(checks.state.result)) solution.noteVerdict(found);
    },
  );
}
