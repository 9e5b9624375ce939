import { describe, expect, test, vi } from "vitest";
import { startClang } from "../../src/runtimes/clang/runtime.ts";
import { assetsIn, FOLDERS } from "./assets.ts";
import { load, runtime } from "./clang-helpers.ts";

// Compiling is slow, so each program holds many faults, and its input picks one.
const c = await load(
  `#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int cnt[3], a[4], *nowhere;
int deep(int n) {
  if (n < 0) return 0;
  a[1] = deep(n + 1) + 1; // deep
  return a[2];
}
int same(int n) {
  return n;
}
int main(void) {
  char fault; int n, i = 0, k = 0;
  scanf("%c %d", &fault, &n);
  printf("start");
  switch (fault) {
    case 'i': return cnt[n]; // index
    case 'l': return cnt[(long long)n]; // long
    case 'd': return 7 / n; // divide
    case 'n': return *nowhere; // null
    case 's': return deep(n);
    case 'a': assert(n); // assert
    case 'b': abort(); // abort
    case 'w':
      return same(1) + *(int*)(n * 100000000); // wild
    case 'o': fscanf(fopen("none.txt", "r"), "%d", &n); // file
    case 'f':
      for (;;) // flood
        printf("%9999d", n); // flood
    case 'm': for (;;) printf("%p", memset(malloc(n), 1, n)); // memory
    case 'r': return !printf("%p%p%p", malloc(n), malloc(n), malloc(n));
    case 'M': return !printf("%p", malloc(n));
    case 'e':
      for (;;); // empty
  }
  while (i < n) { // hang
    if (a[i] == 0) continue; // hang
    k++;
    i++;
  }
  printf("%d", k);
}`,
  "c",
);

const cpp = await load(`#include <cstdio>
#include <queue>
#include <vector>
#define FOR(i, n) for (int i = 0; i < n; i++)
int sign(int n) { // return
  if (n > 0 and n < 9) return 1;
}
int main() {
  char fault; int n;
  scanf("%c %d", &fault, &n);
  std::vector<int> v(3);
  std::queue<int> q;
  auto get = [&](int i) {
    return v[i]; // vector
  };
  FOR(i, 3) v[i] = i;
  FOR(i, 3) { v[i]++; }
  if (fault == 'v') return get(n);
  else if (fault == 'q') return get(0) + q.front(); // queue
  else if (fault == 'r') return sign(n);
  else if (fault == 't') return v.at(n); // at
  else if (fault == 'm') for (;;) printf("%p", new std::vector<char>(n)); // memory
  int i = 0;
  while (v[i]) { // condition
    i++;
    continue;
  }
}`);

describe("a crash has a reason and a line", () => {
  test.each([
    ["i 3", "index", "index 3 out of bounds in `cnt[n]`: the size is 3", c],
    ["l -1", "long", "index -1 out of bounds in `cnt[(long long)n]`: the size is 3", c],
    ["d 0", "divide", "division by zero", c],
    ["n 0", "null", "null pointer", c],
    ["s 0", "deep", "stack overflow", c],
    ["a 0", "assert", "assertion failed", c],
    ["b 0", "abort", "aborted", c],
    ["w 20", "wild", "invalid memory access", c],
    ["o 0", "file", "could not be opened", c],
    ["m 400000000", "memory", "out of memory: it needs more than 1024 MB", c],
    ["v -2", "vector", "index -2 out of bounds: the size is 3", cpp],
    ["q 0", "queue", "front() called on an empty queue", cpp],
    ["r 0", "return", "missing return", cpp],
    ["t 3", "at", "out of range", cpp],
    ["m 400000000", "memory", "out of memory", cpp],
    ["c 0", "condition", "index 3 out of bounds: the size is 3", cpp],
  ])("%s: %s", async (input, mark, reason, program) => {
    expect(await program.explain(input)).toMatchObject({
      stopped: "crash",
      stderr: expect.stringContaining(reason),
      lines: program.marked(mark),
    });
  });
});

test.each([
  ["h 3", "hang"],
  ["e 0", "empty"],
])("a hang stops itself, with its lines and its output: %s", async (input, mark) => {
  for (const limit of [{ limit: 500 }, { limit: Infinity, mostTurns: 1e5 }])
    expect(await c.explain(input, limit)).toMatchObject({
      stopped: "timeout",
      stdout: "start",
      lines: c.marked(mark),
    });
});

test("a run says how many turns it took, up to its limit", async () => {
  expect((await c.run("h 0", { mostTurns: 1e5 })).turns).toBe(0);
  expect((await c.run("h 3", { mostTurns: 1024 })).turns).toBe(1024);
});

test("on a large input, a recursion that only overflows the browser's stack is no crash", async () => {
  const { stopped, unsupported } = await c.run(`s 0${" 1".repeat(2400)}`);
  expect([stopped, unsupported]).toEqual([undefined, "deep recursion"]);
});

test("memory that is only reserved is no crash", async () => {
  const { stopped, unsupported } = await c.run("r 400000000");
  expect([stopped, unsupported]).toEqual([undefined, expect.stringContaining("1024 MB")]);
});

test("a run has the memory that it took", async () => {
  expect((await c.measure("M 0")).megabytes).toBeLessThan(1);
  expect((await c.measure(`M ${2 ** 29}`)).megabytes).toBeCloseTo(512, 0);
});

test("a flood has its lines and the start of its output", async () => {
  const result = await c.explain("f 1");
  expect(result).toMatchObject({ stopped: "output-limit", lines: c.marked("flood") });
  expect(result?.stdout.slice(0, 6)).toBe("start ");
});

test("a second build that stops in another way is not believed", async () => {
  const result = { stopped: "timeout", stdout: "", stderr: "" } as const;
  const request = { input: "b 0", hasInputFile: false, limit: 60_000 };
  expect(await runtime.explain?.(c.build, request, result)).toEqual(result);
});

test("running a build does not load the compiler", async () => {
  const assets = { ...assetsIn(FOLDERS.clang), import: vi.fn() };
  const run = await (await startClang(assets)).load(structuredClone(c.build));
  expect((await run({ input: "h 0", hasInputFile: false, limit: 60_000 })).stdout).toBe("start0");
  expect(assets.import).not.toHaveBeenCalled();
});

test("a run finds nothing of the one before, however that ended", async () => {
  const { run } = await load(
    `#include <stdio.h>
#include <stdlib.h>
int given = 5, zeroed, *nowhere;
int main(void) {
  volatile int local[999];
  volatile int *block = malloc(400);
  int end = getchar();
  printf("%d %d %d %d %p %p", given, zeroed, local[end & 1], block[9], local, block);
  given = zeroed = local[0] = block[9] = end;
  if (end == 'g') block = malloc(1 << 20), *block = 1;
  if (end == 'x') exit(0);
  if (end == 'n') return *nowhere;
  while (end == 'h') zeroed++;
}`,
    "c",
  );
  const first = await run("b");
  expect(first.stdout).toMatch(/^5 0 0 0 /);
  for (const end of "bxnhg") {
    await run(end, { mostTurns: 1e4 });
    expect(await run("b"), end).toEqual(first);
  }
});

test("a write far past the globals through a pointer is a crash", async () => {
  const { run } = await load(
    `#include <stdio.h>
int cells[100], at;
void put(int *line) { line[at] = 7; }
int main(void) { scanf("%d", &at); put(cells); printf("%d", cells[1]); }`,
    "c",
  );
  expect([(await run("1")).stdout, (await run("20000")).stopped]).toEqual(["7", "crash"]);
});

test("a global array of 100 MB compiles", async () => {
  const { run } = await load(
    `#include <stdio.h>
int cells[5000][5000], at;
int main(void) { scanf("%d", &at); cells[at][at] = 7; printf("%d", cells[4999][4999]); }`,
    "c",
  );
  expect((await run("4999")).stdout).toBe("7");
});
