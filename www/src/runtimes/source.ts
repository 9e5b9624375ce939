// Reads and changes a source as the judge's `source` module does. The sandbox has no judge to ask.

import type { Edit } from "../../pkg/internal_tools.js";

export type { Edit };

export const insertion = (at: number, text: string): Edit => ({ from: at, to: at, text });

/** Insertions at one place keep their order. No edit may overlap another, or hold a line end. */
export function applyEdits(source: string, edits: Edit[]): string {
  let result = "";
  let done = 0;
  for (const { from, to, text } of edits.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    result += source.slice(done, from) + text;
    done = to;
  }
  return result + source.slice(done);
}

const anyOf = (...forms: RegExp[]) => new RegExp(forms.map(({ source }) => source).join("|"), "g");
const BLOCK_COMMENT = /\/\*[\s\S]*?\*\//;
const LITERAL = /"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;

/** Lezer's tree would not serve here: it leaves the body of a macro unread. */
const TOKENS = {
  c: anyOf(
    // Neither a header's name nor the `'0'` of `1'0'0` is a literal.
    /#[ \t]*include[ \t]*[<"][^>"\n]*[>"]|\b\d\w*(?:'\w+)+/,
    /\/\/(?:\\[ \t]*\n|.)*/,
    BLOCK_COMMENT,
    /(?<=\b(?:u8|[uUL])?R)"(\w*)\([\s\S]*?\)\1"/,
    LITERAL,
  ),
  java: anyOf(/\/\/.*/, BLOCK_COMMENT, /"""(?:\\[\s\S]|[^\\])*?"""/, LITERAL),
};

/** With spaces for comments and for the insides of literals. Offsets and lines are the same. */
export function masked(source: string, language: keyof typeof TOKENS = "c"): string {
  const blank = (text: string) => text.replace(/[^\r\n]/g, " ");
  return source.replace(TOKENS[language], (token) => {
    if (token.startsWith("/")) return blank(token);
    return /^["']/.test(token) ? token[0] + blank(token.slice(1, -1)) + token[0] : token;
  });
}
