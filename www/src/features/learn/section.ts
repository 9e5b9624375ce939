// What the sections of the Learn tab have in common.

import type { Request, Screen, TabContext } from "../../board/screen.ts";

/** Its element goes into the column beside its board. */
export interface Section extends Screen {
  /** Shows what a link asks for. */
  follow?: (link: Request) => void;
}

export interface SectionContext extends Pick<TabContext, "saved" | "goToPlay" | "goToStarter"> {
  /** It reads from stores. */
  isOpen: () => boolean;
  goTo: (section: "lesson" | "methods") => void;
}
