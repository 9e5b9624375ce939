import { preferences } from "../../ui/preferences.ts";
import { type BestWords, words as en } from "../../words/en-best.ts";
import { words as ko } from "../../words/ko-best.ts";

/** This tool's own wording, in the language that is chosen. */
export const toolWords = (): BestWords => ({ en, ko })[preferences.state.language];
