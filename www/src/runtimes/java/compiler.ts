// Runs javac inside the JVM, and tells the program's errors from those that only the archive causes.

import type { Compiled, CompileError, Objection } from "../runtime.ts";
import { ABSENT_CLASSES, type Archive, JUDGES_LIBRARY, JUDGES_RELEASE } from "./archive.ts";
import { alwaysTrue, type Natives, nothing, unsignedBytes } from "./natives/table.ts";
import type { ProgramClasses } from "./vm/classes.ts";
import { STRING } from "./vm/descriptors.ts";
import type { Vm } from "./vm/vm.ts";

interface Diagnostic {
  line: number;
  /** javac's key for the message, such as `compiler.err.cant.resolve`. */
  code: string;
  message: string;
  /** As javac prints it: with the file, the line and a caret. */
  text: string;
}

const OWN_RELEASE = 17;
const IMPORT = /\bimport +([\w.]+)\.(\w+|\*) *;/g;

const split = (name: string, separator: string): [string, string] => {
  const at = name.lastIndexOf(separator);
  return [name.slice(0, Math.max(0, at)), name.slice(at + 1)];
};

export class Compiler {
  #classes: ProgramClasses = new Map();
  #errors: Diagnostic[] = [];
  /** The folder of the archive that javac sees. */
  #library = "";

  constructor(
    private readonly vm: Vm,
    private readonly archive: Archive,
  ) {}

  compile(source: string): Compiled<ProgramClasses> {
    const version = `Java ${OWN_RELEASE}`;
    if (this.#compileAs(JUDGES_RELEASE, source))
      return { build: this.#classes, compilation: { version } };
    const [refusal] = this.#errors;
    if (!this.#compileAs(OWN_RELEASE, source) || !refusal) return { error: this.#explain(source) };
    const objection: Objection = {
      kind: "newer-language",
      needs: version,
      judges: `Java ${JUDGES_RELEASE}`,
      message: refusal.message.replace(/\s*\n\s*/g, "; ").replace(/ +/g, " "),
      line: refusal.line,
    };
    return { build: this.#classes, compilation: { version, objections: [objection] } };
  }

  #compileAs(release: number, source: string): boolean {
    this.#classes = new Map();
    this.#errors = [];
    this.#library = release === JUDGES_RELEASE ? JUDGES_LIBRARY : "";
    const values = [this.#withoutAbsentImports(source), String(release)];
    const compile = this.vm.method("glue/Javac", `compile(${STRING}${STRING})Z`);
    return !!compile(...values.map((it) => this.vm.string(it)));
  }

  #absentClasses(): string[] {
    return new TextDecoder().decode(this.archive.get(ABSENT_CLASSES)).split("\n");
  }

  /** Editors add imports by accident. If the program does use one, javac names the use. */
  #withoutAbsentImports(source: string): string {
    const absent = this.#absentClasses();
    return source.replace(IMPORT, (statement, folder: string, name: string) => {
      const path = `${folder.replaceAll(".", "/")}/`;
      const canGo =
        name === "*"
          ? absent.some((it) => split(it, ".")[0] === folder) &&
            ![...this.archive.keys()].some((it) => it.startsWith(path))
          : absent.includes(`${folder}.${name}`) &&
            source.split(new RegExp(`\\b${name}\\b`)).length === 2;
      return canGo ? " ".repeat(statement.length) : statement;
    });
  }

  #explain(source: string): CompileError {
    const [first, ...others] = this.#errors;
    if (!first) return { message: "javac stopped without naming an error", isUnsupported: true };
    const lacking = this.#errors.find((error) => this.#isArchivesFault(error, source));
    if (lacking) return { message: lacking.text, line: lacking.line, isUnsupported: true };
    const message = this.#errors.map(({ text }) => text).join("\n");
    const otherLines = others.map(({ line }) => line).filter((line) => line > 0);
    return { message, line: first.line > 0 ? first.line : undefined, otherLines };
  }

  #isArchivesFault({ code, message }: Diagnostic, source: string): boolean {
    if (/cant\.access|package\.not\.visible/.test(code)) return true;
    if (!/cant\.resolve|doesnt\.exist/.test(code)) return false;
    const [, unknown = ""] = message.match(/(?:^package|symbol:\s+\w+) ([\w.]+)/) ?? [];
    const compact = source.replace(/\s+/g, "");
    return this.#absentClasses().some((fullName) => {
      const [folder, name] = split(fullName, ".");
      // In `Color.RED.getRed()`, javac takes an unknown `Color` for a package.
      const isNamed = unknown.split(".").includes(name);
      const isInScope = compact.includes(`${folder}.*`) || compact.includes(fullName);
      return unknown === folder || (isNamed && isInScope);
    });
  }

  natives(): Natives {
    const { vm, archive } = this;
    const folders = new Map<string, string[]>();
    for (const path of archive.keys()) {
      const [folder] = split(path, "/");
      if (!folders.has(folder)) folders.set(folder, []);
      if (path.endsWith(".class")) folders.get(folder)?.push(path);
    }
    return {
      "glue/Javac": {
        listClasses: (folder) => {
          const paths = folders.get(this.#library + vm.text(folder)) ?? [];
          return vm.string(paths.map((it) => it.slice(this.#library.length)).join(" "));
        },
        readClass: (path) => {
          const bytes = archive.get(this.#library + vm.text(path)) as Uint8Array;
          const { buffer, byteOffset, length } = bytes;
          return new Int8Array(buffer, byteOffset, length);
        },
        writeClass: (name, bytes) =>
          this.#classes.set(vm.text(name).replaceAll(".", "/"), unsignedBytes(bytes)),
        reportError: (line, code, message, text) =>
          this.#errors.push({
            line,
            code: vm.text(code),
            message: vm.text(message),
            text: vm.text(text),
          }),
      },
      // The parts of javac that look for plug-ins or use the file system.
      "com/sun/tools/javac/api/BasicJavacTask": { initPlugins: nothing },
      "com/sun/tools/javac/api/ClientCodeWrapper": { isTrusted: alwaysTrue },
      "com/sun/tools/javac/file/PathFileObject": {
        "<clinit>": nothing,
        getSimpleName: (file) => vm.callVirtual(file, `getName()${STRING}`),
      },
      "com/sun/tools/doclint/DocLint": {
        newDocLint: () => vm.construct("com/sun/tools/doclint/DocLint$NoDocLint", "()V"),
      },
    };
  }
}
