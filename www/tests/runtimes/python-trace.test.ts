import { expect, test } from "vitest";
import { startPython } from "../../src/runtimes/python/runtime.ts";
import { assetsIn, FOLDERS } from "./assets.ts";
import { describeTrace } from "./traces.ts";

const REQUEST = { input: "3 1\n", hasInputFile: false, limit: 60_000 };
const runtime = await startPython(assetsIn(FOLDERS.python));

async function traced(source) {
  const { trace, ...result } = await (await runtime.trace(source))(REQUEST, 10_000);
  expect(result, source).toEqual(await (await runtime.load(source))(REQUEST));
  return describeTrace(trace).join("; ");
}

test.each([
  ["s = 0\nfor i in range(2): s += i", "1; s = 0; 2; i = 0; 2; 2; i = 1; 2; s = 1; 2"],
  ["n = 1\nwhile n:\n  n -= 1\n  continue", "1; n = 1; 2; 3; n = 0; 4; 2"],
  ["for i in [5]:\n  continue", "1; i = 5; 2; 1"],
  ["if 0: pass\nelif (n := 2):\n  a = [i for i in\n    range(n)]", "1; 2; n = 2; 3; a = [0,1]"],
  [
    "def f(b):\n  b[0] = 2\na = [[1]]\nf(a[0])",
    "3; a = [[1]]; 4; call f; f.b = [1]; 2; a = [[2]]; f.b = [2]; return",
  ],
  ["a = b = [1]\nb += [2]", "1; a = [1]; b = [1]; 2; a = [1,2]; b = [1,2]"],
  [
    "def f():\n  global g\n  n = 1\n  def h():\n    nonlocal n\n    n = 2\n  h()\n  g = n\nf()",
    "9; call f; 3; f.n = 1; 7; call h; 6; f.n = 2; return; 8; g = 2; return",
  ],
  [
    "def f(n):\n  if n: f(0)\nf(1)",
    "3; call f; f.n = 1; 2; 2; call f; f.n = 0; 2; return; f.n = 1; return",
  ],
  ["def f():\n  yield 1\n  yield 2\nn = next(f())", "4; call f; 2; return; n = 1"],
  ["def f():\n  1 / 0\nf()", "3; call f; 2; return"],
  ["def f():\n  exit()\nf()", "3; call f; 2; return"],
  [
    "class G:\n  def __init__(self):\n    self.b = [1]\ng = G()\ng.b[0] = 2\ng.b = [2]\ng.b.pop()",
    "4; call __init__; 3; __init__.self.b = [1]; return; g.b = [1]; 5; g.b = [2]; 6; 7; g.b = []",
  ],
])("traces %j", async (source, events) => {
  expect(await traced(source)).toBe(events);
});

const TYPES = `from collections import *
from dataclasses import dataclass
@dataclass
class P:
  r: int
  c: int
class Loud(list):
  def __iter__(self): print("iterated")
  def __eq__(self, other): print("compared")
`;

test.each([
  ["v = 2 ** 40", "2147483647"],
  ["v = ['7', None, 2.0, 2.5]", '["7",null,2,?]'],
  ["v = [[True]]", "[[?]]"],
  ["v = '구슬' * 9", '"구슬구슬구슬구슬구슬구슬구"'],
  ["v = 1; v = print", "?"],
  ["v = deque([1]); v.appendleft(2)", "[2,1]"],
  ["v = [P(1, 2)]; v[0].c = 3", "[(1,3)]"],
  ["v = defaultdict(int); v[2] += 5", "{2:5}"],
  ["v = {(1, 2): [3, 4]}", "{[1,2]:[3,4]}"],
  ["v = []; v.append(v)", "[[?]]"],
  ["v = Loud([1]); v.append(2)", "[1,2]"],
  ["v = [1] * 9999", JSON.stringify(Array(256).fill(1))],
  ["v = [[1] * 50] * 50", JSON.stringify(Array(13).fill(Array(13).fill(1)))],
])("reads %s", async (source, value) => {
  // Without `__eq__` in the source, changes are found by comparing with copies.
  for (const types of [TYPES, TYPES.replace("__eq__", "unused")]) {
    const last = (await traced(types + source)).split("; ").findLast((it) => it.startsWith("v = "));
    expect(last).toBe(`v = ${value}`);
  }
});

test("stops at the limit on lines, even inside a bare except", async () => {
  const run = await runtime.trace("while True:\n  try: pass\n  except: pass");
  const { trace, stopped } = await run(REQUEST, 50);
  expect([trace.isCut, trace.events.length, stopped]).toEqual([true, 50, undefined]);
});
