// The editor: paint or type a board, change its casts, and download it.

import "./edit.css";
import { askIfOld } from "../../board/changes.ts";
import type { ToolContext } from "../../board/screen.ts";
import type { Game } from "../../engine/game.ts";
import { div, h } from "../../ui/dom.ts";
import { caption, type Phrase, say, textButton } from "../../ui/labels.ts";
import { toast } from "../../ui/notices.ts";
import { download } from "../../ui/transfer.ts";
import { createBrushes } from "./brush.ts";
import { createCastEditor } from "./cast-editor.ts";
import { createLineField, createLineNote, problemWith } from "./line-field.ts";
import { createSizeField } from "./size-field.ts";
import { TypedLine } from "./typed-line.ts";
import { toolWords } from "./words.ts";

const labelled = (phrase: Phrase, field: HTMLElement) =>
  h("label", { className: "field" }, caption(phrase), field);
const heading = (phrase: Phrase) => h("h3", {}, say(phrase));

export function createTool(context: ToolContext): HTMLElement {
  const { workspace } = context.view;
  const line = new TypedLine(workspace, context.saved);
  const lineField = createLineField(line);
  const downloader = (extension: string, content: (game: Game) => string) =>
    textButton(
      () => toolWords().download(extension),
      () => {
        const problem = problemWith(line);
        if (problem) {
          toast(toolWords().notDownloaded(problem));
          return lineField.focus();
        }
        askIfOld(workspace, () => download(`blizzard${extension}`, content(workspace.state.game)));
      },
    );
  return div(
    "stack",
    createBrushes(context),
    div(
      "row",
      labelled(() => "N", createSizeField(line)),
      div(
        "grow",
        labelled(() => toolWords().line, lineField),
      ),
    ),
    createLineNote(line),
    heading((words) => words.casts.title),
    createCastEditor(workspace),
    div(
      "row",
      downloader(".in", (game) => game.text),
      downloader(".out", (game) => `${game.finalScore}\n`),
    ),
  );
}
