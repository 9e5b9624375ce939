// Python, on Pyodide.

import type { PyodideAPI } from "pyodide";
import newerNames from "../../../../crates/blizzard-judge/limits/newer-python.tsv?raw";
import type { Output } from "../recorder.ts";
import type { Assets, PlainRun, RunRequest, Runtime } from "../runtime.ts";
import format from "../trace-format.json" with { type: "json" };
import { TraceWriter } from "../trace-writer.ts";
import failures from "./failures.py?raw";
import files from "./files.py?raw";
import harness from "./harness.py?raw";
import { Heap } from "./heap.ts";
import { devicePath, Host, INPUT_PATH } from "./host.ts";
import instrument from "./instrument.py?raw";
import library from "./library.py?raw";
import threads from "./threads.py?raw";
import traced_run from "./traced_run.py?raw";
import tracer from "./tracer.py?raw";
import turns from "./turns.py?raw";
import values from "./values.py?raw";
import versions from "./versions.py?raw";
import watch from "./watch.py?raw";

const MODULES = {
  failures,
  files,
  harness,
  instrument,
  library,
  threads,
  traced_run,
  tracer,
  turns,
  values,
  versions,
  watch,
};
const OUTPUTS: Output[] = ["stdout", "stderr", "outputFile"];
/** A major device number that Pyodide does not use. */
const DEVICE_KIND = 200;
/** What solutions spend their time on. */
const EXERCISE = `line = list(map(int, input().split())) * 200
for _ in range(10):
    kept = []
    for at in range(1, len(line)):
        if line[at] != line[at - 1] and at % 7 < 6:
            kept.append((line[at] * 2, min(at, 3)))
    line = [marble // 2 for marble, _ in kept] + line[len(kept):]
print(sum(line))`;
const EXERCISE_RUNS = 20;

function importHarness(python: PyodideAPI) {
  const folder = `${python.runPython("import site; site.getsitepackages()[0]")}/page_runner`;
  python.FS.mkdirTree(folder);
  for (const [name, text] of Object.entries(MODULES))
    python.FS.writeFile(`${folder}/${name}.py`, text);
  python.FS.writeFile(`${folder}/trace-format.json`, JSON.stringify(format));
  python.FS.writeFile(`${folder}/newer-python.tsv`, newerNames);
  python.runPython("import importlib; importlib.invalidate_caches()");
  return python.pyimport("page_runner.harness");
}

function addOutputDevices({ FS }: PyodideAPI, write: (output: Output, bytes: Uint8Array) => void) {
  for (const [index, output] of OUTPUTS.entries()) {
    const device = FS.makedev(DEVICE_KIND, index);
    FS.registerDevice(device, {
      write(_stream: unknown, memory: Uint8Array, start: number, length: number) {
        write(output, memory.subarray(start, start + length));
        return length;
      },
    } as never);
    FS.mkdev(devicePath(output), device);
  }
}

export async function startPython(assets: Assets): Promise<Runtime<string>> {
  const { loadPyodide } = await assets.import<typeof import("pyodide")>("pyodide.mjs");
  const createPyodideModule = (await assets.import<{ default: never }>("pyodide.asm.mjs")).default;
  const python = await loadPyodide({ indexURL: assets.base, createPyodideModule });

  let host: Host | undefined;
  addOutputDevices(python, (output, bytes) => host?.write(output, bytes));
  python.registerJsModule("page_host", {
    locate: (path: string, isWriting: boolean) => host?.locate(path, isWriting),
    drop_output: () => host?.dropOutput(),
    stop_clock: () => host?.stopClock(),
    report: (ending: string) => host?.report(JSON.parse(ending)),
  });
  // Pyodide polls this for Ctrl-C.
  const signals = {
    get 0() {
      return host?.poll() ?? 0;
    },
    set 0(_handled) {},
  };
  python.setInterruptBuffer(signals as unknown as Int32Array);
  const { check, load, run } = importHarness(python);
  const heap = new Heap(python);

  /** Saved before the first run of what was loaded last. */
  let restore: (() => void) | undefined;
  const execute = (request: RunRequest, start: () => void) => {
    restore ??= heap.save();
    python.FS.writeFile(INPUT_PATH, request.input);
    const current = new Host(request);
    host = current;
    try {
      start();
    } catch (error) {
      // With no memory left, the harness may fail to report the end.
      if (heap.isFull) current.recorder.result.isSpent = true;
      else current.fall(error);
    } finally {
      host = undefined;
    }
    current.judgeMemory(heap);
    restore();
    return current.recorder.result;
  };
  const loadPlain = (source: string): PlainRun => {
    restore = undefined;
    load(source);
    return (request) => {
      let turns: number | undefined;
      const result = execute(request, () => {
        turns = run(request.mostTurns);
      });
      return { ...result, turns };
    };
  };
  let isExercised = false;
  return {
    /** The browser optimises the interpreter only after it has run for a while. */
    async prepare() {
      if (isExercised) return undefined;
      isExercised = true;
      const exercise = loadPlain(EXERCISE);
      for (let runs = 0; runs < EXERCISE_RUNS; runs++)
        exercise({ input: "1 2 3 3", limit: 10_000, hasInputFile: false });
    },
    async compile(source) {
      const { error, compilation } = JSON.parse(check(source));
      return error
        ? { error: { message: error.message, line: error.line ?? undefined } }
        : { build: source, compilation };
    },
    load: async (source) => loadPlain(source),
    async trace(source) {
      restore = undefined;
      load(source);
      const { prepare, run: runTraced } = python.pyimport("page_runner.traced_run");
      const program = prepare(source);
      if (!program) return undefined;
      return (request, mostLines) => {
        // If the interpreter falls over, the events are lost with it.
        let trace = { ...new TraceWriter(0).finish(), isCut: true };
        const result = execute(request, () => {
          const written = runTraced(program, mostLines);
          const [rest, events] = written.toJs({ create_pyproxies: false });
          written.destroy();
          trace = { ...JSON.parse(rest), events };
        });
        return { ...result, trace };
      };
    },
  };
}
