// The docs against the product: their links, the labels that they name, and their Korean pages.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import * as bindings from "../../pkg/blizzard.js";
import { data, fromRoot } from "../data.ts";

const PAGES = [
  "README.md",
  "README.ko.md",
  ...readdirSync(fromRoot("docs")).map((it) => `docs/${it}`),
].filter((it) => it.endsWith(".md"));
const TRANSLATED = ["README", "docs/finding-a-bug", "docs/fixes", "docs/playground"];

const read = (path) => readFileSync(fromRoot(path), "utf8");
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d -]/gu, "")
    .replaceAll(" ", "-");

test.each(PAGES)("the links of %s lead somewhere", (page) => {
  for (const link of all(read(page), /\]\((?!https?:)([^)]+)\)/g)) {
    const [file, anchor] = link.split("#");
    const target = file ? join(dirname(page), file) : page;
    expect(existsSync(fromRoot(target)), link).toBe(true);
    if (anchor) expect(all(read(target), /^#+ (.*)/gm).map(anchorOf), link).toContain(anchor);
  }
});

test.each(TRANSLATED)("what %s sets in bold is a label in the page", (name) => {
  for (const [language, page] of [
    ["en", `${name}.md`],
    ["ko", `${name}.ko.md`],
  ]) {
    const tables = readdirSync(fromRoot("www/src/words")).filter((it) => it.startsWith(language));
    const words = tables.map((it) => read(`www/src/words/${it}`)).join();
    expect(
      all(read(page), /\*\*(.+?)\*\*/g).filter((label) => !words.includes(`"${label}"`)),
    ).toEqual([]);
  }
});

test.each(TRANSLATED)("the Korean %s has the same rows, items and code", (name) => {
  const [english, korean] = [`${name}.md`, `${name}.ko.md`].map((page) => {
    // These last sections are in English only.
    const [text] = read(page).split(/^## (?:Docs|문서|Names for automation)$/m);
    const code = new Set(all(text.replace(/```[^`]*```/g, ""), /`([^`]+)`/g));
    return { shape: all(text, /^(#+ |\| |- |```)/gm), code };
  });
  expect(korean).toEqual(english);
});

test("the bindings' example runs", async () => {
  const [example] = all(read("docs/bindings.md"), /```ts\nimport .*\n([^`]*)```/g);
  const log = vi.fn();
  const { default: init, new_board, cast, snapshot, step } = bindings;
  const scope = {
    init,
    new_board,
    cast,
    snapshot,
    step,
    text: data("cases/sample-1.in"),
    console: { log },
  };
  await new Function(...Object.keys(scope), `return (async () => {${example}})()`)(
    ...Object.values(scope),
  );
  const twice = `${scope.text.replace("7 1", "7 2")}2 2\n`;
  expect(log).toHaveBeenCalledWith(bindings.solve(twice));
});
