// JavaScript cannot be interrupted, and running out of memory kills the browser's whole process.
// So every loop reports to a guard, on the same line, and large allocations are counted.

import { type Node, parse } from "acorn";
import { full } from "acorn-walk";
import { Halt, type Recorder } from "../recorder.ts";

const LOOPS = [
  "ForStatement",
  "ForInStatement",
  "ForOfStatement",
  "WhileStatement",
  "DoWhileStatement",
];
/** A turn of a loop can keep an object alive, so turns are limited as well as time. */
const TURNS_A_MILLISECOND = 15_000;
/** In one run. Solutions of the largest input ask for a tenth of this. */
const MOST_ELEMENTS = 100_000_000;

/** Throws a syntax error that has a `loc`. */
export function withGuards(source: string): string {
  const anywhere = { allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true };
  const insertions: [at: number, text: string][] = [];
  full(parse(source, { ecmaVersion: "latest", locations: true, ...anywhere }), (node) => {
    if (!LOOPS.includes(node.type)) return;
    const { body } = node as Node & { body: Node };
    insertions.push([body.start, `{ __turn(${node.loc?.start.line}); `], [body.end, " }"]);
  });
  const lastFirst = insertions.sort(([a], [b]) => b - a);
  return lastFirst.reduce(
    (text, [at, insertion]) => text.slice(0, at) + insertion + text.slice(at),
    source,
  );
}

export function guardsFor(recorder: Recorder, limit: number) {
  const deadline = performance.now() + limit;
  let [turns, elements] = [0, 0];
  const __turn = (line: number) => {
    const isLate = ++turns % 16 === 0 && performance.now() > deadline;
    if (isLate || turns > limit * TURNS_A_MILLISECOND) recorder.timeOut([line]);
    if (recorder.result.stopped) throw new Halt();
  };

  const count = (values: unknown[]) => {
    elements += values.length === 1 && typeof values[0] === "number" ? values[0] : 0;
    if (elements > MOST_ELEMENTS) throw new RangeError("Out of memory: the arrays are too large.");
    return values;
  };
  const counted = <Maker extends new () => unknown>(maker: Maker) =>
    new Proxy(maker, {
      apply: (target, _this, values) => Reflect.construct(target, count(values)),
      construct: (target, values, subclass) => Reflect.construct(target, count(values), subclass),
    });
  const makers = { Array, Uint8Array, Int32Array, Float64Array, ArrayBuffer };
  return {
    __turn,
    ...Object.fromEntries(
      Object.entries(makers).map(([name, maker]) => [name, counted(maker as new () => unknown)]),
    ),
  };
}
