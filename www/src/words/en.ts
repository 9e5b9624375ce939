// Everything the page says, in English. This table is the type that the others must match.

import type { Phase } from "../../pkg/blizzard.js";
import type { Explained } from "../../pkg/internal_tools.js";
import type { BlizzardError, Cast, Warning } from "../state/game.ts";

const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const sentence = (text: string) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
const castName = ({ direction, distance }: Cast) => `${direction} ${distance}`;
const phaseName = ({ kind, wave }: Pick<Phase, "kind" | "wave">) =>
  kind === "explode"
    ? `wave ${wave}`
    : kind === "slide" && wave
      ? `slide after wave ${wave}`
      : kind;

const FORMS = {
  grid: "grids",
  "padded-grid": "grids with padding",
  line: "flat lines",
  "line-with-shark": "flat lines that start with the shark's cell",
};
type Form = keyof typeof FORMS;

export const words = {
  otherLanguage: "한국어",
  theme: "Switch between light and dark",
  close: "Close",
  stop: "Stop",
  loading: "Loading…",
  tryAgain: "Try again",
  reload: "Reload the page",
  failed: (reason: string) => `That did not work (${reason}).`,
  tabs: { play: "Play", check: "Find my bug" },
  copy: "Copy",
  copied: "Copied.",
  copyRefused: "The browser refused the clipboard. The text is selected: copy it yourself.",
  cannotSave: "This browser's storage is blocked or full, so your work is not being saved.",

  board: {
    region: "Board and playback",
    label: "The board. Aim with W, A, S and D, and cast with Enter.",
    line: "The same marbles as one flat line",
    numbers: "Cell numbers (N)",
    zoomIn: "Zoom in (+)",
    zoomOut: "Zoom out (−)",
    zoomFit: "Show the whole board (0)",
  },
  transport: {
    play: "Play",
    pause: "Pause",
    start: "To the start",
    end: "To the end",
    back: "One phase back",
    forward: "One phase forward",
    scrub: "Playhead",
    speed: "Speed",
  },
  story: {
    invitation: "Pick a cell in line with the shark to cast a blizzard, or press play.",
    aim: (cast: Cast, points: number) => `A blizzard ${castName(cast)} would score ${points}.`,
    heading: (cast: number, phase: Pick<Phase, "kind" | "wave">) =>
      `Cast ${cast} · ${phaseName(phase)}`,
    blizzard: (cast: Cast, marbles: number, points: number) =>
      `Ice flies ${castName(cast)} and ${marbles ? `shatters ${count(marbles, "marble")}${points ? `, +${points}` : ", for no points"}` : "hits no marble"}.`,
    noBlizzard: "Distance 0 hits nothing.",
    slide: (cells: number) => `The marbles roll inward to fill ${count(cells, "empty cell")}.`,
    noSlide: "There is no gap to close.",
    oneRun: (length: number, marble: number, points: number) =>
      `A run of ${length} marbles numbered ${marble} explodes, +${points}.`,
    manyRuns: (runs: number, marbles: number, points: number) =>
      `${runs} runs explode at the same moment: ${marbles} marbles, +${points}.`,
    transform: (runs: number, lost: number) =>
      `${runs === 1 ? "The one run becomes" : `Each of ${runs} runs becomes`} its length, then its number${lost ? `; ${lost} marbles fall off the end` : ""}.`,
    noTransform: "No marble is left to transform.",
  },
  score: { now: "Score", final: "Final score" },
  examples: {
    samples: "Samples",
    sample: (number: number) => `Sample ${number}`,
    cascade: "Deep cascade",
    random: "Random",
    size: "Size of a random board or cascade",
  },
  rules: {
    label: "Rules",
    boj: "Baekjoon rules",
    codetree: "CodeTree rules",
    switchTo: (rules: string) => `Use the ${rules}`,
  },
  input: {
    title: "Input",
    undo: "Undo",
    redo: "Redo",
    copy: "Copy the input",
    open: "Open a file",
    empty: "Paste an input or a share link, or drop a file.",
    shortened: "Too long to edit here, so only the start is shown. Pasting replaces all of it.",
    place: (line: number, column: number) => `Line ${line}, column ${column}`,
    showCells: "Show the cells",
    cases: (cases: number) => `${cases} cases`,
    fileTooLarge: (name: string) => `${name} is larger than the limit of 16 MiB.`,
    fileUnreadable: (name: string) => `${name} could not be read.`,
  },
  casts: { title: "Casts", none: "None yet. Cast one on the board.", name: castName },
  share: {
    title: "Share",
    link: "Link",
    copied: "Copied. It holds the board, the casts and this moment.",
    onlyHere:
      "This page is on localhost, so the link opens only on this computer. Others can paste it into the input box of their own copy, or you can publish the site.",
    tooLong: "This board is too large for a link. Send it as a file.",
    download: "Download the input",
    badLink: "This link cannot be opened",
    notShown: "The board on the page is not the one that was shared.",
  },

  tools: { best: "Best cast" },
  best: {
    overlay: "Show each cast's points",
    hint: "Hint",
    nothingScores: "No cast scores now. Plan a few casts ahead.",
    count: "Casts to plan",
    plan: "Plan",
    searching: "Searching",
    found: (score: number, isProved: boolean) =>
      `+${score}, ${isProved ? "proved best" : "the best found so far; not proved best"}.`,
    play: "Play the plan",
  },
  check: {
    editor: "Your solution",
    placeholder: "Paste your solution here, or drop its file.",
    language: "Language of the solution",
    otherLanguage: "Another language",
    undo: "Undo in the code",
    open: "Open a solution",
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
    line: (line: number) => `line ${line}`,
    said: "The error message",
    passed: (runs: number) =>
      `Right on ${runs} inputs: the samples, tiny sharp cases, and generated ones up to the puzzle's limits. That is evidence, not proof.`,
    passedByHand: (runs: number) =>
      `Right on ${count(runs, "tiny input")}. Large boards were not tried; the command tries those too.`,
    reduced: "Reduced input",
    expected: "Right answer",
    actual: "Your answer",
    nothing: "(nothing)",
    consistentWith: "Consistent with",
    consistentWithBoth: "Consistent with two mistakes at once",
    noneFits:
      "No mistake that we know is shown to fit. Print your board after each phase of this input, and compare the prints below.",
    fewAnswers: "This rests on a few answers only, so take it as a lead.",
    changeFirst: "Change before you submit",
    explain: ({ explanation }: Explained) => explanation,
    parting: "Where the boards part",
    showOnBoard: "Show this phase",
    rightBoard: "Right",
    mistakenBoard: "With this mistake",
    after: (whose: string, kind: Phase["kind"], score: number) =>
      `${whose}: after the ${kind === "explode" ? "explosion" : kind}, score ${score}`,
    differingCells: (cells: string) => `The ringed cells differ: ${cells}.`,
    onlyScoreDiffers: "The boards are the same here; the score or the phase is not.",
    byHand: {
      help: "This language cannot run in the browser. The page gives you tiny inputs one at a time, and you type in what your program prints. Or, in a terminal:",
      title: (number: number, total: number) => `Input ${number} of ${total}`,
      answer: "It printed",
      next: "Next",
      crashed: "It crashed",
      neverEnded: "It never ended",
      back: "Back",
      finish: "Finish early",
    },
  },
  prints: {
    title: "Compare prints",
    help: "Paste the grids or lines that your program prints for the board that is showing.",
    compare: "Compare",
    take: "Take what my program prints",
    "no-boards":
      "No board found. Print the grid or the line of marbles, for the input that is showing.",
    "run-too-long": "This run has too many boards to compare. Use a smaller input.",
    found: (forms: [Form, number][], skipped: number) =>
      `Read ${forms.map(([form, boards]) => `${boards} as ${FORMS[form]}`).join(" and ")}.${skipped ? ` Skipped ${skipped} that are not marbles.` : ""}`,
    agrees: "Every board agrees with the rules.",
    differs: (line: number, moment: string) =>
      `The board printed at line ${line} fits no phase. The nearest is: ${moment}.`,
    start: "the start",
    yours: "Your print",
  },

  // The engine words these in English for the command and the bindings too.
  fault: ({ message }: BlizzardError) => sentence(message.replace(/^line \d+, column \d+: /, "")),
  remark: ({ message }: Warning) => sentence(message),
};

export type Words = typeof words;
