// The built-in functions that the judges' Node lacks. A run goes without them.

import TABLE from "../../../../crates/blizzard-judge/limits/newer-javascript.tsv?raw";

/** Those that this engine has, and that `source` may use. */
export function newerNamesIn(source: string): [owner: object, name: string][] {
  const words = new Set(source.match(/\w+/g));
  return TABLE.split("\n").flatMap((row) => {
    const [path = "", ...names] = row.split(/\s/);
    const owner = path.split(".").reduce((it, key) => Object(Reflect.get(it, key)), globalThis);
    return names
      .filter((name) => words.has(name) && name in owner)
      .map((name): [object, string] => [owner, name]);
  });
}
