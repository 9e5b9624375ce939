// Keeps a group's table for a reload and for the next visit. Its files go on the Recent list, and
// the table's record names them by their keys.

import type { SavedSolution } from "../../../storage/formats.ts";
import { isListed, keyOf } from "../../../storage/revision.ts";
import type { SavedWork } from "../../../storage/saved-work.ts";
import { onChange } from "../../../ui/store.ts";
import { guessLanguage } from "../languages.ts";
import type { Group, Row } from "./group.ts";
import { isVerdict, RESUMABLE, type Summary } from "./summary.ts";

interface SavedRow {
  path: string;
  /** Absent for a file that could not be read, and "" for a blank one, which Recent does not list. */
  key?: string;
  summary: Summary;
}

const TABLE = { version: 1, defaults: { rows: [] as SavedRow[] } };

const fileOf = ({ path, code = "" }: Row): SavedSolution => ({
  text: code,
  name: path,
  language: guessLanguage(code, path) ?? "other",
  origin: "user",
});

async function load(saved: SavedWork): Promise<Row[]> {
  // A reload brings back this tab's table, and a new tab opens the latest of any tab.
  const table = saved.tab.read("group", TABLE) ?? saved.shared.read("group", TABLE);
  const rows = table?.rows ?? [];
  if (rows.length === 0) return [];
  const files = await saved.solution.recent.items(rows.flatMap(({ key }) => key ?? []));
  return rows.map(({ path, key, summary }) => {
    const code = key && files.get(key)?.text;
    const isUnchecked = ["waiting", "checking", ...RESUMABLE].includes(summary.state);
    // The file may have been deleted from Recent since.
    const state = code === undefined ? "unreadable" : "stopped";
    return { path, code, summary: isUnchecked ? { state } : summary };
  });
}

export async function keepGroup(group: Group, saved: SavedWork): Promise<void> {
  const savedRows = new WeakMap<Row, SavedRow>();
  const toSaved = (row: Row): SavedRow => {
    const { path, code, summary } = row;
    const savedRow = savedRows.get(row) ?? { path, key: code?.trim() && keyOf(code), summary };
    savedRows.set(row, savedRow);
    return savedRow;
  };
  let restored: Row[] | undefined;
  onChange(
    () => [group.state.rows],
    () => {
      const { rows } = group.state;
      const changed = rows.filter((row) => !savedRows.has(row));
      const table = { rows: rows.map(toSaved) };
      saved.saveForReload("group", TABLE, table);
      if (rows === restored) return;
      saved.shared.write("group", TABLE, table);
      for (const row of changed) {
        const { state } = row.summary;
        const file = fileOf(row);
        if (isListed(file) && state !== "checking" && state !== "stopped")
          saved.solution.recent.add(file, { verdict: isVerdict(state) ? state : "" });
      }
    },
  );
  const { rows } = group.state;
  restored = await load(saved);
  // The user may have chosen other files meanwhile.
  if (group.state.rows === rows && restored.length > 0) group.update({ rows: restored });
}
