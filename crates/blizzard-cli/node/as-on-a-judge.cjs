// Loaded before a solution. A judge has neither packages nor the newer built-in functions.
// biome-ignore-all lint/style/useNodejsImportProtocol: Node 12 does not know it.

require("module")._resolveLookupPaths = () => ["."];

const table = require("fs").readFileSync(`${__dirname}/newer-javascript.tsv`, "utf8");
for (const [path, ...names] of table.split("\n").map((row) => row.split(/\s/))) {
  const owner = path.split(".").reduce((it, key) => Object(it[key]), global);
  for (const name of names) Reflect.deleteProperty(owner, name);
}
