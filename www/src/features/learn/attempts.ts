// The user's attempt at each day's challenge, as it is saved.

import type { ChangeKind } from "../../storage/drafts.ts";
import { INPUT, type SavedInput } from "../../storage/formats.ts";
import { keyOf } from "../../storage/revision.ts";
import type { SavedWork } from "../../storage/saved-work.ts";
import { type Source, sourceOf } from "../../workspace/reading.ts";
import { toSaved } from "../../workspace/saving.ts";
import type { Version } from "../../workspace/workspace.ts";
import { challengeOf, type Day } from "./day.ts";
import { tabWords } from "./words.ts";

/** A link from another release may bring another board for the same day. */
const idOf = ({ day, board }: Day) =>
  board === challengeOf(day).board ? String(day) : `${day}-${keyOf(board)}`;

export const startOf = ({ board }: Day): Source => sourceOf(board, "sample");

export function loadAttempt(saved: SavedWork, challenge: Day): Source {
  const attempt = saved.attempt(idOf(challenge)).load();
  return attempt ? sourceOf(attempt.text, attempt.origin) : startOf(challenge);
}

/** An attempt is the user's own work, so one that is replaced stays on the Recent list. */
export function saveAttempt(
  saved: SavedWork,
  challenge: Day,
  [before, after]: [Version, Version],
  kind: ChangeKind,
): void {
  const { day, board } = challenge;
  const name = tabWords().challenge.name(String(day).replace(/(..)(..)$/, "-$1-$2"));
  const record = (version: Version): SavedInput => {
    const origin = version.source.text === board ? "sample" : "user";
    return { ...toSaved(version), origin, name, day };
  };
  saved.attempt(idOf(challenge)).change(record(before), record(after), kind);
}

/** The days whose own challenge has an attempt. */
export function attemptedDays({ shared }: SavedWork): number[] {
  return shared.namesIn("attempts").flatMap((name) => {
    const attempt = shared.read(name, INPUT);
    return attempt?.origin === "user" && name === `attempts/${attempt.day}` ? [attempt.day] : [];
  });
}
