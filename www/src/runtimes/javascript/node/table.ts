// The text of `console.table`.

import { inspect } from "node-inspect-extracted";

const isObject = (value: unknown): value is object => value instanceof Object;
/** Korean, Chinese and Japanese letters take two columns. */
const widthOf = (text: string) => text.replace(/[\u2e80-\ud7a3]/g, "__").length;

function cell(value: unknown): string {
  const isLarge = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

function rowsOf(data: object, only?: string[]): string[][] {
  if (data instanceof Map || data instanceof Set) {
    const head = data instanceof Map ? ["Key", "Values"] : ["Values"];
    const entries = [...data.entries()].map((entry) => entry.slice(-head.length).map(cell));
    return [["(iteration index)", ...head], ...entries.map((row, at) => [`${at}`, ...row])];
  }
  const entries = Object.entries(data);
  const rows = entries.map(([, row]) => row);
  // Gathered in an object, which puts indexes in order before names.
  const keys = only ?? Object.keys(Object.assign({}, ...rows.filter(isObject)));
  const hasValues = !only && !rows.every(isObject);
  return [
    ["(index)", ...keys, ...(hasValues ? ["Values"] : [])],
    ...entries.map(([index, row]) => [
      index,
      ...keys.map((key) =>
        isObject(row) && Object.hasOwn(row, key) ? cell(Reflect.get(row, key)) : "",
      ),
      ...(hasValues ? [isObject(row) ? "" : cell(row)] : []),
    ]),
  ];
}

export function table(data: object, only?: string[]): string {
  const [head = [], ...rows] = rowsOf(data, only);
  const widths = head.map((name, at) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[at] ?? "")), widthOf(name)),
  );
  const rule = (left: string, middle: string, right: string) =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const line = (row: string[]) =>
    `│ ${row.map((text, at) => text + " ".repeat((widths[at] ?? 0) - widthOf(text))).join(" │ ")} │`;
  const lines = [rule("┌", "┬", "┐"), line(head), rule("├", "┼", "┤"), ...rows.map(line)];
  return [...lines, rule("└", "┴", "┘")].join("\n");
}
