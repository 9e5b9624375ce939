import { expect, test } from "vitest";
import { isWholeInput, learnRequestIn } from "../../src/features/play/pasting.ts";
import { data } from "../data.ts";

const SAMPLE = data("cases/sample-1.in");
const at = (text, from, to = from) => ({
  before: text.slice(0, from),
  selected: text.slice(from, to),
  after: text.slice(to),
});
const ROWS = SAMPLE.split("\n").slice(1, 8).join("\n");

test("an input or a link replaces the text wherever the caret is, even with an error in it", () => {
  const names = data("pastes/expected.tsv")
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t")[0]);
  const texts = names.filter((name) => !/utf-?16/.test(name)).map((name) => data(`pastes/${name}`));
  const links = [
    "https://a.example/#v1.DIAPAGCg3DPBq0T9pK4PgNOeiQEwVAy1",
    "https://a.example/#v1.DIAPAGCg3",
  ];
  // One line of marbles is as likely a row for the grid.
  for (const text of [...texts, ...links].filter((it) => !it.startsWith("line = ")))
    for (const caret of [0, 3, 40, SAMPLE.length])
      expect(isWholeInput(text, at(SAMPLE, caret), "boj"), `at ${caret}:\n${text}`).toBe(true);
});

test.each([
  ["a number", "3", at(SAMPLE, 20)],
  ["casts", "3 1\n3 1\n2 2\n4 1\n1 1\n1 1\n", at(SAMPLE, SAMPLE.length)],
  ["comments", "# a comment\n".repeat(6), at(SAMPLE, 0)],
  ["a row", "1 2 3 1 2 3 1\n", at(SAMPLE, 4)],
  ["a grid over the old one", ROWS, at(SAMPLE, 4, 4 + ROWS.length)],
  ["a grid under a header", ROWS, at("7 1\n", 4)],
  ["some rows under a header", ROWS.slice(0, 70), at("7 1\n", 4)],
  [
    "a second case after Enter",
    SAMPLE,
    { ...at(`${SAMPLE}\n`, SAMPLE.length + 1), hasMadeRoom: true },
  ],
])("%s goes in at the caret", (_name, pasted, selection) => {
  expect(isWholeInput(pasted, selection, "boj")).toBe(false);
});

test.each([
  ["https://a.example/?learn=waves#v1.AB-c.", "?learn=waves"],
  ["https://a.example/?lang=ko&learn=methods#v1.AB-c", "?lang=ko&learn=methods"],
  [
    "Look at this\n\n[it](http://a.example/?challenge=20260101&lang=ko#v1.AB-c)",
    "?challenge=20260101&lang=ko",
  ],
  ["https://a.example/?relearn=waves#v1.AB-c", undefined],
  ["# https://a.example/?learn=waves#v1.AB-c\n3 1\n1 1 1\n2 0 2\n3 3 3\n1 1", undefined],
])("what %j asks of Learn", (pasted, query) => {
  expect(learnRequestIn(pasted)).toEqual(query && { query, fragment: "v1.AB-c" });
});
