// A short lesson on the live board: one idea a step, each with something to try.

import { type Cast, compose } from "../../engine/game.ts";
import { button, div, fill, h } from "../../ui/dom.ts";
import { type State, state, update, watch } from "../../ui/store.ts";
import { play } from "../../workspace/playback.ts";
import { createBothWays } from "./both-ways.ts";
import { type Section, showBorrowed } from "./section.ts";

interface Step {
  id: "spiral" | "blizzard" | "slide" | "waves" | "transform" | "overflow";
  size: number;
  line: string;
  casts: Cast[];
  position: number;
  isDone?: (now: State) => boolean;
}

const MIXED = "122133211231332112";
const COLLIDING = "112221311122211122111311221121122112211122213111";
const isAtEnd = ({ game, position }: State) => game.end > 0 && position === game.end;
const up = (distance: number): Cast[] => [{ direction: "up", distance }];

const STEPS: Step[] = [
  {
    id: "spiral",
    size: 5,
    line: MIXED,
    casts: [],
    position: 0,
    isDone: ({ pointed }) => pointed?.index === 9,
  },
  {
    id: "blizzard",
    size: 5,
    line: MIXED,
    casts: [],
    position: 0,
    isDone: ({ game, position }) => position >= 1 && game.outline.casts.at(-1)?.distance === 2,
  },
  {
    id: "slide",
    size: 5,
    line: MIXED,
    casts: [{ direction: "down", distance: 2 }],
    position: 1,
    isDone: ({ position }) => position >= 2,
  },
  {
    id: "waves",
    size: 7,
    line: COLLIDING,
    casts: up(3),
    position: 2,
  },
  { id: "transform", size: 5, line: "222133", casts: up(1), position: 2, isDone: isAtEnd },
  { id: "overflow", size: 5, line: "123121321231213212", casts: [], position: 0, isDone: isAtEnd },
];

function onward(): void {
  const methods = document.getElementById("learn-methods");
  methods?.click();
  methods?.focus();
}

export function createLesson(): Section {
  const element = div("stack");
  let [index, isOpen, isDone] = [0, false, false];
  const current = () => STEPS[index] as Step;
  const [title, text, task] = [h("h2"), h("p"), h("p", { id: "task", role: "status" })];
  const [back, next] = [
    button("", () => enter(index - 1)),
    button("primary", () => (index + 1 < STEPS.length ? enter(index + 1) : onward())),
  ];

  const render = () => {
    const [words, step] = [state.words.learn, current()];
    const told = words.steps[step.id];
    title.textContent = `${index + 1} / ${STEPS.length} · ${told.title}`;
    text.textContent = told.text;
    task.className = `note ${isDone ? "good" : "warning"}`;
    task.textContent = isDone ? `✓ ${told.done}` : `${words.tryIt} ${told.task}`;
    Object.assign(back, { textContent: words.back, disabled: index === 0 });
    next.textContent = index + 1 < STEPS.length ? words.next : words.sections.methods;
  };

  const finish = () => {
    isDone = true;
    render();
  };

  const enter = (chosen: number) => {
    [index, isOpen] = [chosen, false];
    const { id, size, line, casts, position } = current();
    const input = compose(size, "boj", line, casts);
    showBorrowed(input, position);
    update({ showsNumbers: id === "blizzard" });
    [isOpen, isDone] = [true, false];
    fill(slot, id === "waves" && createBothWays(input, finish));
    render();
  };

  const slot = div("stack");
  fill(element, title, text, task, slot, div("row", div("grow", back), next));
  watch((now) => [now.words], render);
  watch(
    (now) => [isOpen && current().isDone?.(now)],
    () => isOpen && current().isDone?.(state) && finish(),
  );
  // This step is about the blizzard alone, so a cast stops before its slide.
  watch(
    (now) => [now.target],
    () => {
      const { game, position, target, past } = state;
      const stop = game.positionAfter(game.outline.casts.length - 1) + 1;
      const isFreshCast = past.length > 0 && position === stop - 1;
      if (isOpen && current().id === "blizzard" && isFreshCast && target > stop)
        play(position, stop);
    },
  );

  return {
    element,
    enter: () => enter(index),
    leave() {
      isOpen = false;
    },
  };
}
