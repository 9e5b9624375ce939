// Exports: pictures, animations, text, and what a blog needs.

import { describeFailure } from "../../ui/errors.ts";
import "./export.css";
import { askIfOld } from "../../board/changes.ts";
import type { ToolContext } from "../../board/screen.ts";
import { settle } from "../../board/share.ts";
import type { BoardView } from "../../board/view.ts";
import { Activity } from "../../ui/activity.ts";
import { type Child, div, h, option } from "../../ui/dom.ts";
import { bind, caption, named, textButton } from "../../ui/labels.ts";
import { toast } from "../../ui/notices.ts";
import { currentWords } from "../../ui/preferences.ts";
import { onChange, Store } from "../../ui/store.ts";
import { copy } from "../../ui/transfer.ts";
import { copyEmbed, markdownBox } from "./blog.ts";
import { mostFrames, recordGif, USUAL_WIDTH, WIDTHS } from "./gif.ts";
import { Poster } from "./poster.ts";
import { SavedFigure } from "./saved.ts";
import { drawSheet } from "./sheet.ts";
import { drawSpiral, LARGEST_SPIRAL } from "./spiral.ts";
import { castAt, fileName, momentName, type Stretch, stretchOf } from "./subjects.ts";
import { toolWords } from "./words.ts";

const PNG_WIDTH = 1080;

function saveMoment(view: BoardView, saved: SavedFigure) {
  const { game, position } = view.workspace.state;
  const poster = new Poster(view, PNG_WIDTH, view.display.state.camera);
  poster.draw(position);
  const name = fileName(game.size, momentName(game, position));
  return saved.savePng(poster.context.canvas, name, toolWords().ofBoard(game.size));
}

function saveSheet({ workspace, display }: BoardView, saved: SavedFigure) {
  const { game, position } = workspace.state;
  if (game.end === 0) return toast(toolWords().noCast);
  const cast = castAt(game, position);
  const sheet = drawSheet(game, cast, display.state.showsNumbers);
  return saved.savePng(
    sheet,
    fileName(game.size, `cast-${cast}-phases`),
    toolWords().ofSheet(cast),
  );
}

function saveSpiral({ workspace }: BoardView, saved: SavedFigure) {
  const whole = workspace.state.game.size;
  const size = Math.min(whole, LARGEST_SPIRAL);
  const alt = toolWords().ofSpiral(size, size < whole);
  return saved.savePng(drawSpiral(size), fileName(size, "cell-numbers"), alt);
}

function copyText({ workspace }: BoardView): Promise<void> {
  settle(workspace);
  const rows = workspace.state.game.grid(workspace.state.position);
  return copy(rows.map((row) => `${row.join(" ")}\n`).join(""));
}

export function createTool({ view }: ToolContext): HTMLElement {
  const { workspace, display } = view;
  const saved = new SavedFigure();
  const gif = new Store({ width: USUAL_WIDTH });
  const exporter = (
    name: "png" | "sheet" | "spiral" | "castGif" | "runGif" | "linkedGif" | "text" | "embed",
    action: (view: BoardView, saved: SavedFigure) => unknown,
  ) => {
    const run = async () => {
      try {
        await action(view, saved);
      } catch (error) {
        toast(describeFailure(error));
      }
    };
    return textButton(
      () => toolWords()[name],
      () => askIfOld(workspace, run),
    );
  };

  const record = async (stretch: Stretch, subject: string, alt: string, isLinked = false) => {
    const { game } = workspace.state;
    if (game.end === 0) return toast(toolWords().noCast);
    const name = fileName(game.size, `${subject}.gif`);
    const markdown = isLinked && markdownBox(game, stretch[0], name, alt);
    if (isLinked && !markdown) return toast(currentWords().share.tooLong);
    const show = (done: number, total: number) =>
      activity.show(() => toolWords()[total ? "drawing" : "encoding"], done, total);
    const file = await activity.run(
      () => toolWords().drawing,
      (signal) => recordGif(view, stretch, gif.state.width, signal, show),
    );
    if (file) await saved.save(file, name, alt, markdown);
  };
  const recordCast = (isLinked: boolean) => {
    const { game, position } = workspace.state;
    const cast = castAt(game, position);
    return record(stretchOf(game, cast), `cast-${cast}`, toolWords().ofCast(cast), isLinked);
  };
  const castGif = exporter("castGif", () => recordCast(false));
  const linkedGif = exporter("linkedGif", () => recordCast(true));
  const runGif = exporter("runGif", () =>
    record([0, workspace.state.game.end], "all-casts", toolWords().ofRun),
  );
  const activity = new Activity([castGif, linkedGif, runGif]);
  onChange(
    () => [workspace.state.game],
    () => activity.stop(),
  );

  const width = h("select", {}, ...WIDTHS.map((value) => option(value, `${value} px`)));
  width.value = String(gif.state.width);
  width.onchange = () => gif.update({ width: Number(width.value) });
  const numbers = textButton(
    () => toolWords().withNumbers,
    () => display.update({ showsNumbers: !display.state.showsNumbers }),
  );
  const group = (name: "pictures" | "animations" | "blog", choices: Child[], note?: Child) =>
    div(
      "stack",
      h(
        "b",
        {},
        caption(() => toolWords()[name]),
      ),
      div("row choices", ...choices),
      note,
    );

  return div(
    "stack exports",
    group("pictures", [
      exporter("png", saveMoment),
      exporter("sheet", saveSheet),
      exporter("spiral", saveSpiral),
    ]),
    group(
      "animations",
      [castGif, runGif, named(width, () => toolWords().size)],
      caption(() => toolWords().cap(mostFrames(gif.state.width))),
    ),
    group("blog", [exporter("embed", copyEmbed), linkedGif]),
    div(
      "row choices",
      exporter("text", copyText),
      bind(numbers, "ariaPressed", () => String(display.state.showsNumbers)),
    ),
    activity.element,
    saved.element,
  );
}
