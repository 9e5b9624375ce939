// Edits, reorders and deletes casts, a page at a time. The rows are made once and refilled, since
// a control that is replaced between a press and its release loses the click.

import { showingErrors } from "../../board/changes.ts";
import { type Cast, DIRECTIONS, type Direction } from "../../engine/game.ts";
import { button, div, h, icon, withId } from "../../ui/dom.ts";
import { bind, iconButton, named, options, say } from "../../ui/labels.ts";
import { toast } from "../../ui/notices.ts";
import { Store, subscribe } from "../../ui/store.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { edit } from "./edits.ts";
import { toolWords } from "./words.ts";

const PAGE = 6;

export function createCastEditor(workspace: Workspace): HTMLElement {
  const page = new Store({ wanted: 0 });
  const casts = () => workspace.state.game.outline.casts;
  const first = () =>
    Math.floor(Math.max(0, Math.min(page.state.wanted, casts().length - 1)) / PAGE) * PAGE;
  const change = (changed: Cast[], showing: number, burst?: unknown) =>
    showingErrors(
      () => edit(workspace, { casts: changed }, burst) && page.update({ wanted: showing }),
    );
  /** The keyboard follows a cast that has moved, or else goes to a control that is still there. */
  const focus = (control: HTMLButtonElement | undefined) =>
    (control?.offsetParent && !control.disabled ? control : add).focus();

  const createRow = (offset: number) => {
    const index = () => first() + offset;
    const direction = h(
      "select",
      {},
      ...options(DIRECTIONS, (_words, name) => toolWords().directions[name]),
    );
    const distance = h("input", { type: "number", min: "0", required: true });
    let burst = {};
    const apply = () => {
      const cast = { direction: direction.value as Direction, distance: distance.valueAsNumber };
      change(casts().with(index(), cast), index(), burst);
    };
    let onEntering = "";
    distance.onfocus = direction.onfocus = () => {
      [burst, onEntering] = [{}, distance.value];
    };
    distance.oninput = () => distance.validity.valid && apply();
    distance.onblur = () => {
      if (distance.validationMessage) {
        toast(`${distance.ariaLabel}: ${distance.validationMessage}`);
        // Typing 12 has passed through 1, which nobody asked for.
        distance.value = onEntering;
        if (casts()[index()]?.distance !== distance.valueAsNumber) apply();
      }
      show();
    };
    distance.onkeydown = ({ key }) => void (key === "Enter" && distance.reportValidity());
    direction.onchange = () => distance.reportValidity() && apply();

    const mover = (name: "earlier" | "later", by: number) => {
      const move = () => {
        const from = index();
        const to = index() + by;
        change(
          casts()
            .toSpliced(from, 1)
            .toSpliced(to, 0, casts()[from] as Cast),
          to,
        );
        focus(rows[to % PAGE]?.[name]);
      };
      const control = iconButton(
        by < 0 ? "up" : "down",
        () => toolWords()[name](index() + 1),
        move,
      );
      return bind(control, "disabled", () => casts()[index() + by] === undefined);
    };
    const earlier = mover("earlier", -1);
    const later = mover("later", 1);
    const remove = iconButton(
      "close",
      () => toolWords().remove(index() + 1),
      () => {
        change(casts().toSpliced(index(), 1), index());
        focus(remove);
      },
    );
    const element = div(
      "row",
      h(
        "span",
        { className: "caption grow" },
        say(() => String(index() + 1)),
      ),
      named(direction, () => toolWords().direction(index() + 1), false),
      named(distance, () => toolWords().distance(index() + 1), false),
      earlier,
      later,
      remove,
    );

    const show = () => {
      const cast = casts()[index()];
      element.hidden = !cast;
      if (!cast) return;
      distance.max = String(workspace.state.game.size >> 1);
      if (distance.valueAsNumber !== cast.distance) distance.valueAsNumber = cast.distance;
      // Distance 0 is stored without a direction, and may be only a step on the way to another.
      if (cast.distance > 0 || document.activeElement !== distance)
        direction.value = cast.direction;
      for (const [name, control] of Object.entries({
        direction,
        distance,
        earlier,
        later,
        delete: remove,
      }))
        control.id = `${name}-${index()}`;
    };
    subscribe(() => [casts(), first()], show);
    return { element, earlier, later };
  };
  const rows = Array.from({ length: PAGE }, (_, offset) => createRow(offset));

  const append = () => change([...casts(), { direction: "up", distance: 1 }], casts().length);
  const add = withId(
    "add-cast",
    button(
      "",
      append,
      icon("plus"),
      say(() => toolWords().addCast),
    ),
  );
  const pager = (name: "earlierCasts" | "laterCasts", by: number) => {
    const turn = () => {
      page.update({ wanted: first() + by });
      focus(control);
    };
    const control = iconButton(by < 0 ? "back" : "forward", () => toolWords()[name], turn);
    bind(control, "hidden", () => casts().length <= PAGE);
    return bind(control, "disabled", () => casts()[first() + by] === undefined);
  };
  return div(
    "stack cast-editor",
    ...rows.map(({ element }) => element),
    div("row", div("grow", add), pager("earlierCasts", -PAGE), pager("laterCasts", PAGE)),
  );
}
