// Turns one method's bytecode into a JavaScript function.

import { Access, type NameAndType } from "../vm/class-file.ts";
import { isAssignable } from "../vm/classes.ts";
import { isWide, signatureOf } from "../vm/descriptors.ts";
import { type Code, type Method, Unsupported } from "../vm/model.ts";
import type { Vm } from "../vm/vm.ts";
import { type Bytecode, type Instruction, readBytecode } from "./bytecode.ts";
import { type ControlFlow, planControlFlow, type Region } from "./control-flow.ts";
import { Emitter, local, stackSlot } from "./emitter.ts";
import { OBJECT_RULES } from "./objects.ts";
import { isTraced, TraceHooks } from "./trace-hooks.ts";
import { VALUE_RULES } from "./values.ts";
import { inHeap, onStack } from "./variables.ts";

const RULES = new Map(Object.entries({ ...VALUE_RULES, ...OBJECT_RULES }));
const COMPARISONS: Record<string, string> = {
  eq: "===",
  ne: "!==",
  lt: "<",
  ge: ">=",
  gt: ">",
  le: "<=",
};

export const translate = (vm: Vm, method: Method): Code => new Translation(vm, method).toCode();

class Translation {
  readonly #out: Emitter;
  readonly #code: Bytecode;
  readonly #flow: ControlFlow;
  /** Whether the method keeps `state.line` up to date and polls the watchdog. */
  readonly #hasWatchdog: boolean;
  readonly #hooks?: TraceHooks;
  /** The depth of the operand stack at each label that has been jumped to. */
  readonly #depths = new Map<number, number>();
  readonly #openRegions: Region[] = [];
  #isReachable = true;
  #line = 0;

  constructor(
    vm: Vm,
    private readonly method: Method,
  ) {
    const { owner, name, attributes } = method;
    this.#out = new Emitter(vm, owner);
    this.#code = readBytecode(this.#out.file, attributes.Code as number);
    this.#flow = planControlFlow(this.#code);
    for (const { target } of this.#code.handlers) this.#depths.set(target, 1);
    // An exception's line is that of its `new`, not one inside its constructor.
    const makesException =
      name === "<init>" && isAssignable(owner, vm.classes.load("java/lang/Throwable"));
    this.#hasWatchdog = owner.isProgram && !makesException;
    const { tracer } = vm.classes.program;
    if (tracer && owner.isProgram && isTraced(tracer, method, this.#code))
      this.#hooks = new TraceHooks(tracer, method, this.#code, this.#out);
  }

  toCode(): Code {
    for (const instruction of this.#code.instructions) {
      this.#arriveAt(instruction);
      if (this.#isReachable) this.#translateOrDefer(instruction);
    }
    while (this.#openRegions.length > 0) this.#closeRegion();

    const { owner, name, descriptor, flags } = this.method;
    const isStatic = flags & Access.static;
    let slot = isStatic ? 0 : 1;
    const parameters = signatureOf(descriptor).parameters.map((type) => {
      const parameter = local(slot);
      slot += isWide(type) ? 2 : 1;
      return parameter;
    });
    const variables = new Map(this.#locals().map((it) => [it, parameters.includes(it) ? it : ""]));
    if (!isStatic) variables.set(local(0), "this");
    for (let depth = 0; depth <= this.#code.maxStack; depth++) variables.set(stackSlot(depth), "");
    if (this.#hasWatchdog) variables.set("callerLine", "state.line");

    const plain = this.#poll() + (this.#flow.regions ? this.#out.source : this.#asSwitch());
    const body = this.#hooks?.wrap(plain) ?? plain;
    const declare = owner.isProgram && this.#callsItself() ? inHeap : onStack;
    const label = `${owner.name}_${name}`.replace(/\W/g, "_"); // For profilers.
    return this.#out.evaluate(`function ${label}(${parameters}){${declare(variables, body)}}`);
  }

  #callsItself(): boolean {
    return this.#code.instructions.some(
      ({ name, operand }) =>
        name.startsWith("invoke") &&
        this.#out.file.constant<NameAndType>(operand).name === this.method.name &&
        this.method.name !== "<init>",
    );
  }

  /** Writes what stands between the last instruction and this one. */
  #arriveAt(instruction: Instruction): void {
    const { at } = instruction;
    const out = this.#out;
    const { labels, regions } = this.#flow;
    // javac enters every loop at its top, so a label that no earlier jump has named is dead code.
    const isLabel = labels.has(at) && (this.#isReachable || this.#depths.has(at));
    if (isLabel) {
      if (this.#isReachable) out.settle();
      else out.stack = Array.from({ length: this.#depths.get(at) ?? 0 }, (_, it) => stackSlot(it));
      this.#isReachable = true;
      const pc = labels.get(at);
      if (!regions) out.write(`case ${pc}:${this.#code.handlers.length > 0 ? `pc=${pc};` : ""}`);
    }
    while (this.#openRegions.at(-1)?.to === at) this.#closeRegion();
    while (regions?.[0]?.from === at) {
      const region = regions.shift() as Region;
      this.#openRegions.push(region);
      out.write(region.isLoop ? `loop${at}:for(;;){` : `block${region.to}:{`);
    }
    const line = this.#code.lines.get(at);
    if (!line && !isLabel) return;
    this.#line = line ?? this.#line;
    if (this.#hasWatchdog)
      out.write(`state.line=${this.#line};${line ? `linesRun[${line}]=1;` : ""}`);
    this.#hooks?.arriveAt(instruction, this.#line);
  }

  #closeRegion(): void {
    this.#out.write(this.#openRegions.pop()?.isLoop ? "break}" : "}");
  }

  #locals(): string[] {
    return Array.from({ length: this.#code.maxLocals }, (_, slot) => local(slot));
  }

  #poll(): string {
    if (!this.#hasWatchdog) return "";
    // In an array: as arguments they would take room in every frame, and shorten recursion.
    return `if(--state.fuel<0)poll([${this.#locals()}]);`;
  }

  /** A class that the archive lacks matters only if the instruction that needs it is reached. */
  #translateOrDefer(instruction: Instruction): void {
    try {
      const rule = RULES.get(instruction.name);
      this.#hooks?.before(instruction);
      if (rule) rule(this.#out, instruction);
      else this.#translateControl(instruction);
      this.#hooks?.after(instruction);
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      this.#leave(`throw new Unsupported(${JSON.stringify(error.message)});`);
    }
  }

  #translateControl({ name, type, at, target, cases }: Instruction): void {
    const out = this.#out;
    if (name === "return") {
      const restore = this.#hasWatchdog ? "state.line=callerLine;" : "";
      this.#leave(`${restore}return ${type === "V" ? "" : out.pop(type)};`);
    } else if (name === "athrow") {
      const exception = out.pop();
      this.#leave(`${exception}.$class;throw new Thrown(${exception});`);
    } else if (target === undefined) throw new Unsupported(`the instruction ${name}`);
    else if (cases) {
      const value = out.pop();
      const branches = cases
        .filter(([, to]) => to !== target)
        .map(([match, to]) => `case ${match}:${this.#jump(at, to)}`);
      this.#leave(`switch(${value}){${branches.join("")}default:${this.#jump(at, target)}}`);
    } else if (name.startsWith("goto")) this.#leave(this.#jump(at, target));
    else {
      const condition = this.#popCondition(name);
      const jump = this.#jump(at, target);
      out.write(`if(${condition})${jump}`);
    }
  }

  #popCondition(name: string): string {
    if (name.endsWith("null")) return `${this.#out.pop()}${name === "ifnull" ? "===" : "!=="}null`;
    const right = name.startsWith("if_") ? this.#out.pop() : "0";
    return `${this.#out.pop()}${COMPARISONS[name.slice(-2)]}${right}`;
  }

  /** Settles the stack, and gives the statement that jumps. */
  #jump(from: number, to: number): string {
    this.#out.settle();
    this.#depths.set(to, this.#out.stack.length);
    const turn = to <= from ? this.#poll() + (this.#hooks?.turn(from, to) ?? "") : "";
    if (!this.#flow.regions) return `{${turn}pc=${this.#flow.labels.get(to)};continue}`;
    return to <= from ? `{${turn}continue loop${to}}` : `break block${to};`;
  }

  #leave(statement: string): void {
    this.#out.write(statement);
    this.#isReachable = false;
  }

  /** `pc` is the last label passed, and every `try` starts and ends at a label. */
  #asSwitch(): string {
    const { classes } = this.#out.vm;
    const body = `switch(pc){case -1:${this.#out.source}}`;
    if (this.#code.handlers.length === 0) return `let pc=-1;for(;;)${body}`;
    const exception = stackSlot(0);
    const handlers = this.#code.handlers
      .filter(({ className }) => !className || classes.exists(className))
      .map(({ from, to, target, className }) => {
        const matches = className ? `&&${exception}.${classes.load(className).marker}` : "";
        const [first, end, handler] = [from, to, target].map((it) => this.#flow.labels.get(it));
        return `if(pc>=${first}&&pc<${end}${matches}){pc=${handler};continue}`;
      });
    const onError = `${exception}=exceptionOf(error);${handlers.join("")}throw new Thrown(${exception})`;
    return `let pc=-1;for(;;)try{${body}}catch(error){${onError}}`;
  }
}
