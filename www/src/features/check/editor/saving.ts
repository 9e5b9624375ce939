// Takes the editor's code out of the page.

import { download } from "../../../ui/transfer.ts";
import { guessLanguage, LANGUAGES } from "../languages.ts";
import type { Solution } from "./solution.ts";

/** Under the name of the file that it came from, if that still fits its language. */
export function saveCode({ state: { text, language, name } }: Solution): void {
  if (text === "") return;
  const own = name.split("/").at(-1) ?? "";
  const fits = own !== "" && (guessLanguage("", own) ?? "other") === language;
  download(fits ? own : language === "other" ? "solution.txt" : LANGUAGES[language].file, text);
}
