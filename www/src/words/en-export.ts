// What Export says, in English. It loads with that tool, to keep the first screen small.

import type { Phase } from "../../pkg/blizzard.js";
import { count, phaseName } from "./en.ts";

export const words = {
  pictures: "Save as PNG",
  png: "This moment",
  sheet: "Every phase",
  spiral: "Numbered spiral",
  animations: "Save as GIF",
  castGif: "This cast",
  runGif: "Whole run",
  size: "Width of a GIF",
  cap: (frames: number) => `Up to ${count(frames, "frame")}; a longer run plays faster.`,
  blog: "For a blog",
  embed: "Copy embed code",
  linkedGif: "GIF with a link",
  text: "Copy as text",
  withNumbers: "With cell numbers",
  drawing: "Drawing frames",
  encoding: "Encoding",
  noCast: "There is no cast to show yet.",
  onlyHere: "It points at localhost, so it works only on this computer.",
  ifNotSaved: "If no file was saved, press and hold the picture, or right-click it.",
  markdown: "Markdown",
  markdownHelp:
    "For velog and other sites that allow no iframe. Upload the GIF, paste this Markdown, and put the GIF’s address in place of its file name.",

  // In the pictures, and about them.
  opening: (cast: number) => (cast ? `Cast ${cast} · start` : "Starting board"),
  cast: (cast: number) => `Cast ${cast}`,
  start: "Start",
  phase: (phase: Pick<Phase, "kind" | "wave">) =>
    phaseName(phase).replace(/^./, (first) => first.toUpperCase()),
  leftOut: (phases: number) => count(phases, "more phase"),
  asLine: "The same phases as a flat line",
  ofBoard: (size: number) => `The ${size}×${size} board`,
  ofSheet: (cast: number) => `Every phase of cast ${cast}`,
  ofSpiral: (size: number, isPart: boolean) =>
    `The cell numbers of ${isPart ? `the middle ${size}×${size}` : `the ${size}×${size} board`}`,
  ofCast: (cast: number) => `Cast ${cast} in motion`,
  ofRun: "The whole run in motion",
};

export type ExportWords = typeof words;
