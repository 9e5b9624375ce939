// Text and files on their way into and out of the page.

import { h } from "./dom.ts";
import { openDialog, toast } from "./notices.ts";
import { currentWords } from "./preferences.ts";

/** Twice the engine's limit, since UTF-16 takes two bytes for each. It refuses the rest itself. */
const MOST_FILE_BYTES = 2 * 16 * 2 ** 20 + 2;

export function tryToCopy(text: string): Promise<boolean> {
  const writing = navigator.clipboard?.writeText(text) ?? Promise.reject();
  return writing.then(
    () => true,
    () => false,
  );
}

export async function copy(text: string): Promise<void> {
  const words = currentWords();
  if (await tryToCopy(text)) return toast(words.copied);
  const field = h("textarea", { value: text, readOnly: true, rows: 8, ariaLabel: words.copy });
  openDialog(words.copy, h("p", {}, words.copyRefused), field);
  field.focus();
  field.select();
}

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** As UTF-8, unless a byte-order mark says otherwise. Nothing if the file cannot be read. */
export function readText(file: Blob): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.error ? undefined : String(reader.result));
    reader.readAsText(file);
  });
}

export type FileTaker = (text: string, name: string) => void;

export async function readFile(file: File | undefined, take: FileTaker): Promise<void> {
  if (!file) return;
  if (file.size > MOST_FILE_BYTES) return toast(currentWords().input.fileTooLarge(file.name));
  const text = await readText(file);
  if (text !== undefined) take(text, file.name);
  else toast(currentWords().input.fileUnreadable(file.name));
}

export function filePicker(id: string, take: FileTaker): HTMLInputElement {
  const picker = h("input", { id, type: "file", hidden: true });
  picker.onchange = async () => {
    await readFile(picker.files?.[0], take);
    // Otherwise the same file, since edited, could not be opened again.
    picker.value = "";
  };
  return picker;
}

export const acceptDrops = (zone: HTMLElement, take: FileTaker): void =>
  onFileDrop(zone, ({ files }) => readFile(files[0], take));

export function onFileDrop(zone: HTMLElement, take: (dropped: DataTransfer) => unknown): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  zone.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  zone.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    take(event.dataTransfer as DataTransfer);
  });
}
