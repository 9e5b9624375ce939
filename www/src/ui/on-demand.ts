// Parts of the page that are fetched when they are first opened.

import { button, fill, h } from "./dom.ts";
import { state } from "./store.ts";

/** Gives a function that fills `place` the first time it is called. */
export function onDemand(place: HTMLElement, create: () => Promise<HTMLElement>): () => void {
  let isAsked = false;
  return async () => {
    if (isAsked) return;
    isAsked = true;
    fill(place, h("p", { className: "caption" }, state.words.loading));
    try {
      fill(place, await create());
    } catch (error) {
      // A browser remembers a failed import until the page is loaded again.
      const reload = button("link", () => location.reload(), state.words.reload);
      fill(
        place,
        h(
          "p",
          { className: "note bad", role: "alert" },
          `${state.words.failed(String(error))} `,
          reload,
        ),
      );
    }
  };
}
