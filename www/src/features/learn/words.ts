import { preferences } from "../../ui/preferences.ts";
import { words as en, type LearnWords } from "../../words/en-learn.ts";
import { words as ko } from "../../words/ko-learn.ts";

/** This tab's own wording, in the language that is chosen. */
export const tabWords = (): LearnWords => ({ en, ko })[preferences.state.language];
