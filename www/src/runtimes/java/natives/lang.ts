// Natives of `java.lang`: objects, classes, numbers, exceptions and the system.

import { MOST_BYTES } from "../../recorder.ts";
import { Access } from "../vm/class-file.ts";
import { isAssignable } from "../vm/classes.ts";
import { PRIMITIVE_TYPES, PRIMITIVES, STRING } from "../vm/descriptors.ts";
import {
  Exit,
  type JavaClass,
  type JavaObject,
  javaName,
  simpleName,
  type Value,
} from "../vm/model.ts";
import type { Vm } from "../vm/vm.ts";
import { alwaysFalse, alwaysNull, type Natives, nothing, nullForJavac, refuse } from "./table.ts";

const MATH =
  "sqrt sin cos tan asin acos atan atan2 log log10 sinh cosh tanh expm1 log1p floor ceil pow";
/** Shorter copies are faster in a loop than through a view. */
const LONG_COPY = 64;
/** A judge may set these, to values that we cannot know. */
const USUAL_VARIABLES = "HOME HOSTNAME JAVA_HOME LANG LOGNAME PATH PWD SHELL USER".split(" ");

const bits = new DataView(new ArrayBuffer(8));
type BitType = "Float32" | "Int32" | "Float64" | "BigInt64";
const reinterpret = (from: BitType, to: BitType) => (value: Value) => {
  bits[`set${from}`](0, value as never);
  return bits[`get${to}`](0);
};

function clone(vm: Vm, original: JavaObject): JavaObject {
  const type = original.$class;
  if (type.element) {
    const copy = original.slice();
    if (Array.isArray(original)) copy.$class = type;
    vm.watchdog.countArray(original.byteLength ?? original.length);
    return copy;
  }
  if (!vm.isInstance(original, "java/lang/Cloneable"))
    vm.raise("java/lang/CloneNotSupportedException", javaName(type.name));
  const copy = Object.assign(new (vm.linker.constructorOf(type))(), original);
  if (copy.$hash !== undefined) copy.$hash = undefined;
  return copy;
}

function copyArray(vm: Vm, from: Value, start: number, to: Value, at: number, length: number) {
  if (from.BYTES_PER_ELEMENT !== to.BYTES_PER_ELEMENT)
    vm.raise("java/lang/ArrayStoreException", "arraycopy: type mismatch");
  if (start < 0 || at < 0 || length < 0 || start + length > from.length || at + length > to.length)
    vm.raise(
      "java/lang/ArrayIndexOutOfBoundsException",
      `arraycopy: ${length} elements from index ${start} of ${from.length} to index ${at} of ${to.length}`,
    );
  if (length > LONG_COPY && from.subarray) to.set(from.subarray(start, start + length), at);
  else if (from === to && start < at)
    for (let index = length - 1; index >= 0; index--) to[at + index] = from[start + index];
  else for (let index = 0; index < length; index++) to[at + index] = from[start + index];
}

function classNatives(vm: Vm): Natives[string] {
  const about = (answer: (type: JavaClass, value: Value) => Value) =>
    function (this: JavaObject, value: Value) {
      return answer(this.$mirrored, value);
    };
  const shortName = (type: JavaClass): string =>
    type.element ? `${shortName(type.element)}[]` : simpleName(type.name);
  return {
    "<clinit>": nothing,
    desiredAssertionStatus: alwaysFalse,
    // The library's classes have none on a real JVM either.
    getClassLoader: about((type) => (type.isProgram ? refuse("Class.getClassLoader")() : null)),
    getModule: nullForJavac(vm, "Class.getModule"),
    isHidden: alwaysFalse,
    getResource: refuse("Class.getResource"),
    getResourceAsStream: refuse("Class.getResourceAsStream"),
    reflectionData: refuse("reflection"),
    getName: about((type) => vm.intern(javaName(type.name))),
    getSimpleName: about((type) => vm.string(shortName(type))),
    isArray: about((type) => Number(!!type.element)),
    isPrimitive: about((type) => Number(!!type.primitive)),
    isInterface: about((type) => Number(!!(type.flags & Access.interface))),
    getModifiers: about((type) => type.flags & ~Access.super),
    getSuperclass: about(({ superclass }) => (superclass ? vm.mirror(superclass) : null)),
    isInstance: about((type, object) => Number(!!object && isAssignable(object.$class, type))),
    isAssignableFrom: about((type, other) => Number(isAssignable(other.$mirrored, type))),
    getEnumConstantsShared: about(({ name }) => vm.method(name, `values()[L${name};`)()),
    getPrimitiveClass(name) {
      const letter = PRIMITIVE_TYPES.find((it) => PRIMITIVES[it].name === vm.text(name));
      return vm.mirror(vm.classes.primitive(letter ?? "V"));
    },
    forName(name) {
      const path = vm.text(name).replaceAll(".", "/");
      // javac probes for optional classes. A program may mean one that only the archive lacks.
      if (!vm.classes.exists(path) && vm.watchdog.state.line === 0)
        vm.raise("java/lang/ClassNotFoundException", vm.text(name));
      return vm.mirror(vm.initialize(vm.classes.load(path)));
    },
  };
}

export function langNatives(vm: Vm): Natives {
  const setStream = (key: string) => (stream: JavaObject) => {
    vm.staticsOf("java/lang/System")[key] = stream;
  };
  return {
    "java/lang/Object": {
      getClass() {
        return vm.mirror(this.$class);
      },
      hashCode() {
        return vm.hashes.of(this);
      },
      clone() {
        return clone(vm, this);
      },
      notify: nothing,
      notifyAll: nothing,
    },
    "java/lang/Class": classNatives(vm),
    "java/lang/reflect/Array": {
      newArray: ({ $mirrored }, length) => vm.newArray(vm.classes.arrayOf($mirrored), length),
      getLength: (array) => array.length,
    },
    "java/lang/System": {
      arraycopy: (from, start, to, at, length) => copyArray(vm, from, start, to, at, length),
      nanoTime: () => BigInt(Math.round(performance.now() * 1e6)),
      currentTimeMillis: () => BigInt(Date.now()),
      identityHashCode: (object) => (object ? vm.hashes.of(object) : 0),
      [`getenv(${STRING})${STRING}`]: (name) =>
        USUAL_VARIABLES.includes(vm.text(name))
          ? refuse(`System.getenv("${vm.text(name)}")`)()
          : null,
      getenv: refuse("System.getenv()"),
      setIn: setStream("in_1"),
      setOut: setStream("out_1"),
      setErr: setStream("err_1"),
    },
    "java/lang/Runtime": {
      exit(status) {
        throw new Exit(status);
      },
      addShutdownHook: refuse("shutdown hooks"),
      availableProcessors: () => 1,
      maxMemory: () => BigInt(MOST_BYTES),
      totalMemory: () => BigInt(MOST_BYTES),
      freeMemory: () => BigInt(MOST_BYTES / 2),
      gc: nothing,
    },
    "java/lang/String": {
      intern() {
        return vm.intern(vm.text(this));
      },
    },
    "java/lang/StringUTF16": { isBigEndian: alwaysFalse },
    "java/lang/Float": {
      floatToRawIntBits: reinterpret("Float32", "Int32"),
      intBitsToFloat: reinterpret("Int32", "Float32"),
    },
    "java/lang/Double": {
      doubleToRawLongBits: reinterpret("Float64", "BigInt64"),
      longBitsToDouble: reinterpret("BigInt64", "Float64"),
    },
    "java/lang/StrictMath": Object.fromEntries(
      MATH.split(" ").map((name) => [name, Reflect.get(Math, name)]),
    ),
    // No frames are kept. A printed trace has one entry: the program's line.
    "java/lang/Throwable": {
      fillInStackTrace() {
        this.$line = vm.watchdog.state.line;
        return this;
      },
      getOurStackTrace() {
        const trace = vm.newArray(vm.classes.load("[Ljava/lang/StackTraceElement;"), 1);
        const main = vm.intern("Main");
        const descriptor = `(${STRING.repeat(3)}I)V`;
        const details = [main, main, null, this.$line ?? 0];
        return trace.fill(vm.construct("java/lang/StackTraceElement", descriptor, ...details));
      },
      getStackTrace: refuse("Throwable.getStackTrace"),
    },
    "java/lang/StackTraceElement": {
      toString() {
        return vm.string(`Main.java:${(this as Value).lineNumber_1}`);
      },
    },
    // As in the judges' Java 11.
    "java/lang/NullPointerException": { getExtendedNPEMessage: alwaysNull },
    "java/lang/ref/Reference": {
      "<clinit>": nothing,
      refersTo0(object) {
        return Number(this.referent_1 === object);
      },
      clear0() {
        this.referent_1 = null;
      },
    },
  };
}
