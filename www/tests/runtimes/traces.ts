import { EVENT } from "../../src/runtimes/trace-writer.ts";

/** A trace as text, an event a line: `3`, `call solve`, `solve.board = [[1,2],[3]]`, `return`. */
export function describeTrace({ names: { functions, variables }, events }) {
  const described = [];
  let at = 0;
  const list = () => Array.from({ length: events[at++] }, () => events[at++]);
  while (at < events.length) {
    const event = events[at++];
    if (event > 0) described.push(String(event));
    else if (event === EVENT.call) described.push(`call ${functions[events[at++]]}`);
    else if (event === EVENT.return) described.push("return");
    else {
      const { name, function: owner } = variables[events[at++]];
      const value =
        event === EVENT.number
          ? events[at++]
          : event === EVENT.list
            ? list()
            : Array.from({ length: events[at++] }, list);
      described.push(`${owner ? `${functions[owner]}.` : ""}${name} = ${JSON.stringify(value)}`);
    }
  }
  return described;
}
