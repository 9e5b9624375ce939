// Draws an offered change: between the editor's lines, and in the report with a line on each side.

import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Hunk } from "../../../../pkg/internal_tools.js";
import { type Child, div, h } from "../../../ui/dom.ts";
import { fixWords } from "./words.ts";

const SIGNS = { removed: "−", added: "+", "": "" };

/** What differs in a line that is replaced by one other, in whole words and signs. */
function changedPart(line: string, other: string): [from: number, to: number] {
  const tokens = (text: string) => text.match(/[\p{L}\p{N}_]+|[<>=!+\-*/%]+|./gu) ?? [];
  const own = tokens(line);
  const others = tokens(other);
  const most = Math.min(own.length, others.length);
  let head = 0;
  while (head < most && own[head] === others[head]) head++;
  let tail = 0;
  while (head + tail < most && own.at(-1 - tail) === others.at(-1 - tail)) tail++;
  return [own.slice(0, head).join("").length, own.slice(0, own.length - tail).join("").length];
}

/** The lines of one side of a hunk, with what differs from the `others` marked. */
function marked(lines: string[], others: string[]): Child[][] {
  return lines.map((line, index) => {
    if (lines.length !== others.length) return [line];
    const [from, to] = changedPart(line, others[index] as string);
    return [line.slice(0, from), from < to && h("mark", {}, line.slice(from, to)), line.slice(to)];
  });
}

class AddedLines extends WidgetType {
  constructor(private readonly hunk: Hunk) {
    super();
  }

  override get estimatedHeight(): number {
    return 18 * this.hunk.added.length;
  }

  toDOM(): HTMLElement {
    const rows = marked(this.hunk.added, this.hunk.removed);
    return div("cm-added", ...rows.map((parts) => div("", ...parts)));
  }
}

function decorate(hunks: Hunk[], doc: Text): DecorationSet {
  const decorations: Range<Decoration>[] = [];
  const lineAt = (number: number) => doc.line(Math.min(number, doc.lines));
  for (const hunk of hunks) {
    const next = hunk.line + hunk.removed.length;
    for (let number = hunk.line; number < next; number++)
      decorations.push(Decoration.line({ class: "cm-removed" }).range(lineAt(number).from));
    const added = (side: number) =>
      Decoration.widget({ widget: new AddedLines(hunk), block: true, side });
    if (hunk.added.length > 0)
      decorations.push(next > 1 ? added(2).range(lineAt(next - 1).to) : added(-1).range(0));
  }
  return Decoration.set(decorations, true);
}

export const setHunks = StateEffect.define<Hunk[]>();

/** It only shows the change. The editor's text stays as it is, and any edit ends the showing. */
export const offeredChange = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, docChanged, newDoc }) {
    const hunks = effects.find((it) => it.is(setHunks))?.value;
    return hunks || docChanged ? decorate(hunks ?? [], newDoc) : old;
  },
  provide: (field) => [
    EditorView.decorations.from(field),
    EditorView.editorAttributes.from(field, ({ size }) => ({ class: size ? "cm-offering" : "" })),
  ],
});

export function quotedDifference(hunks: Hunk[], source: string): HTMLElement {
  const words = fixWords();
  const lines = source.split("\n");
  const row = (kind: "removed" | "added" | "", number: number | "", parts: Child[]) =>
    div(
      kind,
      h("span", { className: "number" }, String(number)),
      h("span", kind ? { role: "img", ariaLabel: words[kind] } : {}, SIGNS[kind]),
      h("code", {}, ...parts),
    );
  const ends = hunks.map((it) => it.line + it.removed.length);
  const context = (number: number) => [lines[number - 1] ?? ""].filter((it) => it.trim() !== "");
  const quotes = hunks.map((hunk, index) => {
    const next = ends[index] as number;
    const before = ends.includes(hunk.line - 1) ? [] : context(hunk.line - 1);
    return { ...hunk, next, before, after: context(next) };
  });
  // A phone has no room for the indentation that all the lines share.
  const all = quotes.flatMap((it) => [it.before, it.removed, it.added, it.after]).flat();
  const indent = Math.min(...all.filter(Boolean).map((it) => it.search(/\S/)));
  const cut = (texts: string[]) => texts.map((it) => it.slice(indent));
  const drawn = quotes.map(({ line, next, before, removed, added, after }) =>
    div(
      "hunk",
      ...cut(before).map((it) => row("", line - 1, [it])),
      ...marked(cut(removed), cut(added)).map((parts, at) => row("removed", line + at, parts)),
      ...marked(cut(added), cut(removed)).map((parts) => row("added", "", parts)),
      ...cut(after).map((it) => row("", next, [it])),
    ),
  );
  const props = { className: "difference", tabIndex: 0, role: "group" };
  return h("div", { ...props, ariaLabel: words.difference }, ...drawn);
}
