// Compiles and runs C and C++ as the page does.

import { startClang } from "../../src/runtimes/clang/runtime.ts";
import type { Language, RunRequest } from "../../src/runtimes/runtime.ts";
import { assetsIn, FOLDERS } from "./assets.ts";

export const runtime = await startClang(assetsIn(FOLDERS.clang));

export async function load(source: string, language: Language = "cpp") {
  const compiled = await runtime.compile(source, language);
  if ("error" in compiled) throw new Error(`${compiled.error.message}\n${source}`);
  const { build, compilation } = compiled;
  const loaded = await runtime.load(build);
  const request = (input: string, more?: Partial<RunRequest>) => ({
    input,
    hasInputFile: false,
    limit: 60_000,
    ...more,
  });
  const measure = async (input = "", more?: Partial<RunRequest>) => loaded(request(input, more));
  const run = async (input = "", more?: Partial<RunRequest>) => ({
    ...(await measure(input, more)),
    megabytes: undefined,
  });
  const explain = async (input = "", more?: Partial<RunRequest>) =>
    runtime.explain?.(build, request(input, more), await run(input, more));
  /** The numbers of the lines that end with this comment. */
  const marked = (mark: string) =>
    source.split("\n").flatMap((line, index) => (line.endsWith(`// ${mark}`) ? index + 1 : []));
  return { build, compilation, measure, run, explain, marked };
}
