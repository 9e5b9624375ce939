// The search for a fix in the languages that share a tool. The judge's own tests have Python.

import { expect, test } from "vitest";
import { findJdk } from "../../../scripts/jdk.js";
import { FEW_HEADERS, program } from "../data.ts";
import { check, searchFix } from "./host.ts";
import { forwardRejections } from "./rejections.ts";

forwardRejections();

const FIVE = ["length >= 4", "length > 4"];

test("a program that hangs when no marble is left is mended", async () => {
  const waiting = "  while (line.length === 0) score += 0;\n  const pairs";
  const source = program("plain.js", ["  const pairs", waiting]);
  const { verdict, clues } = await check(source, "javascript");
  expect(verdict).toBe("timeout");
  expect((await searchFix(clues)).extent).toBe("whole");
});

// Java comes last. It hangs its classes on the built-in objects, which each run of JavaScript goes through.
for (const [language, name, ...edits] of [
  ["javascript", "plain.js"],
  ["cpp", "right.cpp", FEW_HEADERS],
  ["java", "Main.java"],
])
  test.skipIf(language === "java" && !findJdk() && !process.env.CI)(
    `${name} gets its comparison back`,
    async () => {
      const { clues } = await check(program(name, ...edits, FIVE), language);
      expect(await searchFix(clues)).toMatchObject({
        extent: "whole",
        text: program(name, ...edits),
      });
    },
  );
