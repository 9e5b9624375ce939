// The Learn tab. Each of its sections has a board of its own.

import "./learn.css";
import { createScreen, type Screen, type TabContext } from "../../board/screen.ts";
import { div, fill, withId } from "../../ui/dom.ts";
import { bind, textButton } from "../../ui/labels.ts";
import { Store, subscribe } from "../../ui/store.ts";
import { sample } from "../../workspace/reading.ts";
import { Workspace } from "../../workspace/workspace.ts";
import { createChallenge } from "./challenge.ts";
import { createGallery, MISTAKE_PREFIX } from "./gallery.ts";
import { createLesson } from "./lesson.ts";
import { createMethods } from "./methods.ts";
import { createProblem } from "./problem.ts";
import type { Section } from "./section.ts";
import { tabWords } from "./words.ts";

const SECTIONS = {
  problem: createProblem,
  lesson: createLesson,
  methods: createMethods,
  mistakes: createGallery,
  challenge: createChallenge,
};
type Name = keyof typeof SECTIONS;
const NAMES = Object.keys(SECTIONS) as Name[];

const OPEN_SECTION = { version: 1, defaults: { name: "problem" } };

export function createTab(context: TabContext): Screen {
  const { saved, isOpen, request } = context;
  const made: Partial<Record<Name, Section>> = {};
  const open = new Store<{ name?: Name; section?: Section }>({});
  const place = div("card");

  const enter = (name: Name) => {
    made[name] ??= SECTIONS[name]({
      ...context,
      isOpen: () => isOpen() && open.state.name === name,
      goTo(next) {
        enter(next);
        choices[NAMES.indexOf(next)]?.focus();
      },
    });
    open.update({ name, section: made[name] });
    fill(place, made[name].element).parentElement?.scrollTo(0, 0);
    saved.saveForReload("section", OPEN_SECTION, { name });
  };
  const choices = NAMES.map((name) => {
    const choice = textButton(
      () => tabWords().sections[name],
      () => enter(name),
    );
    return bind(withId(`learn-${name}`, choice), "ariaPressed", () =>
      String(open.state.name === name),
    );
  });
  subscribe(
    () => [request.state.link],
    () => {
      const { link } = request.state;
      if (!link) return;
      const query = new URLSearchParams(link.query);
      const page = query.get("learn");
      const parent = page?.startsWith(MISTAKE_PREFIX) ? "mistakes" : "lesson";
      enter(query.has("challenge") ? "challenge" : (NAMES.find((name) => name === page) ?? parent));
      open.state.section?.follow?.(link);
      request.update({ link: undefined });
    },
  );
  // Only without a link, since a section can download the judge.
  const last = saved.tab.read("section", OPEN_SECTION)?.name;
  if (!open.state.name) enter(NAMES.find((name) => name === last) ?? "problem");

  const screen = createScreen(() => open.state.section?.view(), place);
  // A section without a board of its own is linked to by its name.
  const byName = new Workspace(
    { source: sample(0) },
    { query: () => ["learn", open.state.name ?? ""] },
  );
  return {
    view: screen.view,
    // The sections' buttons stand above the screen, whose layout differs between them.
    element: div("learn", div("sections", ...choices), screen.element),
    shared: () => open.state.section?.shared?.() ?? screen.view()?.workspace ?? byName,
  };
}
