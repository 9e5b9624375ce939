// The known mistakes, from the judge's catalogue, each on its own small input.

import type { GalleryEntry, Sentence } from "../../../pkg/internal_tools.js";
import { share } from "../../board/share.ts";
import { sideBySide } from "../../board/side-by-side.ts";
import { withJudge } from "../../engine/judge.ts";
import { button, div, fill, h } from "../../ui/dom.ts";
import { say } from "../../ui/labels.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { currentWords, preferences } from "../../ui/preferences.ts";
import { Store, subscribe } from "../../ui/store.ts";
import { type Source, sample, sourceOf } from "../../workspace/reading.ts";
import { Workspace } from "../../workspace/workspace.ts";
import type { Section, SectionContext } from "./section.ts";
import { tabWords } from "./words.ts";

/** `?learn=mistake-stale-tail` opens the gallery at that mistake. */
export const MISTAKE_PREFIX = "mistake-";
const BOARD_WIDTH = 150;

const translate = (sentence: Sentence) => sentence[preferences.state.language];
const inputOf = ({ input }: GalleryEntry): Source => sourceOf(input.text, "generator", input.rules);

export function createGallery({ goToPlay }: SectionContext): Section {
  const gallery = new Store<{ entries: GalleryEntry[]; chosen?: { id: string } }>({ entries: [] });
  const query = (): [string, string] => {
    const { chosen } = gallery.state;
    return ["learn", chosen ? MISTAKE_PREFIX + chosen.id : "mistakes"];
  };
  const linked = new Workspace({ source: sample(0) }, { query });
  const list = div("gallery");

  const draw = (entry: GalleryEntry) => {
    const { id, what, look, input, answers, boards } = entry;
    const words = tabWords().gallery;
    const side = (index: 0 | 1) => ({ ...boards[index], title: translate(boards[index].title) });
    const link = h(
      "a",
      { className: "caption", href: `?learn=${MISTAKE_PREFIX}${id}` },
      words.link,
    );
    link.onclick = (event) => {
      event.preventDefault();
      gallery.update({ chosen: { id } });
      share(linked);
    };
    const element = h(
      "article",
      { className: "stack", tabIndex: -1 },
      h("h3", {}, translate(what)),
      h("p", { className: "caption" }, translate(look)),
      div(
        "witness",
        div(
          "stack",
          h("pre", {}, input.text.trimEnd()),
          input.rules !== "boj" &&
            h("p", { className: "caption" }, currentWords().rules[input.rules]),
          h("p", {}, words.answers(translate(answers[0]), translate(answers[1]))),
        ),
        sideBySide(input.size, side(0), side(1), BOARD_WIDTH),
      ),
      div(
        "row",
        button("", () => goToPlay(inputOf(entry)), words.watch),
        link,
        h("code", { className: "caption grow" }, id),
      ),
    );
    element.dataset.mistake = id;
    return element;
  };
  const markChosen = () => {
    const { entries, chosen } = gallery.state;
    const at = entries.findIndex(({ id }) => id === chosen?.id);
    for (const [index, element] of [...list.children].entries())
      element.ariaCurrent = String(index === at);
    return list.children[at] as HTMLElement | undefined;
  };
  subscribe(
    () => [gallery.state.entries, tabWords(), preferences.state.isDark],
    () => {
      fill(list, ...gallery.state.entries.map(draw));
      markChosen();
    },
  );
  subscribe(
    () => [gallery.state.entries, gallery.state.chosen],
    // By then the list is on the page.
    () =>
      requestAnimationFrame(() => {
        const element = markChosen();
        element?.scrollIntoView({ block: "nearest" });
        element?.focus({ preventScroll: true });
      }),
  );

  const place = div("stack");
  onDemand(place, async () => {
    gallery.update({ entries: await withJudge(async (judge) => judge.gallery()) });
    return list;
  })();
  return {
    element: div(
      "stack",
      h(
        "h2",
        {},
        say(() => tabWords().gallery.title),
      ),
      h(
        "p",
        {},
        say(() => tabWords().gallery.text),
      ),
      place,
    ),
    view: () => undefined,
    shared: () => linked,
    follow(link) {
      const id = new URLSearchParams(link.query).get("learn")?.split(MISTAKE_PREFIX)[1];
      gallery.update({ chosen: id ? { id } : undefined });
    },
  };
}
