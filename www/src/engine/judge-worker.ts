// The judge and the searches, off the page's thread.

import { expose } from "comlink";
import init, * as wasm from "../../pkg/internal_tools.js";

const ready = init();
let check: wasm.InternalCheck | undefined;

const judge = {
  ready: () => ready.then(() => {}),
  startCheck(rules: string, first: string | undefined, source: wasm.AdaptedSource) {
    check?.free();
    check = new wasm.InternalCheck(rules, first, source);
    return check.next_job();
  },
  continueCheck(id: number, run: wasm.Run, isHurried: boolean) {
    if (isHurried) check?.hurry();
    check?.submit(id, run);
    return check?.next_job();
  },
  report: () => check?.report(),
  adapt: wasm.internal_adapt,
  plan: wasm.internal_plan,
  phases: wasm.internal_phases,
  methodSteps: wasm.internal_method_steps,
  pack: wasm.internal_pack,
  judgePack: wasm.internal_judge_pack,
  comparePrints: wasm.internal_compare_prints,
};

export type Judge = typeof judge;
expose(judge);
