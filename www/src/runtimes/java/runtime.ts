// Java: OpenJDK's own javac and class library, on a small JVM. docs/java.md gives the outline.

import { Halt, type Recorder } from "../recorder.ts";
import type { RunRequest, RunResult, StartRuntime } from "../runtime.ts";
import { TraceLimit } from "../trace-writer.ts";
import { ARCHIVE_NAME, readArchive } from "./archive.ts";
import { Compiler } from "./compiler.ts";
import { codeFor } from "./natives/all.ts";
import { Files, fileNatives } from "./natives/files.ts";
import { langNatives } from "./natives/lang.ts";
import { platformNatives } from "./natives/platform.ts";
import type { Natives } from "./natives/table.ts";
import { unsafeNatives } from "./natives/unsafe.ts";
import { readSourceLines } from "./trace/source-lines.ts";
import { Tracer } from "./trace/tracer.ts";
import { Access } from "./vm/class-file.ts";
import { findMethod, newProgram, type Program, type ProgramClasses } from "./vm/classes.ts";
import { STRING } from "./vm/descriptors.ts";
import { Exit, type JavaClass, Thrown, Unsupported } from "./vm/model.ts";
import { WAITING } from "./vm/threads.ts";
import { Vm } from "./vm/vm.ts";
import { TimeUp } from "./vm/watchdog.ts";

export interface Build {
  classes: ProgramClasses;
  source: string;
}

const MAIN = `main([${STRING})V`;
const SET_PROPERTY = `setProperty(${STRING}${STRING})Ljava/lang/Object;`;
const NO_INPUT = { input: "", hasInputFile: false, limit: Number.POSITIVE_INFINITY };

export const startJava: StartRuntime<Build> = async (assets) => {
  const archive = readArchive(await assets.read(ARCHIVE_NAME));
  const vm: Vm = new Vm(archive, (method) => codeFor(vm, natives, method));
  const compiler = new Compiler(vm, archive);
  let files = new Files(NO_INPUT);
  const natives: Natives = {
    ...langNatives(vm),
    ...platformNatives(vm),
    ...unsafeNatives(vm),
    ...fileNatives(vm, () => files),
    ...compiler.natives(),
  };

  /** Puts back everything that a program can change, as if a new JVM had started. */
  function reset(request: RunRequest): void {
    files = new Files(request);
    vm.resetProgram();
    const properties = vm.construct("java/util/Properties", "()V");
    vm.method("java/lang/VersionProps", "init(Ljava/util/Map;)V")(properties);
    vm.method("glue/Host", "addProperties(Ljava/util/Properties;)V")(properties);
    for (const pair of request.environment ?? [])
      vm.callVirtual(properties, SET_PROPERTY, ...pair.map((it) => vm.string(it)));
    vm.staticsOf("java/lang/System").props_1 = properties;
    vm.method("java/io/FileDescriptor", "<clinit>()V")(); // Opens in, out and err again.
    vm.method("glue/Host", "reset()V")();
    vm.watchdog.start(request.limit, request.mostTurns);
  }

  function run(program: Program, request: RunRequest): RunResult {
    vm.classes.program = program;
    try {
      reset(request);
      runMain(vm, files.recorder);
    } catch (error) {
      recordEnd(vm, files.recorder, error);
    }
    if (request.mostTurns !== undefined) files.recorder.result.turns = vm.watchdog.turns;
    if (vm.isDamaged) files.recorder.result.isSpent = true;
    return files.recorder.result;
  }

  vm.method("java/lang/System", "setJavaLangAccess()V")();
  vm.staticsOf("java/lang/System").lineSeparator_1 = vm.string("\n");
  reset(NO_INPUT);

  return {
    async compile(source) {
      try {
        reset(NO_INPUT);
        const compiled = compiler.compile(source);
        if ("error" in compiled) return compiled;
        return { ...compiled, build: { classes: compiled.build, source } };
      } catch (error) {
        return { error: { message: describeFault(vm, error), isUnsupported: true } };
      }
    },
    async load({ classes }) {
      const program = newProgram(classes);
      return (request) => run(program, request);
    },
    async trace({ classes, source }) {
      const program = newProgram(classes);
      vm.classes.program = program;
      const types = loadAll(vm, classes);
      if (!types) return undefined;
      const tracer = new Tracer(types, readSourceLines(source));
      program.tracer = tracer;
      return (request, mostLines) => {
        tracer.start(mostLines);
        return { ...run(program, request), trace: tracer.finish() };
      };
    },
  };
};

/** Nothing if one of them extends a class that the archive lacks. */
function loadAll(vm: Vm, classes: ProgramClasses): JavaClass[] | undefined {
  try {
    return [...classes.keys()].map((name) => vm.classes.load(name));
  } catch (error) {
    if (error instanceof Unsupported) return undefined;
    throw error;
  }
}

function runMain(vm: Vm, recorder: Recorder): void {
  const main = vm.classes.exists("Main") && findMethod(vm.classes.load("Main"), MAIN);
  if (!main || !(main.flags & Access.static) || !(main.flags & Access.public)) {
    recorder.crash("Error: class Main has no public static void main(String[] args)");
    return;
  }
  try {
    vm.method("Main", MAIN)(vm.newArray(vm.classes.load(`[${STRING}`), 0));
    vm.threads.joinAll();
  } catch (error) {
    const exception = vm.exceptionOf(error);
    const reason = vm.method("glue/Host", `describe(Ljava/lang/Throwable;)${STRING}`)(exception);
    recorder.crash(`Exception in thread "main" ${vm.text(reason)}`, exception.$line);
  }
}

/** For the ends that Java code cannot catch. */
function recordEnd(vm: Vm, recorder: Recorder, error: unknown): void {
  if (error instanceof TraceLimit) return;
  if (error instanceof TimeUp && vm.threads.waiting.size > 0) recorder.result.unsupported = WAITING;
  else if (error instanceof TimeUp || error instanceof Halt) {
    recorder.timeOut(vm.watchdog.repeatingLines());
    // With this figure the judge may let it go on to the limit on memory, so that must be in reach.
    const { footprint } = vm.watchdog;
    if (footprint?.fillsJvmFirst) recorder.result.megabytes = footprint.onJvm / 2 ** 20;
  } else if (error instanceof Exit) {
    if (error.status !== 0) recorder.crash(`Exit status ${error.status}`, vm.watchdog.state.line);
  } else {
    recorder.result.unsupported = describeFault(vm, error);
    vm.isDamaged ||= !(error instanceof Unsupported);
  }
}

/** Something that the JVM lacks, or a bug of its own. */
function describeFault(vm: Vm, error: unknown): string {
  if (error instanceof Unsupported) return error.message;
  if (!(error instanceof Thrown)) return `internal error: ${error}`;
  const { $class, detailMessage_1: message } = error.exception;
  return `internal error: ${$class.name} ${message ? vm.text(message) : ""}`;
}
