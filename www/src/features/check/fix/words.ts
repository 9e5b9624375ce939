import { preferences } from "../../../ui/preferences.ts";
import { words as en, type FixWords } from "../../../words/en-fix.ts";
import { words as ko } from "../../../words/ko-fix.ts";

export const fixWords = (): FixWords => ({ en, ko })[preferences.state.language];
