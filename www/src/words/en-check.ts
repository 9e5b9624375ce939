// What Find my bug says, in English. It loads with that tab, to keep the first screen small.

import type { PrintForm, StepState, Verdict } from "../../pkg/internal_tools.js";
import { count } from "./en.ts";

const FORMS: Record<PrintForm, string> = {
  grid: "grids",
  "padded-grid": "grids with padding",
  line: "flat lines",
  "line-with-shark": "flat lines that start with the shark's cell",
};

export const words = {
  check: {
    editor: "Your solution",
    placeholder: "Paste your solution here, or drop its file.",
    language: "Language of the solution",
    readAsCpp: "This code does not compile as C, so it was read as C++.",
    otherLanguage: "Another language",
    undo: "Undo in the code",
    detectRules: "Detect the rules",
    open: "Open one solution or several",
    example: "Example with a bug",
    start: "Find my bug",
    runsHere: "It runs in this browser, and your code never leaves this device.",
    download: (megabytes: number) => `The first check downloads ${megabytes} MB.`,
    downloadFailed: (reason: string) => `The download failed (${reason}).`,
    licences: "Licences of the runtimes",
    steps: {
      downloading: "Downloading the runtime",
      starting: "Starting",
      waiting: "Waiting for your answers",
    },
    /** For saved verdicts, which are listed without loading the judge. */
    verdicts: {
      passed: "Passed",
      "passed-with-changes": "Right answers, but a judge would reject it as it is",
      "wrong-answer": "Wrong answer",
      crash: "Crash",
      timeout: "Time-out",
      "output-limit": "Too much output",
      "compile-error": "Compile error",
    } satisfies Record<Verdict, string>,
    run: "Run on this input",
    invitation:
      "Paste your solution and press Find my bug. It looks for a tiny input that the program gets wrong, then follows the program's own board to the lines where that happens.",
    samples: "Samples",
    stepList: "The steps of your program",
    cleanCode: "Clean up the pasted code",
    copyReport: "Copy the report",
    closeRun: "Back to the check",
    said: "The error message",
    shareVerdict: "Share this verdict",
    unreadableVerdict:
      "This link also held a verdict, which is cut short or from a newer version. Its board is whole.",
    marked: "The marked lines",
    codeChanged: "The code has changed since this check, or its settings have",
    earlierVerdict: (verdict: string) =>
      `Before the change: ${verdict}. Check again for a verdict on what is here now.`,
    cannotRun: "This program cannot run here",
    notYourFault:
      "It uses something that the browser's runtime lacks. That says nothing about whether it is right.",
    startFailed: (reason: string) => `The runtime did not start in this browser (${reason}).`,
    otherWays: "Run it on your own computer and type in its answers, or use the command:",
    showOnBoard: "Show this phase",
    subject: {
      fromPlay: "Input: yours from Play",
      counterexample: "Input: from the check",
      typed: "Input: typed here",
      trueRun: "This input, played by the rules",
      openInPlay: "Open it in Play",
      showPlay: "Take the input from Play",
    },
    typedAnswers: {
      start: "Type in its answers",
      help: "This language cannot run on this site. The page gives you tiny inputs one at a time, and you type in what your program prints. Or, in a terminal:",
      title: (number: number, total: number) => `Input ${number} of ${total}`,
      answer: "It printed",
      next: "Next",
      crash: "It crashed",
      timeout: "It never ended",
      back: "Back",
      finish: "Finish early",
    },
  },
  follow: {
    opening: "Opening your file…",
    checking: (name: string) => `Following ${name}: each save is checked.`,
    loading: (name: string) => `Following ${name}: each save is loaded.`,
    paused: (name: string) =>
      `Paused: the code here is no longer that of ${name}. If you load the file, your changes stay in Recent.`,
    missing: (name: string) => `${name} is gone or cannot be read. Waiting for it to come back.`,
    empty: (name: string) => `${name} is empty. Waiting for its next save.`,
    tooLarge: (name: string) => `${name} is over 1 MB, which is too large to follow.`,
    serverGone: (name: string) =>
      `No longer following ${name || "the file"}: marble-blizzard has ended or does not answer. Run it again, and open the address that it prints.`,
    resume: "Load the file",
    stop: "Stop following",
  },
  group: {
    chooseFolder: "Check a folder",
    title: (done: number, total: number) => `Solutions: ${done} of ${total} checked`,
    columns: {
      file: "File",
      verdict: "Verdict",
      spiral: "Spiral",
      blizzard: "Blizzard",
      slide: "Slide",
      explode: "Explode",
      score: "Score",
      transform: "Transform",
      line: "Line",
      time: "Time",
      mistake: "Mistake",
      link: "Link",
    },
    /** A saved table is shown without loading the judge. */
    stepStates: {
      right: "right",
      wrong: "wrong",
      missing: "not written yet",
      unknown: "unknown",
    } satisfies Record<StepState, string>,
    back: "All solutions",
    open: "Open",
    openCode: (name: string) => `Open ${name} in the editor`,
    states: {
      waiting: "Waiting",
      checking: "Checking",
      stopped: "Not checked",
      unreadable: "The file cannot be read",
      "not-runnable": "This language cannot run here",
    },
    copy: "Copy the table",
    resume: "Check the rest",
    close: "Close",
    none: "No solution is there: the known kinds are .py, .cpp, .c, .java and .js.",
    tooMany: (files: number, most: number) =>
      `That is ${files} solutions. Choose at most ${most} at a time.`,
    busy: "A check is running. Stop it or wait for it first.",
  },
  comparison: {
    yours: (variable: string) => `Your ${variable}`,
    byTheRules: "By the rules",
    underWay: "under way",
    differs: "differs",
    line: (line: number) => `line ${line}`,
    phaseBack: "Your board, one phase back (←)",
    phaseForward: "Your board, one phase forward (→)",
    writeBack: "One write back (Shift+←)",
    writeForward: "One write forward (Shift+→)",
    play: "Play your board",
    pause: "Pause your board",
    timeline: "Your program's writes",
    ringed: (places: string) => `They differ at ${places}`,
    savePicture: "Save picture",
    variables: "Variables",
    variable: "The variable to show",
    firstDifference: "First difference",
  },
  prints: {
    title: "Compare prints",
    help: "Paste the grids or lines that your program prints for the board that is showing.",
    compare: "Compare",
    comparing: "Comparing…",
    cut: (line: number, moment: string) =>
      `The output ends inside the grid at line ${line}. The boards before it agree as far as: ${moment}.`,
    "no-boards":
      "No board found. Print the grid or the line of marbles, for the input that is showing.",
    "run-too-long": "This run has too many boards to compare. Use a smaller input.",
    found: (forms: [PrintForm, number][], skipped: number) =>
      `Read ${forms.map(([form, boards]) => `${boards} as ${FORMS[form]}`).join(" and ")}.${skipped ? ` Skipped ${skipped} that are not marbles.` : ""}`,
    agrees: "Every board agrees with the rules, to the end of the run.",
    stopsEarly: (moment: string) =>
      `The boards agree, but stop before the end of the run. The last is: ${moment}.`,
    rightScore: (score: number) => `The final number, ${score}, is right.`,
    noScore: (score: number) => `No final score was found: it should be ${score}.`,
    wrongScore: (line: number, printed: string, score: number, moment: string) =>
      `The final number, at line ${line}, is ${printed}, but the score is ${score}. The boards agree as far as: ${moment}.`,
    unfinished: (line: number, undone: string, moment: string) =>
      `The board printed at line ${line} is labelled as ${undone}. The phase that is due: ${moment}.`,
    undone: {
      blizzard: "the blizzard, but still holds the marbles that it hits",
      slide: "the slide, but still has gaps",
      explode: "the explosion, but still holds a run of four or more",
      transform: "the transform, but has not changed",
    },
    matches: "The prints that agree",
    matched: (line: number, moment: string) => `Line ${line}: ${moment}`,
    repeats: "repeats the print before",
    skips: (phases: number) => `skips ${count(phases, "phase")}`,
    earlier: (prints: number) => `Not listed: ${count(prints, "earlier print")}`,
    differs: (line: number, moment: string) =>
      `The board printed at line ${line} fits no phase. The nearest is: ${moment}.`,
    start: "the start",
    right: "Right",
    yours: "Your print",
  },
};

export type CheckWords = typeof words;
