// The streams and files that a compiled program sees.

import {
  ConsoleStdout,
  type Fd,
  File,
  OpenFile,
  PreopenDirectory,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import { type Output, readableAs, writableAs } from "../recorder.ts";
import type { RunRequest } from "../runtime.ts";

/** Standard input, output and error, and then the root folder. */
export function openFiles(
  { input, hasInputFile }: RunRequest,
  write: (output: Output, text: string) => void,
): Fd[] {
  const reader = () => new OpenFile(new File(new TextEncoder().encode(input)));
  const writer = (output: Output) => {
    const decoder = new TextDecoder();
    return new ConsoleStdout((bytes) => write(output, decoder.decode(bytes, { stream: true })));
  };
  const stdin = reader();
  const root = new PreopenDirectory("/", new Map());
  root.path_open = (_lookup, path, flags) => {
    if (flags & wasi.OFLAGS_CREAT) {
      // A file that is opened exists, even if it stays empty.
      write(writableAs(path), "");
      return { ret: wasi.ERRNO_SUCCESS, fd_obj: writer(writableAs(path)) };
    }
    const readable = readableAs(path, hasInputFile);
    if (!readable) return { ret: wasi.ERRNO_NOENT, fd_obj: null };
    return { ret: wasi.ERRNO_SUCCESS, fd_obj: readable === "stdin" ? stdin : reader() };
  };
  return [stdin, writer("stdout"), writer("stderr"), root];
}
