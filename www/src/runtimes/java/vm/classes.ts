// Loads classes, and answers questions about inheritance.

import type { Archive } from "../archive.ts";
import type { Tracer } from "../trace/tracer.ts";
import { Access, ClassFile } from "./class-file.ts";
import { isReference, PRIMITIVES, type Primitive, zeroOf } from "./descriptors.ts";
import { type Field, type JavaClass, javaName, type Method, Unsupported } from "./model.ts";

/** The visitor's class files, by class name. */
export type ProgramClasses = Map<string, Uint8Array>;

/** A class holds its translated code, so plain and traced runs each load a program of their own. */
export interface Program {
  files: ProgramClasses;
  loaded: Map<string, JavaClass>;
  tracer?: Tracer;
}

export const newProgram = (files: ProgramClasses): Program => ({ files, loaded: new Map() });

type Definition = Pick<
  ClassFile,
  "name" | "flags" | "superName" | "interfaceNames" | "fields" | "methods"
>;

const BUILT_IN = Access.public | Access.final | Access.abstract;
const NO_MEMBERS = { interfaceNames: [], fields: [], methods: [] };

export class Classes {
  /** The one that is running. The library's classes and their translated code serve them all. */
  program = newProgram(new Map());
  readonly #loaded = new Map<string, JavaClass>();
  readonly #primitives = new Map<string, JavaClass>();
  #count = 0;

  constructor(private readonly library: Archive) {}

  ofProgram(): JavaClass[] {
    return [...this.program.loaded.values()];
  }

  exists(name: string): boolean {
    return name[0] === "[" || this.program.files.has(name) || this.library.has(`${name}.class`);
  }

  load(name: string): JavaClass {
    let type = this.#loaded.get(name) ?? this.program.loaded.get(name);
    if (!type) {
      type = name[0] === "[" ? this.#defineArray(name) : this.#read(name);
      (type.isProgram ? this.program.loaded : this.#loaded).set(name, type);
    }
    return type;
  }

  primitive(letter: Primitive | "V"): JavaClass {
    let type = this.#primitives.get(letter);
    if (!type) {
      const name = letter === "V" ? "void" : PRIMITIVES[letter].name;
      type = this.define({ ...NO_MEMBERS, name, flags: BUILT_IN });
      type.primitive = letter;
      this.#primitives.set(letter, type);
    }
    return type;
  }

  arrayOf({ primitive, element, name }: JavaClass): JavaClass {
    return this.load(`[${primitive ?? (element ? name : `L${name};`)}`);
  }

  define(definition: Definition): JavaClass {
    const { name, flags, superName, interfaceNames } = definition;
    const superclass = superName ? this.load(superName) : undefined;
    const declared = interfaceNames.map((it) => this.load(it));
    const inherited = declared.flatMap((it) => [it, ...it.interfaces]);
    const type: JavaClass = {
      name,
      flags,
      marker: `is${this.#count++}`,
      depth: superclass ? superclass.depth + 1 : 0,
      superclass,
      interfaces: new Set([...(superclass?.interfaces ?? []), ...inherited]),
      fields: [],
      methods: new Map(),
      statics: {},
      isProgram: false,
      isInitialized: false,
      // Present from the start, so that all classes have one shape and look-ups stay fast.
      file: undefined,
      element: undefined,
      primitive: undefined,
      Instance: undefined,
      mirror: undefined,
    };
    type.fields = definition.fields.map((field) => {
      const identifier = field.name.replace(/[^\w$]/g, (it) => `$${it.charCodeAt(0)}`);
      return { ...field, owner: type, key: `${identifier}_${type.depth}` };
    });
    for (const { flags, name, descriptor, attributes } of definition.methods) {
      const method = { flags, name, descriptor, attributes, owner: type };
      type.methods.set(name + descriptor, { ...method, code: undefined, entry: undefined });
    }
    // An object that grows key by key becomes a slow dictionary. A parsed one does not.
    const entries = staticFields(type).map(
      ({ key, descriptor }) => `"${key}":${isReference(descriptor) ? null : 0}`,
    );
    type.statics = JSON.parse(`{${entries}}`);
    clearStatics(type);
    return type;
  }

  #read(name: string): JavaClass {
    const bytes = this.program.files.get(name) ?? this.library.get(`${name}.class`);
    if (!bytes) throw new Unsupported(javaName(name));
    const file = new ClassFile(bytes);
    return Object.assign(this.define(file), { file, isProgram: this.program.files.has(name) });
  }

  #defineArray(name: string): JavaClass {
    const inner = name.slice(1);
    const element = isReference(inner)
      ? this.load(inner[0] === "L" ? inner.slice(1, -1) : inner)
      : this.primitive(inner as Primitive);
    const type = this.define({
      ...NO_MEMBERS,
      name,
      flags: BUILT_IN,
      superName: "java/lang/Object",
      interfaceNames: ["java/lang/Cloneable", "java/io/Serializable"],
    });
    return Object.assign(type, { element, isProgram: element.isProgram });
  }
}

export const staticFields = (type: JavaClass) =>
  type.fields.filter((field) => field.flags & Access.static);

export function clearStatics(type: JavaClass): void {
  for (const { key, descriptor } of staticFields(type)) type.statics[key] = zeroOf(descriptor);
}

export function isAssignable(from: JavaClass, to: JavaClass): boolean {
  if (from === to) return true;
  if (to.element) return !!from.element && isAssignable(from.element, to.element);
  if (to.flags & Access.interface) return from.interfaces.has(to);
  return !!from.superclass && isAssignable(from.superclass, to);
}

/** A class's method wins over an interface's, and a subinterface's over its parent's. */
export function findMethod(type: JavaClass, key: string): Method | undefined {
  for (let owner: JavaClass | undefined = type; owner; owner = owner.superclass) {
    const method = owner.methods.get(key);
    if (method) return method;
  }
  let best: Method | undefined;
  for (const owner of type.interfaces) {
    const method = owner.methods.get(key);
    if (!method || method.flags & (Access.private | Access.static)) continue;
    const fillsIn = best && best.flags & Access.abstract && !isAssignable(best.owner, owner);
    if (!best || fillsIn || isAssignable(owner, best.owner)) best = method;
  }
  return best;
}

export const packageOf = (name: string) => name.slice(0, name.lastIndexOf("/") + 1);

export const isPackagePrivate = ({ flags }: Method) =>
  !(flags & (Access.public | Access.protected | Access.private));

/** What a call of `method` runs on a `type`. Only its own package can override a package's method. */
export function findOverride(type: JavaClass, method: Method): Method {
  if (type === method.owner || !type.superclass) return method;
  const inherited = findOverride(type.superclass, method);
  const isHidden =
    isPackagePrivate(inherited) && packageOf(type.name) !== packageOf(inherited.owner.name);
  return (!isHidden && type.methods.get(method.name + method.descriptor)) || inherited;
}

export function findField(type: JavaClass, name: string): Field {
  const own = (owner: JavaClass) => owner.fields.find((field) => field.name === name);
  for (let owner: JavaClass | undefined = type; owner; owner = owner.superclass) {
    const field = own(owner);
    if (field) return field;
    for (const declaring of owner.interfaces) {
      const constant = !owner.superclass?.interfaces.has(declaring) && own(declaring);
      if (constant) return constant;
    }
  }
  throw new Unsupported(`${javaName(type.name)}.${name}`);
}
