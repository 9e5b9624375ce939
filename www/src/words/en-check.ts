// What Find my bug says, in English. It loads with that tab, to keep the first screen small.

import type { Phase } from "../../pkg/blizzard.js";
import type {
  CellPlace,
  Coverage,
  ExplainedAdaptation,
  ExplainedAdvice,
  Finding,
  PrintForm,
} from "../../pkg/internal_tools.js";
import { count, phaseName } from "./en.ts";

const gridPlace = ({ row, column }: CellPlace) => `(${row}, ${column})`;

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
    linesCutShort: "The search for the lines did not finish. Press Find my bug to try again.",
    otherLanguage: "Another language",
    undo: "Undo in the code",
    detectRules: "Detect the rules",
    judgedBy: (rules: string) => `Judged by the ${rules}.`,
    switchedRules: (rules: string) =>
      `It gets more answers right under the ${rules}, so it was judged by those.`,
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
      compiling: "Compiling",
      testing: "Testing",
      diagnosing: "It fails. Comparing with known mistakes",
      reducing: "Reducing the input",
      locating: "Looking for the lines",
      timing: "Timing a plain solution",
      running: "Running",
      watching: "Following its board",
      waiting: "Waiting for your answers",
    },
    verdicts: {
      passed: "Passed",
      "passed-with-changes": "Right answers, but a judge would reject it as it is",
      "wrong-answer": "Wrong answer",
      crash: "Crash",
      timeout: "Time-out",
      "output-limit": "Too much output",
      "compile-error": "Compile error",
    },
    lines: (listed: string, lines: number) => `${lines === 1 ? "line" : "lines"} ${listed}`,
    run: "Run on this input",
    invitation:
      "Paste your solution and press Find my bug. It looks for a tiny input that the program gets wrong, then follows the program's own board to the lines where that happens.",
    shouldBe: (actual: string, expected: number) => `: ${actual}, should be ${expected}`,
    samples: "Samples",
    sample: (number: number, isRight: boolean | undefined) =>
      `Sample ${number}: ${isRight === undefined ? "not run" : isRight ? "right" : "wrong"}`,
    trial: {
      right: "Right on this input",
      failed: (verdict: string) => `${verdict} on this input`,
      outside: "A right program may answer differently.",
      translated: (rules: string) =>
        `The input's direction codes were changed to those of the ${rules}.`,
      time: "Time in this browser",
      output: "Output",
    },
    said: "The error message",
    passed: ({ samples, pack, generated, largestSize, mostCasts }: Coverage) =>
      `Right on the ${samples} samples, ${pack} small edge cases and ${generated} generated inputs, up to N=${largestSize} with ${count(mostCasts, "cast")}.`,
    notJudged:
      "Not judged: memory, and your judge's own time limit. A pass is evidence, not proof.",
    slowest: (size: number, casts: number, milliseconds: number) =>
      `Its slowest input, N=${size} with ${count(casts, "cast")}, took ${milliseconds} ms.`,
    ratio: (ratio: string) => `That is ${ratio} times as long as a plain solution takes here.`,
    tooSlow:
      "It may be too slow for a judge. Each slide and each scan should be one pass over the line.",
    showInput: "Show this input",
    shareVerdict: "Share this verdict",
    also: (verdict: string) => `Also: ${verdict.toLowerCase()}`,
    reduced: "Reduced input",
    unreduced: "Failing input",
    runAgain: "When run again",
    noScore: "No score",
    expected: "Right answer",
    actual: "Your answer",
    nothing: "(nothing)",
    consistentWith: {
      alone: "Consistent with",
      together: "Consistent with these mistakes at once",
      partly: "Consistent with",
    },
    or: "Or:",
    thereIsMore: "There is more: some of its answers are wrong in another way.",
    thisIsMore: "There is more: that shows on other inputs, and this one is wrong in another way.",
    finding: ({ en }: Finding) => en,
    noneFits: "No known mistake matches.",
    tryPrints: "Print your board after each phase of this input, and compare the prints below.",
    codeChanged: "The code has changed since this check, or its settings have",
    earlierVerdict: (verdict: string) =>
      `Before the change: ${verdict}. Check again for a verdict on what is here now.`,
    printedFirst: "The start of what it printed",
    cannotRun: "This program cannot run here",
    notYourFault:
      "It uses something that the browser's runtime lacks. That says nothing about whether it is right.",
    startFailed: (reason: string) => `The runtime did not start in this browser (${reason}).`,
    otherWays: "Run it on your own computer and type in its answers, or use the command:",
    fewAnswers: "This rests on a few answers only, so take it as a lead.",
    changeFirst: "Change before you submit",
    explain: ({ explanation }: ExplainedAdvice | ExplainedAdaptation) => explanation,
    divergence: "First difference",
    showOnBoard: "Show this phase",
    rightBoard: "Right",
    mistakenBoard: "With this mistake",
    after: (whose: string, kind: Phase["kind"], score: number) =>
      `${whose}: after the ${kind === "explode" ? "explosion" : kind}, score ${score}`,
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
      rightSoFar: (runs: number, total: number) =>
        `Right on ${runs} of ${total} inputs so far. That is not a pass yet.`,
      goOn: "With the answers to all the inputs, the mistake can often be named.",
      passed: (runs: number) =>
        `Right on ${runs} tiny inputs. Large boards were not tried; the command tries those too.`,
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
  group: {
    chooseFolder: "Check a folder",
    title: (done: number, total: number) => `Solutions: ${done} of ${total} checked`,
    columns: { file: "File", verdict: "Verdict", mistake: "Mistake", link: "Link" },
    open: "Open",
    openCode: (name: string) => `Open ${name} in the editor`,
    states: {
      waiting: "Waiting",
      checking: "Checking",
      stopped: "Not checked",
      unreadable: "The file cannot be read",
      "not-runnable": "This language cannot run here",
    },
    andMore: "There is more.",
    slow: (ratio: string) => `Slow: ${ratio} times a plain solution.`,
    copy: "Copy the table",
    resume: "Check the rest",
    close: "Close",
    none: "No solution is there: the known kinds are .py, .cpp, .c, .java and .js.",
    tooMany: (files: number, most: number) =>
      `That is ${files} solutions. Choose at most ${most} at a time.`,
    busy: "A check is running. Stop it or wait for it first.",
  },
  shared: {
    title: (verdict: string) => `Shared verdict: ${verdict.toLowerCase()}`,
    actual: "The program's answer",
    source:
      "This is what the link says about a program on this input. The code is not in the link.",
    unreadable:
      "This link also held a verdict, which is cut short or from a newer version. Its board is whole.",
  },
  watch: {
    moment: (cast: number, { kind, wave }: Pick<Phase, "kind" | "wave">) =>
      cast === 0
        ? "Before the first cast"
        : `After cast ${cast}'s ${kind === "explode" ? `explosion${wave ? ` (wave ${wave})` : ""}` : phaseName({ kind, wave })}`,
    board: (moment: string, variable: string, cell: CellPlace) =>
      `${moment}, \`${variable}\` differs at ${cell.row ? gridPlace(cell) : `cell ${cell.cell}, past the end of the board`}.`,
    look: (name: string, listed: string, lines: number) =>
      `Look at ${name && `\`${name}()\`, `}${lines === 1 ? "line" : "lines"} ${listed}.`,
    lookAlso: (listed: string, lines: number) =>
      `Then ${lines === 1 ? "line" : "lines"} ${listed}.`,
    firstCell: ({ cell, row, column }: CellPlace) =>
      row ? `Row ${row}, column ${column}, counting from 1, is cell ${cell}.` : "",
    cell: (cell: CellPlace) => `${cell.cell}${cell.row ? ` ${gridPlace(cell)}` : ""}`,
    otherCells: (listed: string) => `Other cells that differ: ${listed}.`,
    writer: (line: number) => `Line ${line} last wrote it.`,
    noWriter: "Nothing wrote a new value there in this phase.",
    spiral: (variable: string, cell: number) =>
      `Your spiral, \`${variable}\`, leaves the true one at cell ${cell}.`,
    spiralDetail: (right: CellPlace, found: CellPlace | undefined) =>
      `That cell is at ${gridPlace(right)}, counting from 1. ${found ? `Yours is at ${gridPlace(found)}.` : "Yours has no such cell on the board."}`,
    longSpiral: (variable: string) => `Your spiral, \`${variable}\`, goes on past the last cell.`,
    longSpiralDetail: (last: number, again: CellPlace) =>
      `The true one ends at cell ${last}, in the top-left corner. Yours then reads ${gridPlace(again)} again. Rows and columns count from 1.`,
    score: (cast: number, variable: string, found: string, expected: string) =>
      `After cast ${cast} the board is right, but \`${variable}\` holds ${found} and should hold ${expected}.`,
    answer: "The board is right through the last explosion, and the answer is not.",
    notFollowed: "I could not follow your board: no variable held it in a form that I know.",
    onlyRead: (variable: string) =>
      `\`${variable}\` holds the board as it was given. I could not follow it further.`,
    agreesUpTo: (moment: string) =>
      `The furthest point at which your board was seen to be right: ${moment}.`,
    rightSpiral: (variable: string) => `Your spiral, \`${variable}\`, is the true one.`,
    otherInput: "This was seen on another input that your program fails, not on the smallest one:",
    noLines: "The trace does not show where the answer goes wrong.",
    unwatchable: {
      "too-large": (size: number, _lines: number) =>
        `The program's board can be watched up to N=${size}.`,
      "too-long": (_size: number, lines: number) =>
        `This run is too long to watch: a trace holds ${lines.toLocaleString("en")} lines.`,
      "timed-out": (): string => "This run timed out, so its board cannot be watched.",
      untraceable: (): string =>
        "This program could not be traced, so its board cannot be watched.",
      changed: (): string =>
        "The program behaves differently when it is traced, so no lines are marked. It may use a value that it never set.",
    },
    yours: (variable: string) => `Your ${variable}`,
    byTheRules: "By the rules",
    reading: "Reading the board",
    spiralStep: "The spiral",
    underWay: "under way",
    agrees: "agrees",
    differs: "differs",
    line: (line: number) => `line ${line}`,
    phaseBack: "Your board, one phase back (←)",
    phaseForward: "Your board, one phase forward (→)",
    writeBack: "One write back (Shift+←)",
    writeForward: "One write forward (Shift+→)",
    play: "Play your board",
    pause: "Pause your board",
    timeline: "Your program's writes",
    variable: "The variable to watch",
    firstDifference: "First difference",
  },
  prints: {
    title: "Compare prints",
    help: "Paste the grids or lines that your program prints for the board that is showing.",
    compare: "Compare",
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
    yours: "Your print",
  },
};

export type CheckWords = typeof words;
