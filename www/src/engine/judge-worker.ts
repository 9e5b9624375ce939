// The judge and the searches, off the page's thread.

import { expose, proxy } from "comlink";
import init, * as wasm from "../../pkg/internal_tools.js";
import { Check } from "./check.ts";
import { FixSearch } from "./fix-search.ts";

const ready = init();

const judge = {
  ready: () => ready.then(() => {}),
  bytes: () => ready.then(({ memory }) => memory.buffer.byteLength),
  warmUp: wasm.internal_warm_up,
  startCheck: (options: wasm.CheckOptions) => proxy(new Check(options)),
  startFixSearch: (clues: wasm.Clues) => proxy(new FixSearch(clues)),
  edgeCases: wasm.internal_edge_cases,
  judgeTypedAnswers: wasm.internal_judge_typed_answers,
  sharedVerdict: wasm.internal_shared_verdict,
  plan: wasm.internal_plan,
  gallery: wasm.internal_gallery,
  phases: wasm.internal_phases,
  methodSteps: wasm.internal_method_steps,
  comparePrints: wasm.internal_compare_prints,
};

export type Judge = typeof judge;
expose(judge);
