import { expect, test } from "vitest";
import { load, runtime } from "./clang-helpers.ts";

test("names that GCC's library leaves free, narrowing, and arrays of variable length", async () => {
  const { run } = await load(`#include <iostream>
#include <vector>
using namespace std;
int queue[3], stack, y1, erase, map, set, list, array, deque, index, count;
struct Pair { int size, y1; };
main() {
  register int n = 2;
  vector<int> v{1, 2, 3};
  v.erase(v.begin());
  Pair p = {v.size(), 1};
  int a[n][n] = {0}, b = 4;
  bool other[n] = {}, seen[n] = {false,};
  queue[1] = stack = y1 = erase = map = set = list = array = deque = index = count = 5;
  cout << "queue " << queue[1] << p.size << p.y1 << a[1][1] << b << seen[1];
}`);
  expect((await run()).stdout).toBe("queue 521040");
});

test("names of system calls, end addresses, 64-bit sizes and system()", async () => {
  const { run } = await load(`#include <iostream>
#include <vector>
using namespace std;
int link[9], stat[9], access[9], open[9], read, write, close, grid[3][3], cube[2][2][2];
int main() {
  cin >> link[0] >> stat[0] >> access[0] >> open[0] >> read >> write >> close;
  fill(&grid[0][0], &grid[3][0], link[0]);
  fill(&cube[0][0][0], &cube[2][0][0], close);
  vector<int> none;
  long long last = none.size() - 1;
  cout << grid[2][2] << cube[1][1][1] << last << " = none.size() - 1";
  if (link[0] == 3) return grid[link[0]][0];
  system(link[0] == 1 ? "pause" : "true");
}`);
  expect(await run("1 2 3 4 5 6 7")).toEqual({ stdout: "17-1 = none.size() - 1", stderr: "" });
  expect((await run("2")).unsupported).toContain("system()");
  expect(await run("3")).toMatchObject({ stopped: "crash", lines: [12] });
});

test("names of system calls in C, and a size that GCC folds too", async () => {
  const { run } = await load(
    `#include <stdio.h>
int link[(int)(1e1 + 1)];
int stat(int n) { return n + 1; }
int main() { fopen("none", "r"); scanf("%d", link); printf("%d", stat(*link)); }`,
    "c",
  );
  expect(await run("4")).toEqual({ stdout: "5", stderr: "" });
});

test("what GCC's headers include by the way, and its extensions", async () => {
  const { run } = await load(`#include <algorithm>
int main() { return std::__gcd(12, 18); }`);
  expect((await run()).stderr).toBe("(exit status: 6)");
});

test("C++20, and exceptions until one is thrown", async () => {
  const { run, compilation } = await load(`#include <stdio.h>
consteval int one() { return 1; }
int main() {
  try { if (getchar() == 't') throw 1; } catch (int) {}
  printf("%d", one());
}`);
  expect(await run("n")).toEqual({ stdout: "1", stderr: "" });
  expect((await run("t")).unsupported).toContain("exception");
  const message = "unknown type name 'consteval'";
  expect(compilation).toEqual({
    version: "C++20 (Clang 22)",
    objections: [{ kind: "newer-language", needs: "C++20", judges: "C++17", message, line: 2 }],
  });
});

test("long and sizes have 64 bits, and an auto parameter is no objection", async () => {
  const { run, compilation } = await load(`#include <limits.h>
#include <stdio.h>
#include <vector>
long same(auto n) { return n; }
int main() {
  std::vector<int> none, rows[2];
  size_t size = rows[none.size()].size();
  long double half = 0.5L;
  unsigned long top = ULONG_MAX;
  printf("%ld %ld %lld %zu ", 1L << 40, same(none.size() - 1), (long long)(size - 1), size_t(2));
  printf("%d %lu %.1Lf %d", (int)none.size() - 1, top, half, __clang_major__);
}`);
  const version = compilation?.version?.match(/Clang (\d+)/)?.[1];
  expect((await run()).stdout).toBe(`1099511627776 -1 -1 2 -1 18446744073709551615 0.5 ${version}`);
  expect(compilation?.objections).toEqual([]);
});

test("a pointer that is taken for its array has a judge's size", async () => {
  const { run } = await load(
    `#include <stdio.h>
#include <string.h>
void clear(int a[]) { memset(a, 0, sizeof(a)); }
int main() {
  int a[3] = {1, 2, 3}, b[3] = {4, 5, 6}, *p = b;
  clear(a);
  memset(p, 0, sizeof p);
  printf("%d%d %d%d %d", a[1], a[2], b[1], b[2], (int)(sizeof(p) / sizeof(p[0])));
}`,
    "c",
  );
  expect((await run()).stdout).toBe("03 06 2");
});

test("old C, and formats that work on x86-64", async () => {
  const { run } = await load(
    `#include <stdio.h>
main() {
	int small = twice(2), unset; long wide; long long big = 7;
	scanf("%lld", &wide);
	printf("%d %d %d\\n", -1, -1, -1);
	printf("%lld %d %d %lld %d", small, big, abs(-3), wide, unset);
}
twice(n) { return 2 * n; }`,
    "c",
  );
  expect(await run("9")).toEqual({ stdout: "-1 -1 -1\n4 7 3 9 -1", stderr: "" });
});

test.each([
  ["cpp", "#include <ext/pb_ds/assoc_container.hpp>\nint main() {}"],
  ["cpp", "int main() { int n = 2; int a[n] = {1, 2}; }"],
  ["cpp", "int main() { return __builtin_ia32_rdtsc(); }"],
  ["c", "int main() { int one() { return 1; } return one(); }"],
  ["c", "void main() {}"],
  ["cpp", "void f(int, int) {}\nint main() { int i = 0; f(i++, i++); }"],
  [
    "c",
    "int n;\nint next() { return n++; }\nvoid f(int a, int b) {}\nmain() { f(next(), next()); }",
  ],
  ["cpp", "void f(long) {}\nvoid f(long long) {}\nint main() {}"],
  ["c", "int main() { return isatty(0, 1, 2); }"],
  ["c", "int main() { later(); }\nvoid later() {}"],
] as const)("what only GCC takes is not the program's fault: %s %s", async (language, source) => {
  expect(await runtime.compile(source, language)).toMatchObject({ error: { isUnsupported: true } });
});

test.each([
  ["cpp", "int main() {\n  return missing;\n}", 2],
  ["cpp", "#include <utility>\npair<int, int> p;\nint main() {}", 2],
  ["c", "#include <math.h>\nint main() { return max(1, 2); }", undefined],
  ["cpp", "int main() {\n  int n = 2;\n  if (n) return;\n}", 3],
  ["cpp", "#include <math.h>\nint y1;\nint main() {}", 2],
  ["cpp", "#include <utility>\nusing namespace std;\nint pair;\nint main() { pair = 1; }", 4],
  ["c", "int main() {\n  int n = 2;\n  int a[n] = {0};\n}", 3],
  ["c", "const int MAX = 50;\nint a[MAX][MAX];\nint main() {}", 2],
  ["c", "int main() { missing(); }", undefined],
] as const)("what GCC refuses is a compile error: %s %s", async (language, source, line) => {
  expect(await runtime.compile(source, language)).toMatchObject({
    error: { isUnsupported: false, line },
  });
});

test("an error quotes the code as it was written", async () => {
  const { error } = await runtime.compile("long n = 1L + missing;", "c");
  expect(error.message).toContain("| long n = 1L + missing;");
});

test("files", async () => {
  const { run } = await load(`#include <cstdio>
#include <fstream>
int main() {
  int a = -1, b = -1, c = -1;
  std::ifstream("../data/input.txt") >> a;
  if (FILE* file = fopen("input.txt", "r")) fscanf(file, "%d", &b);
  freopen("input.txt", "r", stdin);
  scanf("%d", &c);
  std::ofstream("output.txt") << a << " ";
  freopen("output.txt", "a", stdout);
  printf("%d %d", b, c);
}`);
  const written = (outputFile: string) => ({ stdout: "", stderr: "", outputFile });
  expect(await run("5", { hasInputFile: true })).toEqual(written("5 5 5"));
  // As in glibc, a freopen that fails has closed the stream.
  expect(await run("5")).toEqual(written("-1 -1 -1"));
});
