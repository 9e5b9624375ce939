// Runs a compiled program.

import {
  ConsoleStdout,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import { type Execute, Halt, Recorder } from "../run.ts";

export async function loadBinary(binary: Uint8Array<ArrayBuffer>): Promise<Execute> {
  const module = await WebAssembly.compile(binary);
  Error.stackTraceLimit = 30;

  return async (input, limit) => {
    const recorder = new Recorder();
    const deadline = performance.now() + limit;
    const source = () => new OpenFile(new File(new TextEncoder().encode(input)));
    const sink = (stream: "stdout" | "stderr") => {
      const decoder = new TextDecoder();
      return new ConsoleStdout((bytes) => {
        if (performance.now() > deadline) recorder.timeOut();
        recorder.write(stream, decoder.decode(bytes, { stream: true }));
      });
    };
    const root = new PreopenDirectory("/", new Map());
    root.path_open = (_lookup, path, flags) => {
      const isForWriting = (flags & wasi.OFLAGS_CREAT) !== 0;
      recorder.open(path, isForWriting);
      return { ret: wasi.ERRNO_SUCCESS, fd_obj: isForWriting ? sink("stdout") : source() };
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
      recorder.result.addresses = [...new Set([...frames].map(([, address]) => Number(address)))];
      recorder.crash(String(error));
    }
    return recorder.result;
  };
}
