// Runs a compiled program.

import {
  ConsoleStdout,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import { Halt, type Output, Recorder, readableAs, writableAs } from "../recorder.ts";
import type { Run } from "../runtime.ts";

export async function loadBinary(binary: Uint8Array<ArrayBuffer>): Promise<Run> {
  const module = await WebAssembly.compile(binary);
  Error.stackTraceLimit = 30;

  return async ({ input, limit, hasInputFile }) => {
    const recorder = new Recorder();
    const deadline = performance.now() + limit;
    const source = () => new OpenFile(new File(new TextEncoder().encode(input)));
    const sink = (stream: Output) => {
      const decoder = new TextDecoder();
      return new ConsoleStdout((bytes) => {
        if (performance.now() > deadline) recorder.timeOut();
        recorder.write(stream, decoder.decode(bytes, { stream: true }));
      });
    };
    const root = new PreopenDirectory("/", new Map());
    root.path_open = (_lookup, path, flags) => {
      const isForWriting = (flags & wasi.OFLAGS_CREAT) !== 0;
      if (!isForWriting && !readableAs(path, hasInputFile))
        return { ret: wasi.ERRNO_NOENT, fd_obj: null };
      return { ret: wasi.ERRNO_SUCCESS, fd_obj: isForWriting ? sink(writableAs(path)) : source() };
    };

    const system = new WASI(["main"], [], [source(), sink("stdout"), sink("stderr"), root], {
      debug: false,
    });
    const instance = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: system.wasiImport,
    });
    try {
      const status = system.start(instance as Parameters<WASI["start"]>[0]);
      if (status !== 0) recorder.crash(`(exit status: ${status})`);
    } catch (error) {
      if (error instanceof Halt) return recorder.result;
      const frames = String((error as Error).stack).matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g);
      Object.assign(recorder.result, {
        addresses: [...new Set([...frames].map(([, address]) => Number(address)))],
      });
      recorder.crash(String(error));
    }
    return recorder.result;
  };
}
