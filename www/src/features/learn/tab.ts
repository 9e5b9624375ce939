// The Learn tab. Each of its sections has a board of its own.

import "./learn.css";
import { createScreen, type Screen, type TabContext } from "../../board/screen.ts";
import { div, fill, withId } from "../../ui/dom.ts";
import { bind, textButton } from "../../ui/labels.ts";
import { Store } from "../../ui/store.ts";
import { createChallenge } from "./challenge.ts";
import { createLesson } from "./lesson.ts";
import { createMethods } from "./methods.ts";
import type { Section } from "./section.ts";

const SECTIONS = { lesson: createLesson, methods: createMethods, challenge: createChallenge };
type Name = keyof typeof SECTIONS;
const NAMES = Object.keys(SECTIONS) as Name[];

const OPEN_SECTION = { version: 1, defaults: { name: "lesson" } };

export function createTab({ saved, isOpen }: TabContext): Screen {
  const made: Partial<Record<Name, Section>> = {};
  const open = new Store<{ name?: Name; section?: Section }>({});
  const place = div("card");

  const enter = (name: Name) => {
    made[name] ??= SECTIONS[name]({
      saved,
      isOpen: () => isOpen() && open.state.name === name,
      goToMethods() {
        enter("methods");
        choices[NAMES.indexOf("methods")]?.focus();
      },
    });
    open.update({ name, section: made[name] });
    fill(place, made[name].element);
    saved.saveForReload("section", OPEN_SECTION, { name });
  };
  const choices = NAMES.map((name) => {
    const choice = textButton(
      (words) => words.learn.sections[name],
      () => enter(name),
      "grow",
    );
    return bind(withId(`learn-${name}`, choice), "ariaPressed", () =>
      String(open.state.name === name),
    );
  });
  const last = saved.tab.read("section", OPEN_SECTION)?.name;
  enter(NAMES.find((name) => name === last) ?? "lesson");

  const screen = createScreen(() => open.state.section?.view(), div("row", ...choices), place);
  return { ...screen, shared: () => open.state.section?.shared?.() };
}
