// One entry of the Recent dialog: a text with its edited forms, and the button that deletes them.

import { Game, readGame } from "../engine/game.ts";
import { button, div, fill, h } from "../ui/dom.ts";
import { currentWords, preferences } from "../ui/preferences.ts";
import { words as en, type RecentWords } from "../words/en-recent.ts";
import { words as ko } from "../words/ko-recent.ts";
import { asRules, type SavedInput, type SavedItem } from "./formats.ts";
import type { Entry } from "./recent-entries.ts";
import type { Revision } from "./revision.ts";
import type { SavedText } from "./saved-text.ts";

/** In characters. Playing a longer input for its score would hold up the list. */
const LONGEST_SCORED = 20_000;

export interface EntryOptions<Item extends SavedItem> {
  text: SavedText<Item>;
  restore: (item: Item) => void;
  verdictName?: (verdict: string) => string | undefined;
  /** Also called when a deletion is undone. */
  onDelete: (keys: string[], isDeleted: boolean) => void;
  report: (error: unknown) => void;
}

export const recentWords = (): RecentWords => ({ en, ko })[preferences.state.language];

function scoreOf({ text, rules, caseIndex }: SavedInput): string {
  const game = readGame(text, asRules(rules), caseIndex);
  if (!(game instanceof Game)) return recentWords().hasError;
  const score = recentWords().score(game.size, game.outline.casts.length, game.finalScore);
  game.board.free();
  return score;
}

/** Making a format takes far longer than using it. */
const timeFormats: Record<string, Intl.DateTimeFormat> = {};

function formatTime(time: number): string {
  const { language } = preferences.state;
  timeFormats[language] ??= new Intl.DateTimeFormat(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return timeFormats[language].format(time);
}

async function createChoice<Item extends SavedItem>(
  { key, name, parent, preview, lines, characters, verdict, usedAt }: Revision,
  { text: { recent }, restore, verdictName, report }: EntryOptions<Item>,
): Promise<HTMLElement> {
  const words = recentWords();
  const read = async () => (await recent.items([key])).get(key);
  const input = recent.name === "inputs" && characters <= LONGEST_SCORED && (await read());
  const result = input ? scoreOf(input as SavedItem as SavedInput) : verdictName?.(verdict);
  const choose = async () => {
    const item = await read();
    if (item) restore(item);
    else fill(choice, h("span", { className: "caption" }, words.gone));
  };
  const facts = [parent && words.edited, result, words.size(lines, characters), formatTime(usedAt)];
  const choice = button(
    "recent",
    () => choose().catch(report),
    name !== "" && h("b", {}, name),
    h("code", {}, preview),
    h("span", { className: "caption" }, facts.filter(Boolean).join(" · ")),
  );
  choice.dataset.recent = "";
  return choice;
}

export async function createEntry<Item extends SavedItem>(
  { main, earlier }: Entry,
  options: EntryOptions<Item>,
): Promise<HTMLElement> {
  const { text, onDelete, report } = options;
  const words = recentWords();
  const revisions = [...main, ...earlier];
  const keys = revisions.map(({ key }) => key);
  const title = main[0]?.name || (main[0]?.preview.split("\n")[0] ?? "");
  const choicesFor = (some: Revision[]) => Promise.all(some.map((it) => createChoice(it, options)));

  const fold = h("details", {}, h("summary", {}, words.earlier(earlier.length)));
  fold.addEventListener("toggle", async () => fold.append(...(await choicesFor(earlier))), {
    once: true,
  });
  const choices = div("recent-choices", ...(await choicesFor(main)), earlier.length > 0 && fold);

  const deleteEntry = async () => {
    const items = await text.recent.items(keys);
    const undo = () => {
      for (const revision of revisions) {
        const item = items.get(revision.key);
        if (item) text.recent.add(item, { ...revision, draft: "" });
      }
      onDelete(keys, false);
      fill(element, choices, remove);
      remove.focus();
    };
    await text.delete(keys);
    onDelete(keys, true);
    const undoButton = button("", undo, currentWords().input.undo);
    fill(
      element,
      h("p", { className: "caption", role: "status" }, words.deleted(title)),
      undoButton,
    );
    undoButton.focus();
  };
  const remove = button("quiet", () => deleteEntry().catch(report), words.delete);
  remove.ariaLabel = words.deleteOne(title);
  const element = h("li", {}, choices, remove);
  return element;
}
