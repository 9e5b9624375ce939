// The list of keys.

import { h } from "../ui/dom.ts";
import { openDialog } from "../ui/notices.ts";
import { currentWords } from "../ui/preferences.ts";

const KEYS = {
  play: ["Space"],
  step: ["←", "→"],
  ends: ["Home", "End"],
  aim: ["W", "A", "S", "D"],
  point: [",", "."],
  cast: ["Enter"],
  cancel: ["Esc"],
  zoom: ["+", "−", "0"],
  pan: ["Shift + ←↑↓→"],
  numbers: ["N"],
  undo: ["Ctrl + Z", "Ctrl + Y"],
  help: ["?"],
};

export function listKeys(): void {
  const { title, ...meanings } = currentWords().keys;
  const entries = Object.entries(KEYS).flatMap(([action, keys]) => [
    h("dt", {}, ...keys.map((key) => h("kbd", {}, key))),
    h("dd", {}, meanings[action as keyof typeof KEYS]),
  ]);
  openDialog(title, h("dl", { className: "keys" }, ...entries));
}
