// What each key does, in English. It loads with the list of keys.

export const words = {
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
  check: "In Find my bug: check the code",
  save: "In Find my bug: save the code",
  help: "This list",
};

export type KeyWords = typeof words;
