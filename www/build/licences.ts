// Writes the notices of every package in the site's scripts and wasm modules. Vite's own list
// leaves out the workers, the service worker and the Rust crates.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const root = fileURLToPath(new URL("../..", import.meta.url));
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

function notice({ name, version, license, folder }: Package): string {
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
  const texts = (mit.length > 0 ? mit : files).map((file) =>
    readFileSync(join(folder, file), "utf8").trim(),
  );
  return [`## ${name} ${version} (${license ?? "see the text"})`, ...texts].join("\n\n");
}

/** As the toolchain that builds the modules gives them. A system's package may leave them out. */
function rustNotices(): string {
  const sysroot = execFileSync("rustc", ["--print", "sysroot"], { cwd: root, encoding: "utf8" });
  const file = join(sysroot.trim(), "share/doc/rust/COPYRIGHT-library.html");
  if (existsSync(file)) return readFileSync(file, "utf8");
  return '<!doctype html><a href="https://github.com/rust-lang/rust/blob/HEAD/COPYRIGHT">Notices</a>';
}

/** Clang's script comes with packages inside, but without their licence files. */
function requireNoticesOfBundled(): void {
  const script = readFileSync(join(root, "node_modules/@yowasp/clang/gen/bundle.js"), "utf8");
  const notices = readFileSync(join(root, "www/public/licenses/README.txt"), "utf8");
  for (const name of script.match(/(?<=^\/\/ node_modules\/)(@[^/]+\/)?[^/]+/gm) ?? [])
    if (!notices.includes(`\n${name}, `))
      throw new Error(`www/public/licenses/README.txt has no notice for ${name}`);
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
        requireNoticesOfBundled();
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
