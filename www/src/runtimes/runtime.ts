// What every language's runtime offers. None needs the DOM, so each is tested in Node.

import type * as judge from "../../pkg/internal_tools.js";
import type { Trace } from "./trace-writer.ts";

export type Language = Exclude<judge.Language, "rust">;
export type RunRequest = judge.RunRequest;
export type Compilation = judge.Compilation;
export type CompileError = judge.CompileError;
export type Objection = judge.Objection;

/** The files of a runtime, which `www/build/runtimes.ts` lists. */
export interface Assets {
  /** For libraries that fetch their own files: a file's address is this and its name. */
  base: string;
  read(name: string): Promise<Uint8Array<ArrayBuffer>>;
  import<Module>(name: string): Promise<Module>;
}

export type Compiled<Build> = { build: Build; compilation?: Compilation } | { error: CompileError };

export interface RunResult extends judge.Run {
  /** What the program needs and this runtime lacks. The run then says nothing about the program. */
  unsupported?: string;
  /** The runtime is not fit for another run. */
  isSpent?: boolean;
}

/** It stops itself at the request's limits where it can, so that it can name its lines. */
export type PlainRun = (request: RunRequest) => RunResult | Promise<RunResult>;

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
  /** Does ahead of time what makes such code quicker to check. Gives what a later visit can use. */
  prepare?(source: string, language: Language): Promise<Prepared | undefined>;
  compile(source: string, language: Language): Promise<Compiled<Build>>;
  load(build: Build): Promise<PlainRun>;
  /** Nothing if this program cannot be traced. Plain and traced runs may then come in any order. */
  trace(build: Build): Promise<TracedRun | undefined>;
  /** For a run that was stopped: its reason, lines and output, where finding them takes time. */
  explain?(build: Build, request: RunRequest, result: RunResult): Promise<RunResult>;
}

export type StartRuntime<Build> = (assets: Assets, prepared?: Prepared) => Promise<Runtime<Build>>;
