// The shape of the tables of native methods.

import { type Code, Unsupported } from "../vm/model.ts";
import type { Vm } from "../vm/vm.ts";

/** By class, then by a method's name, or by its name and descriptor to pick one overload. */
export type Natives = Record<string, Record<string, Code>>;

export const nothing = () => {};
export const alwaysNull = () => null;
export const alwaysFalse = () => 0;
export const alwaysTrue = () => 1;

export const refuse = (what: string) => () => {
  throw new Unsupported(what);
};

/** javac asks for it, and does without. A program would meet the null and be blamed for it. */
export const nullForJavac = (vm: Vm, what: string) => () =>
  vm.watchdog.state.line === 0 ? null : refuse(what)();

export const unsignedBytes = ({ buffer, byteOffset, byteLength }: ArrayBufferView) =>
  new Uint8Array(buffer, byteOffset, byteLength);
