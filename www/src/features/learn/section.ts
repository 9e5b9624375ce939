// What the sections of the Learn tab have in common.

import type { Screen } from "../../board/screen.ts";
import type { SavedWork } from "../../storage/saved-work.ts";

/** Its element goes into the column beside its board. */
export type Section = Screen;

export interface SectionContext {
  saved: SavedWork;
  /** It may be watched. */
  isOpen: () => boolean;
  goToMethods: () => void;
}
