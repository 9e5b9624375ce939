// The row of the six steps, as tabs.

import "./steps.css";
import type { Step, StepDescription, StepState } from "../../../../pkg/internal_tools.js";
import { button, h } from "../../../ui/dom.ts";
import { tabWords, translate } from "../words.ts";

export const STATE_SIGNS: Record<StepState, string> = {
  right: "✓",
  wrong: "✗",
  missing: "…",
  unknown: "?",
};
const PANEL_ID = "step-panel";

export function stateMark(state: StepState, label: string): HTMLElement {
  const props = { className: `step-mark is-${state}`, role: "img", ariaLabel: label, title: label };
  return h("span", props, STATE_SIGNS[state]);
}

/** The earliest wrong step, or else the earliest that is not right. */
export function firstToShow(steps: StepDescription[]): StepDescription | undefined {
  const first = (state: StepState) => steps.find((step) => step.state === state);
  return first("wrong") ?? first("missing") ?? first("unknown") ?? steps[0];
}

export class StepTabs {
  readonly list = h("div", { className: "step-tabs", role: "tablist" });
  readonly panel = h("div", {
    id: PANEL_ID,
    className: "stack",
    role: "tabpanel",
    ariaLive: "off",
  });
  #tabs: HTMLButtonElement[] = [];

  constructor(private readonly choose: (step: Step) => void) {
    this.list.onkeydown = (event) => {
      const at = this.#tabs.indexOf(event.target as HTMLButtonElement);
      const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
      if (next === undefined || event.altKey) return;
      event.preventDefault();
      const tab = this.#tabs.at(next % this.#tabs.length);
      tab?.focus();
      tab?.click();
    };
  }

  /** The states of code that has changed since lose their colours and their data attributes. */
  show(steps: StepDescription[], isStale: boolean): void {
    this.list.ariaLabel = tabWords().check.stepList;
    this.list.classList.toggle("stale", isStale);
    this.#tabs = steps.map(({ id, name, state, label }) => {
      const tab = button(
        `is-${state}`,
        () => this.choose(id),
        stateMark(state, translate(label)),
        translate(name),
      );
      tab.id = `step-${id}`;
      tab.ariaLabel = `${translate(name)}: ${translate(label)}`;
      tab.setAttribute("role", "tab");
      tab.setAttribute("aria-controls", PANEL_ID);
      if (!isStale) Object.assign(tab.dataset, { step: id, state });
      return tab;
    });
    this.list.replaceChildren(...this.#tabs);
  }

  select(step: Step | undefined): void {
    const id = `step-${step}`;
    this.panel.setAttribute("aria-labelledby", id);
    for (const tab of this.#tabs) {
      tab.ariaSelected = String(tab.id === id);
      tab.tabIndex = tab.id === id ? 0 : -1;
    }
  }
}
