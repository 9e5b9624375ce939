// Translated code checks neither for null nor for the depth of the stack, since the JavaScript
// engine does. Only the wording of its error tells what happened, and each engine has its own.

const WORDINGS: [exception: string, wording: RegExp][] = [
  // V8, SpiderMonkey (two forms) and JavaScriptCore.
  [
    "NullPointerException",
    /^TypeError: (Cannot \w+ properties of null|.* is null$|.*\bof null$|null has no properties|null is not an object)/,
  ],
  [
    "StackOverflowError",
    /^(RangeError: Maximum call stack size|InternalError: too much recursion)/,
  ],
  ["OutOfMemoryError", /^RangeError: (Array buffer allocation failed|Out of memory)/],
];

/** The class in `java.lang` that stands for an engine's error. Other errors are this JVM's bugs. */
export function exceptionFor(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const text = `${error.name}: ${error.message}`;
  return WORDINGS.find(([, wording]) => wording.test(text))?.[0];
}
