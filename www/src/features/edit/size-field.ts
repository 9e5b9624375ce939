// The field for N. It acts on each key: a change on leaving the field would move what the user is
// clicking on.

import { showingErrors } from "../../board/changes.ts";
import type { Game } from "../../engine/game.ts";
import { h } from "../../ui/dom.ts";
import { bind } from "../../ui/labels.ts";
import { toast } from "../../ui/notices.ts";
import { type Design, designOf, edit, resized } from "./edits.ts";
import { errorInLine, type TypedLine } from "./typed-line.ts";
import { toolWords } from "./words.ts";

/** Typing 31 passes through 3, which must cut nothing, so each key starts from the same design. */
interface Typing {
  from: Design;
  /** A typed line that the first board could not hold. */
  pending?: string;
  made?: Game;
  isCut?: boolean;
}

export function createSizeField(line: TypedLine): HTMLElement {
  const { workspace } = line;
  const field = h("input", {
    id: "make-size",
    type: "number",
    required: true,
    min: "3",
    max: "1001",
    step: "2",
  });
  let typing: Typing | undefined;

  /** A pending line outlasts `change`, which says whether it put that line on the board. */
  const keeping = (text: string | undefined, change: () => boolean) =>
    text === undefined ? change() : line.keep(() => ({ text, isOnBoard: change() }));

  const resize = (burst: Typing, size: number) => {
    const { from, pending } = burst;
    const fits = pending !== undefined && !errorInLine(pending, size);
    const design = resized(fits ? { ...from, line: "" } : from, size);
    keeping(pending, () => {
      if (!edit(workspace, fits ? { ...design, line: pending } : design, burst, fits)) return false;
      burst.made = workspace.state.game;
      burst.isCut = design.isCut;
      return fits;
    });
  };
  field.oninput = () => {
    if (!field.validity.valid) return;
    if (typing?.made !== workspace.state.game)
      typing = { from: designOf(workspace), pending: line.pending };
    const burst = typing;
    showingErrors(() => resize(burst, field.valueAsNumber));
  };
  field.onchange = () => {
    if (field.validationMessage) {
      toast(`N: ${field.validationMessage}`);
      // Typing 30 has passed through 3, which nobody asked for.
      if (typing?.made === workspace.state.game)
        keeping(typing.pending, () => {
          workspace.undo();
          return false;
        });
    } else if (typing?.isCut) toast(toolWords().cutDown);
  };
  field.onblur = () => {
    typing = undefined;
    field.valueAsNumber = workspace.state.game.size;
  };
  return bind(field, "valueAsNumber", () => workspace.state.game.size);
}
