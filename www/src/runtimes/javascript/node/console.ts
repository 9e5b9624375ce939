// `console`, which formats values with Node's own code.

import { format, inspect } from "node-inspect-extracted";
import type { Writable } from "./streams.ts";
import { table } from "./table.ts";

export function createConsole(stdout: Writable, stderr: Writable) {
  let indent = "";
  const counts = new Map<string, number>();
  const starts = new Map<string, number>();
  const printer =
    (stream: Writable) =>
    (...values: unknown[]) => {
      const text = format(...values);
      stream.write(`${indent ? indent + text.replaceAll("\n", `\n${indent}`) : text}\n`);
    };
  const log = printer(stdout);
  const error = printer(stderr);
  const group = (...label: unknown[]) => {
    if (label.length > 0) log(...label);
    indent += "  ";
  };
  const timeLog = (label = "default") => {
    const start = starts.get(label);
    if (start !== undefined) log(`${label}: ${(performance.now() - start).toFixed(3)}ms`);
  };
  return {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    trace: (...values: unknown[]) => error(`Trace: ${format(...values)}`),
    dir: (value: unknown, options?: object) => log(inspect(value, options)),
    table: (data: unknown, columns?: string[]) =>
      log(typeof data === "object" && data ? table(data, columns) : data),
    assert(holds: unknown, ...message: unknown[]) {
      if (!holds) error(`Assertion failed${message.length ? `: ${format(...message)}` : ""}`);
    },
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = "default") => void counts.delete(label),
    group,
    groupCollapsed: group,
    groupEnd() {
      indent = indent.slice(2);
    },
    time: (label = "default") => void starts.set(label, performance.now()),
    timeLog,
    timeEnd(label = "default") {
      timeLog(label);
      starts.delete(label);
    },
    clear() {},
  };
}
