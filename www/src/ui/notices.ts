// Short messages and dialogs above the page.

import { button, type Child, div, fill, h, icon } from "./dom.ts";
import { currentWords } from "./preferences.ts";
import { onChange } from "./store.ts";

const TOAST_MS = 5000;

export const toasts = h("div", { className: "toasts", role: "status" });
let hiding: ReturnType<typeof setTimeout> | undefined;

// A message cannot follow the language, so it goes.
onChange(
  () => [currentWords()],
  () => fill(toasts),
);

export function toast(message: string, action?: HTMLElement): void {
  fill(toasts, div("toast", message, action && " ", action));
  clearTimeout(hiding);
  hiding = setTimeout(() => fill(toasts), action ? 4 * TOAST_MS : TOAST_MS);
}

export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const dialog = h("dialog", { ariaLabel: title });
  const close = button("round", () => dialog.close(), icon("close"));
  close.ariaLabel = currentWords().close;
  fill(
    dialog,
    div("dialog-body", div("row", h("h2", { className: "grow" }, title), close), ...content),
  );
  dialog.onclose = () => dialog.remove();
  // The body fills the dialog, so only the backdrop can be this target. Closing before the click
  // would hand a tap to the control beneath, and a drag out of the dialog ends in a click too.
  let isPressOutside = false;
  dialog.onpointerdown = ({ target }) => {
    isPressOutside = target === dialog;
  };
  dialog.onclick = ({ target }) => {
    if (isPressOutside && target === dialog) dialog.close();
  };
  document.body.appendChild(dialog).showModal();
  return dialog;
}
