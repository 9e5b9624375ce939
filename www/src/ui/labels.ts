// Wording and properties that keep themselves up to date, for elements that last as long as the page.

import type { Words } from "../words/en.ts";
import { button, h, type IconName, icon } from "./dom.ts";
import { currentWords } from "./preferences.ts";
import { subscribe } from "./store.ts";

export type Phrase = (words: Words) => string;

export function say(phrase: Phrase): Text {
  const text = new Text();
  subscribe(
    () => [phrase(currentWords())],
    () => Object.assign(text, { data: phrase(currentWords()) }),
  );
  return text;
}

export const caption = (phrase: Phrase): HTMLElement =>
  h("span", { className: "caption" }, say(phrase));

/** Keeps one property of an element equal to `value()`, which reads from stores. */
export function bind<Bound extends HTMLElement, Key extends keyof Bound>(
  element: Bound,
  key: Key,
  value: () => Bound[Key],
): Bound {
  subscribe(
    () => [value()],
    () => {
      element[key] = value();
    },
  );
  return element;
}

/** Gives an element without text its name for screen readers, and a tooltip. */
export function named<Named extends HTMLElement>(
  element: Named,
  phrase: Phrase,
  hasTooltip = true,
): Named {
  subscribe(
    () => [phrase(currentWords())],
    () => {
      element.ariaLabel = phrase(currentWords());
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

/** A select's options, each with its wording. */
export const options = <Value extends string>(
  values: readonly Value[],
  label: (words: Words, value: Value) => string,
): HTMLOptionElement[] =>
  values.map((value) =>
    h(
      "option",
      { value },
      say((words) => label(words, value)),
    ),
  );
