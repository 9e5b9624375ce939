// Decodes a method's Code attribute. Positions count from its first instruction.

import type { ClassFile, Reader } from "../vm/class-file.ts";
import { OPCODES, type Opcode } from "./opcodes.ts";

export interface Instruction {
  name: string;
  type: string;
  at: number;
  next: number;
  /** A number, a local's slot or a constant's index. */
  operand: number;
  /** The step of `iinc`, or the dimensions of `multianewarray`. */
  count: number;
  /** Where a jump leads, or a switch's default. */
  target?: number;
  cases?: [value: number, target: number][];
}

export interface Handler {
  from: number;
  to: number;
  target: number;
  /** None for `finally`. */
  className?: string;
}

/** A variable of the source, and the positions between which it is in `slot`. */
export interface LocalVariable {
  name: string;
  descriptor: string;
  slot: number;
  from: number;
  to: number;
}

export interface Bytecode {
  maxStack: number;
  maxLocals: number;
  instructions: Instruction[];
  handlers: Handler[];
  /** The source line that starts at a position. The library's classes have none. */
  lines: Map<number, number>;
  /** The library's classes have none of these either. */
  variables: LocalVariable[];
}

export function readBytecode(file: ClassFile, position: number): Bytecode {
  const reader = file.readerAt(position);
  const maxStack = reader.u2();
  const maxLocals = reader.u2();
  const length = reader.s4();
  const start = reader.at;
  const instructions: Instruction[] = [];
  while (reader.at < start + length) instructions.push(readInstruction(reader, start));
  const handlers = reader.list(() => {
    const from = reader.u2();
    const to = reader.u2();
    const target = reader.u2();
    const type = reader.u2();
    return { from, to, target, className: type ? file.constant<string>(type) : undefined };
  });
  const lines = new Map<number, number>();
  const { LineNumberTable, LocalVariableTable } = file.readAttributes(reader);
  if (LineNumberTable) {
    reader.at = LineNumberTable;
    reader.list(() => lines.set(reader.u2(), reader.u2()));
  }
  const variables = LocalVariableTable ? readVariables(file, LocalVariableTable) : [];
  return { maxStack, maxLocals, instructions, handlers, lines, variables };
}

function readVariables(file: ClassFile, position: number): LocalVariable[] {
  const reader = file.readerAt(position);
  const text = () => file.constant<string>(reader.u2());
  return reader.list(() => {
    const from = reader.u2();
    return { from, to: from + reader.u2(), name: text(), descriptor: text(), slot: reader.u2() };
  });
}

function readInstruction(reader: Reader, start: number): Instruction {
  const at = reader.at - start;
  const first = OPCODES[reader.u1()] as Opcode;
  const isWide = first.name === "wide";
  const { name, type, implied, layout } = isWide ? (OPCODES[reader.u1()] as Opcode) : first;
  let operand = implied ?? 0;
  let count = 0;
  let target: Instruction["target"];
  let cases: Instruction["cases"];
  switch (layout) {
    case "byte":
    case "slot":
    case "slotAndStep":
      operand = isWide ? reader.u2() : reader.u1();
      if (layout === "slotAndStep") count = isWide ? reader.s2() : reader.s1();
      break;
    case "signedByte":
      operand = reader.s1();
      break;
    case "signedShort":
      operand = reader.s2();
      break;
    case "constant":
    case "paddedConstant":
    case "constantAndCount":
      operand = reader.u2();
      if (layout === "paddedConstant") reader.skip(2);
      if (layout === "constantAndCount") count = reader.u1();
      break;
    case "jump":
      target = at + reader.s2();
      break;
    case "longJump":
      target = at + reader.s4();
      break;
    case "table":
    case "pairs":
      reader.skip(3 - (at % 4)); // Padding, to a multiple of four.
      target = at + reader.s4();
      if (layout === "pairs")
        cases = reader.list(() => [reader.s4(), at + reader.s4()], reader.s4());
      else {
        let value = reader.s4();
        cases = reader.list(() => [value++, at + reader.s4()], reader.s4() - value + 1);
      }
  }
  return { name, type, at, next: reader.at - start, operand, count, target, cases };
}
