// Two ways to declare a translated method's variables. Each gives the function's whole body.

/** Each variable's first value, or "" if it has none. */
type Variables = Map<string, string>;

export function onStack(variables: Variables, body: string): string {
  const declared = [...variables]
    .filter(([name, value]) => name !== value)
    .map(([name, value]) => (value ? `${name}=${value}` : name));
  return `var ${declared};${body}`;
}

/**
 * For recursive methods. A worker's stack is small: in Chromium it cannot hold a call for each cell
 * of the largest board if every call keeps twenty variables there.
 */
export function inHeap(variables: Variables, body: string): string {
  const fields = [...variables].map(([name, value]) => `${name}:${value || "null"}`);
  const moved = body.replace(/\w+/g, (word) => (variables.has(word) ? `frame.${word}` : word));
  return `const frame={${fields}};${moved}`;
}
