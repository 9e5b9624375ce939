// Makes the Java runtime's archive from an installed JDK 17: javac, the part of the class library that
// solutions use, and the glue classes. docs/java.md says how it is used.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { findJdk } from "../../scripts/jdk.js";
import {
  ABSENT_CLASSES,
  ARCHIVE_NAME,
  type Archive,
  JUDGES_LIBRARY,
  JUDGES_RELEASE,
} from "../src/runtimes/java/archive.ts";

const THIS_FILE = fileURLToPath(import.meta.url);
const GLUE = fileURLToPath(new URL("../src/runtimes/java/glue", import.meta.url));

const MODULES = ["java.base", "java.compiler", "jdk.compiler"];
/** From java.desktop. With `List`, importing java.awt.* and java.util.* clashes as it does outside. */
const AWT = ["java/awt/Point.class", "java/awt/List.class", "java/awt/geom/Point2D"];
const KEPT = [
  /^java\/(lang|util|io|math|text|nio|time)\//,
  /^java\/net\/URI/,
  /^java\/security\/(AccessController|Privileged|(Permission|BasicPermission|Guard)\.)/,
  /^sun\/(nio\/cs\/|util\/locale\/[^/]+$|security\/action\/)/,
  /^jdk\/internal\/(misc|util|math|access|vm|ref|javac)\//,
  /^jdk\/internal\/reflect\/Reflection\./,
  /^javax\/(tools|lang|annotation)\//,
  /^com\/sun\/(source|tools\/javac|tools\/doclint)\//,
];
const DROPPED = [
  /_(ja|zh_CN)\.class$/,
  /^java\/lang\/invoke\/(VarHandle[^.]|LambdaForm|MemoryAccess|InvokerB|BoundM|DirectM|MethodHandleImpl|ClassSpec)/,
];
/** Top-level classes in the packages that a program may import. */
const IMPORTABLE = /^(java|javax|org|com\/sun|sun\/misc|jdk\/(?!internal))[\w/]+\.class$/;

export interface JavaArchive {
  /** Changes with the JDK, the glue and this file. */
  version: string;
  /** The gzipped archive. */
  archiveFile: string;
  noticesFile: string;
}

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
const glueSources = () => filesIn(GLUE).map((name) => join(GLUE, name));

/** Nothing if there is no JDK 17. Making an archive takes seconds, so it is kept in `cache`. */
export function javaArchive(cache: string): JavaArchive | undefined {
  const jdk = findJdk();
  if (!jdk) return undefined;
  const release = readFileSync(join(jdk, "release"), "utf8");
  const hash = createHash("sha256").update(release);
  for (const file of [THIS_FILE, ...glueSources()]) hash.update(readFileSync(file));
  const version = `${fieldOf(release, "JAVA_VERSION")}-${hash.digest("hex").slice(0, 10)}`;
  const folder = join(cache, `java-${version}`);
  const archiveFile = join(folder, `${ARCHIVE_NAME}.packed`);
  const noticesFile = join(folder, "notices");
  if (!existsSync(archiveFile)) {
    mkdirSync(folder, { recursive: true });
    const work = mkdtempSync(join(folder, "work-"));
    try {
      writeFileSync(noticesFile, notices(jdk, release));
      writeFileSync(join(work, "archive"), gzipSync(serialized(collect(jdk, work)), { level: 9 }));
      renameSync(join(work, "archive"), archiveFile);
    } finally {
      rmSync(work, { recursive: true });
    }
  }
  return { version, archiveFile, noticesFile };
}

const fieldOf = (release: string, name: string) =>
  release.match(new RegExp(`^${name}="(.*)"`, "m"))?.[1];

function collect(jdk: string, work: string): Archive {
  const tool = (name: string, ...args: string[]) =>
    execFileSync(join(jdk, "bin", name), ["-J-XX:TieredStopAtLevel=1", ...args], {
      cwd: work,
      encoding: "utf8",
      maxBuffer: 2 ** 26,
    });
  // Without line numbers and variable names, the classes are smaller.
  const stripped = "--strip-java-debug-attributes";
  tool("jlink", "--add-modules", MODULES.join(), stripped, "--output", "image");
  tool("jimage", "extract", "--dir", "modules", "image/lib/modules");
  const desktop = join(jdk, "jmods", "java.desktop.jmod");
  tool("jar", "xf", desktop, ...AWT.map((name) => `classes/${name}`));
  const internals = ["api", "util"].map(
    (it) => `--add-exports=jdk.compiler/com.sun.tools.javac.${it}=ALL-UNNAMED`,
  );
  tool("javac", ...internals, "-g:none", "-d", "classes", ...glueSources());

  const archive: Archive = new Map();
  const add = (folder: string, isWanted: (path: string) => boolean) => {
    for (const path of filesIn(join(work, folder)))
      if (path.endsWith(".class") && isWanted(path))
        archive.set(path, readFileSync(join(work, folder, path)));
  };
  const isKept = (path: string) =>
    KEPT.some((it) => it.test(path)) && !DROPPED.some((it) => it.test(path));
  for (const module of MODULES) add(`modules/${module}`, isKept);
  add("modules/java.base", (path) => path === "module-info.class");
  add("classes", () => true);

  // Each folder of ct.sym is named after the releases that it serves, with one digit for each.
  const digit = JUDGES_RELEASE.toString(36).toUpperCase();
  const symbols = join(jdk, "lib", "ct.sym");
  const signatures = tool("jar", "tf", symbols)
    .split(/\r?\n/)
    .flatMap((entry) => {
      const [releases, module, ...rest] = entry.split("/");
      const path = rest.join("/").replace(/\.sig$/, ".class");
      const isWanted = path === "module-info.class" ? module === "java.base" : archive.has(path);
      const isForPrograms = module === "java.base" || module === "java.desktop";
      return releases?.includes(digit) && isWanted && isForPrograms ? [{ entry, path }] : [];
    });
  writeFileSync(join(work, "wanted"), signatures.map(({ entry }) => entry).join("\n"));
  tool("jar", "xf", symbols, "@wanted");
  for (const { entry, path } of signatures)
    archive.set(JUDGES_LIBRARY + path, readFileSync(join(work, entry)));

  const absent = tool("jimage", "list", join(jdk, "lib", "modules"))
    .split(/\s+/)
    .filter((path) => IMPORTABLE.test(path) && !path.includes("/internal/") && !archive.has(path))
    .map((path) => path.replace(".class", "").replaceAll("/", "."));
  return archive.set(ABSENT_CLASSES, Buffer.from(absent.join("\n")));
}

function serialized(archive: Archive): Buffer {
  const entries = [...archive].flatMap(([name, bytes]) => {
    const head = Buffer.alloc(2 + name.length + 4);
    head.writeUInt16BE(name.length);
    head.write(name, 2);
    head.writeUInt32BE(bytes.length, 2 + name.length);
    return [head, bytes];
  });
  return Buffer.concat(entries);
}

function notices(jdk: string, release: string): string {
  const version = fieldOf(release, "JAVA_RUNTIME_VERSION") ?? fieldOf(release, "JAVA_VERSION");
  const introduction = `Java runs on class files from OpenJDK ${version}, built by ${fieldOf(release, "IMPLEMENTOR")}.
They are unchanged, except that debugging information is removed. They are under the GNU General
Public License, version 2, with the Classpath Exception.

Their source is at https://github.com/openjdk/jdk17u, under the tag jdk-${fieldOf(release, "JAVA_VERSION")}-ga.
The builder publishes its own changes with the source package of the same version.
`;
  const files = [...MODULES, "java.desktop"].flatMap((module) =>
    filesIn(join(jdk, "legal", module)).map((name) => [name, join(jdk, "legal", module, name)]),
  );
  // Debian moves the licence out of legal/.
  if (!files.some(([name]) => name === "LICENSE"))
    files.unshift(
      ["LICENSE", "/usr/share/common-licenses/GPL-2"],
      ["copyright", join(jdk, "docs", "copyright")],
    );
  const texts = (files as [string, string][])
    .filter(([, path]) => existsSync(path))
    .map(([name, path]) => `===== ${name} =====\n\n${readFileSync(path, "utf8")}`);
  return [introduction, ...new Set(texts)].join("\n");
}
