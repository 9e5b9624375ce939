// The languages of solutions, and how to tell them.

import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import kinds from "../../../../crates/blizzard-cli/languages.json";

export const LANGUAGES = {
  other: { name: "", file: "-c 'COMMAND'", syntax: () => [] },
  java: { name: "Java", file: "Main.java", syntax: java },
  cpp: { name: "C++", file: "main.cpp", syntax: cpp },
  c: { name: "C", file: "main.c", syntax: cpp },
  javascript: { name: "JavaScript", file: "main.js", syntax: javascript },
  python: { name: "Python", file: "main.py", syntax: python },
};

export type LanguageId = keyof typeof LANGUAGES;

export const isLanguage = (id: string): id is LanguageId => id in LANGUAGES;

/** By the file's name, or else by the first language whose sign is in the source. */
export function guessLanguage(source: string, fileName = ""): LanguageId | undefined {
  const name = fileName.toLowerCase();
  const kind =
    kinds.find(({ extensions }) => extensions.some((it) => name.endsWith(`.${it}`))) ??
    kinds.find(({ sign }) => new RegExp(sign, "m").test(source));
  return kind && (isLanguage(kind.id) ? kind.id : "other");
}
