import { EVENT, TAG } from "../../src/runtimes/trace-writer.ts";

/**
 * A trace as text, an event a line: `3`, `call solve`, `solve.board = [[1,2],[3]]`, `return`.
 * A record is `(1,2)`, a map `{1:2}`, nothing `null` and any other value `?`.
 */
export function describeTrace({ names: { functions, variables }, events }) {
  let at = 0;
  const next = () => events[at++];
  const items = (count = next()) =>
    Array.from({ length: Math.abs(count) }, count < 0 ? next : value);
  const list = () => next() === TAG.list && items();
  const readers = {
    [TAG.nothing]: () => "null",
    [TAG.other]: () => "?",
    [TAG.number]: next,
    [TAG.text]: () => JSON.stringify(String.fromCodePoint(...items(-next()))),
    [TAG.list]: () => `[${items()}]`,
    [TAG.record]: () => `(${items()})`,
    [TAG.map]: (keys = list(), values = list()) =>
      `{${values.map((it, index) => `${keys[index]}:${it}`)}}`,
  };
  const value = () => readers[next()]();

  const described = [];
  while (at < events.length) {
    const event = next();
    if (event > 0) described.push(String(event));
    else if (event === EVENT.call) described.push(`call ${functions[next()]}`);
    else if (event === EVENT.return) described.push("return");
    else {
      const { name, function: owner } = variables[next()];
      described.push(`${owner ? `${functions[owner]}.` : ""}${name} = ${value()}`);
    }
  }
  return described;
}
