// Everything the page says, in English. This table is the type that the others must match.

import type { Phase } from "../../pkg/blizzard.js";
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

export const words = {
  otherLanguage: "한국어",
  theme: "Switch between light and dark",
  close: "Close",
  copy: "Copy",
  copied: "Copied.",
  copyRefused: "The browser refused the clipboard. The text is selected: copy it yourself.",
  cannotSave: "This browser's storage is blocked or full, so your work is not being saved.",

  board: {
    region: "Board and playback",
    label: "The board. Aim with W, A, S and D, and cast with Enter.",
    line: "The same marbles as one flat line",
    numbers: "Cell numbers (N)",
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

  // The engine words these in English for the command and the bindings too.
  fault: ({ message }: BlizzardError) => sentence(message.replace(/^line \d+, column \d+: /, "")),
  remark: ({ message }: Warning) => sentence(message),
};

export type Words = typeof words;
