// Takes one file, several or a folder, from a picker or a drop.

import { h } from "../../ui/dom.ts";
import { toast } from "../../ui/notices.ts";
import { currentWords } from "../../ui/preferences.ts";
import { onFileDrop } from "../../ui/transfer.ts";
import { guessLanguage } from "./languages.ts";

export interface ChosenFile {
  /** With the folders above it, from the one that was chosen. */
  path: string;
  file: File;
}

type Taker = (files: ChosenFile[], isFolder: boolean) => unknown;

const NOT_SOLUTIONS = /^(\..*|node_modules|target|venv|__pycache__)$/;

/** A folder also holds inputs, notes and other people's libraries. */
const isSolution = (path: string) =>
  guessLanguage("", path) !== undefined &&
  !path
    .split("/")
    .slice(1)
    .some((name) => NOT_SOLUTIONS.test(name));

export function createPicker(id: string, isFolder: boolean, take: Taker): HTMLInputElement {
  const props = { id, type: "file", hidden: true, multiple: true, webkitdirectory: isFolder };
  const picker = h("input", props);
  picker.onchange = () => {
    const files = [...(picker.files ?? [])].map((file) => ({
      path: file.webkitRelativePath || file.name,
      file,
    }));
    // Otherwise the same file, since edited, could not be opened again.
    picker.value = "";
    if (isFolder)
      take(
        files.filter(({ path }) => isSolution(path)),
        true,
      );
    else if (files.length > 0) take(files, false);
  };
  return picker;
}

export function acceptFiles(zone: HTMLElement, take: Taker): void {
  onFileDrop(zone, async ({ items }) => {
    // The items are there only until the event is over.
    const dropped = [...items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
    const files: ChosenFile[] = [];
    try {
      for (const [entry, file] of dropped) {
        if (entry?.isDirectory) files.push(...(await solutionsIn(entry)));
        else if (file) files.push({ path: file.name, file });
      }
    } catch (error) {
      return toast(currentWords().failed(String(error)));
    }
    take(
      files,
      dropped.some(([entry]) => entry?.isDirectory),
    );
  });
}

async function solutionsIn(entry: FileSystemEntry): Promise<ChosenFile[]> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    const read = (entry as FileSystemFileEntry).file.bind(entry);
    return isSolution(path) ? [{ path, file: await new Promise<File>(read) }] : [];
  }
  const [reader, found] = [(entry as FileSystemDirectoryEntry).createReader(), [] as ChosenFile[]];
  // Entries come in batches, and the last is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (batch.length === 0) return found;
    for (const child of batch.filter(({ name }) => !NOT_SOLUTIONS.test(name)))
      found.push(...(await solutionsIn(child)));
  }
}
