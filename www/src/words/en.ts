// Everything the page says, in English. This table is the type that the others must match.

import type { Cast, Direction, InternalFamily, Phase } from "../../pkg/blizzard.js";
import type {
  CellPlace,
  ExplainedAdaptation,
  ExplainedFinding,
  PrintForm,
} from "../../pkg/internal_tools.js";
import { fault, remark } from "./en-engine.ts";

const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const gridPlace = ({ row, column }: CellPlace) => `(${row}, ${column})`;
const castName = ({ direction, distance }: Cast) => `${direction} ${distance}`;
const phaseName = ({ kind, wave }: Pick<Phase, "kind" | "wave">) =>
  kind === "explode"
    ? `wave ${wave}`
    : kind === "slide" && wave
      ? `slide after wave ${wave}`
      : kind;

const FORMS: Record<PrintForm, string> = {
  grid: "grids",
  "padded-grid": "grids with padding",
  line: "flat lines",
  "line-with-shark": "flat lines that start with the shark's cell",
};

export const words = {
  otherLanguage: "한국어",
  theme: "Switch between light and dark",
  close: "Close",
  stop: "Stop",
  loading: "Loading…",
  tryAgain: "Try again",
  reload: "Reload the page",
  newRelease: "A new release is ready, and your work is saved.",
  failed: (reason: string) => `That did not work (${reason}).`,
  tabs: { play: "Play", check: "Find my bug", learn: "Learn" },
  copy: "Copy",
  copied: "Copied.",
  copyRefused: "The browser refused the clipboard. The text is selected: copy it yourself.",
  cannotSave: "This browser's storage is blocked or full, so your work is not being saved.",

  board: {
    region: "Board and playback",
    label: "The board. Aim with W, A, S and D, and cast with Enter.",
    line: "The same marbles as one flat line",
    numbers: "Cell numbers (N)",
    table: "The board, row by row. 0 is an empty cell.",
    shark: "shark",
    tooLargeForTable: "This board is too large for a table. Export copies it as text.",
    zoom: { plus: "Zoom in (+)", minus: "Zoom out (−)", fit: "Show the whole board (0)" },
    readOnlyLabel: "The board",
    old: {
      title: "Old board",
      text: "The input has an error, so this is the last board that could be read.",
      goBack: "Go back to its input",
      useAnyway: "Use the old board",
    },
  },
  refusals: {
    "old-board": (): string =>
      "This is an old board. Correct the input first, so that nothing of it is lost.",
    "cast-limit": (most: number) =>
      `All ${most} casts are used. Undo one, or step back and cast from there.`,
    "read-only": (): string => "This board is for watching. Casts are made in Play.",
  },
  recent: {
    title: "Recent",
    inputs: "Recent inputs",
    solutions: "Recent solutions",
    none: "Nothing yet. Whatever is replaced is kept here.",
    others: "Earlier versions, links and generated boards",
    lines: (lines: number) => count(lines, "line"),
    size: (own: number, others: number, large: number) =>
      `This browser keeps the last ${own} of your own and ${others} others, and one text of over ${large.toLocaleString("en")} characters.`,
    tooLong:
      "The replaced text is too large for Recent. Undo brings it back until you leave the page.",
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
    start: "The starting board. Press play to watch its casts.",
    onceComplete: (cast: number) => `Once cast ${cast} is complete:`,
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
  score: { now: "Score", final: "Final score", oldFinal: "Old board's final score" },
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
    changed: (rules: string) => `Read under the ${rules}, unlike the input before it.`,
    switchTo: (rules: string) => `Use the ${rules}`,
  },
  input: {
    title: "Input",
    undo: "Undo",
    redo: "Redo",
    copy: "Copy the input",
    open: "Open a file",
    invitation: "Paste your own input or a share link here.",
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

  tools: { best: "Best cast", edit: "Edit", export: "Export" },
  best: {
    overlay: "Show each cast's points",
    hint: "Hint",
    nothingScores: "No cast scores now. Plan a few casts ahead.",
    count: "Casts to plan",
    plan: "Plan",
    searching: "Searching",
    startsAt: (turn: number) => (turn ? `After cast ${turn}` : "From the start"),
    found: (score: number, isProved: boolean) =>
      `+${score}, ${isProved ? "proved best" : "the best found so far; not proved best"}.`,
    play: "Play the plan",
  },
  keys: {
    title: "Keys",
    play: "Play or pause",
    step: "One phase back or forward",
    ends: "To the start or the end",
    aim: "Aim a blizzard; again to reach further",
    point: "Point at the previous or next cell",
    cast: "Cast where aimed, or paint where pointed",
    cancel: "Stop aiming",
    zoom: "Zoom in, out, or to fit",
    pan: "Pan",
    numbers: "Cell numbers",
    undo: "Undo and redo",
    help: "This list",
  },
  edit: {
    paint: "Paint",
    painting: "Click or drag on the board to paint. Pick the brush again to put it down.",
    brush: (marble: number): string => (marble ? `Paint ${marble}s` : "Erase"),
    line: "The line, from the shark outward",
    cutDown: "Marbles and reach beyond the smaller board were cut. Undo brings them back.",
    directions: { up: "↑ up", down: "↓ down", left: "← left", right: "→ right" },
    direction: (cast: number) => `Direction of cast ${cast}`,
    distance: (cast: number) => `Distance of cast ${cast}`,
    earlier: (cast: number) => `Move cast ${cast} earlier`,
    later: (cast: number) => `Move cast ${cast} later`,
    remove: (cast: number) => `Delete cast ${cast}`,
    addCast: "Add a cast",
    earlierCasts: "Earlier casts",
    laterCasts: "Later casts",
    generator: "Generate a board of this size",
    family: "Family",
    families: {
      random: "Random",
      scoring: "Casts that score",
      shrinking: "A shrinking line",
      cascade: "Cascades",
      edge: "Cascade to an end",
      "wipe-out": "Wipe-out",
      colliding: "Colliding cascades",
      empty: "Empty",
      sparse: "A few marbles",
      "last-hit": "Last marble hit",
      overflow: "Overflow",
      deepest: "Deepest cascade",
    } satisfies Record<InternalFamily, string>,
    seed: "Seed",
    generate: "Generate",
    download: (extension: string) => `Download ${extension}`,
  },
  export: {
    png: "Board as PNG",
    castGif: "This cast as GIF",
    runGif: "Whole run as GIF",
    cap: (frames: number) => `A GIF has at most ${frames} frames; a longer run plays faster.`,
    drawing: "Drawing frames",
    encoding: "Encoding",
    nothingToRecord: "There is no cast to record yet.",
    text: "Copy as text",
    embed: "Copy embed code",
    embedOnlyHere: "The code points at localhost, so it works only on this computer.",
    openInFull: "Open in full",
  },
  learn: {
    sections: { lesson: "Lesson", methods: "How to code it", challenge: "Daily challenge" },
    tryIt: "Try it:",
    back: "Back",
    next: "Next",
    again: "Start again",
    steps: {
      spiral: {
        title: "The spiral is a line",
        text: "The cells are numbered along one corridor that winds out from the shark. Pull it straight and you get the line under the board. Every rule but the blizzard's aim is about that line.",
        task: "find cell 10 in the line, and see where it lies on the board.",
        done: "Cell 10 is in the outer ring. Neighbours on the grid can be far apart in the line.",
      },
      blizzard: {
        title: "The blizzard",
        text: "A cast has a direction and a distance. It flies straight through the walls and empties each cell on its way. Those marbles score nothing.",
        task: "cast a blizzard that reaches two cells.",
        done: "The cells that were hit are neighbours on the grid, but not in the line.",
      },
      slide: {
        title: "The slide",
        text: "The marbles roll toward the shark until no gap is left. They keep their order, so in code this is just dropping the zeros from a list.",
        task: "step one phase forward.",
        done: "Each marble moved by the number of gaps before it.",
      },
      waves: {
        title: "Waves are simultaneous",
        text: "Every run of 4 or more explodes at the same moment, and each marble scores its number. Then all slide, and it repeats. Removing one run at a time lets marbles meet too early.",
        task: "step through the explosions, both ways, to the end.",
        done: "The rules give 40; one run at a time gives 38. All four samples miss this mistake.",
      },
      transform: {
        title: "The transform",
        text: "When nothing more explodes, each run becomes two marbles: its length, then its number. Here the runs are 2 2 2, then 1, then 3 3.",
        task: "say the six new marbles, then step forward to check.",
        done: "3 2, 1 1, 2 3. The line can get shorter too, so clear the old cells.",
      },
      overflow: {
        title: "Overflow",
        text: "A single marble becomes two, so the line tends to grow. The board has N×N−1 cells, and what does not fit is lost for good.",
        task: "cast any blizzard, and watch the top-left corner.",
        done: "That is the whole puzzle: blizzard, slide, waves, transform.",
      },
    },
    nextExplosion: "Next explosion",
    together: (score: number) => `All at once: ${score}`,
    singly: (score: number) => `One at a time: ${score}`,
    methods: {
      flat: {
        name: "Flat list",
        first: "list",
        second: "next",
        code: [
          "list = the cells along the spiral",
          "for each cast:",
          "set the cells that are hit to 0",
          "repeat until nothing explodes:",
          "rebuild list without its zeros",
          "for each run in list:",
          "if 4 or longer: score it, set it to 0",
          "for each run: add length, number to next",
          "list = next, cut to N×N−1",
          "write list back along the spiral",
        ],
      },
      walk: {
        name: "Grid walk",
        first: "queue (front on the left)",
        second: "stack (top on the right)",
        code: [
          "for each cast:",
          "empty the cells that are hit",
          "slide; while explode: slide; transform",
          "slide:",
          "walk, moving each marble into the queue",
          "walk again, dealing the queue back",
          "explode and transform walk with a stack:",
          "push the marble; another number ends the run",
          "explode: a stack of 4+ scores, its cells empty",
          "transform: queue length, number; deal at the end",
        ],
      },
    },
    cursor: (cell: number, heading: Direction, walked: number, leg: number) =>
      `cursor at cell ${cell}, heading ${heading}, step ${walked} of a leg of ${leg}`,
    challenge: {
      text: (casts: number) =>
        `Everyone gets this board today. Score as much as you can with ${casts} casts.`,
      par: (score: number) => `Par is ${score}, proved best.`,
      left: (score: number, casts: number) =>
        `You have ${score}, and ${count(casts, "cast")} left.`,
      revealed: "These are the best casts. Undo, or a cast on the board, brings your attempt back.",
      over: (score: number) => `You scored ${score}. Undo, or start again.`,
      newDay: "A new day has begun, with a new board.",
      reached: "This reaches it!",
      reveal: "Show the best",
      share: "Share my attempt",
    },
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
      locating: "Looking for the lines",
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
    passed: (runs: number) =>
      `Right on ${runs} inputs: the samples, tiny sharp cases, and generated ones up to the puzzle's limits. That is evidence, not proof.`,
    reduced: "Reduced input",
    expected: "Right answer",
    actual: "Your answer",
    nothing: "(nothing)",
    consistentWith: "Consistent with",
    consistentWithBoth: "Consistent with two mistakes at once",
    noneFits: "No mistake that we know is shown to fit.",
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
    explain: ({ explanation }: ExplainedFinding | ExplainedAdaptation) => explanation,
    divergence: "Where the boards part",
    showOnBoard: "Show this phase",
    rightBoard: "Right",
    mistakenBoard: "With this mistake",
    after: (whose: string, kind: Phase["kind"], score: number) =>
      `${whose}: after the ${kind === "explode" ? "explosion" : kind}, score ${score}`,
    differingCells: (cells: string) => `The ringed cells differ: ${cells}.`,
    onlyScoreDiffers: "The boards are the same here; the score or the phase is not.",
    subject: {
      fromPlay: "Input: yours from Play",
      counterexample: "Input: the counterexample",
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
  watch: {
    moment: (cast: number, { kind, wave }: Pick<Phase, "kind" | "wave">) =>
      cast === 0
        ? "Before the first cast"
        : `After cast ${cast}'s ${kind === "explode" ? `explosion${wave ? ` (wave ${wave})` : ""}` : phaseName({ kind, wave })}`,
    board: (moment: string, variable: string, cell: CellPlace) =>
      `${moment}, \`${variable}\` differs at ${cell.row ? gridPlace(cell) : `cell ${cell.cell}, past the end of the board`}.`,
    look: (name: string, listed: string, lines: number) =>
      `Look at ${name && `\`${name}()\`, `}${lines === 1 ? "line" : "lines"} ${listed}.`,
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
    score: (cast: number, variable: string, found: string, expected: string) =>
      `After cast ${cast} the board is right, but \`${variable}\` holds ${found} and should hold ${expected}.`,
    answer: "The board is right through the last explosion, and the answer is not.",
    notFollowed: "I could not follow your board: no variable held it in a form that I know.",
    onlyRead: "Your board is read correctly. I could not follow it further.",
    agreesUpTo: (moment: string) =>
      `The furthest point at which your board was seen to be right: ${moment}.`,
    rightSpiral: (variable: string) => `Your spiral, \`${variable}\`, is the true one.`,
    noLines: "The trace does not show where the answer goes wrong.",
    unwatchable: {
      "too-large": (size: number, _lines: number) =>
        `The program's board can be watched up to N=${size}.`,
      "too-long": (_size: number, lines: number) =>
        `This run is too long to watch: a trace holds ${lines.toLocaleString("en")} lines.`,
      untraceable: (): string =>
        "This program could not be traced, so its board cannot be watched.",
      changed: (): string =>
        "The program behaves differently when it is traced, so no lines are marked. It may use a value that it never set.",
    },
    yours: (variable: string) => `Your ${variable}`,
    byTheRules: "By the rules",
    reading: "Reading the board",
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

  fault,
  remark,
};

export type Words = typeof words;
