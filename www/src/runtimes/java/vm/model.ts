// How Java's classes and values look in JavaScript.
//
// A long is a BigInt, and every other primitive is a number. An array of primitives is a typed
// array, and an array of references is an Array. Every object and array has its class in `$class`.

import type { ClassFile, Member } from "./class-file.ts";
import type { Primitive } from "./descriptors.ts";

// biome-ignore lint/suspicious/noExplicitAny: only a Java descriptor tells a Java value's type.
export type Value = any;

export interface JavaObject {
  $class: JavaClass;
  /** Fields by `Field.key`, and methods by `Linker.selector`. */
  [key: string]: Value;
}

/** A method as JavaScript. An instance method gets its object as `this`. */
export type Code = (this: Value, ...values: Value[]) => Value;

export interface Field extends Member {
  owner: JavaClass;
  /**
   * The property that holds it: its name and the depth of its class, since a subclass may reuse
   * the name. `String.value` is `value_1`.
   */
  key: string;
}

export interface Method extends Member {
  owner: JavaClass;
  code?: Code;
  /** What translated code calls: at first a stub that translates the method, then `code`. */
  entry?: Code;
}

export interface JavaClass {
  /** With slashes, as `java/lang/String`. An array's is its descriptor. */
  name: string;
  flags: number;
  /** A property that is true on the instances, which makes `instanceof` one look-up. */
  marker: string;
  /** How many superclasses it has. */
  depth: number;
  superclass?: JavaClass;
  /** Inherited ones too. */
  interfaces: Set<JavaClass>;
  fields: Field[];
  /** By name and descriptor, as `length()I`. */
  methods: Map<string, Method>;
  statics: Record<string, Value>;
  /** The visitor's class, not the library's. */
  isProgram: boolean;
  isInitialized: boolean;
  file?: ClassFile;
  element?: JavaClass;
  primitive?: Primitive | "V";
  /** Makes an instance whose fields are zero. */
  Instance?: new () => JavaObject;
  /** Its `java.lang.Class`, which points back with `$mirrored`. */
  mirror?: JavaObject;
}

/** Carries a Java exception. Not an Error, whose stack trace is slow to make. */
export class Thrown {
  constructor(readonly exception: JavaObject) {}
}

/** The program needs what this JVM lacks. Java code cannot catch it. */
export class Unsupported extends Error {}

/** `System.exit`. Java code cannot catch it. */
export class Exit {
  constructor(readonly status: number) {}
}

export const javaName = (name: string) => name.replaceAll("/", ".");
export const simpleName = (name: string) => name.replace(/.*[$/]\d*/, "");

/** Of a Java string. */
export function textOf({ value_1: bytes, coder_1: isWide }: JavaObject): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += isWide ? 2 : 1)
    text += String.fromCharCode((bytes[at] & 0xff) | (isWide ? bytes[at + 1] << 8 : 0));
  return text;
}
