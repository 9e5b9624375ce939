// Python, on Pyodide.

import { FLOOD, MOST_OUTPUT } from "../recorder.ts";
import type { Assets, Run, RunResult, Runtime } from "../runtime.ts";
import harness from "./harness.py?raw";

const [STDIN, STDOUT, STDERR] = ["/tmp/stdin", "/tmp/stdout", "/tmp/stderr"];
const SIGINT = 2;
/** Python asks for a signal very often; the clock is read only this seldom. */
const ASKS_A_LOOK = 64;

export async function startPython(assets: Assets): Promise<Runtime<string>> {
  const { loadPyodide } = await assets.import<typeof import("pyodide")>("pyodide.mjs");
  const createPyodideModule = (await assets.import<{ default: never }>("pyodide.asm.mjs")).default;
  const python = await loadPyodide({ indexURL: assets.base, createPyodideModule });
  const { FS } = python;
  const printed = () => FS.stat(STDOUT).size + FS.stat(STDERR).size;

  let [deadline, asks] = [Infinity, 0];
  let stopped: RunResult["stopped"];
  // Pyodide polls this for Ctrl-C. Answering at the limit stops a loop and shows its line.
  const signals = {
    get 0() {
      if (deadline === Infinity || ++asks % ASKS_A_LOOK !== 0) return 0;
      const isLate = performance.now() > deadline;
      if (printed() > (isLate ? FLOOD : MOST_OUTPUT)) stopped = "output-limit";
      else if (isLate) stopped = "timeout";
      return stopped ? SIGINT : 0;
    },
    set 0(_handled) {},
  };
  python.setInterruptBuffer(signals as unknown as Int32Array);
  python.globals.set("stop_clock", () => {
    deadline = Infinity;
  });
  python.runPython(harness);
  const [load, run] = ["load", "run"].map((name) => python.globals.get(name));

  const execute: Run = ({ input, limit }) => {
    FS.writeFile(STDIN, input);
    for (const path of [STDOUT, STDERR]) FS.writeFile(path, "");
    [deadline, stopped] = [performance.now() + limit, undefined];
    const result: Partial<RunResult> = JSON.parse(run());
    if (printed() > MOST_OUTPUT)
      return { ...result, stopped: "output-limit", stdout: "", stderr: "" };
    const [stdout = "", stderr = ""] = [STDOUT, STDERR].map((path) =>
      new TextDecoder().decode(FS.readFile(path)),
    );
    const ending = stopped ? { stopped, stderr } : { stderr: stderr + (result.stderr ?? "") };
    return { ...result, stdout, ...ending };
  };
  return {
    async compile(source) {
      const error = JSON.parse(load(source));
      return error ? { error } : { build: source };
    },
    async load(source) {
      load(source);
      return execute;
    },
  };
}
