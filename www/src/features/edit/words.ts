import { preferences } from "../../ui/preferences.ts";
import { type EditWords, words as en } from "../../words/en-edit.ts";
import { words as ko } from "../../words/ko-edit.ts";

/** This tool's own wording, in the language that is chosen. */
export const toolWords = (): EditWords => ({ en, ko })[preferences.state.language];
