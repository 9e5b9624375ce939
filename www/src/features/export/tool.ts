// Exports: pictures, text, and the code for an iframe.

import { currentLink } from "../../app/address.ts";
import { isOnThisComputer } from "../../board/share.ts";
import { Activity } from "../../ui/activity.ts";
import { div, h } from "../../ui/dom.ts";
import { say, textButton } from "../../ui/labels.ts";
import { toast } from "../../ui/notices.ts";
import { state, watch } from "../../ui/store.ts";
import { copy, download } from "../../ui/transfer.ts";
import { MOST_FRAMES, recordGif } from "./gif.ts";
import { Poster } from "./poster.ts";

const PNG_WIDTH = 1080;

function savePng(): void {
  const poster = new Poster(state.game, PNG_WIDTH);
  poster.draw(state.position);
  poster.context.canvas.toBlob((blob) => blob && download("blizzard.png", blob, blob.type));
}

function copyText(): Promise<void> {
  return copy(
    state.game
      .grid(state.position)
      .map((row) => `${row.join(" ")}\n`)
      .join(""),
  );
}

async function copyEmbed(): Promise<void> {
  const link = currentLink();
  if (!link) return toast(state.words.share.tooLong);
  const frame = h("iframe", {
    title: "Marble Blizzard",
    width: "420",
    height: "620",
    src: link.replace("#", "?embed#"),
  });
  frame.style.cssText = "max-width: 100%; border: 0";
  await copy(frame.outerHTML);
  if (isOnThisComputer()) toast(state.words.show.embedOnlyHere);
}

export function createTool(): HTMLElement {
  const record = async (from: number, to: number) => {
    const { game, words } = state;
    if (from === to) return toast(words.show.nothingToRecord);
    try {
      const show = (done: number, total: number) =>
        activity.show(total ? words.show.drawing : words.show.encoding, done, total);
      const gif = await activity.run(words.show.drawing, (signal) =>
        recordGif(game, from, to, signal, show),
      );
      if (gif) download("blizzard.gif", gif, "image/gif");
    } catch (error) {
      toast(words.failed(String(error)));
    }
  };
  const recordCast = () => {
    const { game, position } = state;
    const turn = Math.max(1, game.turnAt(position));
    return record(game.positionAfter(turn - 1), game.positionAfter(turn));
  };
  const recorders = [
    textButton((words) => words.show.castGif, recordCast),
    textButton(
      (words) => words.show.runGif,
      () => record(0, state.game.end),
    ),
  ];
  const activity = new Activity(recorders);
  watch(
    (now) => [now.game],
    () => activity.stop(),
  );

  return div(
    "stack",
    div(
      "row",
      textButton((words) => words.show.png, savePng),
      ...recorders,
    ),
    h(
      "p",
      { className: "caption" },
      say((words) => words.show.cap(MOST_FRAMES)),
    ),
    activity.element,
    div(
      "row",
      textButton((words) => words.show.text, copyText),
      textButton((words) => words.show.embed, copyEmbed),
    ),
  );
}
