import { expect, test } from "vitest";
import { solve } from "../../pkg/blizzard.js";
import { linkTo } from "../../src/engine/game.ts";
import { subscribe } from "../../src/ui/store.ts";
import { jumpTo, play } from "../../src/workspace/playback.ts";
import { sample, sourceOf } from "../../src/workspace/reading.ts";
import { castHere, refusalOf } from "../../src/workspace/rewriting.ts";
import { positionAfterPlaying } from "../../src/workspace/timing.ts";
import { Workspace } from "../../src/workspace/workspace.ts";
import { data } from "../data.ts";

const own = (name) => sourceOf(data(name), "user");
const LEFT = { direction: "left", distance: 1 };

test("two workspaces play and change apart, and a subscription can be ended", () => {
  const first = new Workspace({ source: sample(0) });
  const second = new Workspace({ source: sample(3) });
  const scores = [];
  const end = subscribe(
    () => [first.state.game],
    () => scores.push(first.state.game.finalScore),
  );
  play(first);
  castHere(second, [LEFT]);
  expect([positionAfterPlaying(first, 400), positionAfterPlaying(second, 200)]).toEqual([
    0.5, 0.25,
  ]);
  first.open(sample(2));
  end();
  first.undo();
  expect([scores, first.state.game.finalScore]).toEqual([[28, 39], 28]);
});

test("a text with an error keeps its own last good board, through undo too", () => {
  const workspace = new Workspace({ source: sample(3) });
  workspace.open(own("pastes/short-row.txt"));
  expect(refusalOf(workspace)).toBe("old-board");
  workspace.open(sample(2));
  workspace.undo();
  expect([workspace.state.problem.code, workspace.state.game.finalScore]).toEqual([
    "row-length",
    62,
  ]);
});

test("a cast in one case keeps the others, and the wanted case outlasts a text without it", () => {
  const source = { ...own("pastes/two-cases.txt"), caseIndex: 1 };
  const workspace = new Workspace({ source });
  workspace.change({ source: { ...source, text: data("cases/sample-4.in") } }, "edit");
  expect([workspace.caseIndex, workspace.state.game.finalScore]).toEqual([0, 62]);
  workspace.change({ source: { ...workspace.state.source, text: source.text } }, "edit");
  castHere(workspace, [LEFT]);
  expect([workspace.caseIndex, workspace.state.game.outline.casts]).toEqual([1, [LEFT]]);
  expect(solve(workspace.state.source.text, { case: 0 })).toBe(27);
});

test("a link made anywhere in a phase opens at its nearest end, with the same score", () => {
  const { game } = new Workspace({ source: sample(3) }).state;
  for (let position = 0; position <= game.end; position += 0.25) {
    const opened = new Workspace({ source: sourceOf(linkTo(game.link(position)), "user") });
    expect(opened.state.position, `at ${position}`).toBe(Math.round(position));
    expect(game.score(opened.state.position), `at ${position}`).toBe(game.score(position));
  }
});

test("the limit of casts counts from the playhead", () => {
  const workspace = new Workspace({ source: sample(2) }, { mostCasts: 4 });
  expect(refusalOf(workspace, 4)).toBeUndefined();
  jumpTo(workspace, 0.5);
  expect(refusalOf(workspace, 4)).toBe("cast-limit");
});
