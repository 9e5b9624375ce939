import { expect, test } from "vitest";
import { startJavaScript } from "../../src/runtimes/javascript/runtime.ts";
import { forwardRejections } from "./rejections.ts";
import { describeTrace } from "./traces.ts";

const REQUEST = { input: "3\n", hasInputFile: false, limit: 60_000 };
const runtime = await startJavaScript();

forwardRejections();

async function traced(source) {
  const { build } = await runtime.compile(source, "javascript");
  const { trace, ...result } = await (await runtime.trace(build))(REQUEST, 10_000);
  expect(result, source).toEqual(await (await runtime.load(build))(REQUEST));
  return describeTrace(trace).join("; ");
}

test.each([
  [
    "let s = 0\nfor (let i = 0; i < 2; i++)\n s += i",
    "1; s = 0; 2; i = 0; 3; 2; i = 1; 3; s = 1; 2",
  ],
  ["a: for (const i of [5])\n continue a", "1; i = 5; 2; 1"],
  ["let n = 1\ndo n--\nwhile (n)", "1; n = 1; 2; 2; n = 0; 3"],
  ["if (0) f()\nelse if (1)\n g = [1].map((x) => x + 1)", "1; 2; 3; g = [2]"],
  [
    "function f(b) {\n b[0] = 2 }\nconst a = [[1]]\nf(a[0])\nlet late = 1",
    "3; a = [[1]]; 4; call f; f.b = [1]; 2; a = [[2]]; f.b = [2]; return; 5; late = 1",
  ],
  [
    "function f() { let n = 1\n return function g() { n++ } }\nf()()",
    "3; call f; 1; f.n = 1; 2; return; call g; f.n = 1; 2; f.n = 2; return",
  ],
  [
    "const f = (n) => {\n if (n) f(0) }\nf(1)",
    "1; 3; call f; f.n = 1; 2; 2; call f; f.n = 0; 2; return; f.n = 1; return",
  ],
  ["function* f() {\n yield\n yield(2) }\n[...f()]", "4; call f; 2; return; call f; 3; return"],
  [
    "async function main() {\n for await (const l of require('readline').createInterface(process.stdin))\n  console.log(await l) }\nmain()",
    '4; call main; 2; return; call main; main.l = "3"; 3; return; call main; main.l = "3"; 2; return',
  ],
  ["function f() {\n null.x }\nf()", "3; call f; 2; return"],
  ["function f() {\n process.exit() }\nf()", "3; call f; 2; return"],
  [
    "class G extends Object { #n = 4\n constructor() { super()\n this.b = [1] } }\nconst g = new G()",
    "4; call constructor; 2; constructor.this.#n = 4; 3; constructor.this.b = [1]; return; g.b = [1]",
  ],
  ["const o = { n: 1, get loud() { console.log(1) } }\no.n++", "1; o.n = 1; 2; o.n = 2"],
  ["import fs from 'fs'\nexport const n = +fs.readFileSync(0)", "2; n = 3"],
])("traces %j", async (source, events) => {
  expect(await traced(source)).toBe(events);
});

test.each([
  ["2n ** 40n", "2147483647"],
  ["['7', null, , 2, 2.5]", '["7",null,null,2,?]'],
  ["[[true]]", "[[?]]"],
  ["'word'", '"word"'],
  ["new Int8Array(2); v[1] = 3", "[0,3]"],
  ["[{ r: 1, c: 2 }]; v[0].c++", "[(1,3)]"],
  ["new Map(); v.set(2, 5)", "{2:5}"],
  ["{ '1,2': [3, 4] }", '{"1,2":[3,4]}'],
  ["[]; v.push(v)", "[[?]]"],
  ["Array(9999).fill(1)", JSON.stringify(Array(256).fill(1))],
  ["Array(50).fill(Array(50).fill(1))", JSON.stringify(Array(13).fill(Array(13).fill(1)))],
])("reads %s", async (source, value) => {
  const events = (await traced(`const v = ${source}`)).split("; ");
  const last = events.findLast((it) => it.startsWith("v = "));
  expect(last).toBe(`v = ${value}`);
});

test("stops at the limit on lines, even inside a catch", async () => {
  const { build } = await runtime.compile("for (;;) try { f() } catch {}", "javascript");
  const { trace, stopped } = await (await runtime.trace(build))(REQUEST, 50);
  expect([trace.isCut, trace.events.length, stopped]).toEqual([true, 50, undefined]);
});
