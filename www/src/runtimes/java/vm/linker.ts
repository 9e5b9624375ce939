// Connects calls to code. Nothing is translated until it is first called.

import { Access } from "./class-file.ts";
import { type Classes, findMethod, findOverride, isPackagePrivate } from "./classes.ts";
import { PRIMITIVE_TYPES, PRIMITIVES, zeroOf } from "./descriptors.ts";
import {
  type Code,
  type JavaClass,
  type JavaObject,
  javaName,
  type Method,
  Unsupported,
} from "./model.ts";

const ARRAY_PROTOTYPES = [Array, ...Object.values(PRIMITIVES).map((it) => it.array)].map(
  (it) => it.prototype,
);

export function requireMethod(type: JavaClass, key: string): Method {
  const method = findMethod(type, key);
  if (!method) throw new Unsupported(`${javaName(type.name)}.${key}`);
  return method;
}

/** It adds hidden properties to JavaScript's own arrays, so only the newest linker works. */
export class Linker {
  readonly #selectors = new Map<string, string>();
  /** Every class's prototype inherits from this, which has a stub for each selector. */
  readonly #stubs: Record<string, Code> = {};

  constructor(
    private readonly classes: Classes,
    private readonly translate: (method: Method) => Code,
  ) {
    for (const letter of PRIMITIVE_TYPES) {
      const property = { value: classes.load(`[${letter}`), configurable: true };
      Object.defineProperty(PRIMITIVES[letter].array.prototype, "$class", property);
    }
  }

  codeOf(method: Method): Code {
    method.code ??= this.translate(method);
    return method.code;
  }

  /** Makes `method.entry` callable, for calls whose target does not depend on the object. */
  withEntry(method: Method): Method {
    const linker = this;
    method.entry ??= function (...values) {
      method.entry = linker.codeOf(method);
      return method.entry.apply(this, values);
    };
    return method;
  }

  /**
   * The property by which a virtual method is called. The first call on an object of each class
   * reaches a stub, which puts the right code on that class's prototype. `declared` is
   * the method that the call names, where that may be private to a package of the library.
   */
  selector(key: string, declared?: Method): string {
    const hidden = declared && !declared.owner.isProgram && isPackagePrivate(declared) && declared;
    const fullKey = hidden ? `${hidden.owner.name}.${key}` : key;
    const known = this.#selectors.get(fullKey);
    if (known) return known;
    const linker = this;
    const selector = `m${this.#selectors.size}`;
    function stub(this: JavaObject, ...values: unknown[]) {
      const method = hidden ? findOverride(this.$class, hidden) : requireMethod(this.$class, key);
      const code = linker.codeOf(method);
      if (!this.$class.element) Object.getPrototypeOf(this)[selector] = code;
      return code.apply(this, values);
    }
    this.#stubs[selector] = stub;
    if (this.classes.load("java/lang/Object").methods.has(key))
      for (const prototype of ARRAY_PROTOTYPES)
        Object.defineProperty(prototype, selector, { value: stub, configurable: true });
    this.#selectors.set(fullKey, selector);
    return selector;
  }

  /** A constructor that sets every field gives all instances one shape, which engines make fast. */
  constructorOf(type: JavaClass): new () => JavaObject {
    if (type.Instance) return type.Instance;
    const prototype = Object.create(this.#stubs);
    prototype.$class = type;
    let body = "this.$census=0;"; // The last count of memory that met it.
    for (let owner: JavaClass | undefined = type; owner; owner = owner.superclass) {
      prototype[owner.marker] = true;
      for (const { flags, key, descriptor } of owner.fields)
        if (!(flags & Access.static))
          body = `this.${key}=${descriptor === "J" ? "0n" : zeroOf(descriptor)};${body}`;
    }
    for (const { marker } of type.interfaces) prototype[marker] = true;
    type.Instance = Object.assign(new Function(body), { prototype }) as new () => JavaObject;
    return type.Instance;
  }
}
