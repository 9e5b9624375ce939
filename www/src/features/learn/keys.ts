// A section without a board view takes the keys that would play the board.

export const isFreeKey = (event: KeyboardEvent): boolean =>
  !event.altKey && !document.querySelector("dialog[open]");

export const isFreeSpace = (event: KeyboardEvent): boolean =>
  event.code === "Space" && !(event.target instanceof HTMLButtonElement);
