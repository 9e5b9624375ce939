// `readline`, for input that is not a terminal.

import EventEmitter from "events/events.js";
import { type Callback, errorWithCode } from "./context.ts";
import type { Readable, Writable } from "./streams.ts";

interface Options {
  input: Readable;
  output?: Writable;
  prompt?: string;
}

class Interface extends EventEmitter {
  readonly input: Readable;
  readonly output?: Writable;
  closed = false;
  #prompt: string;
  #answer?: Callback;

  constructor(first: Options | Readable, second?: Writable) {
    super();
    const options: Options = "input" in first ? first : { input: first, output: second };
    this.input = options.input;
    this.output = options.output;
    this.#prompt = options.prompt ?? "> ";
    let rest = "";
    // As in Node, every line of a chunk is given at once, even after `close`.
    this.input.on("data", (chunk) => {
      const lines = (rest + chunk).split(/\r\n|\n|\r/);
      rest = lines.pop() ?? "";
      for (const line of lines) this.#give(line);
    });
    this.input.on("end", () => {
      if (rest && !this.closed) this.emit("line", rest);
      this.close();
    });
  }

  question(query: string, ...rest: unknown[]): unknown {
    if (this.closed) throw errorWithCode("ERR_USE_AFTER_CLOSE", "readline was closed");
    this.output?.write(query);
    this.#answer ??= rest.at(-1) as Callback;
    return undefined;
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  prompt(): void {
    this.output?.write(this.#prompt);
  }

  pause(): this {
    this.input.pause();
    return this;
  }

  resume(): this {
    this.input.resume();
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.pause().emit("close");
  }

  #lines?: AsyncGenerator<string>;

  [Symbol.asyncIterator](): AsyncGenerator<string> {
    if (this.#lines) return this.#lines;
    const waiting: string[] = [];
    let wake = (_?: unknown) => {};
    this.on("line", (line) => wake(waiting.push(line))).on("close", () => wake());
    const isOpen = () => !this.closed;
    this.#lines = (async function* () {
      while (waiting.length > 0 || isOpen()) {
        if (waiting.length > 0) yield* waiting.splice(0);
        else await new Promise((resolve) => (wake = resolve));
      }
    })();
    return this.#lines;
  }

  #give(line: string): void {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }
}

class PromisesInterface extends Interface {
  override question(query: string): Promise<unknown> {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

const moduleOf = (Kind: typeof Interface) => ({
  Interface: Kind,
  createInterface: (first: Options | Readable, second?: Writable) => new Kind(first, second),
});

export const createReadline = () => ({
  ...moduleOf(Interface),
  promises: moduleOf(PromisesInterface),
});
