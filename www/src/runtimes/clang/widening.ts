// Gives `long` and sizes the 64 bits that they have on a judge. In WebAssembly they have 32, so
// `1L << 40` would be lost, and the `size() - 1` of an empty container would be 4294967295.

import { applyEdits, type Edit, insertion, masked } from "../source.ts";
import { findAll, Syntax } from "./syntax.ts";

const TYPE_WORDS = /\b(?:(?:long|unsigned|signed|int|double|const)\b\s*)+/g;
const LONG_LITERAL = /(?<![\w.])(?:0x[\da-f]+|\d+)u?l(?=u?\b)/gi;
const LONG_LIMIT = /(?<=\bU?)(?=LONG_(?:MAX|MIN)\b)/g;
const SIZE_TYPE = /\b(?:std::)?size_t\b(?=(\s*\()?)/g;
const SIZE_CALL = /(?:(?:\.|->)\s*(?:size|length)\s*\(\s*|^strlen\s*\(.*)\)$/;
const BEFORE_SIZE = "(0ULL+";
const AFTER_SIZE = "+0ULL)";

function widenLongs(code: string): Edit[] {
  const types = [...code.matchAll(TYPE_WORDS)]
    .filter(([words]) => words.match(/long|double/g)?.join() === "long")
    .map(({ 0: words, index }) => insertion(index + words.indexOf("long"), "long "));
  const literals = [...code.matchAll(LONG_LITERAL)].map(({ 0: literal, index }) =>
    insertion(index + literal.length, literal.slice(-1)),
  );
  const limits = [...code.matchAll(LONG_LIMIT)].map(({ index }) => insertion(index, "L"));
  return [...types, ...literals, ...limits];
}

function widenSizes(source: string, code: string): Edit[] {
  // A program's own `size()` may be signed.
  if (/\b(?!return\b)\w+\s+(size|length)\s*\(/.test(code)) return [];
  const types = [...code.matchAll(SIZE_TYPE)].map(({ 0: name, 1: isCast, index }) => ({
    from: index,
    to: index + name.length,
    text: isCast ? "(unsigned long long)" : "unsigned long long",
  }));
  const calls = findAll(new Syntax(source).root, /^CallExpression$/)
    .filter(({ from, to }) => SIZE_CALL.test(code.slice(from, to)))
    .flatMap(({ from, to }) => [insertion(from, BEFORE_SIZE), insertion(to, AFTER_SIZE)]);
  return [...types, ...calls];
}

/** No line moves. */
export function widened(source: string): string {
  const code = masked(source);
  return applyEdits(source, [...widenLongs(code), ...widenSizes(source, code)]);
}

/** For a quoted expression. */
export const withoutWidening = (text: string) =>
  text.replaceAll(BEFORE_SIZE, "").replaceAll(AFTER_SIZE, "");

/** Whether an error may be due to `widened`, or quotes what it has changed. */
export const mentionsWidening = (text: string) => /long long|LL|\dll/.test(text);
