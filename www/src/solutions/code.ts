// Our own right solutions: whole, a step at a time, or as a starter. Each has one function for each
// step, named after it. They follow Baekjoon's rules; for CodeTree's, a comment `CodeTree: …`
// replaces the line above it, and `CodeTree adds: …` becomes a line.

import gridJava from "../../../crates/blizzard-judge/solutions/Grid.java?raw";
import gridCpp from "../../../crates/blizzard-judge/solutions/grid.cpp?raw";
import gridPython from "../../../crates/blizzard-judge/solutions/grid.py?raw";
import lineJava from "../../../crates/blizzard-judge/solutions/Line.java?raw";
import lineC from "../../../crates/blizzard-judge/solutions/line.c?raw";
import lineCpp from "../../../crates/blizzard-judge/solutions/line.cpp?raw";
import lineJavaScript from "../../../crates/blizzard-judge/solutions/line.js?raw";
import linePython from "../../../crates/blizzard-judge/solutions/line.py?raw";
import type { Rules } from "../../pkg/blizzard.js";
import type { Step } from "../../pkg/internal_tools.js";
import type { Language } from "../runtimes/runtime.ts";
import { KOREAN_COMMENTS } from "./korean.ts";

/** `line` unrolls the spiral into a list, and `grid` walks the board. */
export type Method = "line" | "grid";

export interface Style {
  language: Language;
  rules: Rules;
  comments: "en" | "ko";
  /** C and JavaScript have only `line`, which is the default. */
  method?: Method;
}

export const STEPS: Step[] = ["spiral", "blizzard", "slide", "explode", "score", "transform"];

const FILES: Record<Language, { line: string; grid?: string }> = {
  python: { line: linePython, grid: gridPython },
  cpp: { line: lineCpp, grid: gridCpp },
  java: { line: lineJava, grid: gridJava },
  c: { line: lineC },
  javascript: { line: lineJavaScript },
};

export function solutionCode({ language, rules, comments, method = "line" }: Style): string {
  const file = (FILES[language][method] ?? FILES[language].line).replaceAll("\r\n", "\n");
  const code =
    rules === "boj"
      ? file.replace(/^ *(#|\/\/) CodeTree.*\n/gm, "")
      : file
          .replace(/^.*\n( *)(?:#|\/\/) CodeTree: /gm, "$1")
          .replace(/(#|\/\/) CodeTree adds: /g, "");
  if (comments === "en") return code;
  return code.replace(
    /^( *(?:#|\/\/) )(.*)/gm,
    (_, mark, text) => mark + (KOREAN_COMMENTS[text] ?? text),
  );
}

/** A step's function with the comment above it. Its body is whatever is indented further. */
const functionOf = (step: Step) =>
  new RegExp(
    `^(?<head>(?: *(?:#|//) .*\\n)*(?<indent> *)(?:\\w+ )+${step}\\(.*[:{]\\n)` +
      "(?<body>(?:\\k<indent> .*\\n)+)(?<end>\\k<indent>\\}\\n)?",
    "m",
  );

export function stepCode(step: Step, style: Style): string {
  const match = functionOf(step).exec(solutionCode(style));
  if (!match) throw new Error(`the ${style.language} solution has no ${step}`);
  return match[0].replace(new RegExp(`^${match.groups?.indent}`, "gm"), "");
}

function emptyBody(step: Step, body: string, language: Language): string {
  const indent = body.match(/^ */)?.[0] ?? "";
  const results: Partial<Record<Step, string>> = { explode: "false", score: "0" };
  const result = results[step];
  const lines =
    language === "python"
      ? [body.match(/global .*/)?.[0], "# TODO", result ? `return ${result}` : "pass"]
      : ["// TODO", result && `return ${result};`];
  const text = lines.flatMap((line) => (line ? `${indent}${line}\n` : [])).join("");
  return language === "python" ? text.replace("false", "False") : text;
}

/** The solution with every step's function empty, except those in `written`. */
export function starterCode(style: Style, written: Step[] = []): string {
  let code = solutionCode(style);
  for (const step of STEPS.filter((it) => !written.includes(it))) {
    code = code.replace(
      functionOf(step),
      (_, head, _indent, body, end = "") => head + emptyBody(step, body, style.language) + end,
    );
  }
  return code;
}
