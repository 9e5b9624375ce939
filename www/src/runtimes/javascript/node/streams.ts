// Streams for input and output. An input is small, so it arrives as one chunk, as it does in Node.

import { Buffer } from "buffer/index.js";
import EventEmitter from "events/events.js";
import type { Output } from "../../recorder.ts";
import type { Callback, Context } from "./context.ts";
import type { EventLoop } from "./event-loop.ts";

/** An open file, with its place. */
export class Reader {
  #rest: Buffer;

  constructor(text: string) {
    this.#rest = Buffer.from(text);
  }

  take(length = Infinity): Buffer {
    const taken = this.#rest.slice(0, Math.min(length, this.#rest.length));
    this.#rest = this.#rest.slice(taken.length);
    return taken;
  }
}

export class Readable extends EventEmitter {
  readonly #reader: Reader;
  readonly #loop: EventLoop;
  #encoding?: string;
  #isPaused = false;
  #hasEnded = false;

  constructor(reader: Reader, loop: EventLoop) {
    super();
    this.#reader = reader;
    this.#loop = loop;
    this.on("newListener", (event) => {
      if (event === "data" || event === "readable") this.resume();
    });
  }

  setEncoding(encoding?: string): this {
    this.#encoding = encoding;
    return this;
  }

  read(length?: number): Buffer | string | null {
    const chunk = this.#reader.take(length);
    if (chunk.length === 0) return null;
    return this.#encoding ? chunk.toString(this.#encoding) : chunk;
  }

  resume(): this {
    this.#isPaused = false;
    this.#loop.after(1, () => {
      if (this.#isPaused || this.#hasEnded) return;
      const chunk = this.emit("readable") ? null : this.read();
      if (chunk) this.emit("data", chunk);
      this.#loop.after(0, () => this.#end());
    });
    return this;
  }

  pause(): this {
    this.#isPaused = true;
    return this;
  }

  destroy(): this {
    this.#hasEnded = true;
    return this;
  }

  pipe(target: Writable): Writable {
    this.on("data", (chunk) => target.write(chunk));
    return target;
  }

  async *[Symbol.asyncIterator]() {
    const chunk = this.read();
    if (chunk) yield chunk;
  }

  #end(): void {
    if (this.#isPaused || this.#hasEnded) return;
    this.#hasEnded = true;
    this.emit("end");
    this.emit("close");
  }
}

/** Node refuses a number, so `process.stdout.write(score)` is a crash. */
export function textOf(data: unknown): string {
  if (typeof data === "string") return data;
  if (data instanceof Uint8Array) return new TextDecoder().decode(data);
  const expected = "must be of type string or an instance of Buffer or Uint8Array";
  const error = new TypeError(`The data ${expected}. Received type ${typeof data}`);
  throw Object.assign(error, { code: "ERR_INVALID_ARG_TYPE" });
}

export class Writable extends EventEmitter {
  readonly #output: Output;
  readonly #context: Context;

  constructor(output: Output, context: Context) {
    super();
    this.#output = output;
    this.#context = context;
  }

  write(data: unknown, ...rest: unknown[]): boolean {
    this.#context.guard.write(this.#output, textOf(data));
    const done = rest.at(-1);
    if (typeof done === "function") this.#context.loop.nextTick(done as Callback);
    return true;
  }

  end(...values: unknown[]): this {
    const done = typeof values.at(-1) === "function" && values.pop();
    if (done) this.once("finish", done as Callback);
    if (values[0] !== undefined) this.write(values[0]);
    this.#context.loop.after(0, () => [this.emit("finish"), this.emit("close")]);
    return this;
  }

  close = this.end;
  cork(): void {}
  uncork(): void {}
}
