// There are no threads. One runs when it is joined, or else after `main`. That is an order which
// real threads could take too, unless one of them waits for another.

import { type JavaObject, Unsupported } from "./model.ts";
import type { Vm } from "./vm.ts";

export const WAITING = "threads that wait for each other";

export class Threads {
  /** Started, and not yet run. */
  readonly waiting = new Set<JavaObject>();
  /** The main thread, and each that the one before it has joined. */
  readonly running: JavaObject[] = [];

  constructor(private readonly vm: Vm) {}

  reset(): void {
    this.waiting.clear();
    this.running.splice(0, Infinity, this.vm.construct("java/lang/Thread", "()V"));
  }

  join(thread: JavaObject): void {
    if (this.running.includes(thread)) throw new Unsupported(WAITING);
    if (!this.waiting.delete(thread)) return;
    this.running.push(thread);
    try {
      this.vm.callVirtual(thread, "run()V");
    } catch (error) {
      // It ends only its own thread.
      const exception = this.vm.exceptionOf(error);
      this.vm.method("glue/Host", "printUncaught(Ljava/lang/Throwable;)V")(exception);
    } finally {
      this.running.pop();
    }
  }

  joinAll(): void {
    for (const thread of this.waiting) this.join(thread);
  }

  /** For a wait that another thread might end. */
  requireAlone(): void {
    if (this.waiting.size > 0) throw new Unsupported(WAITING);
  }
}
