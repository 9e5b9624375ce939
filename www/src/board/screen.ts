// What a tab shows: a board view, and a column beside it.

import type { Language } from "../runtimes/runtime.ts";
import type { SavedWork } from "../storage/saved-work.ts";
import { type Child, div, fill } from "../ui/dom.ts";
import { type Store, subscribe } from "../ui/store.ts";
import type { Source } from "../workspace/reading.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { BoardView } from "./view.ts";

export interface Screen {
  element: HTMLElement;
  /** The view that is showing, which gets the keys and the ids. It reads from stores. */
  view: () => BoardView | undefined;
  /** What Share and the address bar link to, if not the view that is showing. */
  shared?: () => Workspace | undefined;
}

/** A link that names a page of Learn, a step of the lesson or a challenge. */
export interface Request {
  query: string;
  fragment: string;
  /** Back or Forward led here, so the page itself may have written this address. */
  isRevisit?: boolean;
}

/** What the app gives to a tab. */
export interface TabContext {
  saved: SavedWork;
  /** The user's own board, in Play. Other tabs only read it. */
  play: Workspace;
  /** It reads from stores. */
  isOpen: () => boolean;
  /** Such a link, until Learn has shown it; and a starter, until Find my bug has opened it. */
  request: Store<{ link?: Request; starter?: Language }>;
  /** Goes to Play, and puts `source` there if one is given. */
  goToPlay: (source?: Source) => void;
  goToLearn: (link: Request) => void;
  goToStarter: (language: Language) => void;
}

/** What Play gives to one of the tools under its input. */
export interface ToolContext {
  view: BoardView;
  saved: SavedWork;
  /** It reads from stores. */
  isOpen: () => boolean;
}

export function createScreen(view: Screen["view"], ...column: Child[]): Screen {
  const place = div("view");
  const element = div("screen", place, div("panel", ...column));
  subscribe(
    () => [view()],
    () => {
      fill(place, view()?.stage, view()?.score);
      element.classList.toggle("without-board", !view());
    },
  );
  return { element, view };
}
