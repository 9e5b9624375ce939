// Finds syntax that the judges' Node lacks. The command has the same in `node/prepare.cjs`.

import { type ecmaVersion, type Options, parse } from "acorn";
import type { Objection } from "../runtime.ts";

const JUDGES_EDITION = 2022;
const JUDGES = `Node 16 (ES${JUDGES_EDITION})`;

/** `options` are those with which the source has been parsed. */
export function objectionsTo(source: string, options: Options): Objection[] {
  let objections: Objection[] = [];
  // This ends, since an edition beyond the parser's latest is read as that one.
  for (let edition = JUDGES_EDITION; ; edition++) {
    try {
      parse(source, { ...options, ecmaVersion: edition as ecmaVersion });
      return objections;
    } catch (error) {
      const { message, loc } = error as SyntaxError & { loc: { line: number } };
      const needs = `ES${edition + 1}`;
      objections = [{ kind: "newer-language", needs, judges: JUDGES, message, line: loc.line }];
    }
  }
}
