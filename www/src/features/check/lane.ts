// Does one job of a check at a time, in one sandbox.

import type { Job, Outcome } from "../../../pkg/internal_tools.js";
import type { Finished } from "../../engine/check.ts";
import type { Language, RunResult } from "../../runtimes/runtime.ts";
import { Program, type Sandboxes, UnsupportedError } from "../../runtimes/sandbox/program.ts";

/** The judge decides whether the check can do without a run. */
async function outcomeOf(run: Promise<RunResult>): Promise<Outcome> {
  try {
    return { ran: await run };
  } catch (error) {
    if (error instanceof UnsupportedError) return { unsupported: error.message };
    throw error;
  }
}

export class Lane {
  #loaded?: { number: number; program: Program };
  #opening?: Promise<unknown>;
  #isWorking = false;

  /** `compiled` has the programs of all lanes, by the number that the jobs give them. */
  constructor(
    private readonly sandboxes: Sandboxes,
    private readonly compiled: Map<number, Program>,
    private readonly signal: AbortSignal,
  ) {}

  /** Starts the sandbox ahead of a job, so that no job waits for it. */
  open(number: number): Promise<unknown> {
    this.#opening = this.#program(number).load();
    return this.#opening;
  }

  async perform(job: Job): Promise<Finished> {
    this.#opening = undefined;
    this.#isWorking = true;
    const finished = await this.#perform(job);
    this.#isWorking = false;
    return finished;
  }

  /** Gives back its sandbox, or ends it if a job that was made ahead still runs there. */
  close(): void {
    const release = () => this.#loaded?.program.release();
    if (this.#isWorking) this.#loaded?.program.close();
    else if (this.#opening) this.#opening.then(release, release);
    else release();
  }

  async #perform({ id, program: number, task }: Job): Promise<Finished> {
    if (task.kind === "compile") {
      const program = new Program(task.language as Language, this.sandboxes, this.signal);
      this.compiled.set(number, program);
      return { id, outcome: await this.#switchTo(number, program).compile(task.source) };
    }
    const program = this.#program(number);
    if (task.kind === "run") return { id, outcome: await outcomeOf(program.run(task.request)) };
    if (task.kind === "explain")
      return { id, outcome: { ran: await program.explain(task.request, task.run) } };
    const result = await program.trace(task.request, task.mostLines);
    if (!result) return { id, outcome: "unavailable" };
    const { trace, ...run } = result;
    const { events, ...withoutEvents } = trace;
    return { id, outcome: { traced: [run, withoutEvents] }, events };
  }

  #program(number: number): Program {
    if (this.#loaded?.number === number) return this.#loaded.program;
    return this.#switchTo(number, (this.compiled.get(number) as Program).copyFor(this.sandboxes));
  }

  /** A runtime takes seconds to start, so the programs take turns with one sandbox. */
  #switchTo(number: number, program: Program): Program {
    this.#loaded?.program.release();
    this.#loaded = { number, program };
    return program;
  }
}
