// Every text on both Recent lists, as the files of one ZIP archive.

import { downloadZip } from "client-zip";
import type { SavedItem } from "./formats.ts";
import type { Recent } from "./recent.ts";
import type { SavedWork } from "./saved-work.ts";

const EXTENSIONS: Record<string, string> = {
  python: "py",
  cpp: "cpp",
  c: "c",
  java: "java",
  javascript: "js",
};
/** File systems take names of 255 bytes, and a Hangul syllable takes three. */
const LONGEST_NAME = 70;

async function filesOf<Item extends SavedItem>(
  recent: Recent<Item>,
  extension: (item: Item) => string,
) {
  const revisions = (await recent.list()).reverse();
  const items = await recent.items(revisions.map(({ key }) => key));
  return revisions.flatMap(({ key, name, usedAt }, index) => {
    const item = items.get(key);
    if (!item) return [];
    // The number keeps the names apart, and sorts them by time.
    const number = String(index + 1).padStart(String(revisions.length).length, "0");
    const plainName = name.replace(/[^\p{L}\p{N}._-]+/gu, "-").slice(-LONGEST_NAME);
    const ending = plainName.includes(".") ? "" : `.${extension(item)}`;
    const path = `${recent.name}/${number}${plainName && "-"}${plainName}${ending}`;
    return [{ name: path, lastModified: new Date(usedAt), input: item.text }];
  });
}

export async function archiveOf({ input, solution }: SavedWork): Promise<Blob> {
  const inputs = await filesOf(input.recent, () => "txt");
  const solutions = await filesOf(solution.recent, ({ language }) => EXTENSIONS[language] ?? "txt");
  return downloadZip([...inputs, ...solutions]).blob();
}
