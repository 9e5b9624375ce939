// What the sections of the Learn tab have in common.

import type { Request, Screen } from "../../board/screen.ts";
import type { SavedWork } from "../../storage/saved-work.ts";

/** Its element goes into the column beside its board. */
export interface Section extends Screen {
  /** Shows what a link asks for. */
  follow?: (link: Request) => void;
}

export interface SectionContext {
  saved: SavedWork;
  /** It reads from stores. */
  isOpen: () => boolean;
  goTo: (section: "lesson" | "methods") => void;
}
