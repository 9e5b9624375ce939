// The judge and the searches, off the page's thread.

import { expose } from "comlink";
import init, * as wasm from "../../pkg/internal_tools.js";

interface Trace {
  names: wasm.TraceNames;
  events: Int32Array;
}

const ready = init();
let locator: wasm.InternalLocator | undefined;
let check: wasm.InternalCheck | undefined;

const judge = {
  ready: () => ready.then(() => {}),
  startCheck(
    rules: string,
    detectsRules: boolean,
    first: wasm.RuledInput | undefined,
    source: wasm.AdaptedSource,
  ) {
    check?.free();
    check = new wasm.InternalCheck(rules, detectsRules, first, source);
    return check.next_job();
  },
  continueCheck(id: number, run: wasm.Run, isHurried: boolean) {
    if (isHurried) check?.hurry();
    check?.submit(id, run);
    return check?.next_job();
  },
  setUp: () => check?.set_up(),
  report: () => check?.report(),
  /** Gives the probes, whose traces must be added before a walk. */
  startLocating(rules: string, source: string) {
    locator?.free();
    locator = new wasm.InternalLocator(rules, source);
    return wasm.internal_probes(rules);
  },
  addProbe: (input: string, run: wasm.Run, { names, events }: Trace) =>
    locator?.add_probe(input, run, names, events),
  walk: (
    input: string,
    run: wasm.Run,
    { names, events }: Trace,
    findings: string[],
    fit: wasm.Report["fit"],
  ) => (locator as wasm.InternalLocator).walk(input, run, names, events, findings, fit),
  tellingProbe: () => locator?.telling_probe(),
  baselineSource: wasm.internal_baseline_source,
  compareTimes: wasm.internal_compare_times,
  sharedVerdict: wasm.internal_shared_verdict,
  judgeRun: wasm.internal_judge_run,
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
