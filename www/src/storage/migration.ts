// Brings work that an earlier release saved into today's records. An old record goes only once the
// database has its text, so this can be cut off and run again. It must run again anyway, since a
// tab of the earlier release may still be open and writing.

import { linkTo } from "../engine/game.ts";
import { asRules, INPUT, type SavedInput, type SavedItem, SOLUTION } from "./formats.ts";
import type { Recent } from "./recent.ts";
import type { Format, Records } from "./records.ts";
import type { SavedText } from "./saved-text.ts";
import type { SavedWork } from "./saved-work.ts";

const WORK_1 = {
  version: 1,
  defaults: { text: "", rules: "boj", caseIndex: 0, position: 0, board: "" },
};
const SOLUTION_1 = { version: 1, defaults: { code: "", language: "python" } };
const CHALLENGE_1 = { version: 1, defaults: { day: 0, text: "" } };

export function migrate(saved: SavedWork): void {
  const { shared } = saved;
  moveList(shared, "recent-inputs", INPUT, saved.input.recent, withOwnAttempt);
  moveList(shared, "recent-solutions", SOLUTION, saved.solution.recent);

  const attempt = shared.read("attempt", INPUT);
  if (attempt) {
    const target = saved.attempt(String(attempt.day));
    // Only this release names attempts. One without a name is what the old tab has gone on from.
    move("attempt", withOwnAttempt(attempt), target, !target.load()?.name);
  }

  const work = shared.read("work", WORK_1);
  if (work) {
    const { text, caseIndex, position, board } = work;
    const rules = asRules(work.rules);
    const lastGood = { text: board && linkTo(board), rules, caseIndex: 0 };
    move("work", { ...INPUT.defaults, text, rules, caseIndex, position, lastGood }, saved.input);
  }
  const solution = shared.read("solution", SOLUTION_1);
  if (solution) {
    const { code: text, language } = solution;
    move("solution", { ...SOLUTION.defaults, text, language }, saved.solution);
  }
  const challenge = shared.read("challenge", CHALLENGE_1);
  if (challenge)
    move("challenge", { ...INPUT.defaults, ...challenge }, saved.attempt(String(challenge.day)));
}

/** Format 2 filed attempts with the generated boards, which are pruned. */
const withOwnAttempt = (input: SavedInput): SavedInput =>
  input.day && input.origin === "generator" ? { ...input, origin: "user" } : input;

function move<Item extends SavedItem>(
  name: string,
  item: Item,
  target: SavedText<Item>,
  isLatest = !target.load(),
): void {
  target.recent.adopt(name, item);
  if (item.text !== "" && isLatest) target.save(item);
}

function moveList<Item extends SavedItem>(
  records: Records,
  folder: string,
  { defaults }: Format<Item>,
  target: Recent<Item>,
  convert = (item: Item) => item,
): void {
  const format = { version: 2, defaults: { item: defaults, time: 0, isOwn: false } };
  for (const name of records.namesIn(folder)) {
    const old = records.read(name, format);
    if (old)
      target.adopt(name, old.isOwn ? { ...old.item, origin: "user" } : convert(old.item), old.time);
  }
}
