// The JVM's instruction set (chapter 6 of its specification).

import { OBJECT } from "../vm/descriptors.ts";

/** In the order of their numbers. */
const MNEMONICS = `
  nop aconst_null iconst_m1 iconst_0 iconst_1 iconst_2 iconst_3 iconst_4 iconst_5
  lconst_0 lconst_1 fconst_0 fconst_1 fconst_2 dconst_0 dconst_1 bipush sipush ldc ldc_w ldc2_w
  iload lload fload dload aload iload_0 iload_1 iload_2 iload_3 lload_0 lload_1 lload_2 lload_3
  fload_0 fload_1 fload_2 fload_3 dload_0 dload_1 dload_2 dload_3 aload_0 aload_1 aload_2 aload_3
  iaload laload faload daload aaload baload caload saload
  istore lstore fstore dstore astore istore_0 istore_1 istore_2 istore_3
  lstore_0 lstore_1 lstore_2 lstore_3 fstore_0 fstore_1 fstore_2 fstore_3
  dstore_0 dstore_1 dstore_2 dstore_3 astore_0 astore_1 astore_2 astore_3
  iastore lastore fastore dastore aastore bastore castore sastore
  pop pop2 dup dup_x1 dup_x2 dup2 dup2_x1 dup2_x2 swap
  iadd ladd fadd dadd isub lsub fsub dsub imul lmul fmul dmul idiv ldiv fdiv ddiv
  irem lrem frem drem ineg lneg fneg dneg ishl lshl ishr lshr iushr lushr
  iand land ior lor ixor lxor iinc
  i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s lcmp fcmpl fcmpg dcmpl dcmpg
  ifeq ifne iflt ifge ifgt ifle if_icmpeq if_icmpne if_icmplt if_icmpge if_icmpgt if_icmple
  if_acmpeq if_acmpne goto jsr ret tableswitch lookupswitch
  ireturn lreturn freturn dreturn areturn return getstatic putstatic getfield putfield
  invokevirtual invokespecial invokestatic invokeinterface invokedynamic
  new newarray anewarray arraylength athrow checkcast instanceof monitorenter monitorexit
  wide multianewarray ifnull ifnonnull goto_w`;

const TYPE_OF_LETTER: Record<string, string> = { l: "J", f: "F", d: "D", a: OBJECT };
export const typeOfLetter = (letter: string) => TYPE_OF_LETTER[letter] ?? "I";

/** Instructions that differ only in type, or in an operand that is part of the name. */
const FAMILY =
  /^([ilfdabcs])(const|a?load|a?store|add|sub|mul|div|rem|neg|shl|u?shr|and|or|xor|return|cmp[lg]?)(?:_(m1|\d))?$/;

/** How the bytes after an opcode are laid out, for those that have any. */
const LAYOUTS = {
  slot: /^(load|store)$/,
  byte: /^(ldc|newarray)$/,
  signedByte: /^bipush$/,
  signedShort: /^sipush$/,
  constant:
    /^(ldc2?_w|(get|put)\w+|invoke(virtual|special|static)|new|anewarray|checkcast|instanceof)$/,
  paddedConstant: /^invoke(interface|dynamic)$/,
  constantAndCount: /^multianewarray$/,
  slotAndStep: /^iinc$/,
  jump: /^(if\w+|goto)$/,
  longJump: /^goto_w$/,
  table: /^tableswitch$/,
  pairs: /^lookupswitch$/,
};

export interface Opcode {
  /** The mnemonic, or its family: `lload_2` is a `load` of type `J` with 2 implied. */
  name: string;
  type: string;
  implied?: number;
  layout?: keyof typeof LAYOUTS;
}

export const OPCODES: Opcode[] = MNEMONICS.trim()
  .split(/\s+/)
  .map((mnemonic) => {
    const [, letter, name = mnemonic, suffix] = mnemonic.match(FAMILY) ?? [];
    const implied = suffix ? Number(suffix.replace("m", "-")) : undefined;
    const layout = Object.entries(LAYOUTS).find(([, names]) => !suffix && names.test(name))?.[0];
    const type = letter ? typeOfLetter(letter) : "V";
    return { name, type, implied, layout: layout as Opcode["layout"] };
  });
