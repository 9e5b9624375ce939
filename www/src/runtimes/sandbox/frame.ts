// The box that a visitor's program runs in. docs/architecture.md says why each layer is needed.

import { type Remote, wrap } from "comlink";
import { h } from "../../ui/dom.ts";
import type { Runner } from "./worker.ts";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob: data:";

/** A module worker never starts from a blob in such a frame, but it can import one. */
const WORKER = `onmessage = ({ data, ports }) => {
  globalThis.pagePort = ports[0];
  import(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
};`;

const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
  onmessage = ({ data, ports }) => {
    onmessage = null;
    new Worker("data:text/javascript,${encodeURIComponent(WORKER)}", { type: "module" }).postMessage(data, [ports[0]]);
  };
</script>`;

export class Sandbox {
  readonly runner: Remote<Runner>;
  readonly #frame = h("iframe", { hidden: true });
  readonly #channel = new MessageChannel();

  constructor(runnerSource: Blob) {
    this.runner = wrap<Runner>(this.#channel.port1);
    this.#frame.sandbox.add("allow-scripts");
    this.#frame.srcdoc = FRAME;
    this.#frame.onload = async () => {
      const source = await runnerSource.text();
      this.#frame.contentWindow?.postMessage(source, "*", [this.#channel.port2]);
    };
    document.body.append(this.#frame);
  }

  /** Ends whatever is running, an endless loop too. */
  destroy(): void {
    this.#channel.port1.close();
    this.#frame.remove();
  }
}
