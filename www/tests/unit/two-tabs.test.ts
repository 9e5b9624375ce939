// Random actions in two tabs over one storage. Every own text that was not deleted can be reached.

import { expect, test } from "vitest";
import { internal_generate } from "../../pkg/blizzard.js";
import { inspect, linkTo } from "../../src/engine/game.ts";
import { Solution } from "../../src/features/check/editor/solution.ts";
import { MOST_GENERATED } from "../../src/storage/database.ts";
import { entriesOf } from "../../src/storage/recent-entries.ts";
import { keyOf } from "../../src/storage/revision.ts";
import { jumpTo } from "../../src/workspace/playback.ts";
import { sample, sourceOf } from "../../src/workspace/reading.ts";
import { castHere, refusalOf } from "../../src/workspace/rewriting.ts";
import { fromSaved, savingTo } from "../../src/workspace/saving.ts";
import { Workspace } from "../../src/workspace/workspace.ts";
import { MemoryStorage, newBrowser, openWork, textsOn } from "./browser.ts";
import { seeded } from "./helpers.ts";

async function openTab(shared, own = new MemoryStorage()) {
  const saved = await openWork(shared, own);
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
    play.open(sourceOf(linkTo(inspect(board(id), "boj", (game) => game.link(0)).fact), "link")),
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
  async restore({ play, saved }, _id, pick) {
    const { recent } = saved.input;
    const items = await recent.items((await recent.list()).map(({ key }) => key).sort());
    if (items.size > 0) play.change(fromSaved([...items.values()][pick(items.size)]), "replace");
  },
  pasteCode: ({ solution }, id) => solution.write(`print(${id})`, "replace"),
  typeCode({ solution }, id) {
    solution.write(`${solution.state.text}\n`, "revise");
    solution.write(`${solution.state.text}# ${id}`, "edit");
  },
  example: ({ solution }) =>
    solution.restore({ text: "example", language: "python", name: "", origin: "sample" }),
  language: ({ solution }, id) => solution.choose(id % 2 ? "java" : "cpp"),
};

/** The texts that the dialog of a new tab offers, and so what outlasts closing every tab. */
async function reachable(shared, kind) {
  const { recent } = (await openWork(shared))[kind];
  const revisions = entriesOf(await recent.list()).flatMap((it) => [...it.main, ...it.earlier]);
  const items = await recent.items(revisions.map(({ key }) => key));
  return [...items.values()].map(({ text }) => text);
}

/** Plays `length` actions, and gives how many texts were looked for. */
async function playRandomly(seed, length) {
  const shared = newBrowser();
  const pick = seeded(seed);
  const tabs = [await openTab(shared), await openTab(shared)];
  const names = [...Object.keys(ACTIONS), "reload", "reopen", "delete"];
  const log = [];
  /** Each own text, with the action that made it. */
  const own = { input: new Map(), solution: new Map() };
  let checked = 0;
  for (let id = 0; id < length; id++) {
    const at = pick(2);
    const name = names[pick(names.length)];
    log.push(`${name} in tab ${at}`);
    const before = tabs[at].play.state.source.text;
    if (name === "reload") tabs[at] = await openTab(shared, tabs[at].own);
    else if (name === "reopen") tabs[at] = await openTab(shared);
    else if (name === "delete") {
      const kind = pick(2) ? "input" : "solution";
      const text = [...own[kind].keys()][pick(own[kind].size)] ?? "";
      await tabs[at].saved[kind].delete([keyOf(text)]);
      own[kind].delete(text);
    } else await ACTIONS[name](tabs[at], id, pick);

    const { source } = tabs[at].play.state;
    // A text that a cast made goes on as its next form, with one cast more or less.
    const isRecast = ["cast", "undo", "redo"].includes(name) && source.text !== before;
    if (isRecast && own.input.get(before) === "cast") own.input.delete(before);
    if (["paste", "pasteTypo", "link", "type"].includes(name)) own.input.set(source.text, name);
    const isOwnCast = name === "cast" && source.origin === "user" && source.text !== before;
    if (isOwnCast && !own.input.has(source.text)) own.input.set(source.text, name);
    if (name.endsWith("Code")) own.solution.set(tabs[at].solution.state.text, name);

    // Looking settles the drafts and completes the writes, so most actions follow without it.
    if (pick(8) > 0 && id < length - 1) continue;
    for (const kind of ["input", "solution"]) {
      const found = await reachable(shared, kind);
      const lost = [...own[kind].keys()].filter((text) => !found.includes(text));
      expect(lost, `seed ${seed}: ${log.join(", ")}`).toEqual([]);
      checked += own[kind].size;
    }
  }
  await Promise.all(tabs.map(({ saved }) => saved.flush()));
  return checked;
}

test("every own text that was not deleted can be reached", async () => {
  let checked = 0;
  for (let seed = 1; seed <= 100; seed++) checked += await playRandomly(seed, 40);
  expect(checked).toBeGreaterThan(3000);
});

test("that holds in a long run too, in which generated boards are pruned", async () => {
  expect(await playRandomly(1, 900)).toBeGreaterThan(10_000);
});

const entriesIn = async ({ saved }) => entriesOf(await saved.input.recent.list());

test("only generated boards are pruned", async () => {
  const tab = await openTab(newBrowser());
  const own = [];
  for (let id = 0; id < MOST_GENERATED + 10; id++) {
    for (const action of [ACTIONS.paste, ACTIONS.link]) {
      action(tab, 1000 + own.length);
      own.push(tab.play.state.source.text);
    }
    ACTIONS.random(tab, id);
  }
  const texts = await textsOn(tab.saved.input);
  expect(texts).toEqual(expect.arrayContaining([...own, tab.play.state.source.text]));
  expect(texts).toHaveLength(own.length + MOST_GENERATED);
});

test.each(["paste", "sample"])("a cast and Undo leave nothing behind after a %s", async (name) => {
  const tab = await openTab(newBrowser());
  const pick = seeded(1);
  ACTIONS[name](tab, 1);
  const before = await textsOn(tab.saved.input);
  for (let id = 0; id < 17; id++) {
    ACTIONS.cast(tab, id, pick);
    expect(await entriesIn(tab)).toHaveLength(1);
    ACTIONS.undo(tab);
  }
  expect(await textsOn(tab.saved.input)).toEqual(before);
});

test("a solution that is checked between edits shows its last form, and folds the others", async () => {
  const { saved, solution } = await openTab(newBrowser());
  solution.write("first", "replace");
  solution.write("edit 0", "revise");
  for (const text of ["edit 1", "edit 2"]) {
    solution.noteVerdict("crash");
    solution.write(text, "edit");
    await saved.flush();
  }
  const describe = (revisions) => revisions.map(({ preview, verdict }) => preview + verdict);
  const entries = entriesOf(await saved.solution.recent.list());
  expect(entries.map(({ main, earlier }) => [describe(main), describe(earlier)])).toEqual([
    [
      ["edit 2", "first"],
      ["edit 1crash", "edit 0crash"],
    ],
  ]);
});

test("an input with typing and casts is one entry, which leads with its first and last forms", async () => {
  const tab = await openTab(newBrowser());
  const forms = [];
  const note = () => forms.push(keyOf(tab.play.state.source.text));
  const cast = (direction, position = tab.play.state.game.end) => {
    jumpTo(tab.play, position);
    castHere(tab.play, [{ direction, distance: 1 }]);
  };
  ACTIONS.paste(tab, 1);
  note();
  ACTIONS.type(tab, 2);
  note();
  for (const direction of ["left", "up", "right"]) cast(direction);
  note();
  cast("down", 0);
  note();
  const [first, typed, replacedCasts, last] = forms;
  const keysOf = (revisions) => revisions.map(({ key }) => key);
  expect(
    (await entriesIn(tab)).map(({ main, earlier }) => [keysOf(main), keysOf(earlier)]),
  ).toEqual([[[last, typed, first], [replacedCasts]]]);
});
