// Puts into plain words why a compiled program stopped.

import { isStackOverflow } from "../stack.ts";
import { OWN_SUFFIX } from "./repairs.ts";
import { withoutWidening } from "./widening.ts";

/** Thrown through the program by a check that has failed. */
export class Crash extends Error {
  constructor(
    reason: string,
    readonly line?: number,
  ) {
    super(reason);
  }
}

/** A C++ `throw`, which nothing here can catch. */
export class Thrown extends Crash {}

/** The program needs what this runtime lacks. */
export class Unsupported extends Crash {}

/** What `system` gives on Linux when the shell does not know the command. */
const COMMAND_NOT_FOUND = 127 << 8;

export const STACK_OVERFLOW =
  "stack overflow: the recursion is too deep, or local arrays are too large";
const DIVISION_BY_ZERO = "division by zero";
const DIVISION_OVERFLOW = "a division overflowed";

/** Reads the program's memory. */
class Reader {
  constructor(private readonly memory: () => WebAssembly.Memory) {}

  get view(): DataView {
    return new DataView(this.memory().buffer);
  }

  word(address: number): number {
    return this.view.getUint32(address, true);
  }

  text(address: number): string {
    const bytes = new Uint8Array(this.memory().buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}

/** From libc++'s "file:line: … assertion … failed: front() called on an empty vector". */
function libraryReason(message: string): string {
  const reason = message.replace(/^.* failed: /s, "").trim();
  return reason
    .replace(/^(?:\w+::)?(\w+)(?:\(\))? called on an empty/, "$1() called on an empty")
    .replace(/empty deque/, "empty queue, stack or deque");
}

/** An array with its subscripts, which may hold others. */
const ACCESS = /^\w+(?:\s*\[(?:[^[\]]|\[(?:[^[\]]|\[[^[\]]*\])*\])*\])+/;

/** As in `grid[row][column]`. Inside a macro there is none. Clang counts columns in bytes. */
function accessAt(source: string, line: number, column: number): string | undefined {
  const bytes = new TextEncoder().encode(source.split("\n")[line - 1]).subarray(column - 1);
  const access = new TextDecoder().decode(bytes).match(ACCESS)?.[0];
  return access && withoutWidening(access).replaceAll(OWN_SUFFIX, "");
}

/**
 * What the program calls when a check fails. UBSan passes a record that starts with a file, a line
 * and a column, and goes on with types. A type is two 16-bit fields and then its quoted name.
 */
export function failureImports(memory: () => WebAssembly.Memory, source: string) {
  const read = new Reader(memory);
  const fail = (reason: string, record: number): never => {
    const isInSource = read.text(read.word(record)).startsWith("main.");
    throw new Crash(reason, isInSource ? read.word(record + 4) : undefined);
  };
  /** A number wider than a pointer is passed by its address. */
  const integer = (type: number, value: number) => {
    const info = read.view.getUint16(type + 2, true);
    const isSigned = info & 1;
    const bits = 2 ** (info >> 1);
    const raw = bits > 32 ? read.view.getBigInt64(value, true) : BigInt(value);
    return isSigned ? BigInt.asIntN(bits, raw) : BigInt.asUintN(bits, raw);
  };
  return {
    __ubsan_handle_out_of_bounds_abort(record: number, index: number) {
      const size = read.text(read.word(record + 12) + 4).match(/\[(\d+)\]/)?.[1];
      const access = accessAt(source, read.word(record + 4), read.word(record + 8));
      const place = access ? ` in \`${access}\`` : "";
      const reason = `index ${integer(read.word(record + 16), index)} out of bounds${place}`;
      // An array of variable length has no size in its type.
      fail(size ? `${reason}: the size is ${size}` : reason, record);
    },
    __ubsan_handle_divrem_overflow_abort: (record: number) => fail(DIVISION_BY_ZERO, record),
    __ubsan_handle_type_mismatch_v1_abort: (record: number) =>
      fail("use of a null pointer", record),
    __ubsan_handle_missing_return: (record: number) =>
      fail("missing return: this function ended without returning a value", record),
    libraryCheckFailed(message: number) {
      throw new Crash(libraryReason(read.text(message)));
    },
    badIndex(index: number, size: number) {
      throw new Crash(`index ${index} out of bounds: the size is ${size}`);
    },
    nullFile() {
      throw new Crash("use of a file that could not be opened");
    },
    outOfMemory() {
      throw new Unsupported("this much memory on this device");
    },
    system(command: number) {
      // Only Windows has these.
      if (/^\s*(pause|cls)\s*$/i.test(read.text(command))) return COMMAND_NOT_FOUND;
      throw new Unsupported("running a command with system()");
    },
    __cxa_allocate_exception() {
      throw new Thrown("an exception was thrown and not caught");
    },
    // These follow the call above, and so are never reached.
    __cxa_throw() {},
    __cxa_free_exception() {},
    __cxa_init_primary_exception() {},
    __cxa_rethrow() {},
    __cxa_begin_catch() {},
    __cxa_end_catch() {},
  };
}

export const FAILURE_IMPORTS = Object.keys(
  failureImports(() => new WebAssembly.Memory({ initial: 0 }), ""),
);

/** The library prints why it aborts, and then traps. */
function abortReason(stderr: string): Crash {
  const last = stderr.trimEnd().split("\n").at(-1) ?? "";
  const line = last.match(/Assertion failed: .*\(main\.\w+: .*: (\d+)\)$/)?.[1];
  if (line) return new Crash("an assertion failed", Number(line));
  const exception = last.match(/(\w+) was thrown in -fno-exceptions mode/)?.[1];
  if (!exception) return new Crash("the program aborted");
  const reasons: Record<string, string> = {
    bad_alloc: "out of memory",
    bad_array_new_length: "an array's size is negative or too large",
    length_error: "a container's size is negative or too large",
    out_of_range: "an index, key or number is out of range",
  };
  return new Thrown(`${reasons[exception] ?? "uncaught exception"} (std::${exception})`);
}

/** Explains what the engine threw. Each browser words its traps in its own way. */
export function toCrash(error: unknown, stderr: string, isStackFull: boolean): Crash {
  if (error instanceof Crash) return error;
  const message = String(error);
  if (isStackFull || isStackOverflow(error)) return new Crash(STACK_OVERFLOW);
  if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  if (/unreachable/i.test(message)) return abortReason(stderr);
  if (/by zero/i.test(message)) return new Crash(DIVISION_BY_ZERO);
  if (/overflow|unrepresentable/i.test(message)) return new Crash(DIVISION_OVERFLOW);
  return new Crash("invalid memory access: a bad pointer, index or iterator");
}
