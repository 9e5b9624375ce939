// A workspace as a saved record, and back.

import { asRules, INPUT, type SavedInput } from "../storage/formats.ts";
import type { SavedText } from "../storage/saved-text.ts";
import type { Source } from "./reading.ts";
import type { Version, WorkspaceOptions } from "./workspace.ts";

export function toSaved({ source, position = 0, lastGood }: Version): SavedInput {
  const { text, rules, caseIndex } = lastGood ?? INPUT.defaults.lastGood;
  const { verdict = "", name = "" } = source;
  return {
    ...INPUT.defaults,
    ...source,
    verdict,
    name,
    position,
    lastGood: { text, rules, caseIndex },
  };
}

export function fromSaved(saved: SavedInput): Version {
  const restored = ({ text, rules, caseIndex }: SavedInput["lastGood"]): Source => ({
    text,
    rules: asRules(rules),
    caseIndex: Math.max(0, Math.floor(caseIndex)),
    origin: saved.origin,
  });
  const lastGood = saved.lastGood.text === "" ? undefined : restored(saved.lastGood);
  return {
    source: { ...restored(saved), verdict: saved.verdict, name: saved.name },
    position: saved.position,
    lastGood,
  };
}

export function savingTo(saved: SavedText<SavedInput>): WorkspaceOptions {
  return { onChange: (before, after, kind) => saved.change(toSaved(before), toSaved(after), kind) };
}
