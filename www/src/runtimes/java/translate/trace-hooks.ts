// Writes the calls to the tracer into one method of a traced program.

import { functionName, isLambda } from "../trace/names.ts";
import type { Tracer } from "../trace/tracer.ts";
import { isTraceable } from "../trace/values.ts";
import { Access } from "../vm/class-file.ts";
import type { Method } from "../vm/model.ts";
import { type Bytecode, type Instruction, type LocalVariable, readBytecode } from "./bytecode.ts";
import { type Emitter, local } from "./emitter.ts";

const CHANGES_HEAP = /^(astore|put|invoke)/;

/** Not the methods that javac adds, nor a lambda of one statement, which is part of its line. */
export function isTraced({ sourceLines }: Tracer, method: Method, { lines }: Bytecode): boolean {
  const spanned = [...lines.values()].map((line) => sourceLines.get(line));
  if (isLambda(method)) return new Set(spanned.flatMap((it) => it?.statement || [])).size > 1;
  const isAdded = (method.flags | method.owner.flags) & Access.synthetic;
  return !isAdded && spanned.some((it) => !it?.isClassHeader);
}

export class TraceHooks {
  readonly #name: string;
  readonly #variables: LocalVariable[];
  /** The tracer, in generated code. */
  readonly #self: string;

  constructor(
    private readonly tracer: Tracer,
    private readonly method: Method,
    private readonly code: Bytecode,
    private readonly out: Emitter,
  ) {
    this.#name = functionName(method, tracer.classes);
    this.#variables = code.variables.filter(({ descriptor }) => isTraceable(descriptor));
    this.#self = out.refer(tracer);
  }

  /** The whole body, as a call that ends however the method does. */
  wrap(body: string): string {
    const parameters = this.#variables.filter(({ from }) => from === 0);
    const enter = `const depth=${this.#self}.enter(${this.out.refer(this.tracer.function(this.#name))});`;
    const assign = parameters.map((it) => this.#assign(it, this.#declarerOf(it))).join("");
    return `${enter}try{${assign}${body}}finally{${this.#self}.leave(depth)}`;
  }

  /** For an instruction that starts a line or is jumped to. */
  arriveAt({ name, at }: Instruction, line: number): void {
    const source = this.tracer.sourceLines.get(line);
    // Between statements the operand stack is empty.
    if (!source?.statement || this.out.stack.length > 0) return;
    const endsBlock = name.startsWith("goto") && (source.closesBlock || !this.code.lines.has(at));
    if (!endsBlock) this.out.write(`${this.#self}.line(${source.statement});`);
  }

  before({ name }: Instruction): void {
    if (CHANGES_HEAP.test(name)) this.out.write(`${this.#self}.isHeapChanged=true;`);
  }

  after({ name, operand, at, next }: Instruction): void {
    if (name !== "store" && name !== "iinc") return;
    // A variable's range starts just after its first assignment.
    const variable = this.#variables.find(
      ({ slot, from, to }) => slot === operand && from <= next && at < to,
    );
    if (variable) this.out.write(this.#assign(variable, this.#name));
  }

  /** What runs on a jump back to the top of a loop. */
  turn(from: number, to: number): string {
    const { lines } = this.code;
    const top = [...lines.keys()].findLast((at) => at <= to) ?? 0;
    const statements = [...lines]
      .filter(([at]) => at >= top && at <= from)
      .flatMap(([, line]) => this.tracer.sourceLines.get(line)?.statement || []);
    return new Set(statements).size > 1 ? "" : `${this.#self}.repeatLine();`;
  }

  #assign({ name, slot }: LocalVariable, declarer: string): string {
    const variable = this.out.refer(this.tracer.variable(name, declarer));
    return `${this.#self}.assign(${variable},${local(slot)});`;
  }

  /** A lambda in `solve` is the method `lambda$solve$0`, and gets what it captures as parameters. */
  #declarerOf(parameter: LocalVariable): string {
    if (!isLambda(this.method)) return this.#name;
    const [, outerName] = this.method.name.split("$");
    const outer = [...this.method.owner.methods.values()].find(
      ({ name, attributes: { Code } }) =>
        name === outerName &&
        Code &&
        readBytecode(this.out.file, Code).variables.some(
          ({ name, descriptor }) => name === parameter.name && descriptor === parameter.descriptor,
        ),
    );
    return outer ? functionName(outer, this.tracer.classes) : this.#name;
  }
}
