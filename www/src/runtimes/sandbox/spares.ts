// Runtimes take seconds to start, so each has spare sandboxes: left by a check, or started ahead.

import { unlessAborted } from "../../engine/with-worker.ts";
import { RUNTIME_OF, type RuntimeName } from "../languages.ts";
import type { Language } from "../runtime.ts";
import { bytesToFetch, fetchRunner, fetchRuntime, keepPrepared } from "./downloads.ts";
import { Sandbox } from "./frame.ts";
import { notStarted } from "./program.ts";

export type ShowStep = (step: "downloading" | "starting", done?: number, total?: number) => void;

/** Gives nothing if the warm-up failed. A check then starts afresh, and reports its own failure. */
type Spare = Promise<Sandbox | undefined>;

/** A runtime that has neither answered nor failed by then has been stopped by the browser. */
const START_LIMIT_MS = 120_000;

/** For each lane of a check. */
const sparesOf = [new Map<RuntimeName, Spare>(), new Map<RuntimeName, Spare>()] as const;
export type LaneNumber = 0 | 1;

/** Only Python spends most of a check in its runs, and only its sandbox is light enough for two. */
export const lanesOf = (language: Language): LaneNumber[] =>
  language === "python" && hasRoomForTwo() ? [0, 1] : [0];

/** A phone has the cores, but may not have the memory. */
const hasRoomForTwo = () =>
  navigator.hardwareConcurrency > 1 && !matchMedia("(pointer: coarse)").matches;

/** JavaScript has nothing to start, and a program may have changed its sandbox's globals. */
const isWorthKeeping = (name: RuntimeName) => name !== "javascript";

export function keepSpare(name: RuntimeName, lane: LaneNumber, sandbox: Sandbox | Spare): void {
  const spares = sparesOf[lane];
  const spare = Promise.resolve(sandbox);
  if (isWorthKeeping(name) && !spares.has(name)) spares.set(name, spare);
  else spare.then((unwanted) => unwanted?.destroy());
}

/** Waits for the step of a warm-up that is under way, and cancels those after it. */
export async function takeSpare(name: RuntimeName, lane: LaneNumber, signal: AbortSignal): Spare {
  const spares = sparesOf[lane];
  const spare = spares.get(name);
  spares.delete(name);
  if (!spare) return undefined;
  try {
    return await unlessAborted(spare, signal);
  } catch (stop) {
    // None of the program has run, so the warm-up can go on for the next check.
    keepSpare(name, lane, spare);
    throw stop;
  }
}

/** The spare, or else a new sandbox, which may take a download. */
export async function openSandbox(
  name: RuntimeName,
  lane: LaneNumber,
  signal: AbortSignal,
  show: ShowStep,
): Promise<Sandbox> {
  const spare = await takeSpare(name, lane, signal);
  if (spare) return spare;
  const files = await fetchRuntime(name, signal, (done, total) => show("downloading", done, total));
  const sandbox = new Sandbox(await fetchRunner(signal));
  show("starting");
  try {
    const starting = unlessAborted(sandbox.start(name, files), AbortSignal.timeout(START_LIMIT_MS));
    await unlessAborted(starting.catch(notStarted), signal);
    return sandbox;
  } catch (error) {
    sandbox.destroy();
    throw error;
  }
}

async function unlessFailing(sandbox: Sandbox, work: Promise<unknown>): Spare {
  try {
    await unlessAborted(work, AbortSignal.timeout(START_LIMIT_MS));
    return sandbox;
  } catch {
    sandbox.destroy();
    return undefined;
  }
}

async function start(name: RuntimeName): Spare {
  // Aborted from the start, so that a file that the browser has since dropped is not downloaded.
  const files = await fetchRuntime(name, AbortSignal.abort(), () => {});
  const sandbox = new Sandbox(await fetchRunner(AbortSignal.timeout(START_LIMIT_MS)));
  return unlessFailing(sandbox, sandbox.start(name, files));
}

/** Gets sandboxes ready for this code, unless that takes a download. It runs none of the code. */
export function warmUp(language: Language, source: string): void {
  const name = RUNTIME_OF[language];
  if (!isWorthKeeping(name) || bytesToFetch(name) > 0) return;
  // One after the other, or the first would be ready later.
  let before: Spare | undefined;
  for (const lane of lanesOf(language)) before = warmUpSpare(lane, language, source, before);
}

function warmUpSpare(lane: LaneNumber, language: Language, source: string, before?: Spare): Spare {
  const spares = sparesOf[lane];
  const name = RUNTIME_OF[language];
  const isWanted = () => spares.get(name) === spare;
  const prepare = async ({ runner }: Sandbox) => {
    const prepared = await runner.warmUp(source, language);
    if (prepared) keepPrepared(name, prepared);
  };
  const spare: Spare = Promise.all([spares.get(name), before])
    .then(([kept]) => kept ?? (isWanted() ? start(name) : undefined))
    .then((sandbox) => (sandbox && isWanted() ? unlessFailing(sandbox, prepare(sandbox)) : sandbox))
    .catch(() => undefined);
  spares.set(name, spare);
  return spare;
}
