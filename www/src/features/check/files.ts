// Takes one file, several or a folder, from a picker or a drop.

import { h } from "../../ui/dom.ts";
import { onFileDrop, readText } from "../../ui/transfer.ts";
import { guessLanguage } from "./languages.ts";

export interface ChosenFile {
  /** With the folders above it, from the one that was chosen. */
  path: string;
  /** Missing for a file or a subfolder that could not be opened. */
  file?: File;
}

type Taker = (files: ChosenFile[], isFolder: boolean) => unknown;

const NOT_SOLUTIONS = /^(\..*|node_modules|target|venv|__pycache__)$/;
/** This much of a text file shows whether it holds code. */
const SNIFFED_BYTES = 64 << 10;

/** A folder also holds inputs, notes and other people's libraries. */
async function mayBeSolution({ path, file }: ChosenFile): Promise<boolean> {
  const namesBelow = path.split("/").slice(1);
  if (namesBelow.some((name) => NOT_SOLUTIONS.test(name))) return false;
  if (!/\.txt$/i.test(path)) return !file || guessLanguage("", path) !== undefined;
  const text = file && (await readText(file.slice(0, SNIFFED_BYTES)));
  return text === undefined || guessLanguage(text) !== undefined;
}

async function solutionsAmong(files: ChosenFile[]): Promise<ChosenFile[]> {
  const isWanted = await Promise.all(files.map(mayBeSolution));
  return files.filter((_, index) => isWanted[index]);
}

export function createPicker(id: string, isFolder: boolean, take: Taker): HTMLInputElement {
  const props = { id, type: "file", hidden: true, multiple: true, webkitdirectory: isFolder };
  const picker = h("input", props);
  picker.onchange = async () => {
    const files = [...(picker.files ?? [])].map((file) => ({
      path: file.webkitRelativePath || file.name,
      file,
    }));
    // Otherwise the same file, since edited, could not be opened again.
    picker.value = "";
    if (isFolder) take(await solutionsAmong(files), true);
    else if (files.length > 0) take(files, false);
  };
  return picker;
}

export function acceptFiles(zone: HTMLElement, take: Taker): void {
  onFileDrop(zone, async ({ items }) => {
    // The items are there only until the event is over.
    const dropped = [...items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
    const files: ChosenFile[] = [];
    for (const [entry, file] of dropped) {
      if (entry?.isDirectory) files.push(...(await solutionsAmong(await filesIn(entry))));
      else if (file) files.push({ path: file.name, file });
    }
    const isFolder = dropped.some(([entry]) => entry?.isDirectory);
    take(files, isFolder);
  });
}

async function filesIn(entry: FileSystemEntry): Promise<ChosenFile[]> {
  const path = entry.fullPath.slice(1);
  const found: ChosenFile[] = [];
  try {
    if (entry.isFile) {
      const file = await new Promise<File>((entry as FileSystemFileEntry).file.bind(entry));
      return [{ path, file }];
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // Entries come in batches, and the last is empty.
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
      if (batch.length === 0) return found;
      for (const child of batch.filter(({ name }) => !NOT_SOLUTIONS.test(name)))
        found.push(...(await filesIn(child)));
    }
  } catch {
    return [...found, { path }];
  }
}
