// Edits, reorders and deletes casts, a page at a time.

import { type Cast, DIRECTIONS, type Direction } from "../../engine/game.ts";
import { button, div, fill, h, type IconName, icon, option } from "../../ui/dom.ts";
import { state, watch } from "../../ui/store.ts";
import { reporting } from "../../workspace/workspace.ts";
import { edit } from "./edits.ts";

const PAGE = 6;

export function createCastEditor(): HTMLElement {
  const place = div("stack cast-editor");
  let first = 0;

  /** Rows are made anew, so the focus is handed to the control that takes the old one's place. */
  const change = (casts: Cast[], showing: number, focus: string) => {
    first = Math.floor(Math.max(0, Math.min(showing, casts.length - 1)) / PAGE) * PAGE;
    if (casts === state.game.outline.casts) render();
    else reporting(() => edit({ casts }));
    (
      place.querySelector<HTMLElement>(`#${focus}:enabled`) ?? place.querySelector("#add-cast")
    )?.focus();
  };
  const control = (
    id: string,
    name: IconName,
    label: string,
    disabled: boolean,
    onclick: () => void,
  ) =>
    Object.assign(button("round", onclick, icon(name)), {
      id,
      ariaLabel: label,
      title: label,
      disabled,
    });

  const row = (cast: Cast, index: number) => {
    const [{ casts }, words] = [state.game.outline, state.words.make];
    const direction = h(
      "select",
      { id: `direction-${index}`, ariaLabel: words.direction(index + 1) },
      ...DIRECTIONS.map((it) => option(it, words.directions[it])),
    );
    const distance = h("input", {
      id: `distance-${index}`,
      type: "number",
      min: "0",
      max: String(state.game.size >> 1),
      required: true,
      ariaLabel: words.distance(index + 1),
    });
    [direction.value, distance.valueAsNumber] = [cast.direction, cast.distance];
    for (const field of [direction, distance]) {
      field.onchange = () => {
        if (!distance.reportValidity()) return;
        change(
          casts.with(index, {
            direction: direction.value as Direction,
            distance: distance.valueAsNumber,
          }),
          index,
          field.id,
        );
      };
    }
    const moveTo = (to: number, focus: string) =>
      change(casts.toSpliced(index, 1).toSpliced(to, 0, cast), to, `${focus}-${to}`);
    return div(
      "row",
      h("span", { className: "caption grow" }, String(index + 1)),
      direction,
      distance,
      control(`earlier-${index}`, "up", words.earlier(index + 1), index === 0, () =>
        moveTo(index - 1, "earlier"),
      ),
      control(`later-${index}`, "down", words.later(index + 1), index === casts.length - 1, () =>
        moveTo(index + 1, "later"),
      ),
      control(`delete-${index}`, "close", words.remove(index + 1), false, () =>
        change(casts.toSpliced(index, 1), index, `delete-${index}`),
      ),
    );
  };

  const render = () => {
    const [{ casts }, words] = [state.game.outline, state.words.make];
    if (first >= casts.length) first = 0;
    const add = button(
      "",
      () => change([...casts, { direction: "up", distance: 1 }], casts.length, "add-cast"),
      icon("plus"),
      words.addCast,
    );
    const pages = [
      control("earlier-page", "back", words.earlierCasts, first === 0, () =>
        change(casts, first - PAGE, "earlier-page"),
      ),
      control("later-page", "forward", words.laterCasts, first + PAGE >= casts.length, () =>
        change(casts, first + PAGE, "later-page"),
      ),
    ];
    const rows = casts.slice(first, first + PAGE).map((cast, offset) => row(cast, first + offset));
    fill(
      place,
      ...rows,
      div(
        "row",
        div("grow", Object.assign(add, { id: "add-cast" })),
        ...(casts.length > PAGE ? pages : []),
      ),
    );
  };
  watch(({ game, words }) => [game, words], render);
  return place;
}
