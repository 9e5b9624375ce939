// The marked lines in the editor, with their ranks in the gutter and their values under them.

import { type Range, RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter, WidgetType } from "@codemirror/view";
import { h } from "../../../ui/dom.ts";
import { rankBadge } from "../report/boxes.ts";

export interface Marks {
  /** The likeliest first. An error's line has no rank. Empty `values` keep their row. */
  lines: { number: number; rank?: number; values?: string }[];
  /** The line that the comparison is at. */
  running?: number;
}

class Rank extends GutterMarker {
  constructor(private readonly rank: number) {
    super();
  }

  override toDOM(): Node {
    return rankBadge(this.rank);
  }
}

class Values extends WidgetType {
  constructor(
    private readonly text: string,
    private readonly shade: string,
  ) {
    super();
  }

  override eq(other: Values): boolean {
    return other.text === this.text && other.shade === this.shade;
  }

  override get estimatedHeight(): number {
    return 20;
  }

  toDOM(): HTMLElement {
    return h("div", { className: `cm-values${this.shade}` }, this.text);
  }
}

function draw({ lines, running }: Marks, doc: Text) {
  const lineAt = (number: number) => doc.line(Math.min(number, doc.lines));
  const decorations: Range<Decoration>[] = [];
  const ranks: Range<GutterMarker>[] = [];
  for (const { number, rank, values } of lines) {
    const { from, to, text } = lineAt(number);
    const shade = rank && rank > 1 ? " cm-lesser" : "";
    decorations.push(Decoration.line({ class: `cm-faulty${shade}` }).range(from));
    if (rank) ranks.push(new Rank(rank).range(from));
    if (values === undefined) continue;
    const widget = new Values(text.replace(/\S.*/, "") + values, shade);
    decorations.push(Decoration.widget({ widget, block: true, side: 1 }).range(to));
  }
  if (running)
    decorations.push(Decoration.line({ class: "cm-running" }).range(lineAt(running).from));
  return { decorations: Decoration.set(decorations, true), ranks: RangeSet.of(ranks, true) };
}

export const setMarks = StateEffect.define<Marks>();

export const markedLines = StateField.define<ReturnType<typeof draw>>({
  create: ({ doc }) => draw({ lines: [] }, doc),
  update(old, { effects, docChanged, newDoc }) {
    const marks = effects.find((it) => it.is(setMarks))?.value;
    return marks || docChanged ? draw(marks ?? { lines: [] }, newDoc) : old;
  },
  provide: (field) => [
    EditorView.decorations.from(field, (drawn) => drawn.decorations),
    gutter({ class: "cm-ranks", markers: (view) => view.state.field(field).ranks }),
  ],
});
