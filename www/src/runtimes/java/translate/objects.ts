// Instructions for arrays, fields, calls and casts. Using null needs no check: see engine-errors.ts.

import { Access, type CallSite, type MemberReference } from "../vm/class-file.ts";
import { findField, findMethod, packageOf } from "../vm/classes.ts";
import { isReference, PRIMITIVES, type Primitive, signatureOf } from "../vm/descriptors.ts";
import { requireMethod } from "../vm/linker.ts";
import type { Code, JavaClass } from "../vm/model.ts";
import type { Instruction } from "./bytecode.ts";
import { linkCallSite } from "./call-sites.ts";
import type { Emitter, Rules } from "./emitter.ts";

/** The element types of `newarray`, whose operand counts from 4. */
const ELEMENT_TYPES = "ZCFDBSIJ";
/** Shorter arrays are made in place, which is several times faster than a call. */
const SHORT_ARRAY = 1024;
const SUPERTYPES_OF_ARRAYS = /^java\/(lang\/Object|lang\/Cloneable|io\/Serializable)$/;

const classAt = (out: Emitter, index: number) => out.vm.classes.load(out.file.constant(index));

/** The program's classes are initialized again in each run, so their check always stays. */
function ensureInitialized(out: Emitter, type: JavaClass): void {
  if (type === out.owner || (type.isInitialized && !type.isProgram)) return;
  out.write(`${out.refer(type)}.isInitialized||initialize(${out.refer(type)});`);
}

const isInstance = (out: Emitter, value: string, type: JavaClass) =>
  type.element || SUPERTYPES_OF_ARRAYS.test(type.name)
    ? `isAssignable(${value}.$class,${out.refer(type)})`
    : `${value}.${type.marker}===true`;

function accessField(out: Emitter, { name: opcode, operand }: Instruction): void {
  const { owner, name, descriptor } = out.file.constant<MemberReference>(operand);
  const field = findField(out.vm.classes.load(owner), name);
  const isStatic = field.flags & Access.static;
  const value = opcode.startsWith("put") && out.pop(descriptor);
  if (isStatic) ensureInitialized(out, field.owner);
  const place = `${isStatic ? out.refer(field.owner.statics) : out.pop()}.${field.key}`;
  if (value) out.write(`${place}=${value};`);
  else out.push(place, descriptor);
}

function invoke(out: Emitter, { name: opcode, operand }: Instruction): void {
  const { classes, linker } = out.vm;
  const { owner, name, descriptor } = out.file.constant<MemberReference>(operand);
  const key = name + descriptor;
  const { parameters, result } = signatureOf(descriptor);
  const values = out.popAll(parameters);
  const resolve = () => linker.withEntry(requireMethod(classes.load(owner), key));
  if (opcode === "invokestatic") {
    const method = resolve();
    ensureInitialized(out, method.owner);
    out.push(`${out.refer(method)}.entry(${values})`, result);
    return;
  }
  const receiver = out.pop();
  if (name === "<init>" && owner === "java/lang/Object") return;
  // Only a class of the same package can call a method that is private, to a class or to that
  // package. Other classes need not be loaded yet.
  const isNearby = packageOf(owner) === packageOf(out.owner.name);
  const declared = isNearby ? findMethod(classes.load(owner), key) : undefined;
  if (opcode === "invokespecial" || (declared?.flags ?? 0) & Access.private) {
    if (opcode !== "invokespecial") out.write(`${receiver}.$class;`); // Fails on null.
    out.push(`${out.refer(resolve())}.entry.call(${[receiver, ...values]})`, result);
  } else out.push(`${receiver}.${linker.selector(key, declared)}(${values})`, result);
}

export const OBJECT_RULES: Rules = {
  aload(out, { type }) {
    const index = out.pop();
    const array = out.pop();
    const element = `${array}[${index}]`;
    const failure = `badIndex(${array},${index})`;
    const checked = `${index}>>>0<${array}.length?${element}:${failure}`;
    out.push(isReference(type) ? checked : `${element}??${failure}`, type);
  },
  astore(out, { type }) {
    const value = out.pop(type);
    const index = out.pop();
    const array = out.pop();
    out.write(`${index}>>>0<${array}.length?${array}[${index}]=${value}:`);
    out.write(`badIndex(${array},${index});`);
  },
  arraylength: (out) => out.push(`${out.pop()}.length`),
  newarray(out, { operand }) {
    const element = ELEMENT_TYPES[operand - 4] as Primitive;
    const length = out.pop();
    const short = `new ${PRIMITIVES[element].array.name}(${length})`;
    const long = `newArray(${out.refer(out.vm.classes.load(`[${element}`))},${length})`;
    out.push(`${length}>>>0<${SHORT_ARRAY}?${short}:${long}`);
  },
  anewarray(out, { operand }) {
    const type = out.vm.classes.arrayOf(classAt(out, operand));
    out.push(`newArray(${out.refer(type)},${out.pop()})`);
  },
  multianewarray(out, { operand, count }) {
    const lengths = out.stack.splice(-count);
    out.push(`newNestedArray(${out.refer(classAt(out, operand))},[${lengths}])`);
  },

  new(out, { operand }) {
    const type = classAt(out, operand);
    ensureInitialized(out, type);
    out.push(`new ${out.refer(out.vm.linker.constructorOf(type))}`);
  },
  getstatic: accessField,
  putstatic: accessField,
  getfield: accessField,
  putfield: accessField,

  invokevirtual: invoke,
  invokespecial: invoke,
  invokestatic: invoke,
  invokeinterface: invoke,
  invokedynamic(out, { operand }) {
    const { vm, owner } = out;
    const site = out.file.constant<CallSite>(operand);
    const { parameters, result } = signatureOf(site.descriptor);
    const link: { entry: Code } = {
      entry(...values) {
        link.entry = linkCallSite(vm, owner, site);
        return link.entry(...values);
      },
    };
    out.push(`${out.refer(link)}.entry(${out.popAll(parameters)})`, result);
  },

  checkcast(out, { operand }) {
    // javac's own casts never fail, and leaving them out shortens its start.
    if (out.owner.name.startsWith("com/sun/")) return;
    const type = classAt(out, operand);
    const value = out.stack.at(-1) as string;
    const failure = `badCast(${value},${out.refer(type)})`;
    out.write(`${value}===null||${isInstance(out, value, type)}||${failure};`);
  },
  instanceof(out, { operand }) {
    const value = out.pop();
    // A class that is not in the archive has no instances.
    if (!out.vm.classes.exists(out.file.constant(operand))) out.push("0");
    else out.push(`${value}!==null&&${isInstance(out, value, classAt(out, operand))}?1:0`);
  },

  // There is only one thread.
  monitorenter: (out) => out.write(`${out.pop()}.$class;`),
  monitorexit: (out) => out.pop(),
};
