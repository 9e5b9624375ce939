import { describe, expect, test } from "vitest";
import type { Language } from "../../src/runtimes/runtime.ts";
import { load, runtime } from "./clang-helpers.ts";
import { describeTrace } from "./traces.ts";

async function loadTraced(source: string, language: Language) {
  const { build, run } = await load(source, language);
  const traced = await runtime.trace(build);
  if (!traced) throw new Error(`This cannot be traced:\n${source}`);
  const trace = async (input = "", mostLines = 100_000) => {
    const { trace, ...result } = await traced(
      { input, hasInputFile: false, limit: 60_000 },
      mostLines,
    );
    return { result, isCut: trace.isCut, names: trace.names, events: describeTrace(trace) };
  };
  return { run, trace };
}

const last = (events: string[], name: string) =>
  JSON.parse(events.findLast((event) => event.startsWith(`${name} = `))?.split(" = ")[1] ?? "null");

// Compiling is slow, so each program holds many cases.
const c = await loadTraced(
  `#include <stdio.h>
#include <stdlib.h>
typedef struct { int r, c; } Cell;
struct Game { int board[2][2]; long long score; } game;
int line[2500], map[51][51], steps[] = {1, -1};
void fill(int *items, int n) {
  for (int i = 0; i < n; i++)
    items[i] = i + 1;
}
void quit(void) { exit(0); }
int main(void) {
  int mode, unset;
  scanf("%d", &mode);
  int local[2] = {0};
  fill(local, 2);
  if (mode == 1) quit();
  else if (mode == 2) while (1) line[0]++;
  else if (mode == 3) line[mode * 1000] = 1;
  Cell cells[2] = {{1, 2}, {3, 4}};
  int varying[mode + 2][1], **heap = calloc(2, sizeof *heap);
  varying[0][0] = 5, varying[1][0] = 6;
  heap[1] = calloc(3, sizeof(int));
  heap[1][2] = 7;
  game.board[1][0] = 8, game.score = 1LL << 40, line[255] = map[12][12] = 9;
  switch (mode) { case 5: ; int inCase = 1; default: break; }
  if (mode == 0) goto end;
  int skipped = 1;
end:
  printf("%d", unset);
}`,
  "c",
);

describe("C", () => {
  test("each change follows the line that made it", async () => {
    const { events } = await c.trace("1");
    expect(events.slice(events.indexOf("call main")).join("; ")).toBe(
      "call main; 12; main.mode = -1; main.unset = -1; 13; main.mode = 1; 14; main.local = [0,0]; " +
        "15; call fill; fill.n = 2; 7; fill.i = 0; 8; main.local = [1,0]; 7; fill.i = 1; 8; " +
        "main.local = [1,2]; 7; return; 16; 16; call quit; 10; return; return",
    );
  });

  test("arrays, structs and the heap are read, within the limits", async () => {
    const { events, names } = await c.trace("0");
    expect(names.variables).toContainEqual({ name: "steps", function: 0, line: 5 });
    expect(last(events, "steps")).toEqual([1, -1]);
    expect(last(events, "line")).toEqual([...Array(255).fill(0), 9]);
    expect(last(events, "map").flat()).toEqual([...Array(13 * 13 - 1).fill(0), 9]);
    expect(events).toEqual(
      expect.arrayContaining([
        "main.cells = [(1,2),(3,4)]",
        "main.varying = [[5],[6]]",
        "main.heap = [[],[0,0,7]]",
        "game.board = [[0,0],[8,0]]",
        "game.score = 2147483647",
      ]),
    );
  });

  test.each(["0", "1", "3"])("a traced run of case %s ends as a plain one", async (input) => {
    const { result, isCut } = await c.trace(input);
    expect({ ...result, megabytes: undefined }).toEqual(await c.run(input));
    expect(isCut).toBe(false);
  });

  test("an endless run is cut", async () => {
    const { events, isCut } = await c.trace("2", 50);
    expect(isCut).toBe(true);
    expect(events.filter((event) => /^\d+$/.test(event))).toHaveLength(50);
    expect(events.at(-1)).toBe("return");
  });
});

const cpp = await loadTraced(
  `#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;
#define FOR(i, n) for (int i = 0; i < n; i++)
#define int long long
const int N = 2;
struct Run { int colour; bool isLive; short length; };
class Game {
  vector<vector<int>> board;
 public:
  Game() : board(N, vector<int>(N)) {}
  void cast(int);
  static int one() { return 1; }
};
void Game::cast(int colour) { board[1][0] = colour; }
vector<int> sized(N);
int depth(int n) {
  if (n == 0) return 0;
  int below = depth(n - 1);
  return below + 1;
}
signed main() {
  Game game;
  game.cast(Game::one());
  queue<int> waiting;
  FOR(i, 2) { int twice = 2 * i; waiting.push(twice); }
  vector<Run> runs{{1, true, 3}};
  vector<tuple<int, int, int>> triples{{1, 2, 3}};
  map<int, pair<int, int>> cellOf{{1, {4, 5}}};
  map<pair<int, int>, int> numberOf{{{4, 5}, 1}};
  array<char, 2> bytes{1, 2};
  deque<int> lists[2] = {{1}, {2, 3}};
  auto heap = new int[2]{6, 7};
  vector<bool> flags(2); vector<int> none{};
  string word = "31", words[2];
  for (auto [cell, number] : numberOf) sized[0] = number;
  auto clear = [&](int at) { sized[at] = 0; };
  sort(sized.begin(), sized.end(), [](int a, int b) { return a < b; });
  clear(1);
  printf("%lld", depth(2));
}`,
  "cpp",
);

describe("C++", () => {
  test("containers and fields are read", async () => {
    const { events, result } = await cpp.trace();
    expect({ ...result, megabytes: undefined }).toEqual(await cpp.run());
    expect(events).toEqual(
      expect.arrayContaining([
        "cast.this.board = [[0,0],[1,0]]",
        "main.game.board = [[0,0],[1,0]]",
        "main.twice = 2",
        "main.runs = [(1,3)]",
        "main.triples = [(1,2,3)]",
        "main.cellOf = {1:(4,5)}",
        "main.numberOf = {(4,5):1}",
        "main.bytes = [1,2]",
        "main.lists = [[1],[2,3]]",
        "main.heap = [6,7]",
        "main.number = 1",
        "main.none = []",
        'main.word = "31"',
        "sized = [0,1]",
      ]),
    );
    expect(last(events, "main.waiting")).toEqual([0, 2]);
    expect(events.filter((event) => /flags|words/.test(event))).toEqual([]);
  });

  test("calls have plain names, and a lambda of one expression is none", async () => {
    const { events } = await cpp.trace();
    expect(events.flatMap((event) => event.match(/^call (.*)/)?.[1] ?? []).join(" ")).toBe(
      "main Game one cast clear depth depth depth",
    );
  });

  test("a caller's variables come back after a recursive call", async () => {
    const { events } = await cpp.trace();
    expect(events.slice(-11).join("; ")).toContain(
      "return; depth.n = 2; depth.below = 1; 26; return; return",
    );
  });
});

test("a declaration that cannot be traced costs only its own variables", async () => {
  const { trace } = await loadTraced(
    `#define FAST register int
int main(void) {
  FAST hidden = 1;
  int shown = hidden + 1;
}`,
    "c",
  );
  expect((await trace()).events).toEqual(["call main", "3", "4", "main.shown = 2", "return"]);
});
