// The worker inside the sandbox.

import { expose } from "comlink";
import { START } from "../all.ts";
import type { RuntimeName } from "../languages.ts";
import type { Prepared } from "../runtime.ts";
import { assetsInMemory, type Files } from "./assets.ts";
import { Runner } from "./runner.ts";

declare const pagePort: MessagePort;

class WorkerRunner extends Runner {
  async start(name: RuntimeName, files: Files, prepared?: Prepared): Promise<void> {
    // Some libraries leave a failure in a promise that nothing awaits, and would never answer.
    const failed = new Promise<never>((_, reject) => {
      addEventListener("unhandledrejection", ({ reason }) => reject(reason), { once: true });
    });
    this.runtime = await Promise.race([START[name](assetsInMemory(files), prepared), failed]);
  }
}

export type { WorkerRunner };

expose(new WorkerRunner(), pagePort);
