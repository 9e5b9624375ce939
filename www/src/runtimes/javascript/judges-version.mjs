// Finds syntax that the judges' Node lacks. The command runs this file too, so it imports nothing.

const JUDGES_EDITION = 2022;
const JUDGES = `Node 16 (ES${JUDGES_EDITION})`;
/** Acorn reads an edition that it does not know yet as its latest. */
const LAST_EDITION = 2040;

/**
 * @param {typeof import("acorn").parse} parse
 * @param {string} source
 * @param {boolean} isModule
 * @returns {import("../runtime.ts").Objection[]}
 */
export function objectionsTo(parse, source, isModule) {
  /** @type {import("../runtime.ts").Objection[]} */
  let objections = [];
  for (let edition = JUDGES_EDITION; edition <= LAST_EDITION; edition++) {
    try {
      parse(source, {
        ecmaVersion: /** @type {import("acorn").ecmaVersion} */ (edition),
        sourceType: isModule ? "module" : "script",
        allowReturnOutsideFunction: true,
        allowHashBang: true,
      });
      return objections;
    } catch (error) {
      const { message, loc } = /** @type {Error & { loc?: { line: number } }} */ (error);
      const needs = `ES${edition + 1}`;
      objections = [{ kind: "newer-language", needs, judges: JUDGES, message, line: loc?.line }];
    }
  }
  return [];
}
