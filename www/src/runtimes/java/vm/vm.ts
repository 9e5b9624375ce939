// The JVM's state and its basic operations, for translated code and for native methods.

import type { Archive } from "../archive.ts";
import { Access } from "./class-file.ts";
import { Classes, clearStatics, isAssignable, staticFields } from "./classes.ts";
import { PRIMITIVES, type Primitive, STRING } from "./descriptors.ts";
import { exceptionFor } from "./engine-errors.ts";
import { IdentityHashes } from "./identity-hashes.ts";
import { Linker, requireMethod } from "./linker.ts";
import { Footprint } from "./memory.ts";
import {
  type Code,
  type JavaClass,
  type JavaObject,
  type Method,
  Thrown,
  textOf,
  Unsupported,
  type Value,
} from "./model.ts";
import { isEndlessAt } from "./recursion.ts";
import { Threads } from "./threads.ts";
import { Watchdog } from "./watchdog.ts";

export class Vm {
  readonly classes: Classes;
  readonly linker: Linker;
  readonly watchdog = new Watchdog(
    () => this.classes.ofProgram().flatMap((type) => Object.values(type.statics)),
    (footprint) => this.#requireRoom(footprint),
  );
  readonly threads = new Threads(this);
  readonly hashes = new IdentityHashes();
  /** A library class was left half initialized, so later runs cannot be trusted. */
  isDamaged = false;
  readonly #interned = new Map<string, JavaObject>();

  constructor(library: Archive, codeFor: (method: Method) => Code) {
    this.classes = new Classes(library);
    this.linker = new Linker(this.classes, codeFor);
  }

  /** The program's classes will be initialized anew, while their translated code stays warm. */
  resetProgram(): void {
    this.hashes.restart();
    this.threads.reset();
    for (const type of this.classes.ofProgram()) {
      type.isInitialized = false;
      type.mirror = undefined; // It caches an enum's constants.
      clearStatics(type);
    }
  }

  initialize(type: JavaClass): JavaClass {
    if (type.isInitialized) return type;
    type.isInitialized = true;
    try {
      if (type.superclass && !(type.flags & Access.interface)) this.initialize(type.superclass);
      this.linker.constructorOf(type);
      for (const { key, attributes } of staticFields(type)) {
        if (!attributes.ConstantValue || !type.file) continue;
        const value = type.file.constant(type.file.readerAt(attributes.ConstantValue).u2());
        type.statics[key] = typeof value === "string" ? this.intern(value) : value;
      }
      const initializer = type.methods.get("<clinit>()V");
      if (initializer) this.linker.codeOf(initializer)();
      return type;
    } catch (error) {
      this.isDamaged ||= !type.isProgram;
      throw this.#initializerError(this.exceptionOf(error));
    }
  }

  #initializerError(cause: JavaObject): Thrown {
    if (this.isInstance(cause, "java/lang/Error")) return new Thrown(cause);
    const name = "java/lang/ExceptionInInitializerError";
    const error = this.construct(name, "(Ljava/lang/Throwable;)V", cause);
    return new Thrown(Object.assign(error, { $line: cause.$line }));
  }

  staticsOf(className: string): Record<string, Value> {
    return this.classes.load(className).statics;
  }

  isInstance(object: Value, className: string): boolean {
    return !!object?.$class && isAssignable(object.$class, this.classes.load(className));
  }

  /** An object on which no constructor has run. */
  allocate(className: string): JavaObject {
    return new (this.linker.constructorOf(this.initialize(this.classes.load(className))))();
  }

  construct(className: string, descriptor: string, ...values: Value[]): JavaObject {
    const object = this.allocate(className);
    this.method(className, `<init>${descriptor}`).apply(object, values);
    return object;
  }

  method(className: string, key: string): Code {
    return this.linker.codeOf(requireMethod(this.initialize(this.classes.load(className)), key));
  }

  callVirtual(object: JavaObject, key: string, ...values: Value[]): Value {
    return object[this.linker.selector(key)](...values);
  }

  newArray(type: JavaClass, length: number): Value {
    if (length < 0) this.raise("java/lang/NegativeArraySizeException", String(length));
    const primitive = type.element?.primitive as Primitive | undefined;
    const footprint = new Footprint();
    footprint.addArrays(1, length, primitive && PRIMITIVES[primitive].array.BYTES_PER_ELEMENT);
    this.#requireRoom(footprint);
    this.watchdog.countArray(footprint.inBrowser);
    if (primitive) return new PRIMITIVES[primitive].array(length);
    const array: Value = new Array(length).fill(null);
    array.$class = type;
    return array;
  }

  newNestedArray(type: JavaClass, lengths: number[]): Value {
    let arrays = 1;
    const footprint = new Footprint();
    for (const [level, length] of lengths.entries()) {
      const primitive = PRIMITIVES[type.name.slice(level + 1) as Primitive];
      footprint.addArrays(arrays, length, primitive?.array.BYTES_PER_ELEMENT);
      arrays *= length;
    }
    this.#requireRoom(footprint);
    const fill = (outer: JavaClass, level: number) => {
      const array = this.newArray(outer, lengths[level] as number);
      if (level + 1 < lengths.length)
        for (let index = 0; index < array.length; index++)
          array[index] = fill(outer.element as JavaClass, level + 1);
      return array;
    };
    return fill(type, 0);
  }

  /** A String holds one byte a character where they all fit, and otherwise two. */
  string(text: string): JavaObject {
    const isWide = /[\u0100-\uffff]/.test(text);
    const units = isWide ? new Uint16Array(text.length) : new Int8Array(text.length);
    for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);
    const string = this.allocate("java/lang/String");
    string.value_1 = isWide ? new Int8Array(units.buffer) : units;
    string.coder_1 = Number(isWide);
    return string;
  }

  readonly text = textOf;

  intern(text: string): JavaObject {
    const string = this.#interned.get(text) ?? this.string(text);
    this.#interned.set(text, string);
    return string;
  }

  mirror(type: JavaClass): JavaObject {
    type.mirror ??= Object.assign(this.allocate("java/lang/Class"), {
      $mirrored: type,
      componentType_1: type.element ? this.mirror(type.element) : null,
    });
    return type.mirror;
  }

  raise(className: string, message: string): never {
    throw new Thrown(this.construct(className, `(${STRING})V`, this.string(message)));
  }

  #requireRoom({ fitsJvm, fitsBrowser }: Footprint): void {
    if (!fitsJvm) this.raise("java/lang/OutOfMemoryError", "Java heap space");
    if (!fitsBrowser) this.#lackRoom();
  }

  /** A judge's JVM may have room where the browser has none, so this is not the program's crash. */
  #lackRoom(): never {
    const { line } = this.watchdog.state;
    throw new Unsupported(`this much memory (it may grow without end: see line ${line})`);
  }

  /** What a Java `catch` sees of something thrown. What it must not see is thrown on. */
  exceptionOf(error: unknown): JavaObject {
    if (error instanceof Thrown) return error.exception;
    const name = exceptionFor(error);
    if (!name) throw error;
    if (name === "OutOfMemoryError") this.#lackRoom();
    const { line } = this.watchdog.state;
    if (name === "StackOverflowError" && !isEndlessAt(line, this.classes.ofProgram()))
      throw new Unsupported(`recursion this deep (it may have no end: see line ${line})`);
    return this.construct(`java/lang/${name}`, "()V");
  }
}
