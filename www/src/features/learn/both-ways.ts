// One line exploded both ways, wave by wave: all runs at once, and one run at a time.

import type { BoardSnapshot } from "../../../pkg/internal_tools.js";
import { withJudge } from "../../engine/judge.ts";
import { button, div, fill, h, icon, marble } from "../../ui/dom.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { currentWords } from "../../ui/preferences.ts";
import { Store, subscribe } from "../../ui/store.ts";
import { isFreeKey, isFreeSpace } from "./keys.ts";
import { inputOf, type Step } from "./steps.ts";
import { tabWords } from "./words.ts";

/** The style sheet takes a second to burst and roll. */
const WAVE_MS = 1600;

interface Wave {
  /** The marbles that are left, by their places in the first line. */
  left: number[];
  score: number;
}

/** The line after the first slide, and what is left of it after each explosion. */
function wavesOf(phases: BoardSnapshot[]): { line: number[]; waves: Wave[] } {
  const line = phases[1]?.cells ?? [];
  let left = line.map((_, index) => index);
  const waves = [{ left, score: 0 }];
  for (const { cells, score } of phases.filter(({ kind }) => kind === "explode")) {
    left = left.filter((_, place) => cells[place]);
    waves.push({ left, score });
  }
  return { line, waves };
}

function createLine(line: number[]) {
  const marbles = line.map(marble);
  const caption = h("figcaption");
  const row = h("div", { className: "rolling", role: "img" }, ...marbles);
  row.style.setProperty("--marbles", String(line.length));
  const show = (title: string, { left }: Wave, other: Wave) => {
    caption.textContent = title;
    row.ariaLabel = left.map((index) => line[index]).join(" ");
    for (const [index, element] of marbles.entries()) {
      const place = left.indexOf(index);
      if (place >= 0) element.style.setProperty("--place", String(place));
      element.classList.toggle("exploded", place < 0);
      element.classList.toggle("ringed", place >= 0 && !other.left.includes(index));
    }
  };
  return { figure: h("figure", {}, caption, row), show };
}

/** It follows the language until `signal` aborts. */
export function createBothWays(
  step: Step,
  onLoad: () => void,
  onEnd: () => void,
  signal: AbortSignal,
): HTMLElement {
  const place = div("stack");
  const input = inputOf(step);
  onDemand(place, async () => {
    const both = await withJudge(
      (judge) => Promise.all([judge.phases(input, false), judge.phases(input, true)]),
      signal,
    );
    const right = wavesOf(both[0]);
    const wrong = wavesOf(both[1]);
    const together = createLine(right.line);
    const singly = createLine(wrong.line);
    const last = Math.max(right.waves.length, wrong.waves.length) - 1;
    const shown = new Store({ wave: 0, isPlaying: false });
    let timer: ReturnType<typeof setTimeout> | undefined;

    const advance = (plays: boolean) => {
      clearTimeout(timer);
      const wave = (shown.state.wave + 1) % (last + 1);
      shown.update({ wave, isPlaying: plays && wave < last });
      if (wave === last) onEnd();
      else if (plays) timer = setTimeout(advance, WAVE_MS, true);
    };
    const play = button("round primary", () => {
      if (!shown.state.isPlaying) return advance(true);
      clearTimeout(timer);
      shown.update({ isPlaying: false });
    });
    const next = button("", () => advance(false));
    const legend = h("span", { className: "caption" });
    const render = () => {
      const words = tabWords();
      const { wave, isPlaying } = shown.state;
      const at = ({ waves }: typeof right) => waves[Math.min(wave, waves.length - 1)] as Wave;
      together.show(words.together(at(right).score), at(right), at(wrong));
      singly.show(words.singly(at(wrong).score), at(wrong), at(right));
      const action = isPlaying ? "pause" : "play";
      fill(play, icon(action)).ariaLabel = currentWords().transport[action];
      next.textContent = wave === last ? words.again : words.nextExplosion;
      legend.textContent = words.ringed;
    };
    signal.addEventListener(
      "abort",
      subscribe(() => [shown.state, currentWords()], render),
    );
    signal.addEventListener("abort", () => clearTimeout(timer));
    const onKey = (event: KeyboardEvent) => {
      const control = isFreeSpace(event) ? play : event.code === "ArrowRight" && next;
      if (!control || !isFreeKey(event) || !place.offsetParent) return;
      event.preventDefault();
      control.click();
    };
    document.addEventListener("keydown", onKey, { signal });
    requestAnimationFrame(onLoad);
    return div("stack both-ways", together.figure, singly.figure, div("row", play, next, legend));
  })();
  return place;
}
