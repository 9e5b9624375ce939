// The end of Learn: a method's real code on request, and the way to a starter.

import type { Language } from "../../runtimes/runtime.ts";
import { type Method, solutionCode } from "../../solutions/code.ts";
import { createListing } from "../../solutions/listing.ts";
import { div, h, option, withId } from "../../ui/dom.ts";
import { named, say, textButton } from "../../ui/labels.ts";
import { preferences } from "../../ui/preferences.ts";
import { Store } from "../../ui/store.ts";
import type { SectionContext } from "./section.ts";
import { tabWords } from "./words.ts";

const LANGUAGES = { python: "Python", cpp: "C++", java: "Java" };
const CHOICE = { version: 1, defaults: { language: "python" } };

/** `method` reads from stores. */
export function createWriting(
  { saved, goToStarter }: SectionContext,
  method: () => Method,
): HTMLElement {
  const select = h("select", { id: "method-language" });
  select.append(...Object.entries(LANGUAGES).map(([id, name]) => option(id, name)));
  select.value = saved.tab.read("method-language", CHOICE)?.language ?? "python";
  const choice = new Store({ language: select.value as Language });
  select.onchange = () => {
    choice.update({ language: select.value as Language });
    saved.saveForReload("method-language", CHOICE, choice.state);
  };
  const code = () => {
    const { rules, language: comments } = preferences.state;
    return solutionCode({ ...choice.state, method: method(), rules, comments });
  };
  const write = textButton(
    () => tabWords().writing.start,
    () => goToStarter(choice.state.language),
    "primary",
  );
  return div(
    "stack writing",
    div(
      "row",
      h(
        "p",
        { className: "grow" },
        say(() => tabWords().writing.text),
      ),
      named(select, () => tabWords().writing.language),
      withId("write-it", write),
    ),
    createListing("method-code", () => tabWords().writing.showCode, code),
  );
}
