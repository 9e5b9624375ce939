// The Learn tab. Each of its sections has a board of its own.

import "./learn.css";
import { createScreen, type Screen, type TabContext } from "../../board/screen.ts";
import { div, fill, withId } from "../../ui/dom.ts";
import { bind, textButton } from "../../ui/labels.ts";
import { Store, subscribe } from "../../ui/store.ts";
import { sample } from "../../workspace/reading.ts";
import { Workspace } from "../../workspace/workspace.ts";
import { createChallenge } from "./challenge.ts";
import { createLesson } from "./lesson.ts";
import { createMethods } from "./methods.ts";
import { createProblem } from "./problem.ts";
import type { Section } from "./section.ts";
import { tabWords } from "./words.ts";

const SECTIONS = {
  problem: createProblem,
  lesson: createLesson,
  methods: createMethods,
  challenge: createChallenge,
};
type Name = keyof typeof SECTIONS;
const NAMES = Object.keys(SECTIONS) as Name[];

const OPEN_SECTION = { version: 1, defaults: { name: "problem" } };

export function createTab({ saved, isOpen, request }: TabContext): Screen {
  const made: Partial<Record<Name, Section>> = {};
  const open = new Store<{ name?: Name; section?: Section }>({});
  const place = div("card");

  const enter = (name: Name) => {
    made[name] ??= SECTIONS[name]({
      saved,
      isOpen: () => isOpen() && open.state.name === name,
      goTo(next) {
        enter(next);
        choices[NAMES.indexOf(next)]?.focus();
      },
    });
    open.update({ name, section: made[name] });
    fill(place, made[name].element);
    saved.saveForReload("section", OPEN_SECTION, { name });
  };
  const choices = NAMES.map((name) => {
    const choice = textButton(
      () => tabWords().sections[name],
      () => enter(name),
      "grow",
    );
    return bind(withId(`learn-${name}`, choice), "ariaPressed", () =>
      String(open.state.name === name),
    );
  });
  const last = saved.tab.read("section", OPEN_SECTION)?.name;
  enter(NAMES.find((name) => name === last) ?? "problem");
  subscribe(
    () => [request.state.link],
    () => {
      const { link } = request.state;
      if (!link) return;
      const query = new URLSearchParams(link.query);
      const named = NAMES.find((name) => name === query.get("learn"));
      enter(query.has("challenge") ? "challenge" : (named ?? "lesson"));
      open.state.section?.follow?.(link);
      request.update({ link: undefined });
    },
  );

  const screen = createScreen(
    () => open.state.section?.view(),
    div("row sections", ...choices),
    place,
  );
  // A section without a board of its own is linked to by its name.
  const byName = new Workspace(
    { source: sample(0) },
    { query: () => ["learn", open.state.name ?? ""] },
  );
  return {
    ...screen,
    shared: () => open.state.section?.shared?.() ?? screen.view()?.workspace ?? byName,
  };
}
