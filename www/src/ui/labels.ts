// Wording that follows the language, for elements that last as long as the page.

import type { Words } from "../words/en.ts";
import { button, type IconName, icon } from "./dom.ts";
import { state, watch } from "./store.ts";

export type Phrase = (words: Words) => string;

export function say(phrase: Phrase): Text {
  const text = new Text();
  watch(
    (now) => [now.words],
    () => Object.assign(text, { data: phrase(state.words) }),
  );
  return text;
}

/** Gives an element without text its name for screen readers, and a tooltip. */
export function named<Named extends HTMLElement>(
  element: Named,
  phrase: Phrase,
  hasTooltip = true,
): Named {
  watch(
    (now) => [now.words],
    () => {
      element.ariaLabel = phrase(state.words);
      if (hasTooltip) element.title = element.ariaLabel;
    },
  );
  return element;
}

export function iconButton(
  name: IconName,
  phrase: Phrase,
  onclick: () => unknown,
): HTMLButtonElement {
  return named(button("round", onclick, icon(name)), phrase);
}

export function textButton(
  phrase: Phrase,
  onclick: () => unknown,
  className = "",
): HTMLButtonElement {
  return button(className, onclick, say(phrase));
}
