// What the page says, in English. This table is the type that the others must match.

import type { Cast, Phase } from "../../pkg/blizzard.js";
import { fault, remark } from "./en-engine.ts";

export const count = (number: number, noun: string) =>
  `${number} ${noun}${number === 1 ? "" : "s"}`;
const castName = ({ direction, distance }: Cast) => `${direction} ${distance}`;
export const phaseName = ({ kind, wave }: Pick<Phase, "kind" | "wave">) =>
  kind === "explode"
    ? `wave ${wave}`
    : kind === "slide" && wave
      ? `slide after wave ${wave}`
      : kind;

export const words = {
  pitch: {
    text: "Finds the bug in your solution to Baekjoon 21611, 마법사 상어와 블리자드.",
    action: "Check my code →",
  },
  otherLanguage: "한국어",
  theme: "Switch between light and dark",
  close: "Close",
  stop: "Stop",
  loading: "Loading…",
  tryAgain: "Try again",
  reload: "Reload the page",
  newRelease: "A new release is ready.",
  failed: (reason: string) => `That did not work (${reason}).`,
  downloadFailed: (status: string) =>
    status ? `The download failed (${status}).` : "The download failed. Check your connection.",
  tabs: { play: "Play", check: "Find my bug", learn: "Learn" },
  copy: "Copy",
  copied: "Copied.",
  copyRefused: "The browser refused the clipboard. The text is selected: copy it yourself.",
  cannotSave: "This browser's storage is blocked or full, so your work is not being saved.",
  outdated: "A newer release is in use, so this tab cannot add to Recent.",

  board: {
    differingCells: (cells: string) => `The ringed cells differ: ${cells}.`,
    onlyScoreDiffers: "The boards are the same here; the score or the phase is not.",
    region: "Board and playback",
    label: "The board. Aim with W, A, S and D, and cast with Enter.",
    cell: (cell: number, row: number, column: number) => `#${cell} · row ${row}, column ${column}`,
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
  recent: "Recent",
  transport: {
    play: "Play",
    pause: "Pause",
    start: "To the start",
    end: "To the end",
    back: "One phase back",
    forward: "One phase forward",
    scrub: "Playhead",
    speed: "Speed",
    counter: (cast: number, casts: number) => `Cast ${cast} of ${casts}`,
  },
  story: {
    painting: "Click or drag on the board to paint. Pick the brush again to put it down.",
    invitation: "Pick a cell in the shark's row or column to cast a blizzard, or press play.",
    start: "The starting board. Press play to watch its casts.",
    onceComplete: (cast: number) => `Once cast ${cast} is complete:`,
    aim: (cast: Cast, points: number) => `A blizzard ${castName(cast)} would score ${points}.`,
    heading: (cast: number, phase: Pick<Phase, "kind" | "wave">) =>
      `Cast ${cast} · ${phaseName(phase)}`,
    blizzard: (cast: Cast, marbles: number, points: number) =>
      `Ice flies ${castName(cast)} and ${marbles ? `destroys ${count(marbles, "marble")}${points ? `, +${points}` : ", for no points"}` : "hits no marble"}.`,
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
    size: "A random board of size",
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
    reading: "Reading the input…",
    shortened: "Too long to edit here, so only the start is shown. Pasting replaces all of it.",
    place: (line: number, column: number) => `Line ${line}, column ${column}`,
    showCells: "Show the cells",
    cases: (cases: number) => `${cases} cases`,
    caseOf: (shown: number, cases: number) => `Case ${shown} of ${cases}`,
    fileTooLarge: (name: string) => `${name} is larger than the limit of 16 MiB.`,
    fileUnreadable: (name: string) => `${name} could not be read.`,
  },
  casts: {
    title: "Casts",
    columns: ["d s", "Blizzard", "Points", "Total"],
    none: "None yet. Cast one on the board.",
    name: castName,
    phase: (phase: Pick<Phase, "kind" | "wave">) =>
      phase.kind === "slide" ? "slide" : phaseName(phase),
  },
  share: {
    title: "Share",
    link: "Link",
    copied: "Copied. It holds the board, the casts and this moment.",
    copiedStep: "Copied. It opens this page of Learn.",
    withVerdict:
      "The link holds the verdict too: both answers and the diagnosis, and never the code.",
    onlyHere:
      "This page is on localhost, so the link opens only on this computer. Others can paste it into the input box of their own copy, or you can publish the site.",
    tooLong: "This board is too large for a link. Send it as a file.",
    download: "Download the input",
    badLink: "This link cannot be opened",
    notShown: "The board on the page is not the one that was shared.",
  },

  tools: { best: "Best cast", edit: "Edit", export: "Export", more: "More" },
  keys: "Keys",
  export: { openInFull: "Open in full" },
  fault,
  remark,
};

export type Words = typeof words;
