// `assert`. The package of that name needs a global `process`, which a worker has not.

import { dequal } from "dequal";
import { inspect } from "node-inspect-extracted";

type Message = string | Error | undefined;
type Comparison = (actual: unknown, expected: unknown) => boolean;

class AssertionError extends Error {
  override name = "AssertionError";
  code = "ERR_ASSERTION";
}

function fail(message: Message = "Failed"): never {
  throw message instanceof Error ? message : new AssertionError(message);
}

const asserting =
  (holds: Comparison, relation: string) =>
  (actual: unknown, expected: unknown, message?: Message) => {
    if (!holds(actual, expected))
      fail(message ?? `Expected ${inspect(actual)} ${relation} ${inspect(expected)}`);
  };

// biome-ignore lint/suspicious/noDoubleEquals: `assert.equal` is defined by it.
const isLooselyEqual: Comparison = (a, b) => a == b || Object.is(a, b);

function isLooselyDeepEqual(a: unknown, b: unknown): boolean {
  if (!(a instanceof Object && b instanceof Object)) return isLooselyEqual(a, b);
  if (!Array.isArray(a) && a.constructor !== Object) return dequal(a, b);
  const keys = Object.keys(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => key in b && isLooselyDeepEqual(Reflect.get(a, key), Reflect.get(b, key)))
  );
}

function moduleOf(isEqual: Comparison, isDeepEqual: Comparison) {
  const ok = (value: unknown, message?: Message) => {
    if (!value) fail(message ?? "The expression evaluated to a falsy value");
  };
  const pair = (name: string, opposite: string, holds: Comparison) => ({
    [name]: asserting(holds, "to equal"),
    [opposite]: asserting((a, b) => !holds(a, b), "not to equal"),
  });
  return Object.assign(ok, {
    ok,
    fail,
    AssertionError,
    ...pair("equal", "notEqual", isEqual),
    ...pair("deepEqual", "notDeepEqual", isDeepEqual),
    ...pair("strictEqual", "notStrictEqual", Object.is),
    ...pair("deepStrictEqual", "notDeepStrictEqual", dequal),
  });
}

export const createAssert = () =>
  Object.assign(moduleOf(isLooselyEqual, isLooselyDeepEqual), {
    strict: moduleOf(Object.is, dequal),
  });
