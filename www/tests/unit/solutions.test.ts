import { expect, test } from "vitest";
import { STEPS, solutionCode, starterCode, stepCode } from "../../src/solutions/code.ts";
import { outlineOf } from "../../src/solutions/outline.ts";

const styles = ["python", "cpp", "java", "c", "javascript"].flatMap((language) =>
  ["line", "grid"].flatMap((method) =>
    ["boj", "codetree"].map((rules) => ({ language, method, rules, comments: "ko" })),
  ),
);

test.each(styles)("$language, $method, $rules: steps, starter and Korean", (style) => {
  const whole = solutionCode(style);
  const comments = whole.match(/^ *(#|\/\/) .*/gm);
  expect(comments.filter((comment) => !/[가-힣]/.test(comment))).toEqual([]);
  for (const step of STEPS) {
    const code = stepCode(step, style);
    expect(code.match(/^\w.*\b(\w+)\(.*[:{]$/gm), code).toHaveLength(1);
    expect(code.split("{").length, code).toBe(code.split("}").length);
  }
  const starter = starterCode(style);
  expect(starter.match(/TODO/g)).toHaveLength(STEPS.length);
  expect(starter).not.toMatch(/>= 4|leg/);
  expect(starterCode(style, STEPS)).toBe(whole);
  if (style.method === "grid") return;
  const emptyIn = (code) => outlineOf(code).flatMap((it) => (it.isEmpty ? it.step : []));
  for (const written of STEPS.keys())
    expect(emptyIn(starterCode(style, STEPS.slice(0, written)))).toEqual(STEPS.slice(written));
});

test("a function on one line keeps its place in the outline", () => {
  const starter = starterCode({ language: "cpp", rules: "boj", comments: "en" });
  const code = starter.replace(/int score\(\) \{[^}]*\}/, "int score() { return exploded[1]; }");
  expect(outlineOf(code).flatMap((it) => (it.isEmpty ? [] : it.step))).toEqual(["score"]);
});

test("a step stands alone, with its comment and without its class's indentation", () => {
  expect(stepCode("score", { language: "java", rules: "boj", comments: "en" })).toBe(
    `// Return the score: each marble in exploded is worth its number.
static int score() {
    return exploded[1] + 2 * exploded[2] + 3 * exploded[3];
}
`,
  );
});
