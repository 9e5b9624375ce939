// As much of Node as solutions use: `fs`, `readline`, `process`, `console` and timers.

import { Halt, type Recorder, writableAs } from "../recorder.ts";

type Listener = (...values: unknown[]) => unknown;

class Emitter {
  readonly #listeners = new Map<string, Listener[]>();

  on(event: string, listener: Listener): this {
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
    return this;
  }

  once(event: string, listener: Listener): this {
    let isDue = true;
    return this.on(event, (...values) => {
      if (isDue) listener(...values);
      isDue = false;
    });
  }

  emit(event: string, ...values: unknown[]): void {
    for (const listener of this.#listeners.get(event) ?? []) listener(...values);
  }
}

class Bytes extends Uint8Array {
  override toString(): string {
    return new TextDecoder().decode(this);
  }
}

function inspect(value: unknown): string {
  if (Array.isArray(value) || ArrayBuffer.isView(value))
    return `[ ${Array.from(value as unknown[], inspect).join(", ")} ]`;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  return value?.constructor === Object ? `{ ${Object.keys(value).join(", ")} }` : String(value);
}

function format([first, ...rest]: unknown[]): string {
  if (first === undefined && rest.length === 0) return "";
  const start =
    typeof first === "string"
      ? first.replace(/%[dis]/g, (mark) => (rest.length ? String(rest.shift()) : mark))
      : inspect(first);
  return [start, ...rest.map(inspect)].join(" ");
}

/** The globals for one run, and the tasks that Node's event loop would then work through. */
export function standInForNode(input: string, recorder: Recorder) {
  const tasks: (() => unknown)[] = [];
  const later = (task: Listener) => tasks.push(task);
  const bytes = new Bytes(new TextEncoder().encode(input));
  const print =
    (stream: "stdout" | "stderr") =>
    (...values: unknown[]) =>
      recorder.write(stream, `${format(values)}\n`);
  const writer = (stream: "stdout" | "stderr") => ({
    write: (text: unknown) => recorder.write(stream, String(text)),
  });

  const stdin = Object.assign(new Emitter(), {
    fd: 0,
    setEncoding: () => stdin,
    resume: () => stdin,
  });
  const process = Object.assign(new Emitter(), {
    stdin,
    stdout: writer("stdout"),
    stderr: writer("stderr"),
    platform: "linux",
    argv: ["node", "solution.js"],
    env: {},
    cwd: () => "/",
    nextTick: queueMicrotask.bind(globalThis),
    exit(code = 0) {
      process.emit("exit");
      if (code) recorder.crash(`(exit status: ${code})`);
      throw new Halt();
    },
  });
  tasks.push(
    () => stdin.emit("data", bytes),
    () => stdin.emit("end"),
  );

  const fs = {
    existsSync: (path: string) => path === "/dev/stdin",
    readFileSync(_path: unknown, encoding?: unknown) {
      return encoding ? input : bytes;
    },
    createReadStream: () => stdin,
    writeSync: (stream: number, text: unknown) =>
      recorder.write(stream === 2 ? "stderr" : "stdout", String(text)),
    writeFileSync(path: unknown, text: unknown) {
      recorder.write(writableAs(String(path)), String(text));
    },
  };

  function createInterface() {
    const lines = input.trimEnd().split("\n");
    let [isOpen, isPulled] = [true, false];
    const reader = Object.assign(new Emitter(), {
      close() {
        if (!isOpen) return;
        isOpen = false;
        reader.emit("close");
      },
      question(prompt: string, answer: Listener) {
        isPulled = true;
        recorder.write("stdout", prompt);
        later(() => answer(lines.shift()));
      },
      async *[Symbol.asyncIterator]() {
        isPulled = true;
        yield* lines.splice(0);
      },
    });
    later(() => {
      while (isOpen && !isPulled && lines.length > 0) reader.emit("line", lines.shift());
      if (!isPulled) reader.close();
    });
    return reader;
  }

  const join = (...parts: string[]) => parts.join("/");
  const modules: Record<string, unknown> = {
    fs,
    process,
    readline: { createInterface },
    path: { join, resolve: join },
    os: { EOL: "\n" },
  };
  const module = { exports: {} };
  const require = (name: string) => {
    const found = modules[name.replace("node:", "")];
    if (!found) throw new Error(`The module "${name}" is not available in the browser.`);
    return found;
  };
  const console = {
    log: print("stdout"),
    info: print("stdout"),
    table: print("stdout"),
    error: print("stderr"),
    warn: print("stderr"),
    time() {},
    timeEnd() {},
  };
  const globals = {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    process,
    console,
    global: globalThis,
    __dirname: ".",
    __filename: "solution.js",
    setTimeout: later,
    setImmediate: later,
  };
  return { globals, tasks };
}
