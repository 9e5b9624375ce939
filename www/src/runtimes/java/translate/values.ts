// Instructions for constants, locals, the operand stack and arithmetic.

import { Tag } from "../vm/class-file.ts";
import type { Instruction } from "./bytecode.ts";
import { type Emitter, local, type Rules, UPPER_HALF } from "./emitter.ts";
import { typeOfLetter } from "./opcodes.ts";

const literal = (value: number | bigint) =>
  typeof value === "bigint" ? `(${value}n)` : Object.is(value, -0) ? "(-0)" : `(${value})`;

/** Cuts a result to what its Java type can hold. */
function narrowed(expression: string, type: string): string {
  if (type === "I") return `(${expression})|0`;
  if (type === "J") return `BigInt.asIntN(64,${expression})`;
  return type === "F" ? `Math.fround(${expression})` : expression;
}

function loadConstant(out: Emitter, { name, operand }: Instruction): void {
  const tag = out.file.tagOf(operand);
  const value = out.file.constant<never>(operand);
  if (tag === Tag.class) out.push(`mirror(${out.refer(out.vm.classes.load(value))})`);
  else if (tag === Tag.string) out.pushLazily(out.refer(out.vm.intern(value)));
  else out.pushLazily(literal(value), name === "ldc2_w" ? "J" : "I");
}

function assign(out: Emitter, slot: number, expression: string): void {
  out.settle(local(slot));
  out.write(`${local(slot)}=${expression};`);
}

/** Takes `count` slots off the stack, and pushes them again in the given order. */
const shuffle = (count: number, order: number[]) => (out: Emitter) => {
  out.settle();
  const taken = out.stack.splice(-count);
  out.write(`{const ${taken.map((value, index) => `t${index}=${value || 0}`)};`);
  for (const index of order)
    if (taken[index] === UPPER_HALF) out.stack.push(UPPER_HALF);
    else out.push(`t${index}`);
  out.write("}");
};

const binary =
  (operator: string) =>
  (out: Emitter, { type }: Instruction) => {
    const right = out.pop(type);
    const left = out.pop(type);
    if ("/%".includes(operator) && "IJ".includes(type)) out.write(`if(!${right})zeroDivisor();`);
    // A product of two ints can be too large for a double to hold exactly.
    if (operator === "*" && type === "I") out.push(`Math.imul(${left},${right})`);
    else out.push(narrowed(left + operator + right, type), type);
  };

const shift =
  (operator: string) =>
  (out: Emitter, { type }: Instruction) => {
    const bits = out.pop();
    const value = out.pop(type);
    // BigInt has no unsigned shift.
    const start = operator === ">>>" ? `BigInt.asUintN(64,${value})>>` : value + operator;
    const shifted = type === "I" ? value + operator + bits : `${start}BigInt(${bits}&63)`;
    out.push(narrowed(shifted, type), type);
  };

const compare =
  (ifNaN?: number) =>
  (out: Emitter, { type }: Instruction) => {
    const right = out.pop(type);
    const left = out.pop(type);
    const otherwise = ifNaN ? `${left}===${right}?0:${ifNaN}` : 0;
    out.push(`${left}>${right}?1:${left}<${right}?-1:${otherwise}`);
  };

/** `#` stands for the value. */
const convert =
  (template: string) =>
  (out: Emitter, { name }: Instruction) => {
    const value = out.pop(typeOfLetter(name.charAt(0)));
    out.push(template.replace("#", value), typeOfLetter(name.charAt(2)));
  };

export const VALUE_RULES: Rules = {
  nop() {},
  aconst_null: (out) => out.pushLazily("(null)"),
  const: (out, { type, operand }) =>
    out.pushLazily(literal(type === "J" ? BigInt(operand) : operand), type),
  bipush: (out, { operand }) => out.pushLazily(literal(operand)),
  sipush: (out, { operand }) => out.pushLazily(literal(operand)),
  ldc: loadConstant,
  ldc_w: loadConstant,
  ldc2_w: loadConstant,

  load: (out, { type, operand }) => out.pushLazily(local(operand), type),
  store: (out, { type, operand }) => assign(out, operand, out.pop(type)),
  iinc: (out, { operand, count }) => assign(out, operand, `${local(operand)}+${literal(count)}|0`),

  pop: (out) => out.stack.splice(-1),
  pop2: (out) => out.stack.splice(-2),
  dup: (out) => out.stack.push(...out.stack.slice(-1)),
  dup2: (out) => out.stack.push(...out.stack.slice(-2)),
  dup_x1: shuffle(2, [1, 0, 1]),
  dup_x2: shuffle(3, [2, 0, 1, 2]),
  dup2_x1: shuffle(3, [1, 2, 0, 1, 2]),
  dup2_x2: shuffle(4, [2, 3, 0, 1, 2, 3]),
  swap: shuffle(2, [1, 0]),

  add: binary("+"),
  sub: binary("-"),
  mul: binary("*"),
  div: binary("/"),
  rem: binary("%"),
  and: binary("&"),
  or: binary("|"),
  xor: binary("^"),
  neg: (out, { type }) => out.push(narrowed(`-${out.pop(type)}`, type), type),
  shl: shift("<<"),
  shr: shift(">>"),
  ushr: shift(">>>"),
  cmp: compare(),
  cmpl: compare(-1),
  cmpg: compare(1),

  i2l: convert("BigInt(#)"),
  i2f: convert("Math.fround(#)"),
  i2d: convert("#"),
  l2i: convert("Number(BigInt.asIntN(32,#))"),
  l2f: convert("Math.fround(Number(#))"),
  l2d: convert("Number(#)"),
  f2i: convert("toInt(#)"),
  f2l: convert("toLong(#)"),
  f2d: convert("#"),
  d2i: convert("toInt(#)"),
  d2l: convert("toLong(#)"),
  d2f: convert("Math.fround(#)"),
  i2b: convert("#<<24>>24"),
  i2c: convert("#&65535"),
  i2s: convert("#<<16>>16"),
};
