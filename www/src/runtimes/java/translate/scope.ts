// What generated JavaScript can refer to: the helpers below, and values of its own.

import { isAssignable } from "../vm/classes.ts";
import {
  type Code,
  type JavaClass,
  type JavaObject,
  javaName,
  Thrown,
  Unsupported,
} from "../vm/model.ts";
import type { Vm } from "../vm/vm.ts";

const LONG_LIMIT = 2n ** 63n;

const helpersFor = (vm: Vm) => ({
  state: vm.watchdog.state,
  linesRun: vm.watchdog.linesRun,
  poll: (locals: unknown[]) => vm.watchdog.poll(locals),
  initialize: vm.initialize.bind(vm),
  exceptionOf: vm.exceptionOf.bind(vm),
  newArray: vm.newArray.bind(vm),
  newNestedArray: vm.newNestedArray.bind(vm),
  mirror: vm.mirror.bind(vm),
  isAssignable,
  Thrown,
  Unsupported,
  badIndex: ({ length }: unknown[], index: number) =>
    vm.raise(
      "java/lang/ArrayIndexOutOfBoundsException",
      `Index ${index} out of bounds for length ${length}`,
    ),
  badCast: ({ $class }: JavaObject, to: JavaClass) =>
    vm.raise(
      "java/lang/ClassCastException",
      `class ${javaName($class.name)} cannot be cast to class ${javaName(to.name)}`,
    ),
  zeroDivisor: () => vm.raise("java/lang/ArithmeticException", "/ by zero"),
  // Java's casts stop at the ends of the range, and turn NaN into 0.
  toInt: (value: number) => Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, value)) | 0,
  toLong(value: number) {
    if (Math.abs(value) >= 2 ** 63) return value > 0 ? LONG_LIMIT - 1n : -LONG_LIMIT;
    return BigInt(Math.trunc(value) || 0);
  },
});

const helpersByVm = new WeakMap<Vm, object>();

export class Scope {
  readonly #names = new Map<unknown, string>();

  constructor(readonly vm: Vm) {}

  /** The name of a constant that holds `value`. */
  refer(value: unknown): string {
    const name = this.#names.get(value) ?? `k${this.#names.size}`;
    this.#names.set(value, name);
    return name;
  }

  /** `source` is a function expression. */
  evaluate(source: string): Code {
    const helpers = helpersByVm.get(this.vm) ?? helpersFor(this.vm);
    helpersByVm.set(this.vm, helpers);
    const constants = [...this.#names.values()].map((name, index) => `,${name}=values[${index}]`);
    const declarations = `const{${Object.keys(helpers)}}=helpers${constants.join("")}`;
    const make = new Function(
      "helpers",
      "values",
      `"use strict";${declarations};return(${source})`,
    );
    return make(helpers, [...this.#names.keys()]);
  }
}
