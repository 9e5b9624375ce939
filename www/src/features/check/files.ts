// Takes one file, several or a folder, from a picker or a drop.

import { h } from "../../ui/dom.ts";
import { onFileDrop, readText } from "../../ui/transfer.ts";
import { guessLanguage } from "./languages.ts";

export interface ChosenFile {
  /** With the folders above it, from the one that was chosen. */
  path: string;
  /** Missing for a file or a subfolder that could not be opened. */
  file?: File;
  /** Reads the file again after a save. Not every browser has these. */
  handle?: FileSystemFileHandle;
}

declare global {
  interface Window {
    showOpenFilePicker?(options: { multiple: boolean }): Promise<FileSystemFileHandle[]>;
  }
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
  }
}

type Taker = (files: ChosenFile[], isFolder: boolean) => unknown;

/** No solution is this long. */
export const MOST_SOLUTION_BYTES = 1 << 20;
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

/** Asks for files with their handles, and where the browser gives none, through `picker`. */
export async function chooseFiles(picker: HTMLInputElement, take: Taker): Promise<void> {
  let handles: FileSystemFileHandle[] | undefined;
  try {
    handles = await window.showOpenFilePicker?.({ multiple: true });
  } catch (error) {
    // Anything but the user's Cancel is a refusal, as inside another site's frame.
    if ((error as Error).name === "AbortError") return;
  }
  if (!handles) return picker.click();
  const files = handles.map(async (handle) => ({
    path: handle.name,
    file: await handle.getFile().catch(() => undefined),
    handle,
  }));
  take(await Promise.all(files), false);
}

async function handleOf(item: DataTransferItem): Promise<FileSystemFileHandle | undefined> {
  const handle = isSecureContext && (await item.getAsFileSystemHandle?.().catch(() => null));
  return handle && handle.kind === "file" ? (handle as FileSystemFileHandle) : undefined;
}

export function acceptFiles(zone: HTMLElement, take: Taker): void {
  onFileDrop(zone, async ({ items }) => {
    // The items are there only until the event is over.
    const dropped = [...items].map(
      (item) => [item.webkitGetAsEntry(), item.getAsFile(), handleOf(item)] as const,
    );
    const files: ChosenFile[] = [];
    for (const [entry, file, handle] of dropped) {
      if (entry?.isDirectory) files.push(...(await solutionsAmong(await filesIn(entry))));
      else if (file) files.push({ path: file.name, file, handle: await handle });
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
