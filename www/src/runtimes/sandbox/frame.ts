// The box that a visitor's program runs in. docs/architecture.md says why each layer is needed.

import { type Remote, wrap } from "comlink";
import { h } from "../../ui/dom.ts";
import type { RuntimeName } from "../languages.ts";
import type { Files } from "./assets.ts";
import { takePrepared } from "./downloads.ts";
import type { WorkerRunner } from "./worker.ts";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";
/** A browser or a host's own policy can block the frame without any error. */
const START_LIMIT_MS = 30_000;

/** A small worker that imports the real one, so that it can report why that failed. */
const WORKER = `onmessage = ({ data, ports }) => {
  globalThis.pagePort = ports[0];
  import("data:text/javascript," + encodeURIComponent(data)).then(() => postMessage(""), (error) => postMessage(String(error)));
};`;

/** Otherwise Chromium copies the script's whole `data:` address for each rejected promise. */
const SHORT_NAME = "//# sourceURL=runner.js";

const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
  onmessage = ({ data, ports: [runner, status] }) => {
    onmessage = null;
    try {
      const worker = new Worker("data:text/javascript,${encodeURIComponent(WORKER)}", { type: "module" });
      worker.onerror = (error) => status.postMessage(error.message || "the worker did not start");
      worker.onmessage = (started) => {
        worker.onmessage = worker.onerror = null;
        status.postMessage(started.data);
      };
      worker.postMessage(data, [runner]);
      globalThis.keptWorker = worker;
    } catch (error) {
      status.postMessage(String(error));
    }
  };
</script>`;

export class Sandbox {
  readonly runner: Remote<WorkerRunner>;
  /** Rejects, with the reason, if the worker does not start. */
  readonly #opened: Promise<void>;
  readonly #frame = h("iframe", { hidden: true });
  readonly #channel = new MessageChannel();

  constructor(runnerSource: string) {
    this.runner = wrap<WorkerRunner>(this.#channel.port1);
    const status = new MessageChannel();
    this.#opened = new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error("the sandbox did not answer")),
        START_LIMIT_MS,
      );
      status.port1.onmessage = ({ data }) => {
        clearTimeout(timer);
        status.port1.close();
        if (data) reject(new Error(data));
        else resolve();
      };
    });
    this.#frame.sandbox.add("allow-scripts");
    this.#frame.srcdoc = FRAME;
    this.#frame.onload = () =>
      this.#frame.contentWindow?.postMessage(`${runnerSource}\n${SHORT_NAME}`, "*", [
        this.#channel.port2,
        status.port2,
      ]);
    document.body.append(this.#frame);
  }

  async start(name: RuntimeName, files: Files): Promise<void> {
    await this.#opened;
    await this.runner.start(name, files, await takePrepared(name));
  }

  /** Ends whatever is running, an endless loop too. */
  destroy(): void {
    this.#channel.port1.close();
    this.#frame.remove();
  }
}
