// Brings work that an earlier release saved into today's records.

import { linkTo } from "../engine/game.ts";
import { asRules, INPUT } from "./formats.ts";
import type { Format, Records } from "./records.ts";
import type { Origin, SavedText } from "./saved-text.ts";
import type { SavedWork } from "./saved-work.ts";

const WORK_1 = {
  version: 1,
  defaults: { text: "", rules: "boj", caseIndex: 0, position: 0, board: "" },
};
const SOLUTION_1 = { version: 1, defaults: { code: "", language: "python" } };
const CHALLENGE_1 = { version: 1, defaults: { day: 0, text: "" } };

export function migrate(saved: SavedWork): void {
  const { shared } = saved;
  move(shared, "work", WORK_1, saved.input, ({ text, caseIndex, position, board, ...old }) => {
    const rules = asRules(old.rules);
    const lastGood = { text: board && linkTo(board), rules, caseIndex: 0 };
    return { ...INPUT.defaults, text, rules, caseIndex, position, lastGood };
  });
  move(shared, "solution", SOLUTION_1, saved.solution, ({ code, language }) => ({
    text: code,
    language,
    origin: "user" as const,
  }));
  move(shared, "challenge", CHALLENGE_1, saved.attempt, (old) => ({ ...INPUT.defaults, ...old }));
}

function move<Old extends object, Item extends { text: string; origin: Origin }>(
  records: Records,
  name: string,
  format: Format<Old>,
  target: SavedText<Item>,
  convert: (old: Old) => Item,
): void {
  const old = records.read(name, format);
  if (!old) return;
  // The old record goes first, since a large text may not fit twice.
  records.remove(name);
  const item = convert(old);
  // A tab of the earlier release that stayed open can write its record again after this one has.
  if (target.load()) target.keep(item);
  else if (item.text !== "") target.change(item, item, "replace");
  if (records.status.state.hasUnsaved) records.write(name, format, old);
}
