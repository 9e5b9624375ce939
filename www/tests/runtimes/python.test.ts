// Python in the page, beside the real python3.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startPython } from "../../src/runtimes/python/runtime.ts";
import { fromRoot, program } from "../data.ts";
import { assetsIn, FOLDERS } from "./assets.ts";

const SAMPLE = "crates/blizzard-core/tests/data/cases/sample-1.in";
const INPUT = "3 1\n4 5\n";
const start = () => startPython(assetsIn(FOLDERS.python));
let runtime = await start();

async function inPage(source, request = {}) {
  const { build, error } = await runtime.compile(source, "python");
  expect(error, source).toBeUndefined();
  const run = await runtime.load(build);
  const result = await run({ input: INPUT, hasInputFile: false, limit: 60_000, ...request });
  if (result.isSpent) runtime = await start();
  return result;
}

function outside(source, hasInputFile) {
  const cwd = mkdtempSync(join(tmpdir(), "python-"));
  writeFileSync(join(cwd, "solution.py"), source);
  if (hasInputFile) writeFileSync(join(cwd, "input.txt"), INPUT);
  const { stdout, stderr, status } = spawnSync("python3", ["solution.py"], {
    cwd,
    input: INPUT,
    env: { ...process.env, PYTHONUNBUFFERED: "", PYTHONUTF8: "1" },
    encoding: "utf8",
  });
  rmSync(cwd, { recursive: true });
  const line = [...stderr.matchAll(/solution\.py", line (\d+)/g)].at(-1)?.[1];
  return { stdout, stopped: status ? "crash" : undefined, line: line && Number(line) };
}

test("a run has the memory that it took", async () => {
  const before = (await inPage("pass")).megabytes;
  expect((await inPage("kept = bytearray(200 << 20)")).megabytes - before).toBeCloseTo(200, -1);
});

const DEEP = "import sys\nsys.setrecursionlimit(10**6)\n";

test.each([
  'import sys\ntry: sys.stdin = open("input.txt")\nexcept FileNotFoundError as e: print(e.filename)\nprint(input())',
  'import os, pathlib\nfor n in "input.txt", "other.txt": print(os.path.exists(n), os.path.isfile(n), pathlib.Path(n).exists(), os.access(n, os.R_OK))',
  'import io\nprint(io.open("input.txt").read())',
  'from pathlib import Path\nprint((Path(__file__).parent / "input.txt").read_text())',
  'import os\nprint(os.read(os.open("input.txt", os.O_RDONLY), 3))',
  'print(1)\nopen("other.txt")',
  "print(open(0).read())",
  "import sys, os\nprint(sys.stdin.buffer.readline(), sys.stdin.isatty())\nsys.stdout = open(os.devnull, 'w')\nprint(2)",
  "import sys, io\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')\nprint('구슬' * 9000)",
  "import atexit\natexit.register(print, 2)\nprint(1)\nexit()",
  "import os\nprint(1, flush=True)\nprint(2)\nos._exit(0)",
  "import threading\nclass T(threading.Thread):\n  def run(self): print(1)\nt = T()\nt.start()\nt.join()",
  "import builtins, sys\nprint(hasattr(builtins, 'x'), sys.getrecursionlimit())\nbuiltins.x = builtins.len = 1\nsys.setrecursionlimit(50)",
  "import collections, colorsys, xml.dom\nprint(collections.deque, colorsys.ONE_THIRD, hasattr(colorsys, 'x'), xml.dom.__name__)\ncollections.deque = colorsys.ONE_THIRD = colorsys.x = list",
  "from dataclasses import dataclass\n@dataclass\nclass P:\n  x: 'int'\nprint(P(1))",
  "def f(a):\n  return a[1]\nprint(0)\nf([])",
  "import threading\nready = []\ndef f():\n  while not ready: pass\n  print(1)\nthreading.Thread(target=f).start()\nready.append(1)\nexit()",
  "import threading\nt = threading.Thread(target=dict.pop)\nt.start()\nt.join()\nprint(1)",
  "import no_such_module",
  "import collections.deque",
  "def down():\n  down()\ndown()",
  `${DEEP}def f(n): return n and 1 + f(n - 1)\nprint(f(2400), f(100000))`,
])("as python3 does, with and without an input file: %j", async (source) => {
  for (const hasInputFile of [true, false]) {
    const { stdout, stopped, lines, unsupported, outputFile } = await inPage(source, {
      hasInputFile,
    });
    expect({ stdout, stopped, line: lines?.[0], unsupported, outputFile }).toEqual(
      outside(source, hasInputFile),
    );
  }
});

test("a right solution gives the sample's answer", async () => {
  const { stdout } = await inPage(program("plain.py"), {
    input: readFileSync(fromRoot(SAMPLE), "utf8"),
  });
  expect(stdout.trim()).toBe("28");
});

test("files that are written, and never closed, are kept apart from stdout", async () => {
  const source = 'import sys\nprint(1)\nsys.stdout = open("out/output.txt", "w")\nprint(2)';
  expect(await inPage(source)).toMatchObject({ stdout: "1\n", stderr: "", outputFile: "2\n" });
});

const HELPER = "def f():\n  for i in range(50):\n    pass\n";
test.each([
  [`${HELPER}for cast in range(3):\n  while True:\n    f()\n    if cast: break`, [5, 6, 7]],
  ["while True:\n  for i in range(50):\n    x = i", [1, 2, 3]],
  ["i = 0\nwhile i < 3:\n  if i == 1:\n    continue\n  i += 1", [2, 3, 4]],
  ["def f():\n  while True: pass\nwhile True:\n  f()", [2]],
  ["while True:\n  try:\n    while True: pass\n  except: pass", [3]],
  ["def f(n):\n  return n and f(n - 1) + f(n - 1)\nf(99)", [2]],
])("a time-out names the loop and keeps the output: %j", async (source, lines) => {
  expect(await inPage(`print("start")\n${source}`, { limit: 200 })).toMatchObject({
    stopped: "timeout",
    stdout: "start\n",
    lines: lines.map((line) => line + 1),
  });
});

test("a flood names the loop and keeps its start", async () => {
  const result = await inPage("def f():\n  print('ab' * 9999)\nwhile True:\n  f()");
  expect([result.stopped, result.lines, result.stdout.slice(0, 4)]).toEqual([
    "output-limit",
    [3, 4],
    "abab",
  ]);
});

test("recursion without end is a crash at the usual high limit", async () => {
  const { stopped, lines, isSpent } = await inPage(`${DEEP}def f():\n  f()\nf()`);
  expect({ stopped, lines, isSpent }).toEqual({ stopped: "crash", lines: [4] });
});

test("each run starts clean, but for its random numbers", async () => {
  const source = `import collections, decimal, gc, heapq, math, os, random, sys
print(hasattr(math, "x"), hasattr(collections.Counter, "x"), heapq.__all__[-1], sys.path[-1],
  os.getenv("X"), decimal.getcontext().prec, gc.isenabled(), os.listdir())
print(random.random(), file=sys.stderr)
math.x = collections.Counter.x = decimal.getcontext().prec = 1
heapq.__all__.append("x"); sys.path.append("x"); os.environ["X"] = "x"; gc.disable(); os.mkdir("x")`;
  const run = await runtime.load(source);
  const [first, second] = [1, 2].map(() => run({ input: "", hasInputFile: false, limit: 60_000 }));
  expect(first.stopped, first.stderr).toBeUndefined();
  expect(second.stdout).toBe(first.stdout);
  expect(second.stderr).not.toBe(first.stderr);
});

test("more than 1024 MB is a crash, even if the error is caught", async () => {
  const source = "try: kept = bytes(12 * 10**8)\nexcept MemoryError: pass";
  const { stopped, stderr } = await inPage(source);
  expect([stopped, stderr]).toEqual(["crash", expect.stringContaining("out of memory")]);
});

test.each([
  ['f"{a["b"]}"', "3.12", "quotes"],
  ["f\"{'\\n'.join(a)}\"", "3.12", "backslash"],
  ['f"{a\n}"', "3.12", "line break"],
  ['f"""{a # b\n}"""', "3.12", "comment"],
  ["type Line = list[int]", "3.12", "Type statement"],
  ["try: pass\nexcept A, B: pass", "3.14", "parentheses"],
  ["f\"\\n#{a['#']:{b}}{f'{c}'}\" f'''{a['b']\n}'''\nmatch a:\n  case 1: pass"],
])("what Python 3.11 would refuse is named: %j", async (source, needs, feature) => {
  const { compilation } = await runtime.compile(source, "python");
  const objection = { needs: `Python ${needs}`, message: expect.stringContaining(feature ?? "") };
  expect(compilation).toMatchObject({
    version: "Python 3.14",
    objections: needs ? [objection] : [],
  });
});

test.each([
  ["def f(a: List[int]): pass", 1],
  ["class A:\n  def f(self) -> A: pass", 2],
  ["for i in [1]:\n  if i:\n    x: List[int] = []", 3],
  ["def f():\n  x: List = 1\n  class A:\n    y: List\nf()", 4],
  ["from __future__ import annotations\ndef f(a: List[int]) -> A: pass\nx: B = 1"],
  ["def f():\n  def g(a: 'text'): pass\nassert f.__doc__ is None"],
])("annotations are read as in Python 3.11, in every kind of run: %j", async (source, line) => {
  const request = { input: "", hasInputFile: false, limit: 60_000 };
  const run = await runtime.load(source);
  const traced = await runtime.trace(source);
  for (const result of [run(request), run({ ...request, mostTurns: 9 }), traced(request, 99)])
    expect([result.lines?.[0], result.stderr.includes("NameError")]).toEqual([line, !!line]);
});

test("a name that Python 3.11 lacks is missing for the solution, and not for the library", async () => {
  const { stdout, stderr, lines } = await inPage(`import heapq, math, statistics
from heapq import *
print(nsmallest(2, range(9)), statistics.fmean([1], [2]), hasattr(math, "sumprod"), "heapify_max" in dir())
from itertools import batched`);
  expect([stdout, lines]).toEqual(["[0, 1] 1.0 False False\n", [4]]);
  expect(stderr).toContain("cannot import name 'batched' from 'itertools'");
});

test.each([
  "import resource",
  "import sys\nsys.setrecursionlimit(10**9)\ndef f():\n  f()\nf()",
  "import queue, threading\nq = queue.Queue()\nthreading.Thread(target=q.put, args=[1]).start()\nq.get()",
  "kept = bytes(53 * 10**7)",
  "from tkinter import N",
  "from distutils.log import error",
  "import subprocess\nsubprocess.run(['true'])",
  "from concurrent.futures import ThreadPoolExecutor\nThreadPoolExecutor().submit(print).result()",
  `${DEEP}import functools\n@functools.cache\ndef f(n): return n and f(n - 1)\nf(100000)`,
])("what only this Python lacks is no crash: %j", async (source) => {
  const { stopped, unsupported, stderr } = await inPage(source);
  expect({ stopped, unsupported }, stderr).toEqual({ unsupported: expect.any(String) });
});

test("a syntax error has its line", async () => {
  const { error } = await runtime.compile("x = 1\ndef f()\n", "python");
  expect(error).toMatchObject({ line: 2, message: expect.stringContaining("SyntaxError") });
});
