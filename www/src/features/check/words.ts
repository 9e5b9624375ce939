import { preferences } from "../../ui/preferences.ts";
import { type CheckWords, words as en } from "../../words/en-check.ts";
import { words as ko } from "../../words/ko-check.ts";

/** This tab's own wording, in the language that is chosen. */
export const tabWords = (): CheckWords => ({ en, ko })[preferences.state.language];
