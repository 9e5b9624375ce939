// Exports: pictures, text, and the code for an iframe.

import { askIfOld } from "../../board/changes.ts";
import type { ToolContext } from "../../board/screen.ts";
import { addressOf, isOnThisComputer } from "../../board/share.ts";
import type { BoardView } from "../../board/view.ts";
import { Activity } from "../../ui/activity.ts";
import { div, h } from "../../ui/dom.ts";
import { caption, textButton } from "../../ui/labels.ts";
import { toast } from "../../ui/notices.ts";
import { currentWords } from "../../ui/preferences.ts";
import { onChange } from "../../ui/store.ts";
import { copy, download } from "../../ui/transfer.ts";
import { MOST_FRAMES, recordGif } from "./gif.ts";
import { Poster } from "./poster.ts";

const PNG_WIDTH = 1080;

function savePng(view: BoardView): void {
  const poster = new Poster(view, PNG_WIDTH);
  poster.draw(view.workspace.state.position);
  poster.context.canvas.toBlob((blob) => blob && download("blizzard.png", blob, blob.type));
}

function copyText({ workspace }: BoardView): Promise<void> {
  const rows = workspace.state.game.grid(workspace.state.position);
  return copy(rows.map((row) => `${row.join(" ")}\n`).join(""));
}

async function copyEmbed({ workspace }: BoardView): Promise<void> {
  const link = addressOf(workspace);
  if (!link) return toast(currentWords().share.tooLong);
  const frame = h("iframe", {
    title: "Marble Blizzard",
    width: "420",
    height: "620",
    src: link.replace("#", "?embed#"),
  });
  frame.style.cssText = "max-width: 100%; border: 0";
  await copy(frame.outerHTML);
  if (isOnThisComputer()) toast(currentWords().export.embedOnlyHere);
}

export function createTool({ view }: ToolContext): HTMLElement {
  const { workspace } = view;
  const exporter = (
    name: "png" | "castGif" | "runGif" | "text" | "embed",
    action: (view: BoardView) => unknown,
  ) =>
    textButton(
      (words) => words.export[name],
      () => askIfOld(workspace, () => action(view)),
    );

  const record = async (from: number, to: number) => {
    if (from === to) return toast(currentWords().export.nothingToRecord);
    try {
      const show = (done: number, total: number) =>
        activity.show((words) => words.export[total ? "drawing" : "encoding"], done, total);
      const gif = await activity.run(
        (words) => words.export.drawing,
        (signal) => recordGif(view, from, to, signal, show),
      );
      if (gif) download("blizzard.gif", gif, "image/gif");
    } catch (error) {
      toast(currentWords().failed(String(error)));
    }
  };
  const recordCast = () => {
    const { game, position } = workspace.state;
    const turn = Math.max(1, game.turnAt(position));
    return record(game.positionAfter(turn - 1), game.positionAfter(turn));
  };
  const recorders = [
    exporter("castGif", recordCast),
    exporter("runGif", () => record(0, workspace.state.game.end)),
  ];
  const activity = new Activity(recorders);
  onChange(
    () => [workspace.state.game],
    () => activity.stop(),
  );

  return div(
    "stack",
    div("row", exporter("png", savePng), ...recorders),
    caption((words) => words.export.cap(MOST_FRAMES)),
    activity.element,
    div("row", exporter("text", copyText), exporter("embed", copyEmbed)),
  );
}
