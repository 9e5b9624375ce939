// Reads a large input off the page's thread.

import { expose } from "comlink";
import init, {
  type BlizzardError,
  type InternalPacked,
  internal_pack,
  type Rules,
} from "../../pkg/blizzard.js";

const ready = init();

export type Packed = { packed: InternalPacked; problem?: undefined } | { problem: BlizzardError };

async function pack(text: string, rules: Rules, index: number): Promise<Packed> {
  await ready;
  try {
    return { packed: internal_pack(text, rules, index) };
  } catch (error) {
    if (!(error instanceof Error && "internal_fault" in error)) throw error;
    // A thrown error would arrive without its fields.
    return { problem: { ...(error as unknown as BlizzardError), message: error.message } };
  }
}

export type Pack = typeof pack;
expose(pack);
