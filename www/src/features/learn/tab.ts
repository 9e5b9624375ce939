// The Learn tab. It borrows the board, and gives the user's own back untouched.

import "./learn.css";
import { div, fill } from "../../ui/dom.ts";
import { textButton } from "../../ui/labels.ts";
import { state, update, watch } from "../../ui/store.ts";
import { show } from "../../workspace/workspace.ts";
import { createChallenge } from "./challenge.ts";
import { createLesson } from "./lesson.ts";
import { createMethods } from "./methods.ts";
import type { Section } from "./section.ts";

const SECTIONS = { lesson: createLesson, methods: createMethods, challenge: createChallenge };
type Name = keyof typeof SECTIONS;

export function createTab(): HTMLElement {
  const made: Partial<Record<Name, Section>> = {};
  const place = div("card");
  let chosen: Name = "lesson";
  let open: Section | undefined;

  const choices = (Object.keys(SECTIONS) as Name[]).map((name) => {
    const choice = textButton(
      (words) => words.learn.sections[name],
      () => enter(name),
      "grow",
    );
    return Object.assign(choice, { id: `learn-${name}` });
  });
  const enter = (name: Name) => {
    open?.leave();
    made[name] ??= SECTIONS[name]();
    [chosen, open] = [name, made[name]];
    for (const choice of choices) choice.ariaPressed = String(choice.id === `learn-${name}`);
    document.body.dataset.section = name;
    fill(place, open.element);
    open.enter();
  };

  watch(
    ({ tab }) => [tab === "learn"],
    () => {
      const { tab, game, source, position, past, future, showsNumbers, parked } = state;
      if (tab === "learn") {
        const own = { source, position, past, future, showsNumbers };
        update({ parked: { own, fragment: game.link(position) ?? "" } });
        enter(chosen);
      } else if (parked) {
        open?.leave();
        delete document.body.dataset.section;
        show(parked.own, { ...parked.own, parked: undefined });
      }
    },
  );
  return div("stack", div("row", ...choices), place);
}
