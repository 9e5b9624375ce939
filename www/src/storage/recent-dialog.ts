// The button and the dialog that bring a replaced text back.

import { button, div, h, icon } from "../ui/dom.ts";
import { type Phrase, say } from "../ui/labels.ts";
import { openDialog, toast } from "../ui/notices.ts";
import { currentWords, preferences } from "../ui/preferences.ts";
import { onChange } from "../ui/store.ts";
import { LARGE_TEXT, RECENT_SIZES, type RecentEntry, type RecentList } from "./recent.ts";

const PREVIEW_LINES = 3;

interface Options<Item> {
  title: Phrase;
  list: RecentList<Item & { text: string }>;
  showing: () => string;
  restore: (item: Item) => void;
}

export function createRecentButton<Item extends { text: string }>(
  options: Options<Item>,
): HTMLButtonElement {
  onChange(
    () => [options.list.refusals.state.count],
    () => toast(currentWords().recent.tooLong),
  );
  const label = say((words) => words.recent.title);
  return button("chip", () => openList(options), icon("recent"), label);
}

function openList<Item extends { text: string }>({
  title,
  list,
  showing,
  restore,
}: Options<Item>): void {
  const { words, language } = preferences.state;
  const entries = list.list().filter(({ item }) => item.text !== showing());
  const choice = ({ item, time }: RecentEntry<Item>) => {
    const lines = item.text.trim().split("\n");
    const when = new Date(time).toLocaleString(language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const choose = () => {
      dialog.close();
      restore(item);
    };
    const entry = button(
      "recent",
      choose,
      h(
        "code",
        {},
        lines
          .slice(0, PREVIEW_LINES)
          .map((line) => line.slice(0, 80))
          .join("\n"),
      ),
      h("span", { className: "caption" }, `${when}\n${words.recent.lines(lines.length)}`),
    );
    entry.dataset.recent = "";
    return entry;
  };
  const own = entries.filter(({ isOwn }) => isOwn);
  const others = entries.filter(({ isOwn }) => !isOwn);
  const dialog = openDialog(
    title(words),
    entries.length === 0 && h("p", {}, words.recent.none),
    own.length > 0 && div("stack", ...own.map(choice)),
    others.length > 0 && div("stack", h("h3", {}, words.recent.others), ...others.map(choice)),
    h(
      "p",
      { className: "caption" },
      words.recent.size(RECENT_SIZES.own, RECENT_SIZES.other, LARGE_TEXT),
    ),
  );
}
