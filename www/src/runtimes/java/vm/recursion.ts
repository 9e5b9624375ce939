// A browser's stack is shallower than the real JVM's. So an overflow is the program's fault only
// if its code shows that the recursion has no way out.

import { type Bytecode, type Instruction, readBytecode } from "../translate/bytecode.ts";
import type { ClassFile, MemberReference } from "./class-file.ts";
import type { JavaClass, Method } from "./model.ts";

type Body = Bytecode & { method: Method; file: ClassFile };

function bodiesOf({ file, methods }: JavaClass): Body[] {
  return [...methods.values()].flatMap((method) => {
    const { Code } = method.attributes;
    return file && Code ? { ...readBytecode(file, Code), method, file } : [];
  });
}

const calleeOf = ({ file }: Body, { name, operand }: Instruction) =>
  name.startsWith("invoke") ? file.constant<MemberReference>(operand) : undefined;

/** Whether some path leaves the method without a call that `blocks`. */
function hasWayOut(body: Body, blocks: (instruction: Instruction) => boolean): boolean {
  const instructions = new Map(body.instructions.map((it) => [it.at, it]));
  const reached = new Set([0, ...body.handlers.map(({ target }) => target)]);
  for (const at of reached) {
    const instruction = instructions.get(at);
    if (!instruction || blocks(instruction)) continue;
    const { name, next, target, cases } = instruction;
    if (name === "return" || name === "athrow") return true;
    if (target !== undefined) reached.add(target);
    for (const [, to] of cases ?? []) reached.add(to);
    if (!cases && !name.startsWith("goto")) reached.add(next);
  }
  return false;
}

/** Whether `line` is in a method that can never end, whatever its conditions turn out to be. */
export function isEndlessAt(line: number, classes: JavaClass[]): boolean {
  const bodies = classes.flatMap(bodiesOf);
  const exits = (body: Body) => body.instructions.some((it) => calleeOf(body, it)?.name === "exit");
  if (bodies.some(exits)) return false;

  // At first every method is suspected. Each that has a way out may give its callers one.
  const endless = new Set(bodies);
  const neverReturns = (callee?: MemberReference) => {
    const namesakes = bodies.filter(
      ({ method }) => method.name === callee?.name && method.descriptor === callee.descriptor,
    );
    const isOwn = namesakes.some(({ method }) => method.owner.name === callee?.owner);
    return isOwn && namesakes.every((it) => endless.has(it));
  };
  for (let before = 0; before !== endless.size; ) {
    before = endless.size;
    for (const body of endless)
      if (hasWayOut(body, (it) => neverReturns(calleeOf(body, it)))) endless.delete(body);
  }
  const here = bodies.filter(
    ({ method, lines }) => method.code && [...lines.values()].includes(line),
  );
  return here.length > 0 && here.every((it) => endless.has(it));
}
