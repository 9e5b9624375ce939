import { preferences } from "../../ui/preferences.ts";
import { type ExportWords, words as en } from "../../words/en-export.ts";
import { words as ko } from "../../words/ko-export.ts";

/** This tool's own wording, in the language that is chosen. */
export const toolWords = (): ExportWords => ({ en, ko })[preferences.state.language];
