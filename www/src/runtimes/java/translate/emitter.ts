// Collects a method's JavaScript, and follows the operand stack as it will be at run time.
//
// Local n is the variable `ln`, and stack slot n is `sn`. A constant or a local that is pushed is
// not copied into its slot until it must be, so `iload_1; iload_2; iadd` is just `s0=l1+l2|0`.

import type { ClassFile } from "../vm/class-file.ts";
import { isWide } from "../vm/descriptors.ts";
import type { JavaClass } from "../vm/model.ts";
import type { Vm } from "../vm/vm.ts";
import type { Instruction } from "./bytecode.ts";
import { Scope } from "./scope.ts";

/** Translations by instruction name. */
export type Rules = Record<string, (out: Emitter, instruction: Instruction) => void>;

/** Stands in the upper slot of a long or a double. */
export const UPPER_HALF = "";

export const local = (slot: number) => `l${slot}`;
export const stackSlot = (depth: number) => `s${depth}`;

export class Emitter extends Scope {
  source = "";
  /** The expression that each slot holds. */
  stack: string[] = [];
  readonly file: ClassFile;

  constructor(
    vm: Vm,
    readonly owner: JavaClass,
  ) {
    super(vm);
    this.file = owner.file as ClassFile;
  }

  write(source: string): void {
    this.source += source;
  }

  /** For a constant or a variable, which may be evaluated later or several times. */
  pushLazily(expression: string, type = "I"): void {
    this.stack.push(expression);
    if (isWide(type)) this.stack.push(UPPER_HALF);
  }

  push(expression: string, type = "I"): void {
    const slot = stackSlot(this.stack.length);
    this.write(type === "V" ? `${expression};` : `${slot}=${expression};`);
    if (type !== "V") this.pushLazily(slot, type);
  }

  pop(type = "I"): string {
    if (isWide(type)) this.stack.pop();
    return this.stack.pop() as string;
  }

  /** Gives them in the order in which they were pushed. */
  popAll(types: string[]): string[] {
    return types
      .toReversed()
      .map((type) => this.pop(type))
      .reverse();
  }

  /** Copies lazy values into their slots: all before a jump, or a local's before it changes. */
  settle(only?: string): void {
    for (let depth = 0; depth < this.stack.length; depth++) {
      const value = this.stack[depth];
      const slot = stackSlot(depth);
      if (value === UPPER_HALF || value === slot || (only && value !== only)) continue;
      this.write(`${slot}=${value};`);
      this.stack[depth] = slot;
    }
  }
}
