// The inputs and programs that the Rust tests use too.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { target } from "../../scripts/shell.js";

export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const COMMAND = join(target, "debug/blizzard");
export const dataPath = (name) => fromRoot(`crates/blizzard-core/tests/data/${name}`);
export const data = (name) => readFileSync(dataPath(name), "utf8");

/** An edit of right.cpp. All of GCC's headers take longer to compile than the rest of a check. */
export const FEW_HEADERS = ["#include <bits/stdc++.h>", "#include <iostream>\n#include <vector>"];

/** One of the right solutions, with each `from` replaced by its `to`. */
export function program(name, ...edits) {
  const folder = name.endsWith(".cpp") ? "blizzard-cli/tests/programs" : "blizzard-judge/baselines";
  const source = readFileSync(fromRoot(`crates/${folder}/${name}`), "utf8");
  return edits.reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`${name} has no ${from}`);
    return text.replace(from, () => to);
  }, source);
}
