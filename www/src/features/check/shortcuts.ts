// Ctrl+Enter and Ctrl+S, anywhere in the tab.

import { letterOf } from "../../ui/shortcuts.ts";

interface Actions {
  check(): unknown;
  save(): unknown;
}

export function listenToShortcuts(isOpen: () => boolean, { check, save }: Actions): void {
  const listen = (event: KeyboardEvent) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
    if (!isShortcut || !isOpen() || document.querySelector("dialog[open]")) return;
    const action = event.key === "Enter" ? check : letterOf(event) === "s" && save;
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) action();
  };
  // Before the editor, which would insert a line.
  addEventListener("keydown", listen, { capture: true });
}
