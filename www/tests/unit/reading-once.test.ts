import { expect, test, vi } from "vitest";
import * as wasm from "../../pkg/blizzard.js";
import { inspect, linkTo } from "../../src/engine/game.ts";
import { sample, sourceOf } from "../../src/workspace/reading.ts";
import { castHere } from "../../src/workspace/rewriting.ts";
import { Workspace } from "../../src/workspace/workspace.ts";

vi.mock("../../pkg/blizzard.js", { spy: true });

test("a link and a cast each read the input once", async () => {
  // The spied module is a copy of its own.
  await wasm.default();
  const workspace = new Workspace({ source: sample(0) });
  const readings = (action) => {
    vi.clearAllMocks();
    action();
    return wasm.internal_read.mock.calls.length + wasm.new_board.mock.calls.length;
  };
  const link = linkTo("v1.DYAJAMSg3DPBq0T9pK4PgNMezFUvLg");
  const open = () => {
    inspect(link, "boj", () => true);
    workspace.open(sourceOf(link, "link"));
  };
  expect(readings(open)).toBe(1);
  expect(workspace.state.source.rules).toBe("codetree");
  expect(readings(() => castHere(workspace, [{ direction: "up", distance: 1 }]))).toBe(1);
  expect(workspace.state.game.outline.casts.at(-1)).toEqual({ direction: "up", distance: 1 });
});
