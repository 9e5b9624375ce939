// What is pasted into a blog: an iframe, or where none is allowed, a GIF that links to its cast.

import { addressOf, addressWith, isOnThisComputer, settle } from "../../board/share.ts";
import type { BoardView } from "../../board/view.ts";
import type { Game } from "../../engine/game.ts";
import { button, div, h, icon } from "../../ui/dom.ts";
import { toast } from "../../ui/notices.ts";
import { currentWords } from "../../ui/preferences.ts";
import { copy } from "../../ui/transfer.ts";
import { toolWords } from "./words.ts";

export async function copyEmbed({ workspace, display }: BoardView): Promise<void> {
  settle(workspace);
  const link = addressOf(workspace);
  if (!link) return toast(currentWords().share.tooLong);
  const frame = h("iframe", {
    title: "Marble Blizzard",
    width: "420",
    height: "620",
    src: link.replace("#", display.state.showsNumbers ? "?embed&numbers#" : "?embed#"),
  });
  frame.style.cssText = "max-width: 100%; border: 0";
  await copy(frame.outerHTML);
  if (isOnThisComputer()) toast(toolWords().onlyHere);
}

/** The Markdown for a picture that links to `position`, unless the link would be too long. */
export function markdownBox(
  game: Game,
  position: number,
  name: string,
  alt: string,
): HTMLElement | undefined {
  const words = toolWords();
  const fragment = game.link(position);
  if (!fragment) return undefined;
  const value = `[![${alt}](${name})](${addressWith(fragment)})`;
  const field = h("input", { value, readOnly: true, className: "grow", ariaLabel: words.markdown });
  field.onfocus = () => field.select();
  return div(
    "stack",
    h("p", { className: "caption" }, words.markdownHelp),
    div(
      "row",
      field,
      button("primary", () => copy(value), icon("copy"), currentWords().copy),
    ),
    isOnThisComputer() && h("p", { className: "note warning" }, words.onlyHere),
  );
}
