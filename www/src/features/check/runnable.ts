import { RUNTIME_OF } from "../../runtimes/languages.ts";
import type { Language } from "../../runtimes/runtime.ts";
import { isInSite } from "../../runtimes/sandbox/downloads.ts";
import type { LanguageId } from "./languages.ts";

/** Whether this site can run the language. The others are checked from typed answers. */
export const isRunnable = (id: LanguageId): id is Language =>
  id !== "other" && isInSite(RUNTIME_OF[id]);
