// Reads a large input without a long task: the text in a worker, and then its casts in slices.

import { internal_record, internal_unpack } from "../../pkg/blizzard.js";
import { Game, keepReading, type Rules } from "./game.ts";
import type { Pack, Packed } from "./reading-worker.ts";
import { withWorker } from "./with-worker.ts";

const SLICE_MS = 25;
/** On the largest board, these take a few milliseconds. */
const CASTS_A_STEP = 8;

/** Unlike a timer, a message is not delayed in a tab that is out of sight. */
const nextTask = () =>
  new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    port2.postMessage(undefined);
  });

/** The next `readGame` of this text then returns at once. */
export async function readAhead(text: string, rules: Rules, signal: AbortSignal): Promise<void> {
  const worker = new Worker(new URL("./reading-worker.ts", import.meta.url), { type: "module" });
  const read = await withWorker<Pack, Packed>(worker, signal, (pack) => pack(text, rules, 0));
  if (read.problem) return keepReading(text, rules, read.problem);
  const { fragment, cases, warnings, statedAnswer, isLink } = read.packed;
  if (isLink) return;

  const board = internal_unpack(fragment, cases);
  for (let since = 0; !internal_record(board, CASTS_A_STEP, statedAnswer); ) {
    if (performance.now() - since < SLICE_MS) continue;
    await nextTask();
    if (signal.aborted) return board.free();
    since = performance.now();
  }
  const game = new Game(board);
  game.outline.warnings.unshift(...warnings);
  keepReading(text, rules, game);
  await nextTask();
}
