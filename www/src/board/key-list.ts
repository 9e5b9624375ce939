// The list of keys.

import "./key-list.css";
import { h } from "../ui/dom.ts";
import { openDialog } from "../ui/notices.ts";
import { currentWords, preferences } from "../ui/preferences.ts";
import { words as en } from "../words/en-keys.ts";
import { words as ko } from "../words/ko-keys.ts";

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
  check: ["Ctrl + Enter"],
  save: ["Ctrl + S"],
  help: ["?"],
};

export function openKeyList(): void {
  if (document.querySelector("dialog .keys")) return;
  const meanings = { en, ko }[preferences.state.language];
  const entries = Object.entries(KEYS).flatMap(([action, keys]) => [
    h("dt", {}, ...keys.map((key) => h("kbd", {}, key))),
    h("dd", {}, meanings[action as keyof typeof KEYS]),
  ]);
  openDialog(currentWords().keys, h("dl", { className: "keys" }, ...entries));
}
