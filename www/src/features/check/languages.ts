// The languages of solutions, and how to tell them.

import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";

/** In the order in which their signs are looked for. */
export const LANGUAGES = {
  other: {
    name: "",
    file: "-c 'COMMAND'",
    syntax: () => [],
    extension: /\.(rs|kt|go|swift|cs|rb)$/,
    sign: /\b(fn|fun|func)\s+main\s*\(|\busing\s+System\b|\bimport\s+Foundation\b/,
  },
  java: {
    name: "Java",
    file: "Main.java",
    syntax: java,
    extension: /\.java$/,
    sign: /\bimport\s+java\.|static\s+void\s+main\s*\(/,
  },
  cpp: {
    name: "C++",
    file: "main.cpp",
    syntax: cpp,
    extension: /\.(cpp|cc|cxx)$/,
    sign: /#\s*include\s*<(bits\/.*|\w+)>|\bnamespace\s+std\b/,
  },
  c: {
    name: "C",
    file: "main.c",
    syntax: cpp,
    extension: /\.c$/,
    sign: /#\s*include\s*<|\bint\s+main\s*\(/,
  },
  javascript: {
    name: "JavaScript",
    file: "main.js",
    syntax: javascript,
    extension: /\.[mc]?js$/,
    sign: /\brequire\s*\(|\bconsole\.|\bprocess\.std|^\s*(const|let)\s/m,
  },
  python: {
    name: "Python",
    file: "main.py",
    syntax: python,
    extension: /\.py$/,
    sign: /\bprint\s*\(|^\s*(def|import|from)\s|\binput\(/m,
  },
};

export type LanguageId = keyof typeof LANGUAGES;
const ids = Object.keys(LANGUAGES) as LanguageId[];

export const isLanguage = (id: string): id is LanguageId => id in LANGUAGES;

export function guessLanguage(source: string, fileName = ""): LanguageId | undefined {
  const byName = ids.find((id) => LANGUAGES[id].extension.test(fileName.toLowerCase()));
  return byName ?? ids.find((id) => LANGUAGES[id].sign.test(source));
}
