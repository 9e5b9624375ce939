import { expect, test } from "vitest";
import { applyEdits, insertion, masked } from "../../src/runtimes/source.ts";

/** What stands between ‹ and › is hidden. */
test.each([
  ["c", 'a ‹// "b›\n"‹// c›" ‹/* d›\n‹*/› e'],
  ["c", "‹// goes on \\›\n‹a›\nb"],
  ["c", `f(1'000, '‹"›', "‹\\"›", R"‹x(")x›", y)`],
  ["c", '#include "a.h"\n#define A "‹b›" c'],
  ["java", '‹// C:\\›\na = "‹""›\n‹ " // b""›"; c'],
] as const)("masks %s: %j", (language, marked) => {
  const expected = marked.replace(/‹(.*?)›/g, (_, hidden) => " ".repeat(hidden.length));
  expect(masked(marked.replace(/[‹›]/g, ""), language)).toBe(expected);
});

test("insertions keep their order, before what is replaced there", () => {
  const edits = [{ from: 1, to: 2, text: "B" }, insertion(1, "1"), insertion(1, "2")];
  expect(applyEdits("abc", edits)).toBe("a12Bc");
});
