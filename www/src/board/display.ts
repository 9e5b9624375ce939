// How one view shows its workspace: the camera, the pointer and the overlays.

import type { Cast } from "../engine/game.ts";
import { FrameLoop } from "../ui/frames.ts";
import { preferences } from "../ui/preferences.ts";
import { onChange, Store, subscribe } from "../ui/store.ts";
import { endOfCast, isPlaying } from "../workspace/playback.ts";
import { positionAfterPlaying } from "../workspace/timing.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { currentPalette } from "./canvas.ts";
import { withoutMotion } from "./drawing/motion.ts";
import type { Picture } from "./drawing/picture.ts";
import { type Camera, WHOLE_BOARD } from "./drawing/track.ts";

interface DisplayState {
  /** The cast being previewed. */
  aim?: Cast;
  /** The cell under the pointer, as an index of the line, and whether that is on the strip. */
  pointed?: { index: number; onStrip: boolean; isByKey?: boolean };
  /** The numbers of the cells that a warning is about. */
  flagged: number[];
  camera: Camera;
  showsNumbers: boolean;
  /** Whether each possible cast shows what it would score. */
  showsPoints: boolean;
  /** The marble that the pointer paints, 0 to erase. While there is one, a click does not cast. */
  brush?: number;
}

export class Display extends Store<DisplayState> {
  readonly frames = new FrameLoop();

  constructor(readonly workspace: Workspace) {
    super({ flagged: [], camera: WHOLE_BOARD, showsNumbers: false, showsPoints: false });
    subscribe(
      () => [workspace.state.game],
      () =>
        this.update({ flagged: workspace.state.game.outline.warnings.flatMap((it) => it.cells) }),
    );
    onChange(
      () => [workspace.state.game.size],
      () => this.update({ camera: WHOLE_BOARD, pointed: undefined }),
    );
    // An aim is about one moment of one board, and a finger or a key never takes it away.
    onChange(
      () => [workspace.state.game, workspace.state.target, workspace.state.problem],
      () => this.state.aim && this.stopPointing(),
    );

    this.frames.add((elapsed) => {
      if (!isPlaying(workspace)) return false;
      const position = positionAfterPlaying(workspace, elapsed * preferences.state.speed);
      workspace.update({ position });
      return isPlaying(workspace);
    });
    subscribe(
      () => [this.state, workspace.state, preferences.state],
      () => this.frames.request(),
    );
  }

  stopPointing(): void {
    this.update({ aim: undefined, pointed: undefined });
  }

  /** A cast acts once the one that is showing is complete, so its preview shows that moment. */
  get position(): number {
    return this.state.aim ? endOfCast(this.workspace) : this.workspace.state.position;
  }

  get picture(): Picture {
    const { aim, pointed, flagged, showsPoints, showsNumbers } = this.state;
    const { game } = this.workspace.state;
    const { position } = this;
    const frame = game.frame(position);
    const turn = game.turnAt(position);
    return {
      frame: preferences.state.prefersReducedMotion ? withoutMotion(frame) : frame,
      palette: currentPalette(),
      pointed: pointed?.index,
      pointedLabel: pointed && `#${pointed.index + 1} (${game.placeOf(pointed.index).join(", ")})`,
      flagged: position === 0 ? flagged.map((cell) => cell - 1) : [],
      aim: aim && { cast: aim, points: game.preview(turn, aim) },
      offers: showsPoints && position === game.positionAfter(turn) ? game.offers(turn) : undefined,
      showsNumbers,
    };
  }
}
