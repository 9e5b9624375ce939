// The natives under FileInputStream, FileOutputStream and File. The standard streams, and every
// reader and writer, are the library's own code on top of these, so they buffer as they do outside.

import { FLOOD, type Output, Recorder, readableAs, writableAs } from "../../recorder.ts";
import type { RunRequest } from "../../runtime.ts";
import { STRING } from "../vm/descriptors.ts";
import type { JavaObject } from "../vm/model.ts";
import type { Vm } from "../vm/vm.ts";
import { alwaysFalse, type Natives, nothing, unsignedBytes } from "./table.ts";

/** What a file descriptor stands for. A reader has the bytes that are left. */
type OpenFile = { unread: Uint8Array } | { output: Output; decoder: TextDecoder };

const STDIN = 0;
const writer = (output: Output): OpenFile => ({ output, decoder: new TextDecoder() });

/** The files of one run. */
export class Files {
  readonly recorder = new Recorder();
  readonly input: Uint8Array;
  readonly hasInputFile: boolean;
  /** By descriptor. */
  readonly open: OpenFile[];
  bytesWritten = 0;

  constructor({ input, hasInputFile }: Omit<RunRequest, "limit">) {
    this.input = new TextEncoder().encode(input);
    this.hasInputFile = hasInputFile;
    this.open = [{ unread: this.input }, writer("stdout"), writer("stderr")];
  }
}

export function fileNatives(vm: Vm, current: () => Files): Natives {
  // A stream's `fd_2` is a FileDescriptor, whose `fd_1` is the number, or -1 once it is closed.
  const fileOf = (stream: JavaObject) => current().open[stream.fd_2.fd_1];
  const closed = () => vm.raise("java/io/IOException", "Stream Closed");
  const readerOf = (stream: JavaObject) => {
    const file = fileOf(stream);
    return file && "unread" in file ? file : closed();
  };
  const take = (stream: JavaObject, most: number) => {
    const file = readerOf(stream);
    const bytes = file.unread.subarray(0, most);
    file.unread = file.unread.subarray(bytes.length);
    return bytes;
  };
  const write = (stream: JavaObject, bytes: Uint8Array) => {
    const files = current();
    const file = fileOf(stream);
    if (!file || !("output" in file)) return closed();
    const wasFlooding = files.bytesWritten > FLOOD;
    files.bytesWritten += bytes.length;
    if (!wasFlooding && files.bytesWritten > FLOOD) vm.watchdog.watchLines();
    files.recorder.write(file.output, file.decoder.decode(bytes, { stream: true }));
  };
  const part = (array: Int8Array, at: number, length: number) => {
    vm.method("java/util/Objects", "checkFromIndexSize(III)I")(at, length, array.length);
    return unsignedBytes(array).subarray(at, at + length);
  };
  const sourceOf = (path: JavaObject) => readableAs(vm.text(path), current().hasInputFile);
  function exists(this: JavaObject) {
    return Number(sourceOf(this.path_1) !== undefined);
  }

  return {
    "java/io/FileDescriptor": {
      getHandle: () => -1n,
      getAppend: alwaysFalse,
      close0() {
        this.fd_1 = -1;
      },
    },
    "java/io/FileCleanable": { register: nothing, unregister: nothing },
    "java/io/FileInputStream": {
      open0(path) {
        const { open, input } = current();
        const source = sourceOf(path);
        if (!source)
          vm.raise("java/io/FileNotFoundException", `${vm.text(path)} (No such file or directory)`);
        this.fd_2.fd_1 = source === "stdin" ? STDIN : open.push({ unread: input }) - 1;
      },
      read0() {
        return take(this, 1)[0] ?? -1;
      },
      readBytes(array, at, length) {
        const bytes = take(this, length);
        part(array, at, length).set(bytes);
        return length > 0 && bytes.length === 0 ? -1 : bytes.length;
      },
      skip0(count) {
        return BigInt(take(this, Number(count)).length);
      },
      available0() {
        return readerOf(this).unread.length;
      },
      length0: () => BigInt(current().input.length),
      position0() {
        return BigInt(current().input.length - readerOf(this).unread.length);
      },
    },
    "java/io/FileOutputStream": {
      open0(path) {
        const { open, recorder } = current();
        const output = writableAs(vm.text(path));
        recorder.write(output, ""); // An empty file is a file too.
        this.fd_2.fd_1 = open.push(writer(output)) - 1;
      },
      "write(IZ)V"(byte) {
        write(this, Uint8Array.of(byte));
      },
      writeBytes(array, at, length) {
        write(this, part(array, at, length));
      },
    },
    // The library's own File differs with the system that the archive was made on.
    "java/io/File": {
      "<clinit>"() {
        const separators = { separator_1: vm.intern("/"), separatorChar_1: "/".charCodeAt(0) };
        Object.assign(vm.staticsOf("java/io/File"), separators);
      },
      [`<init>(${STRING})V`](path) {
        this.path_1 = vm.string(vm.text(path));
      },
      [`<init>(${STRING}${STRING})V`](folder, name) {
        this.path_1 = folder ? vm.string(`${vm.text(folder)}/${vm.text(name)}`) : name;
      },
      isInvalid: alwaysFalse,
      isDirectory: alwaysFalse,
      exists,
      isFile: exists,
      canRead: exists,
      length() {
        return BigInt(exists.call(this) && current().input.length);
      },
    },
  };
}
