// What every language's runtime offers. None needs the DOM, so each is tested in Node.

import type { StopReason } from "../../pkg/internal_tools.js";
import type { Trace } from "./trace-writer.ts";

export type Language = "python" | "javascript" | "c" | "cpp" | "java";

/** The files of a runtime, which `www/build/runtimes.ts` lists. */
export interface Assets {
  /** For libraries that fetch their own files: a file's address is this and its name. */
  base: string;
  read(name: string): Promise<Uint8Array<ArrayBuffer>>;
  import<Module>(name: string): Promise<Module>;
}

export interface CompileError {
  message: string;
  line?: number;
  /** A real compiler would take the program: the fault is this runtime's. */
  isUnsupported?: boolean;
}

export type Compiled<Build> = { build: Build } | { error: CompileError };

export interface RunRequest {
  input: string;
  /**
   * Whether a file named `input.txt`, in any folder, holds the input too. No other file exists.
   * The judge has already given that name to every file that the source reads.
   */
  hasInputFile: boolean;
  /** In milliseconds. A run stops itself then, so that it can name its lines. */
  limit: number;
}

export interface RunResult {
  stopped?: StopReason;
  stdout: string;
  /** After a crash, it ends with the reason. */
  stderr: string;
  /** What the program wrote to files, if it opened any for writing. */
  outputFile?: string;
  /** The line of a crash, or the lines that were still repeating at a limit. */
  lines?: number[];
  /** What the program needs and this runtime lacks. The run then says nothing about the program. */
  unsupported?: string;
  /** The runtime is not fit for another run. */
  isSpent?: boolean;
}

export type Run = (request: RunRequest) => RunResult | Promise<RunResult>;

export type TracedResult = RunResult & { trace: Trace };

/** A run that also writes a trace, and is stopped after `mostLines` lines. */
export type TracedRun = (
  request: RunRequest,
  mostLines: number,
) => TracedResult | Promise<TracedResult>;

/** Work done ahead of a compile. It is plain data, so that a later visit can start with it. */
export type Prepared = Uint8Array<ArrayBuffer>;

/** A `Build` is plain data, so that a new sandbox can load it after the old one was ended. */
export interface Runtime<Build> {
  /** Does ahead of time what makes compiling such code quicker. Gives it, if there was anything. */
  prepare?(source: string, language: Language): Promise<Prepared | undefined>;
  compile(source: string, language: Language): Promise<Compiled<Build>>;
  load(build: Build): Promise<Run>;
  /** Nothing if this program cannot be traced. Plain and traced runs may then come in any order. */
  trace(build: Build): Promise<TracedRun | undefined>;
  /** For a run that was stopped: its reason, lines and output, where finding them takes time. */
  explain?(build: Build, request: RunRequest, result: RunResult): Promise<RunResult>;
}

export type StartRuntime<Build> = (assets: Assets, prepared?: Prepared) => Promise<Runtime<Build>>;
