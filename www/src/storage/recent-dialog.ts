// The dialog in which earlier texts are found, brought back, deleted and downloaded.

import { describeFailure } from "../ui/errors.ts";
import "./recent.css";
import { button, div, fill, h } from "../ui/dom.ts";
import { openDialog } from "../ui/notices.ts";
import { currentWords } from "../ui/preferences.ts";
import { subscribe } from "../ui/store.ts";
import { download } from "../ui/transfer.ts";
import { MOST_GENERATED } from "./database.ts";
import type { SavedItem } from "./formats.ts";
import { migrate } from "./migration.ts";
import { archiveOf } from "./recent-archive.ts";
import { entriesOf, searchable } from "./recent-entries.ts";
import { createEntry, type EntryOptions, recentWords } from "./recent-entry.ts";
import { keyOf, type Revision } from "./revision.ts";
import type { SavedText } from "./saved-text.ts";
import type { SavedWork } from "./saved-work.ts";

/** Entries are shown this many at a time. */
const PAGE = 100;

export interface RecentOptions<Item extends SavedItem> {
  saved: SavedWork;
  text: SavedText<Item>;
  /** The text that is open already, which the list leaves out. */
  showing: () => string;
  restore: (item: Item) => void;
  verdictName?: (verdict: string) => string | undefined;
}

export async function openRecent<Item extends SavedItem>(
  options: RecentOptions<Item>,
): Promise<void> {
  const { saved, text } = options;
  const { recent } = text;
  const words = recentWords();
  migrate(saved);
  await saved.catchUp();
  const showing = keyOf(options.showing());
  const revisions = await recent.list();
  const deleted = new Set<string>();

  const search = h("input", { type: "search", placeholder: words.search, ariaLabel: words.search });
  const count = h("p", { className: "caption", role: "status" });
  const list = h("ul", { className: "recent-list" });
  const failure = h("p", { className: "note bad", role: "alert", hidden: true });
  const report = (error: unknown) => {
    fill(failure, describeFailure(error)).hidden = false;
  };

  const entryOptions: EntryOptions<Item> = {
    text,
    verdictName: options.verdictName,
    report,
    restore(item) {
      dialog.close();
      options.restore(item);
    },
    onDelete(keys, isDeleted) {
      for (const key of keys) isDeleted ? deleted.add(key) : deleted.delete(key);
    },
  };

  /** Texts are read only for a search, and only once. */
  let texts: Promise<Map<string, string>> | undefined;
  const readTexts = async () => {
    const items = await recent.items(revisions.map(({ key }) => key));
    const pairs = revisions.map(
      ({ key, name }) => [key, searchable(`${name}\n${items.get(key)?.text ?? ""}`)] as const,
    );
    return new Map(pairs);
  };

  const more = button("", () => showMore(), words.more);
  let showMore = async () => {};
  const show = async () => {
    const { value } = search;
    const query = searchable(value.trim());
    if (query) texts ??= readTexts();
    const searched = query ? await texts : undefined;
    const isShown = ({ key }: Revision) =>
      key !== showing && !deleted.has(key) && (!searched || !!searched.get(key)?.includes(query));
    const entries = entriesOf(revisions, isShown);
    let shown = 0;
    const nextPage = async () => {
      const page = entries.slice(shown, shown + PAGE);
      shown += PAGE;
      return Promise.all(page.map((entry) => createEntry(entry, entryOptions)));
    };
    const first = await nextPage();
    // A later key has started a search of its own.
    if (search.value !== value) return;
    fill(list, ...first).scrollTop = 0;
    fill(count, query ? words.found(entries.length) : entries.length === 0 && words.none);
    const offerMore = () => shown < entries.length && list.append(h("li", {}, more));
    offerMore();
    showMore = async () => {
      const page = await nextPage();
      if (search.value !== value) return;
      more.parentElement?.remove();
      list.append(...page);
      page[0]?.querySelector("button")?.focus();
      offerMore();
    };
  };
  search.oninput = () => show().catch(report);
  await show();

  const downloadAll = async () =>
    download("marble-blizzard.zip", await archiveOf(saved), "application/zip");
  const rule = h("p", {});
  const dialog = openDialog(
    words.titles[recent.name],
    div(
      "row",
      search,
      button("", () => downloadAll().catch(report), words.download),
    ),
    failure,
    count,
    list,
    rule,
  );
  dialog.classList.add("recent-dialog");
  const unsubscribe = subscribe(
    () => [saved.hasUnsaved],
    () => {
      rule.className = saved.hasUnsaved ? "note bad" : "caption";
      fill(
        rule,
        saved.hasUnsaved ? currentWords().cannotSave : words.rules[recent.name](MOST_GENERATED),
      );
    },
  );
  dialog.addEventListener("close", unsubscribe);
}
