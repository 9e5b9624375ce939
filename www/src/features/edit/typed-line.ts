// The line of marbles as it was typed. The board holds only a line that fits it, so this keeps the
// text while N and the casts change, until the marbles are changed in some other way.

import { type BlizzardError, compose, isBlizzardError } from "../../engine/game.ts";
import type { SavedWork } from "../../storage/saved-work.ts";
import { onChange, Store } from "../../ui/store.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { designOf } from "./edits.ts";

export interface Typed {
  text: string;
  isOnBoard: boolean;
}

const PENDING = { version: 1, defaults: { text: "", marbles: "" } };

export class TypedLine extends Store<{ typed?: Typed }> {
  /** The board's marbles when the text was last kept. */
  #marbles = "";
  #isChanging = false;

  constructor(
    readonly workspace: Workspace,
    saved: SavedWork,
  ) {
    super({});
    const { text, marbles } = saved.tab.read("typed-line", PENDING) ?? PENDING.defaults;
    if (text && marbles === designOf(workspace).line) this.keep(() => ({ text, isOnBoard: false }));
    onChange(
      () => [this.state.typed],
      () => {
        const text = this.pending ?? "";
        saved.saveForReload("typed-line", PENDING, { text, marbles: text && this.#marbles });
      },
    );
    onChange(
      () => [workspace.state.game],
      () => {
        if (this.#isChanging || !this.state.typed) return;
        if (designOf(workspace).line !== this.#marbles) this.update({ typed: undefined });
      },
    );
  }

  /** The typed text, unless the board holds it. */
  get pending(): string | undefined {
    const { typed } = this.state;
    return typed?.isOnBoard ? undefined : typed?.text;
  }

  /** Runs `change`, which may change the marbles, and keeps the text that it gives. */
  keep(change: () => Typed | undefined): void {
    this.#isChanging = true;
    try {
      const typed = change();
      this.#marbles = typed ? designOf(this.workspace).line : "";
      this.update({ typed });
    } finally {
      this.#isChanging = false;
    }
  }
}

/** Why a board of this size cannot hold `line`. */
export function errorInLine(line: string, size: number): BlizzardError | undefined {
  try {
    compose(size, "boj", line, []);
    return undefined;
  } catch (error) {
    if (isBlizzardError(error)) return error;
    throw error;
  }
}
