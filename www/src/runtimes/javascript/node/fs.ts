// `fs`, where the only files are the input and what the program writes.

import { Buffer } from "buffer/index.js";
import { type Output, readableAs, writableAs } from "../../recorder.ts";
import { type Callback, type Context, errorWithCode } from "./context.ts";
import { Readable, Reader, textOf, Writable } from "./streams.ts";

type File = number | string | URL;
type Encoding = string | { encoding?: string } | undefined;

const encodingOf = (options: Encoding) =>
  typeof options === "string" ? options : options?.encoding;

export function createFs(context: Context, stdin: Reader) {
  const { request, recorder, guard, loop } = context;
  const descriptors: (Reader | Output)[] = [stdin, "stdout", "stderr"];
  const written = new Set<string>();

  const contentOf = (path: File): string | undefined => {
    if (readableAs(String(path), request.hasInputFile)) return request.input;
    return written.has(String(path)) ? recorder.result[writableAs(String(path))] : undefined;
  };
  const existing = (path: File, call: string): string => {
    const content = contentOf(path);
    if (content !== undefined) return content;
    throw errorWithCode("ENOENT", `ENOENT: no such file or directory, ${call} '${path}'`);
  };
  const badDescriptor = () => errorWithCode("EBADF", "EBADF: bad file descriptor");
  const readerOf = (file: File): Reader => {
    const reader =
      typeof file === "number" ? descriptors[file] : new Reader(existing(file, "open"));
    if (reader instanceof Reader) return reader;
    throw badDescriptor();
  };
  const outputOf = (file: File): Output => {
    const output = typeof file === "number" ? descriptors[file] : writableAs(String(file));
    if (typeof output !== "string") throw badDescriptor();
    written.add(String(file));
    guard.write(output, "");
    return output;
  };
  const statsOf = (text: string) => ({
    size: Buffer.byteLength(text),
    isFile: () => true,
    isDirectory: () => false,
  });

  const writeFile = (file: File, data: unknown) => guard.write(outputOf(file), textOf(data));
  /** Each of these comes in three forms: ending in `Sync`, with a callback, and with a promise. */
  const calls = {
    readFile(file: File, options?: Encoding) {
      const bytes = readerOf(file).take();
      const encoding = encodingOf(options);
      return encoding ? bytes.toString(encoding) : bytes;
    },
    writeFile,
    appendFile: writeFile,
    access: (path: File) => void existing(path, "access"),
    stat: (path: File) => statsOf(existing(path, "stat")),
  };
  const forms: Record<string, unknown> = {};
  const promises: Record<string, unknown> = {};
  for (const [name, call] of Object.entries(calls as Record<string, Callback>)) {
    const promised = (...values: unknown[]) =>
      new Promise((resolve) => loop.after(1, () => resolve(values))).then(() => call(...values));
    forms[`${name}Sync`] = call;
    forms[name] = (...values: unknown[]) => {
      const done = values.pop() as Callback;
      promised(...values).then((result) => done(null, result), done);
    };
    promises[name] = promised;
  }

  return {
    ...forms,
    promises,
    constants: { F_OK: 0, R_OK: 4, W_OK: 2 },
    existsSync: (path: File) => contentOf(path) !== undefined,
    fstatSync: () => statsOf(request.input),
    openSync: (path: File, flags = "r") =>
      descriptors.push(/[wa]/.test(flags) ? outputOf(path) : readerOf(path)) - 1,
    closeSync() {},
    readSync(file: number, target: Uint8Array, ...rest: unknown[]): number {
      const [first, second, third] = rest;
      const place = (first instanceof Object ? first : { offset: first, length: second }) as {
        offset?: number;
        length?: number;
        position?: number;
      };
      const position = place.position ?? third;
      const isPlaced = typeof position === "number" && position >= 0;
      const reader = isPlaced ? new Reader(request.input.slice(position)) : readerOf(file);
      const offset = place.offset ?? 0;
      const bytes = reader.take(place.length ?? target.length - offset);
      target.set(bytes, offset);
      return bytes.length;
    },
    writeSync(file: number, data: unknown, offset?: number, length?: number): number {
      const part = data instanceof Uint8Array ? data.subarray(offset).subarray(0, length) : data;
      writeFile(file, part);
      return Buffer.byteLength(textOf(part));
    },
    createReadStream: (path: File, options?: Encoding & { fd?: number }) =>
      new Readable(readerOf(options?.fd ?? path), loop).setEncoding(encodingOf(options)),
    createWriteStream: (path: File, options?: { fd?: number }) =>
      new Writable(outputOf(options?.fd ?? path), context),
  };
}
