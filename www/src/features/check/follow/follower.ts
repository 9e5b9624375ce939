// Brings each save of one file into the editor, unless that would replace edits made there.

import { FOLLOWED } from "../../../storage/formats.ts";
import { keyOf } from "../../../storage/revision.ts";
import type { SavedWork } from "../../../storage/saved-work.ts";
import { Store } from "../../../ui/store.ts";
import { type Solution, withPlainLineEnds } from "../editor/solution.ts";
import { fromServer, type Source, type Trouble } from "./sources.ts";

const POLL_MS = 300;
/** Editors empty a file, or move it away, for a moment while they save it. */
const TOLERATED_POLLS = 5;

interface FollowerState {
  source?: Source;
  /** "" until the source has told it. */
  name: string;
  trouble?: Trouble;
  /** The key of the editor's text that a save may replace. Any other holds edits made in the page. */
  replaceable: string;
}

interface Checker {
  /** While this is so, a save waits. */
  isBusy(): boolean;
  check(): unknown;
}

export class Follower extends Store<FollowerState> {
  /** The editor's text began as this file, so a save is a change to it and not another solution. */
  #isOpen = false;
  /** The next text is checked even if the editor has it already. */
  #owesCheck = false;

  constructor(
    private readonly solution: Solution,
    private readonly saved: SavedWork,
    private readonly checker: Checker,
  ) {
    super({ name: "", replaceable: "" });
  }

  /** Whether the editor holds edits of its own. It reads from stores. */
  get isPaused(): boolean {
    return this.state.source !== undefined && this.#editorKey !== this.state.replaceable;
  }

  /** Follows the file that has just been opened in the editor, after a `stop`. */
  follow(source: Source): void {
    this.#isOpen = true;
    this.#owesCheck = false;
    this.update({ source, name: this.solution.state.name, replaceable: this.#editorKey });
    this.#poll(source);
  }

  /** Opens and checks the file that this tab's address named, now or before a reload. */
  followServed(): void {
    const record = this.saved.tab.read("followed", FOLLOWED);
    if (!record) return;
    const source = fromServer(record.secret);
    this.#isOpen = record.loaded !== "";
    this.#owesCheck = true;
    this.update({ source, replaceable: record.loaded || this.#editorKey });
    this.#poll(source);
  }

  /** Lets the file replace the edits. Opening it anew leaves those on the Recent list. */
  resume(): void {
    this.#isOpen = false;
    this.#owesCheck = true;
    this.update({ replaceable: this.#editorKey });
  }

  stop(): void {
    this.saved.tab.remove("followed");
    this.update({ source: undefined, name: "", trouble: undefined });
  }

  get #editorKey(): string {
    return keyOf(this.solution.state.text);
  }

  async #poll(source: Source): Promise<void> {
    let failures = 0;
    while (this.state.source === source) {
      const reading = await source.read();
      if (this.state.source !== source) return;
      failures = "trouble" in reading ? failures + 1 : 0;
      const isLasting = "trouble" in reading && failures > TOLERATED_POLLS;
      const name = reading.name ?? this.state.name;
      this.update({ name, trouble: isLasting ? reading.trouble : undefined });
      if ("text" in reading && !this.checker.isBusy()) this.#take(withPlainLineEnds(reading.text));
      await new Promise((done) => setTimeout(done, POLL_MS));
    }
  }

  #take(text: string): void {
    const { name, source, replaceable } = this.state;
    const key = keyOf(text);
    if (key === replaceable && !this.#owesCheck) return;
    // Edits that were copied into the file are no longer the page's alone.
    if (this.isPaused && key !== this.#editorKey) return;
    if (this.#isOpen) this.solution.takeSave(text, name);
    else this.solution.openFile(text, name);
    this.#isOpen = true;
    this.#owesCheck = false;
    this.update({ replaceable: key });
    const secret = source?.secret;
    if (secret) this.saved.saveForReload("followed", FOLLOWED, { secret, loaded: key });
    this.checker.check();
  }
}
