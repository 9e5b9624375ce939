// Random actions in two tabs over one storage. No settled text may be lost.

import { expect, test } from "vitest";
import { internal_generate } from "../../pkg/blizzard.js";
import { inspect, linkTo } from "../../src/engine/game.ts";
import { Solution } from "../../src/features/check/solution.ts";
import { RECENT_SIZES } from "../../src/storage/recent.ts";
import { SavedWork } from "../../src/storage/saved-work.ts";
import { jumpTo } from "../../src/workspace/playback.ts";
import { sample, sourceOf } from "../../src/workspace/reading.ts";
import { castHere, refusalOf } from "../../src/workspace/rewriting.ts";
import { fromSaved, savingTo } from "../../src/workspace/saving.ts";
import { Workspace } from "../../src/workspace/workspace.ts";
import { MemoryStorage, seeded } from "./helpers.ts";

function openTab(shared, own = new MemoryStorage()) {
  const saved = new SavedWork(
    () => shared,
    () => own,
  );
  const input = saved.input.load();
  const play = new Workspace(
    input ? fromSaved(input) : { source: sample(0) },
    savingTo(saved.input),
  );
  return { saved, own, play, solution: new Solution(saved) };
}

/** Each takes a tab, a number that no other action gets, and the generator. */
const board = (id) => internal_generate("random", "boj", 5, 2, id);
const typed = ({ play }, text, kind) =>
  play.change({ source: { ...play.state.source, text, origin: "user" } }, kind);
const ACTIONS = {
  paste: ({ play }, id) => play.open(sourceOf(`# input ${"i".repeat(id)}\n${board(id)}`, "user")),
  pasteTypo: ({ play }, id) => play.open(sourceOf(`5 1\n1 2 ${id + 4}\n1 1\n1 1`, "user")),
  sample: ({ play }, id) => play.open(sample(id % 4)),
  random: ({ play }, id) => play.open(sourceOf(board(id), "generator")),
  link: ({ play }, id) =>
    play.open(sourceOf(linkTo(inspect(board(id), {}, (game) => game.link(0)).fact), "link")),
  type(tab, id) {
    typed(tab, `${tab.play.state.source.text}\n#`, "revise");
    typed(tab, `${tab.play.state.source.text} ${"t".repeat(id)}`, "edit");
  },
  clear: (tab) => typed(tab, "", "replace"),
  cast({ play }, _id, pick) {
    jumpTo(play, pick(play.state.game.end + 1));
    if (!refusalOf(play, 1)) castHere(play, [{ direction: "left", distance: 1 }]);
  },
  rules: ({ play }, id) =>
    play.change({ source: { ...play.state.source, rules: id % 2 ? "boj" : "codetree" } }, "adjust"),
  undo: ({ play }) => play.undo(),
  redo: ({ play }) => play.redo(),
  restore({ play, saved }, _id, pick) {
    const entries = saved.input.recent.list();
    if (entries.length > 0) play.change(fromSaved(entries[pick(entries.length)].item), "replace");
  },
  pasteCode: ({ solution }, id) => solution.write(`print(${id})`, "replace"),
  typeCode({ solution }, id) {
    solution.write(`${solution.state.text}\n`, "revise");
    solution.write(`${solution.state.text}# ${id}`, "edit");
  },
  example: ({ solution }) =>
    solution.restore({ text: "example", language: "python", origin: "sample" }),
  language: ({ solution }, id) => solution.choose(id % 2 ? "java" : "cpp"),
};

/** Plays `length` actions, and after each calls `check` with what has been settled and what is kept. */
function playRandomly(seed, length, check) {
  const [shared, pick] = [new MemoryStorage(), seeded(seed)];
  const tabs = [openTab(shared), openTab(shared)];
  const names = [...Object.keys(ACTIONS), "reload", "reopen"];
  const [log, settled] = [[], { input: new Map(), solution: new Map() }];
  for (let id = 0; id < length; id++) {
    const [at, name] = [pick(2), names[pick(names.length)]];
    log.push(`${name} in tab ${at}`);
    const before = tabs[at].play.state.source.text;
    if (name === "reload") tabs[at] = openTab(shared, tabs[at].own);
    else if (name === "reopen") tabs[at] = openTab(shared);
    else ACTIONS[name](tabs[at], id, pick);

    const { play, solution } = tabs[at];
    // A text that a cast made is not settled: the next cast only adds to it, or see the last test.
    if (name === "cast" && settled.input.get(before) === "cast") settled.input.delete(before);
    for (const [kind, { text, origin }] of [
      ["input", play.state.source],
      ["solution", solution.state],
    ]) {
      const isNew = !settled[kind].has(text) && !["undo", "redo"].includes(name);
      if (
        origin === "user" &&
        text.trim() !== "" &&
        isNew &&
        !["rules", "reload", "reopen"].includes(name)
      )
        settled[kind].set(text, name);
    }
    // What a new tab finds is what survives when both are closed.
    const { saved } = openTab(shared);
    for (const kind of ["input", "solution"]) {
      const recent = saved[kind].recent.list();
      const kept = [saved[kind].load()?.text, ...recent.map(({ item }) => item.text)];
      check({
        kind,
        settled: settled[kind],
        kept,
        recent,
        story: `seed ${seed}: ${log.join(", ")}`,
      });
    }
  }
}

test("every text that was ever settled is saved or in Recent, until Recent is full", () => {
  let checked = 0;
  for (let seed = 1; seed <= 150; seed++) {
    playRandomly(seed, 40, ({ settled, kept, recent, story }) => {
      const own = recent.filter(({ isOwn }) => isOwn).length;
      if (own >= RECENT_SIZES.own || recent.length - own >= RECENT_SIZES.other) return;
      checked += settled.size;
      expect(
        [...settled.keys()].filter((text) => !kept.includes(text)),
        story,
      ).toEqual([]);
    });
  }
  expect(checked).toBeGreaterThan(20_000);
});

test("in a long run Recent keeps to its size, and the latest texts are in it", () => {
  for (let seed = 1; seed <= 3; seed++) {
    playRandomly(seed, 400, ({ settled, kept, recent, story }) => {
      expect(recent.length, story).toBeLessThanOrEqual(RECENT_SIZES.own + RECENT_SIZES.other);
      expect(
        [...settled.keys()].slice(-3).filter((text) => !kept.includes(text)),
        story,
      ).toEqual([]);
    });
  }
});

test("no number of casts, links or random boards pushes out the user's own input", () => {
  const tab = openTab(new MemoryStorage());
  const pick = seeded(1);
  ACTIONS.paste(tab, 1);
  const { text } = tab.play.state.source;
  for (let id = 0; id < 60; id++) ACTIONS.cast(tab, id, pick);
  for (let id = 0; id < 60; id++) {
    ACTIONS[id % 2 ? "link" : "random"](tab, id);
    ACTIONS.cast(tab, id, pick);
  }
  expect(tab.saved.input.recent.list().map(({ item }) => item.text)).toContain(text);
});

test("casts that a cast replaces stay in Recent", () => {
  const { play, saved } = openTab(new MemoryStorage());
  castHere(play, [
    { direction: "left", distance: 1 },
    { direction: "up", distance: 2 },
  ]);
  const { text } = play.state.source;
  castHere(play, [{ direction: "down", distance: 1 }]);
  expect(saved.input.recent.list().map(({ item }) => item.text)).toEqual([text]);
});
