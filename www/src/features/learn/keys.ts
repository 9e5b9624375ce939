// A section without a board view takes the keys that would play the board.

const isIn = ({ target }: Event, selector: string) =>
  target instanceof Element && target.closest(selector) !== null;

export const isFreeKey = (event: KeyboardEvent): boolean =>
  !event.altKey && !isIn(event, "select, pre") && !document.querySelector("dialog[open]");

export const isFreeSpace = (event: KeyboardEvent): boolean =>
  event.code === "Space" && !isIn(event, "button, summary");
