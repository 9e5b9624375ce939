// Installs the project each documented way, in a folder outside the checkout, and uses it there.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, target } from "./shell.js";

const scratch = mkdtempSync(join(tmpdir(), "blizzard-install-"));
const sample = readFileSync(
  join(root, "crates/blizzard-core/tests/data/cases/sample-4.in"),
  "utf8",
);
/** The user's own PATH, without the toolchain that set-up may have put first. */
const userPath = process.env.USER_PATH ?? process.env.PATH ?? "";

// The installs take what they can from the checkout's builds.
process.env.CARGO_TARGET_DIR = target;

function run(folder: string, program: string, args: string[], env: NodeJS.ProcessEnv = {}): string {
  const options = { cwd: folder, input: sample, env: { ...process.env, PATH: userPath, ...env } };
  return execFileSync(program, args, { ...options, encoding: "utf8", stdio: "pipe" }).trim();
}

/** A repository of the files as they are now, committed or not. */
function snapshot(): string {
  const folder = join(scratch, "repository");
  const files = run(root, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0").filter((it) => it && existsSync(join(root, it)))) {
    cpSync(join(root, file), join(folder, file));
  }
  const git = (...args: string[]) =>
    run(folder, "git", ["-c", "user.name=test", "-c", "user.email=test@example.org", ...args]);
  git("init");
  git("add", ".");
  git("commit", "--no-gpg-sign", "-m", "Snapshot");
  return pathToFileURL(folder).href;
}

async function usePackage(name: string, source: string, env: NodeJS.ProcessEnv): Promise<void> {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run(folder, "npm", ["install", source], env);

  const program = `import init, { new_board, seek, snapshot } from "marble-blizzard";
    await init();
    const board = new_board(${JSON.stringify(sample)});
    seek(board, 7);
    console.log(String(snapshot(board).score));`;
  writeFileSync(join(folder, "use.js"), program);
  assert.equal(run(folder, "node", ["use.js"], env), "62");
  writeFileSync(join(folder, "use.ts"), `${program}\n// @ts-expect-error\nseek(board, "one");`);
  const strictly = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "use.ts"];
  run(folder, join(root, "node_modules/.bin/tsc"), strictly, env);

  const options = { cwd: folder, detached: true, env: { ...process.env, ...env, PORT: "0" } };
  const server = spawn("npx", ["--no", "marble-blizzard"], {
    ...options,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [greeting] = await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
    const address = String(greeting).match(/http\S+/)?.[0] ?? "";
    const page = await (await fetch(address)).text();
    const script = page.match(/<script[^>]* src="([^"]+)"/)?.[1] ?? "missing";
    assert.equal((await fetch(new URL(script, address))).status, 200);
  } finally {
    if (server.pid) process.kill(-server.pid);
  }
  console.log(`Installed from ${name}: the bindings, their types and the playground work.`);
}

try {
  const tarball = run(root, "npm", ["pack", "--silent", "--pack-destination", scratch]);
  // Any use of Rust would run these instead, and fail.
  const noRust = join(scratch, "no-rust");
  mkdirSync(noRust);
  for (const tool of ["cargo", "rustc", "rustup"])
    writeFileSync(join(noRust, tool), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  await usePackage("the tarball", join(scratch, tarball), { PATH: noRust + delimiter + userPath });

  const repository = snapshot();
  await usePackage("git", `git+${repository}`, {});

  const places = ["--git", repository, "--root", scratch];
  const unoptimised = ["blizzard-core", "blizzard-judge"].flatMap((crate) => [
    "--config",
    `profile.dev.package.${crate}.opt-level=0`,
  ]);
  run(scratch, "cargo", ["install", "--debug", ...unoptimised, ...places, "blizzard-cli"]);
  assert.equal(run(scratch, join(scratch, "bin/blizzard"), ["solve"]), "62");
  console.log("Installed with cargo: the command works.");
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
