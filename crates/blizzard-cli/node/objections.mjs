// Prints the judge's `Objection`s to the file that is named, as JSON.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { objectionsTo } from "./judges-version.mjs";

// The page's parser is also a part of Node, which `--expose-internals` lets us load.
const { parse } = createRequire(import.meta.url)("internal/deps/acorn/acorn/dist/acorn");
const file = process.argv[2];
console.log(JSON.stringify(objectionsTo(parse, readFileSync(file, "utf8"), file.endsWith(".mjs"))));
