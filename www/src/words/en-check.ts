// What Find my bug says, in English. It loads with that tab, to keep the first screen small.

import type { PrintForm, Rules, Step, StepState, Verdict } from "../../pkg/internal_tools.js";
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
    placeholder: "Paste your code, or drop its file.",
    language: "Language of the solution",
    readAsCpp: "This code does not compile as C, so it was read as C++.",
    otherLanguage: "Another language",
    undo: "Undo in the code",
    detectRules: "Detect the rules",
    open: "Open one solution or several",
    save: "Save the code as a file (Ctrl+S)",
    copy: "Copy the code",
    inGallery: "See an example",
    plainSolution: "Read a plain solution",
    example: "Example with a bug",
    start: "Find my bug",
    runsHere: "It runs in this browser, and your code never leaves this device.",
    download: (megabytes: number) => `The first check downloads ${megabytes} MB.`,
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
      "Press Find my bug, or Ctrl+Enter. You get a verdict for each step of your program, a tiny input that it gets wrong, and the lines to look at.",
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
      sample: "Input: a sample",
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
  starter: {
    offer: "Nothing written yet?",
    open: (language: string) => `Begin with a ${language} starter`,
    replaced: "The code that was here is under Recent.",
  },
  guide: {
    title: (number: number, total: number, name: string) => `Step ${number} of ${total}: ${name}`,
    task: (step: Step) => `Fill in ${step}(), then press Find my bug.`,
    replay: "Play the example again",
    showCode: "Show this step's code",
    rules: {
      spiral: () =>
        "Start at the shark, in the middle, and walk left 1, down 1, right 2, up 2, left 3, and so on. Add each cell's row and column, from 0, to `cells`. Stop at the top left corner.",
      blizzard: (rules) =>
        `From the shark, go \`s\` cells in direction \`d\` (${rules === "boj" ? "1 up, 2 down, 3 left, 4 right" : "0 right, 1 down, 2 left, 3 up"}). Look up each cell's index, and set that item of \`line\` to 0 if \`line\` is that long. ${rules === "boj" ? "These marbles score nothing." : "Count these marbles in `exploded`, since they score."}`,
      slide: () =>
        "The marbles roll toward the shark until no gap is left. So drop every 0 from `line`, and keep the order.",
      explode: () =>
        "A run is a stretch of equal marbles. Set every run of 4 or more to 0, the last run too, and count its marbles in `exploded`. Return whether any run exploded: the main loop then slides and calls this again.",
      score: () =>
        "Each marble that was counted in `exploded` scores its number: a 1 gives one point, a 2 two, and a 3 three. Return the sum.",
      transform: () =>
        "Each run becomes two marbles: its length, then its number. These replace the whole of `line`. The board has `n * n - 1` cells, and marbles beyond those are lost.",
    } as Record<Step, (rules: Rules) => string>,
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
