// JavaScript in the page, beside the real Node.

import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startJavaScript } from "../../src/runtimes/javascript/runtime.ts";
import { fromRoot, program } from "../data.ts";
import { forwardRejections } from "./rejections.ts";

const SAMPLE = "crates/blizzard-core/tests/data/cases/sample-1.in";
const INPUT = "3 1\n4 5\n\n6\n";
const runtime = await startJavaScript();

forwardRejections();

async function load(source) {
  const { build, error } = await runtime.compile(source, "javascript");
  expect(error, source).toBeUndefined();
  const run = await runtime.load(build);
  return (request = {}) => run({ input: INPUT, hasInputFile: false, limit: 20_000, ...request });
}

const inPage = async (source, request) => (await load(source))(request);

function outside(source, hasInputFile) {
  const cwd = mkdtempSync(join(tmpdir(), "node-"));
  const name = /^import /m.test(source) ? "solution.mjs" : "solution.cjs";
  writeFileSync(join(cwd, name), source);
  const inputPath = join(cwd, hasInputFile ? "input.txt" : "stdin");
  writeFileSync(inputPath, INPUT);
  const stdin = openSync(inputPath, "r");
  const { stdout, stderr, status } = spawnSync(process.execPath, [name], {
    cwd,
    stdio: [stdin, "pipe", "pipe"],
    encoding: "utf8",
    env: {},
  });
  closeSync(stdin);
  rmSync(cwd, { recursive: true });
  const line = stderr.match(/^ +at .*solution\.[cm]js:(\d+)/m)?.[1];
  return { stdout, stopped: status ? "crash" : undefined, line: line && Number(line) };
}

/** Runs it twice, so that anything left over from the first run shows. */
async function expectAsInNode(source, hasInputFile = false) {
  const run = await load(source);
  const expected = outside(source, hasInputFile);
  for (const _ of [1, 2]) {
    const { stdout, stderr, stopped, lines, unsupported, isSpent } = await run({ hasInputFile });
    expect({ stdout, stopped, line: lines?.[0], unsupported, isSpent }, stderr).toEqual(expected);
  }
}

const READLINE = 'const rl = require("readline").createInterface({ input: process.stdin });\n';

test.each([
  'let s = ""; process.stdin.setEncoding("utf8"); process.stdin.on("data", (d) => console.log(d.split("\\n"))).on("end", () => console.log("end"))',
  'const c = []; process.stdin.on("data", (d) => c.push(d)).on("end", () => console.log(c[0], Buffer.concat(c).toString()))',
  'process.stdin.on("readable", () => { for (let c; (c = process.stdin.read()) !== null; ) console.log("" + c); })',
  '(async () => { for await (const c of process.stdin) console.log("" + c); })()',
  'const b = Buffer.alloc(4), fs = require("fs"); for (let n; (n = fs.readSync(0, b, 0, 4)); ) fs.writeSync(1, b, 0, n)',
  'require("fs").readFile("/dev/stdin", "utf8", (e, text) => console.log(e, text))',
  `${READLINE}rl.on("line", (l) => console.log([l])).on("close", () => { console.log("closed"); process.exit(); })`,
  `${READLINE}(async () => { const it = rl[Symbol.asyncIterator](); console.log(await it.next()); for await (const l of rl) console.log([l]); })()`,
  'const rl = require("readline").createInterface(process.stdin, process.stdout); rl.question("? ", (a) => rl.question("", (b) => { console.log(a, b); rl.close(); }))',
  'import { createInterface as make } from "node:readline/promises";\nconst rl = make({ input: process.stdin });\nconsole.log(await rl.question("")); rl.close();',
  'console.log(read(0, "utf8"), typeof fs.existsSync);\nimport fs, {\n  readFileSync as read,\n} from "fs"\nimport * as os from "os"\nexport const a = os.EOL;\nexport default function f() {}\nundeclared = 1',
])("reads its input as Node does: %j", (source) => expectAsInNode(source));

test.each([
  'const fs = require("fs");\nconsole.log(fs.existsSync("input.txt"), fs.existsSync("other.txt"), fs.existsSync("/dev/stdin"))',
  'try { console.log(require("fs").readFileSync("./input.txt", "utf8")); } catch (e) { console.log(e.code, e.message); }',
  'const path = require("path").resolve(__dirname, "input.txt");\nconsole.log(require("fs").readFileSync(path).length)',
])("finds the input file only if there is one: %j", async (source) => {
  for (const hasInputFile of [true, false]) await expectAsInNode(source, hasInputFile);
});

test.each([
  "const board = Array.from({ length: 7 }, (_, r) => Array(7).fill(r)); console.log({ board }, board.flat(), Array(200).fill(1), [[[[1]]]], Array(3))",
  'console.log(new Map([[1, { a: "b" }]]), new Set([1n]), -0, [undefined, null, "a"], new Int32Array(2), class A {}, new (class P { x = 1; })()); console.log(); console.log(undefined)',
  'console.log("%d %s %j%%", 1.5, "a", [1], 2); console.group("g"); console.count(); console.dir({ a: { b: 1 } }, { depth: 0 }); console.assert(false, "no"); console.assert(true)',
  'console.table([[1, 22], [333, 4, "구슬"]]); console.table([1, { a: [1] }]); console.table(new Map([[1, 2]])); console.table(5)',
  'const { inspect, format } = require("util"), { count } = require("console"), { watch } = require("fs"); console.log(inspect([[[[1]]]], { depth: null }), format("%i", 2.5))',
  'const assert = require("assert"); assert(1); assert.deepEqual([1], ["1"]); assert.deepStrictEqual({ a: [1] }, { a: [1] });\nassert.strictEqual(1, "1")',
  "console.log([].constructor === Array, new Int32Array(1).constructor === Int32Array, require.main === module, globalThis.process === process)",
  'console.log([].last, typeof leaked, Math.abs(-1), "".trim.length); Array.prototype.last = leaked = 1; Math.abs = String.prototype.trim = (a) => 0',
  "const all = [WeakSet, Math.max, Object.getPrototypeOf(Int8Array), Object.getPrototypeOf([].keys()), require('path').posix]; console.log(all.map((it) => it.x)); for (const it of all) it.x = 1",
  'const { log } = console; setTimeout(log, 60, "b"); setTimeout(log, 30, "a"); clearTimeout(setTimeout(log, 1, "x")); Promise.resolve("p").then(log); process.nextTick(log, "t"); process.on("exit", log)',
  "let n = 0; const timer = setInterval(() => ++n === 3 && clearInterval(timer, console.log(n)), 1); setInterval(() => {}, 9).unref()",
  "console.log(runs()); var runs; function runs() { var a = a(); function a() { return 1; } return a; } runs = 2; console.log(runs)",
  '"use strict"; function f() { return 1; } function f() { return 2; } console.log(f())',
  "process.exitCode = 3; console.log(1)",
  "try { console.log(1); process.exit(0); } catch { console.log(2); } finally { console.log(3); }",
  '\ufeff"use strict"\nlet a = 1\nb: for (const i of [1, 2]) for (;;) if (i) continue b; else break\nswitch (a) { case 1: let c = 2; a = c }\ndo a++; while (a < 5)\nconst { d = 1 } = { a }, f = () => ({ a, d })\nconsole.log(f(), f, (function () { return this })()) // end',
  "const f = (n) => (n ? 1 + f(n - 1) : 0); console.log(f(2401))",
])("behaves as Node does: %j", (source) => expectAsInNode(source));

test.each([
  "function f() {\n  return [];\n}\nf()[0].b;",
  "function f(a) {\n  a[0].b;\n}\ntry {\n  f([]);\n} finally {\n  console.log(1);\n}",
  "const a = [[1], [1]];\nlet i = 0;\nwhile (a[i][0]) {\n  i++;\n}",
  "for (const [a] of [[1], null]) {\n  if (a) continue;\n}",
  "const a = [];\nif (\n  a.length === 0 &&\n  a[0][0]\n) {}",
  "[1]\n  .map((x) => x)\n  .nothing();",
  "[1].map((x) =>\n  x.a.b);",
  "async function main() {\n  await 1;\n  null.a;\n}\nmain();",
  `${READLINE}rl.on("close", () => {\n  missing();\n});`,
  "let a;\nconst down = () => 1 + down();\ndown();",
  'let a;\nrequire("no-such-module");',
  "let a;\nprocess.stdout.write(28);",
])("crashes on the line that Node names: %j", async (source) => {
  const { stopped, lines } = await inPage(source);
  const { line } = outside(source, false);
  expect({ stopped, lines }).toEqual({ stopped: "crash", lines: [line] });
});

test("a right solution gives the sample's answer", async () => {
  const { stdout } = await inPage(program("plain.js"), {
    input: readFileSync(fromRoot(SAMPLE), "utf8"),
  });
  expect(stdout.trim()).toBe("28");
});

test("files that are written are kept apart from stdout", async () => {
  const result = await inPage('require("fs").writeFileSync("output.txt", "2"); console.log(1)');
  expect(result).toEqual({ stdout: "1\n", stderr: "", outputFile: "2" });
});

const HELPER = "function f() {\n  for (let i = 0; i < 50; i++) Array(2401);\n}\n";
test.each([
  [
    `${HELPER}for (const cast of [0, 1])\n  while (true) {\n    f();\n    if (cast)\n      break;\n  }`,
    [5, 6, 7],
  ],
  ["for (;;)\n  for (let i = 0; i < 50; i++)\n    x = i;", [1, 2, 3]],
  ["function f() {\n  for (;;);\n}\nwhile (true) f();", [2]],
  ["for (;;) {\n  try {\n    for (;;);\n  } catch {}\n}", [3]],
  ["function f(n) {\n  return n && f(n - 1) + f(n - 1);\n}\nf(99);", [2]],
  ["setInterval(() => {\n  x = 1;\n}, 1);", [2]],
])("a time-out names the loop and keeps the output: %j", async (source, lines) => {
  expect(await inPage(`console.log("start");\n${source}`, { limit: 1000 })).toMatchObject({
    stopped: "timeout",
    stdout: "start\n",
    lines: lines.map((line) => line + 1),
  });
});

test("waits count towards the time limit", async () => {
  const waits = (count) =>
    `for (let i = 0; i < ${count}; i++) await new Promise((go) => setTimeout(go, 6000));`;
  expect((await inPage(waits(3))).stopped).toBeUndefined();
  expect((await inPage(waits(4))).stopped).toBe("timeout");
});

test("on a large input, a recursion that overflows the browser's stack is no crash", async () => {
  const input = "1 ".repeat(2400);
  const { stopped, unsupported } = await inPage("(function f() { f(); })()", { input });
  expect([stopped, unsupported]).toEqual([undefined, "deep recursion"]);
});

test("a flood names the loop and keeps its start", async () => {
  const result = await inPage("const f = () => console.log('ab'.repeat(99));\nfor (;;)\n  f();");
  expect([result.stopped, result.lines, result.stdout.slice(0, 4)]).toEqual([
    "output-limit",
    [2, 3],
    "abab",
  ]);
});

test.each([
  "new Float64Array(2e8).fill(1);",
  "let f; for (;;) f = ((before, a) => () => [before, a])(f, new Float64Array(1e7));",
  "function make(a) { return get; function get() { return a; } } for (;;) kept.push(make(new Float64Array(1e7)));",
  "for (;;) { const a = new Float64Array(1e7); kept.push({ get a() { return a; } }); }",
  "class A { #a = new Float64Array(1e7); } class B extends A {} for (;;) kept.push(new B());",
  "(function down() { const a = new Float64Array(1e7); return down() + a[0]; })();",
  "(async function down(a) { await 0; return (await down(new Float64Array(1e7))) + a; })();",
  "Array.from({ length: 2e8 }, () => 0);",
  "Array.from({ length: 1e4 }, () => new Float64Array(1e6));",
  "Array.from({ length: 1e5 }, () => Array(1e5).fill(0));",
  "const rows = Array(9999); for (let i = 1; ; i++) rows[i] = new Float64Array(1e7);",
  "function row() { return new Float64Array(1e6); } Array(1e4).fill().map(row);",
  "for (const map = new WeakMap(); ; map.set(kept.at(-1), new Float64Array(1e7))) kept.push({});",
  "for (;;) kept.push(new WeakMap().set(kept, new Float64Array(1e7)));",
  "for (;;) kept.push(new Float64Array(1e7).values(), [new Float64Array(1e7)][Symbol.iterator]());",
  "for (;;) kept.push(new Proxy(new Float64Array(1e7), { getPrototypeOf: () => process.exit() }));",
  "for (;;) kept.push({ at: kept.length });",
  "for (;;) try { kept.push(new Float64Array(1e6)); } catch {}",
  "new (class { #all = new Map(); fill() { for (let i = 0; ; i++) this.#all.set(i, { a: new ArrayBuffer(1e7) }); } })().fill();",
  "for (const row = new Int32Array(1e7); ; ) kept.push(row.slice());",
])("more than 1024 MB is a crash: %j", async (source) => {
  const { stopped, stderr, lines } = await inPage(`const kept = [];\n${source}`, { limit: 1e5 });
  expect([stopped, stderr, lines]).toEqual(["crash", expect.stringMatching(/^out of memory/), [2]]);
});

test.each([
  "for (;;) kept.push(Promise.resolve(new Float64Array(1e7)));",
  "for (;;) kept.push(new Promise((done) => done(new Float64Array(1e7))));",
  "const make = async () => new Float64Array(1e7); for (;;) kept.push(make());",
  "async function make() { return new Float64Array(1e7); } for (;;) kept.push(make());",
  "for (let i = 0; i < 999; i++) kept.push(Promise.resolve().then(() => new Float64Array(1e7)));",
  "function* walk(a) {} for (;;) kept.push(walk(new Float64Array(1e7)));",
  "for (;;) kept.push(1n << 100000000n);",
  'Array.from({ length: 1e5 }, () => "x".repeat(1e6));',
  'kept.push(Array(2e4).fill("x".repeat(1e5))); for (let i = 0; i < 2e8; i++);',
  "for (;;) setTimeout(() => {}, 0, new Float64Array(1e7));",
  "for (;;) kept.push(Number.bind(0, new Float64Array(1e7)));",
  "[...(function* () { for (;;) yield [new Float64Array(1e7)]; })()];",
])("memory that only the engine sees ends the run, with no verdict: %j", async (source) => {
  const { stopped, unsupported } = await inPage(`const kept = [];\n${source}`, { limit: 1e5 });
  expect([stopped, unsupported]).toEqual([undefined, expect.stringMatching(/^more than 1024 MB/)]);
});

test.each([
  "const map = new WeakMap(); for (let i = 0; i < 300; i++) map.set({}, new Float64Array(1e6));",
  'const s = "x".repeat(1e5), a = Array.from({ length: 4000 }, () => s);',
  "function resolve(a) {} for (let i = 0; i < 300; i++) resolve(new Float64Array(1e6));",
  "class Grid { static from(Row) { return new Row(2); } } Grid.from(Int32Array);",
  "for (let i = 0; i < 300; i++) [1, 2].map(() => new Float64Array(1e6));",
  "const a = new Float64Array(1e7); (async () => { for (let i = 0; i < 1e6; i++) await (async () => a)(); })();",
  "const it = new Map([[1, [2]]]).values().next().value.keys()\nif ([...it, ...(it.a?.keys() ?? [])] != 0) throw it;",
  "const walk = function* (a) { yield; }; for (let i = 0; i < 300; i++) walk(new Float64Array(1e6)).next();",
  "class A { a = new Float64Array(1e6); values() { return new A(); } } let a = new A(); for (let i = 0; i < 300; i++) a = a.values();",
  "let a; for (let i = 0; i < 300; i++) a = new Float64Array(1e6);",
  "const f = (a) => () => a; for (let i = 0; i < 300; i++) f(new Float64Array(1e6))();",
  "const a = new Uint8Array(5e8), views = [a, a.subarray(1), a.subarray(2)];",
  "const a = Array(1e4).fill(Array(1e5).fill(0)), b = { get c() { process.exit(1); } };",
])("garbage, shared values and long loops are within the limits: %j", async (source) => {
  const result = await inPage(`${source}\nfor (let i = 0; i < 2e7; i++);`, { limit: 1e5 });
  expect(result).toEqual({ stdout: "", stderr: "" });
});

test("syntax that Node 16 lacks is named", async () => {
  const objections = async (it) => (await runtime.compile(it, "javascript")).compilation.objections;
  expect(await objections("#!/bin/node\nclass A { static #a = 1; static {} }")).toEqual([]);
  expect(await objections("let a;\n/[a]/v")).toMatchObject([{ needs: "ES2024", line: 2 }]);
});

test("a function that Node 16 lacks is missing in a run, and only there", async () => {
  for (const source of ["[1].toSorted()", "Int8Array.of(1).findLast(Number)", "structuredClone(1)"])
    expect((await inPage(source)).stderr, source).toContain("is not a function");
  const ownVersion = await inPage(
    "Array.prototype.findLast ??= () => 7; console.log([].findLast())",
  );
  expect([ownVersion.stdout, [1].findLast(Number), structuredClone(1)]).toEqual(["7\n", 1, 1]);
});

test.each([
  'try { require("worker_threads"); } catch {}',
  'import { createHash } from "node:crypto";',
  'require("fs").readdirSync(".")',
  "process.memoryUsage()",
  "const queue = new Int32Array(1e9)",
  "const rows = new Int32Array(2e8), columns = new Int32Array(2e8); for (const _ of [1]);",
])("what only Node has is no crash: %j", async (source) => {
  const { stopped, unsupported } = await inPage(source);
  expect({ stopped, unsupported }).toEqual({ unsupported: expect.any(String) });
});

test("a change that cannot be undone spends the runtime", async () => {
  const result = await inPage('Object.defineProperty(WeakMap, "fixed", { value: 1 })');
  expect(result.isSpent).toBe(true);
});

test("await outside a function is a syntax error beside require", async () => {
  const { error } = await runtime.compile('require("fs");\nawait 0;', "javascript");
  expect(error).toEqual({ line: 2, message: expect.stringContaining("await is only valid") });
  expect((await inPage("console.log(await 1)")).stdout).toBe("1\n");
});

test("a syntax error has its line, in a module too", async () => {
  for (const first of ["let a;", 'import "fs";'])
    expect((await runtime.compile(`${first}\nconst = 1;`, "javascript")).error.line).toBe(2);
});
