// Writes the notices of every package in the site's scripts and wasm modules. Vite's own list
// leaves out the workers, the service worker and the Rust crates.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { inflateRawSync } from "node:zlib";
import type { Plugin } from "vite";
import { RUNTIME_PACKAGES } from "./runtimes.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));
const README = "www/public/licenses/README.txt";
/** The service worker is built after the site, from these. */
const WORKBOX = ["core", "precaching", "routing", "strategies"].map((part) =>
  join(root, "node_modules", `workbox-${part}`),
);

interface Package {
  name: string;
  version: string;
  license?: string;
  folder: string;
}

const npmPackage = (folder: string): Package => ({
  ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")),
  folder,
});

function rustCrates(): Package[] {
  const cargo = (words: string) =>
    execFileSync("cargo", words.split(" "), { cwd: root, encoding: "utf8", maxBuffer: 1 << 26 });
  const target = "wasm32-unknown-unknown";
  const linked = cargo(
    `tree --locked -p blizzard-wasm -p blizzard-wasm-tools --target ${target} -e normal,no-proc-macro --prefix none`,
  );
  const all: (Package & { manifest_path: string; source: string | null })[] = JSON.parse(
    cargo(`metadata --locked --format-version 1 --filter-platform ${target}`),
  ).packages;
  const used = new Set(linked.split("\n").map((line) => line.split(" ", 2).join(" ")));
  return all
    .filter(({ name, version, source }) => source && used.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

function licenceTexts({ license, folder }: Package): string[] {
  const files = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    // Some packages keep their licences in a folder.
    .flatMap((name) =>
      statSync(join(folder, name)).isDirectory()
        ? readdirSync(join(folder, name)).map((file) => join(name, file))
        : name,
    );
  // Where the user may choose between licences, MIT is the one that we take.
  const mit = /\bOR\b|\//.test(license ?? "") ? files.filter((file) => /mit/i.test(file)) : [];
  return (mit.length > 0 ? mit : files).map((file) =>
    readFileSync(join(folder, file), "utf8").trim(),
  );
}

function notice(it: Package): string {
  const heading = `## ${it.name} ${it.version} (${it.license ?? "see the text"})`;
  return [heading, ...licenceTexts(it)].join("\n\n");
}

/** As the toolchain that builds the modules gives them. A system's package may leave them out. */
function rustNotices(): string {
  const sysroot = execFileSync("rustc", ["--print", "sysroot"], { cwd: root, encoding: "utf8" });
  const file = join(sysroot.trim(), "share/doc/rust/COPYRIGHT-library.html");
  if (existsSync(file)) return readFileSync(file, "utf8");
  return '<!doctype html><a href="https://github.com/rust-lang/rust/blob/HEAD/COPYRIGHT">Notices</a>';
}

const ofPackage = (path: string) => readFileSync(join(root, "node_modules", path));

/** The libraries that Pyodide's Python was linked with, from its own record of that build. */
function partsOfPyodide(): string[] {
  const zip = ofPackage("pyodide/python_stdlib.zip");
  // A name in a zip comes after the lengths of itself and of an extra field, and before the content.
  const at = zip.indexOf("_sysconfigdata_");
  const content = zip.subarray(at + zip.readUInt16LE(at - 4) + zip.readUInt16LE(at - 2));
  const flags = String(inflateRawSync(content)).match(/'MODLIBS': '(.*?)'/)?.[1];
  if (!flags) throw new Error("Pyodide does not say what it was linked with");
  const parts = flags.matchAll(/(?: -l|-sUSE_|\/lib(?=\w+(?:\.a|\/include)))([a-z0-9]+)/gi);
  return [...parts].map(([, name]) => `lib${name?.toLowerCase()}`);
}

/** The packages inside Clang's script, and the libraries that it links programs with. */
function partsOfClang(): string[] {
  const script = String(ofPackage("@yowasp/clang/gen/bundle.js"));
  const archive = ofPackage("@yowasp/clang/gen/llvm-resources.tar").toString("latin1");
  return [
    ...(script.match(/(?<=^\/\/ node_modules\/)(@[^/]+\/)?[^/]+/gm) ?? []),
    ...(archive.match(/(?<=\0lib\/[\w-]+\/)lib[a-z0-9+]+(?=[\w.-]*\.a\0)/g) ?? []),
  ];
}

/** What is shipped without a licence file needs an entry in README.txt that says it covers it. */
export function requireNotices(readme: string, others: string[]): void {
  const lists = readme.match(/(?<=^ {2}Covers: ).*/gm) ?? [];
  const covered = lists.flatMap((list) => list.split(", "));
  const parts = new Set([...RUNTIME_PACKAGES, ...partsOfPyodide(), ...partsOfClang(), ...others]);
  const missing = [...parts].filter((part) => !covered.includes(part));
  if (missing.length > 0) throw new Error(`${README} has no notice for ${missing.join(", ")}`);
}

export function licenceNotices(): { collect(): Plugin; emit(): Plugin } {
  const folders = new Set(WORKBOX);
  return {
    collect: () => ({
      name: "collect-licences",
      renderChunk(_code, { moduleIds }) {
        for (const id of moduleIds) {
          const folder = id.match(/^[^\0].*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/)?.[0];
          if (folder) folders.add(folder);
        }
      },
    }),
    emit: () => ({
      name: "emit-licences",
      generateBundle() {
        const packages = [...[...folders].map(npmPackage), ...rustCrates()];
        const notices = packages.sort((a, b) => a.name.localeCompare(b.name)).map(notice);
        const bare = packages.filter((it) => licenceTexts(it).length === 0).map((it) => it.name);
        requireNotices(readFileSync(join(root, README), "utf8"), bare);
        const files = {
          "libraries.md": `${["# Libraries in this site", ...notices].join("\n\n")}\n`,
          "marble-blizzard.txt": readFileSync(join(root, "LICENSE")),
          "rust.html": rustNotices(),
        };
        for (const [name, source] of Object.entries(files))
          this.emitFile({ type: "asset", fileName: `licenses/${name}`, source });
      },
    }),
  };
}
