// Puts a starter into the editor: a program that reads the input, with an empty function for each step.

import type { Language } from "../../../runtimes/runtime.ts";
import { starterCode } from "../../../solutions/code.ts";
import { outlineOf } from "../../../solutions/outline.ts";
import { div, withId } from "../../../ui/dom.ts";
import { bind, caption, textButton } from "../../../ui/labels.ts";
import { toast } from "../../../ui/notices.ts";
import { preferences } from "../../../ui/preferences.ts";
import { onChange } from "../../../ui/store.ts";
import { LANGUAGES } from "../languages.ts";
import { isRunnable } from "../runnable.ts";
import { tabWords } from "../words.ts";
import type { Solution } from "./solution.ts";

function openStarter(solution: Solution, language: Language): void {
  const { checkRules, rules, language: comments } = preferences.state;
  const text = starterCode({ language, rules: checkRules ?? rules, comments });
  solution.restore({ text, language, name: "", origin: "generator" });
}

/** For Learn's "Now write it". Work on a starter in that language goes on where it was left. */
export function startWriting(solution: Solution, language: Language): void {
  const { text, origin } = solution.state;
  const isOwn = origin === "user" && text.trim() !== "";
  if (isOwn && language === solution.state.language && outlineOf(text).length > 0) return;
  openStarter(solution, language);
  if (isOwn) toast(tabWords().starter.replaced);
}

/** It lies over the empty editor. Until it is edited, a starter follows the languages and the rules. */
export function createStarterOffer(solution: Solution, onOpen: () => void): HTMLElement {
  const open = () => {
    const { language } = solution.state;
    if (isRunnable(language)) openStarter(solution, language);
  };
  onChange(
    () => {
      const { checkRules, rules, language } = preferences.state;
      return [solution.state.language, checkRules ?? rules, language];
    },
    () => solution.state.origin === "generator" && open(),
  );
  const start = textButton(
    () => tabWords().starter.open(LANGUAGES[solution.state.language].name),
    () => {
      open();
      onOpen();
    },
  );
  const offer = div(
    "starter-offer row",
    caption(() => tabWords().starter.offer),
    withId("starter", start),
  );
  const isOffered = () => solution.state.text.trim() === "" && isRunnable(solution.state.language);
  return bind(offer, "hidden", () => !isOffered());
}
