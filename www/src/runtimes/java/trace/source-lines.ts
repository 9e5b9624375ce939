// A class file also gives line numbers to closing braces, to the later lines of a long statement
// and to methods that javac writes itself. Only the source tells those from statements.

import { masked } from "../../source.ts";

export interface SourceLine {
  /** The first line of the statement that this line is part of, or 0 if it has none. */
  statement: number;
  /** It starts with `}`, so the jump out of that block has its number too. */
  closesBlock: boolean;
  /** It only opens a class, so a method that lies wholly on it was written by javac. */
  isClassHeader: boolean;
}

const BEFORE_STATEMENT = /([;{}):]|->|\belse|\bdo|^@\w+)$/;
const STARTS_WITH_OPERATOR = /^([.?:,*/%&|^<>=]|\+(?!\+)|-(?!-))/;
const CLASS_HEADER = /\b(class|enum|record)\s+[^\s=.][^{;]*(\{\s*\}?)?$/;

/** By line number. */
export function readSourceLines(source: string): Map<number, SourceLine> {
  const lines = new Map<number, SourceLine>();
  let first = 0;
  let previous = ";";
  for (const [index, text] of masked(source, "java")
    .split(/\r\n?|\n/)
    .entries()) {
    const code = text.trim();
    if (!code) continue;
    if (BEFORE_STATEMENT.test(previous) && !STARTS_WITH_OPERATOR.test(code)) first = index + 1;
    previous = code;
    const isClassHeader = CLASS_HEADER.test(code);
    const statement = isClassHeader || /^[\s{});]*$/.test(code) ? 0 : first;
    lines.set(index + 1, { statement, closesBlock: code[0] === "}", isClassHeader });
  }
  return lines;
}
