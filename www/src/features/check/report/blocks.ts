// Draws the judge's blocks, each kind with one function.

import "./blocks.css";
import type { Block, Input, Playback, Rules, Tone } from "../../../../pkg/internal_tools.js";
import { addressWith, shareLink } from "../../../board/share.ts";
import { sideBySide } from "../../../board/side-by-side.ts";
import { button, type Child, div, h } from "../../../ui/dom.ts";
import { currentWords } from "../../../ui/preferences.ts";
import { tabWords, translate } from "../words.ts";
import { copyable, prose, quoted, rankBadge } from "./boxes.ts";

/** What the blocks need of the tab round them. A shared verdict has no tab. */
export interface Surroundings {
  showOnBoard?(input: Input, position?: number): void;
  showSample?(rules: Rules, index: number): void;
  showInGallery?(query: string): void;
  showLine?(number: number): void;
  replaceCode?(text: string): void;
  playerFor?(playback: Playback): Child;
}

type BlockOf<Kind> = Extract<Block, { kind: Kind }>;
type Drawer<Drawn> = (block: Drawn, surroundings: Surroundings) => Child;

export const TONE_CLASSES: Record<Tone, string> = {
  plain: "",
  caption: "caption",
  headline: "headline",
  note: "note",
  good: "note good",
  warning: "note warning",
  bad: "note bad",
};

const DRAWERS: { [Kind in Block["kind"]]: Drawer<BlockOf<Kind>> } = {
  heading,
  note,
  finding,
  adaptation,
  quote,
  code,
  answers,
  link,
  divergence,
  playback: ({ playback }, { playerFor }) => playerFor?.(playback),
};

export function drawBlocks(blocks: Block[], surroundings: Surroundings = {}): Child[] {
  return blocks.map((block) => (DRAWERS[block.kind] as Drawer<Block>)(block, surroundings));
}

function heading({ text, tone }: BlockOf<"heading">): Child {
  return h("h3", { className: TONE_CLASSES[tone] }, translate(text));
}

function note({ text, tone, id }: BlockOf<"note">): Child {
  return h("p", { className: TONE_CLASSES[tone], ...(id && { id }) }, ...prose(translate(text)));
}

function finding(block: BlockOf<"finding">, { showInGallery }: Surroundings): Child {
  const { id, lead, what, look, isInGallery } = block;
  const query = `?learn=mistake-${id}`;
  const example = h("a", { href: query }, tabWords().check.inGallery);
  if (showInGallery)
    example.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      showInGallery(query);
    };
  const name = h("b", {}, ...prose(translate(what)));
  const element = h(
    "p",
    { className: "finding" },
    translate(lead),
    name,
    " ",
    ...prose(translate(look)),
    " ",
    isInGallery && example,
  );
  element.dataset.finding = id;
  return element;
}

function adaptation({ id, text }: BlockOf<"adaptation">): Child {
  const element = h("p", { className: TONE_CLASSES.warning }, ...prose(translate(text)));
  element.dataset.adaptation = id;
  return element;
}

function quote({ label, text }: BlockOf<"quote">): Child {
  return quoted(text, translate(label));
}

/** Beside the editor, a quoted line shrinks to its rank and number, which lead to it. */
function code({ lines }: BlockOf<"code">, { showLine }: Surroundings): Child {
  const likeliestFirst = lines.toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  const items = likeliestFirst.map(({ number, text, rank, values }) => {
    const label = tabWords().comparison.line(number);
    const place = button(
      "quiet",
      () => showLine?.(number),
      rank !== undefined && rankBadge(rank),
      " ",
      label,
    );
    const source = div(
      "source",
      h("code", {}, text.trim()),
      values !== "" && div("values", values),
    );
    return h("li", {}, place, source);
  });
  const className = `quoted-code ${lines[0]?.rank === undefined ? "" : "ranked"}`;
  return lines.length > 0 && h("ul", { className, ariaLabel: tabWords().check.marked }, ...items);
}

function answers({ label, input, answers }: BlockOf<"answers">): Child {
  const boxes = answers.map(({ id, label, value }) =>
    div("answer", div("caption", translate(label)), h("b", id ? { id } : {}, translate(value))),
  );
  if (input === undefined) return div("answers", ...boxes);
  const title = translate(label);
  const box = copyable(input, title);
  const content = boxes.length > 0 ? div("counterexample", box, div("stack", ...boxes)) : box;
  return div("stack", h("h3", {}, title), content);
}

function link({ label, input, shares }: BlockOf<"link">, { showOnBoard }: Surroundings): Child {
  const { fragment } = input;
  const share = (address: string) =>
    shareLink(address, h("p", {}, currentWords().share.withVerdict));
  return div(
    "row",
    label && button("", () => showOnBoard?.(input), translate(label)),
    shares &&
      fragment &&
      button("", () => share(addressWith(fragment)), tabWords().check.shareVerdict),
  );
}

function divergence(block: BlockOf<"divergence">, { showOnBoard }: Surroundings): Child {
  const { title, input, position, boards } = block;
  const side = (index: 0 | 1) => ({ ...boards[index], title: translate(boards[index].title) });
  return div(
    "stack",
    div(
      "row",
      h("h3", { className: "grow" }, translate(title)),
      button("", () => showOnBoard?.(input, position), tabWords().check.showOnBoard),
    ),
    sideBySide(input.size, side(0), side(1)),
  );
}
