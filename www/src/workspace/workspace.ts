// One board with its text, its playhead and its undo. Play, each lesson, the challenge and the
// check each own one.

import type { BlizzardError, Game } from "../engine/game.ts";
import type { ChangeKind } from "../storage/drafts.ts";
import { Store } from "../ui/store.ts";
import { type Reading, read, type Source, sample } from "./reading.ts";

/** Undo forgets its oldest versions beyond this many characters in all. */
const UNDO_CHARACTERS = 40_000_000;

/** All that it takes to show a workspace again. */
export interface Version {
  source: Source;
  position?: number;
  /** While `source` has an error, the input of the board that is showing. */
  lastGood?: Source;
}

interface UndoStep {
  version: Version;
  kind: ChangeKind;
}

export interface WorkspaceState {
  source: Source;
  /** Why `source` could not be read. The board is then an old one. */
  problem?: BlizzardError;
  game: Game;
  /** What `game` was read from. */
  lastGood: Source;
  past: UndoStep[];
  future: UndoStep[];
  /** Counts phases from the start; a fraction is a phase in motion. */
  position: number;
  /** Playback moves `position` here. */
  target: number;
}

export interface WorkspaceOptions {
  /** No cast can be made after this many. */
  mostCasts?: number;
  /** The board can be watched, and not changed by the user. */
  isReadOnly?: boolean;
  /** Takes the place of the message that says why a change was refused. */
  onRefusal?: () => void;
  /** A parameter with which its links open in Learn. It reads from stores. */
  query?: () => [name: string, value: string];
  onChange?: (before: Version, after: Version, kind: ChangeKind) => void;
}

export class Workspace extends Store<WorkspaceState> {
  #lastBurst: unknown;

  constructor(
    first: Version,
    readonly options: WorkspaceOptions = {},
  ) {
    super({ ...stateFor(first, undefined), past: [], future: [] });
  }

  get version(): Version {
    const { source, position, problem, lastGood } = this.state;
    return { source, position, lastGood: problem && lastGood };
  }

  /** The case that the board shows. */
  get caseIndex(): number {
    const { lastGood, game } = this.state;
    return Math.min(lastGood.caseIndex, game.outline.cases - 1);
  }

  /** Changes with the same `burst`, such as one stretch of typing, are undone together. */
  change(version: Version, kind: ChangeKind, burst?: unknown): void {
    const { past } = this.state;
    const isSameBurst = burst !== undefined && burst === this.#lastBurst;
    this.#apply(version, kind, { past: isSameBurst ? past : this.#push(past, kind), future: [] });
    this.#lastBurst = burst;
  }

  /** Puts another input in the place of this one. */
  open(source: Source): void {
    this.change({ source }, "replace");
  }

  /** Starts afresh, with nothing to undo and nothing saved. */
  reset(version: Version): void {
    this.#show(version, { past: [], future: [] });
  }

  undo(): void {
    const { past, future } = this.state;
    const step = past.at(-1);
    if (step)
      this.#revisit(step, { past: past.slice(0, -1), future: this.#push(future, step.kind) });
  }

  redo(): void {
    const { past, future } = this.state;
    const step = future.at(-1);
    if (step)
      this.#revisit(step, { future: future.slice(0, -1), past: this.#push(past, step.kind) });
  }

  #revisit({ version, kind }: UndoStep, history: Partial<WorkspaceState>): void {
    // The steps of undo end with the page, so typing that is undone stays on Recent. A cast that is
    // undone does not, or every stray tap would.
    this.#apply(version, kind === "edit" ? "revise" : kind === "recast" ? "cast" : kind, history);
  }

  #apply(version: Version, kind: ChangeKind, history: Partial<WorkspaceState>): void {
    const before = this.version;
    this.#show(version, history);
    this.options.onChange?.(before, this.version, kind);
  }

  #show(version: Version, history: Partial<WorkspaceState>): void {
    const previous = this.state;
    this.#lastBurst = undefined;
    this.update({ ...stateFor(version, previous), ...history });
    if (this.state.game !== previous.game) previous.game.board.free();
  }

  #push(steps: UndoStep[], kind: ChangeKind): UndoStep[] {
    let room = UNDO_CHARACTERS;
    const all = [...steps, { version: this.version, kind }];
    const tooOld = all.findLastIndex(({ version }) => {
      room -= version.source.text.length;
      return room < 0;
    });
    return all.slice(Math.min(tooOld + 1, all.length - 1));
  }
}

function stateFor(
  version: Version,
  previous: WorkspaceState | undefined,
): Omit<WorkspaceState, "past" | "future"> {
  const at = (game: Game, wanted = 0) => {
    const position = game.clamp(wanted);
    return { game, position, target: position };
  };
  const reading = read(version.source);
  if (reading.game) {
    const { game, source, sharedAt } = reading;
    return {
      source,
      problem: undefined,
      lastGood: source,
      ...at(game, sharedAt ?? version.position),
    };
  }

  const failed = { source: version.source, problem: reading.problem };
  const older = version.lastGood && read(version.lastGood);
  if (older?.game)
    return { ...failed, lastGood: older.source, ...at(older.game, version.position) };
  if (previous)
    return { ...failed, lastGood: previous.lastGood, ...at(previous.game, previous.position) };
  const { game, source } = read(sample(0)) as Reading;
  return { ...failed, lastGood: source, ...at(game) };
}
