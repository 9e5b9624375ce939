// `invokedynamic`. The library links such calls through method handles, which this JVM lacks, so
// the three kinds that javac writes are made here: lambdas, records' methods and string joins.

import { Access, type CallSite, type ClassFile, type MethodHandle } from "../vm/class-file.ts";
import { findField } from "../vm/classes.ts";
import {
  isReference,
  OBJECT,
  PRIMITIVE_TYPES,
  PRIMITIVES,
  type Primitive,
  STRING,
  signatureOf,
} from "../vm/descriptors.ts";
import { requireMethod } from "../vm/linker.ts";
import {
  type Code,
  type JavaClass,
  type JavaObject,
  javaName,
  simpleName,
  Unsupported,
} from "../vm/model.ts";
import type { Vm } from "../vm/vm.ts";
import { Scope } from "./scope.ts";

const HandleKind = { static: 6, special: 7, constructor: 8 };

export function linkCallSite(vm: Vm, owner: JavaClass, site: CallSite): Code {
  const file = owner.file as ClassFile;
  const reader = file.readerAt(file.attributes.BootstrapMethods as number);
  const bootstraps = reader.list(() => [reader.u2(), ...reader.list(reader.u2)]);
  const constants = bootstraps[site.bootstrap]?.map((index) => file.constant(index));
  const [factory, ...details] = constants as [MethodHandle, ...unknown[]];
  switch (factory.owner) {
    case "java/lang/invoke/LambdaMetafactory":
      return lambdaMaker(vm, owner, site, details as LambdaDetails);
    case "java/lang/runtime/ObjectMethods":
      return recordMethod(vm, owner, site.name, details.slice(2) as MethodHandle[]);
    case "java/lang/invoke/StringConcatFactory":
      return stringJoiner(vm, site, details as string[]);
    default:
      throw new Unsupported(javaName(factory.owner));
  }
}

function boxer(vm: Vm, type: string): Code {
  const { box } = PRIMITIVES[type as Primitive];
  return vm.method(box, `valueOf(${type})L${box};`);
}

/** Boxes, unboxes or widens a value on its way between a lambda's interface and its body. */
function adapted(scope: Scope, value: string, from: string, to: string): string {
  if (to === "V" || from === to || (isReference(from) && isReference(to))) return value;
  if (isReference(to)) return `${scope.refer(boxer(scope.vm, from))}(${value})`;
  if (isReference(from)) {
    const inner = PRIMITIVE_TYPES.find((it) => from === `L${PRIMITIVES[it].box};`) ?? to;
    const box = scope.vm.classes.load(PRIMITIVES[inner as Primitive].box);
    return adapted(scope, `${value}.${findField(box, "value").key}`, inner, to);
  }
  if (to === "J") return `BigInt(${value})`;
  const number = from === "J" ? `Number(${value})` : value;
  return to === "F" ? `Math.fround(${number})` : number;
}

function callOf(scope: Scope, { kind, owner, name, descriptor }: MethodHandle, values: string[]) {
  const { classes, linker } = scope.vm;
  const type = classes.load(owner);
  const method = linker.withEntry(requireMethod(type, name + descriptor));
  const entry = `${scope.refer(method)}.entry`;
  const ready = `${scope.refer(type)}.isInitialized||initialize(${scope.refer(type)})`;
  if (kind === HandleKind.static) return `(${ready},${entry}(${values}))`;
  if (kind === HandleKind.constructor) {
    const instance = scope.refer(linker.constructorOf(type));
    return `(${ready},made=new ${instance},${entry}.call(${["made", ...values]}),made)`;
  }
  if (kind === HandleKind.special || method.flags & Access.private)
    return `${entry}.call(${values})`;
  return `${values[0]}.${linker.selector(name + descriptor, method)}(${values.slice(1)})`;
}

/** The interface's method, the body, the method with its true types, then further supertypes. */
type LambdaDetails = [erased: string, body: MethodHandle, exact: string, ...extras: unknown[]];

/** Defines the lambda's class, and gives a function from the captured values to an instance. */
function lambdaMaker(vm: Vm, owner: JavaClass, site: CallSite, details: LambdaDetails): Code {
  const [erased, body, exact, ...extras] = details;
  const { parameters: captured, result: implemented } = signatureOf(site.descriptor);
  const extraNames = extras.filter((it) => typeof it === "string");
  const descriptors = [erased, ...extraNames.filter((it) => it[0] === "(")];
  const member = { flags: Access.public, attributes: {} };
  const type = vm.classes.define({
    name: `${owner.name}$$Lambda`,
    flags: Access.final,
    superName: "java/lang/Object",
    interfaceNames: [implemented.slice(1, -1), ...extraNames.filter((it) => it[0] !== "(")],
    fields: captured.map((descriptor, index) => ({ ...member, name: `c${index}`, descriptor })),
    methods: descriptors.map((descriptor) => ({ ...member, name: site.name, descriptor })),
  });
  const keys = type.fields.map(({ key }) => key);

  const scope = new Scope(vm);
  const { parameters, result } = signatureOf(body.descriptor);
  const isConstructor = body.kind === HandleKind.constructor;
  const wanted =
    isConstructor || body.kind === HandleKind.static ? parameters : [OBJECT, ...parameters];
  const given = signatureOf(exact).parameters;
  const passed = given.map((from, index) =>
    adapted(scope, `p${index}`, from, wanted[captured.length + index] as string),
  );
  const call = callOf(scope, body, [...keys.map((key) => `this.${key}`), ...passed]);
  const returned = adapted(
    scope,
    call,
    isConstructor ? OBJECT : result,
    signatureOf(erased).result,
  );
  const names = given.map((_, index) => `p${index}`);
  const code = scope.evaluate(`function(${names}){let made;return ${returned}}`);
  for (const method of type.methods.values()) method.code = code;

  const Lambda = vm.linker.constructorOf(type);
  if (captured.length === 0) {
    const only = new Lambda();
    return () => only;
  }
  const stores = keys.map((key) => `made.${key}=${key};`).join("");
  return scope.evaluate(
    `function(${keys}){const made=new ${scope.refer(Lambda)};${stores}return made}`,
  );
}

function recordMethod(vm: Vm, type: JavaClass, name: string, getters: MethodHandle[]): Code {
  const parts = getters.map(({ name, descriptor }) => {
    const { key } = findField(type, name);
    const box = isReference(descriptor) ? (value: unknown) => value : boxer(vm, descriptor);
    return { name, of: (record: JavaObject) => box(record[key]) };
  });
  if (name === "equals") {
    const equals = vm.method("java/util/Objects", `equals(${OBJECT}${OBJECT})Z`);
    return (a, b) => Number(b?.$class === type && parts.every(({ of }) => equals(of(a), of(b))));
  }
  if (name === "hashCode") {
    const hash = vm.method("java/util/Objects", `hashCode(${OBJECT})I`);
    return (record) =>
      parts.reduce((sum, { of }) => (Math.imul(sum, 31) + hash(of(record))) | 0, 0);
  }
  const show = textMaker(vm, OBJECT);
  return (record) => {
    const shown = parts.map((part) => `${part.name}=${show(part.of(record))}`);
    return vm.string(`${simpleName(type.name)}[${shown.join(", ")}]`);
  };
}

function textMaker(vm: Vm, type: string): (value: unknown) => string {
  if ("BSIJ".includes(type)) return String;
  const key = `valueOf(${isReference(type) ? OBJECT : type})${STRING}`;
  const toJavaString = vm.method("java/lang/String", key);
  return (value) => vm.text(toJavaString(value) ?? vm.intern("null"));
}

/** In the recipe, character 1 stands for the next argument and character 2 for the next constant. */
function stringJoiner(vm: Vm, site: CallSite, [recipe = "", ...constants]: string[]): Code {
  const makers = signatureOf(site.descriptor).parameters.map((type) => textMaker(vm, type));
  return (...values) => {
    const texts = makers.map((make, index) => make(values[index]));
    const fixed = [...constants];
    const filled = [...recipe].map((it) =>
      it === "\x01" ? texts.shift() : it === "\x02" ? fixed.shift() : it,
    );
    return vm.string(filled.join(""));
  };
}
