// Saves a figure and shows it too, since KakaoTalk's browser ignores downloads.

import { type Child, fill, h } from "../../ui/dom.ts";
import { preferences } from "../../ui/preferences.ts";
import { onChange } from "../../ui/store.ts";
import { download } from "../../ui/transfer.ts";
import { toolWords } from "./words.ts";

/** A browser inside an app cannot save a picture from a `blob:` address. */
const dataAddress = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

export class SavedFigure {
  readonly element = h("figure", { className: "saved-figure", hidden: true });

  constructor() {
    // The words in a picture cannot follow the language, so it goes.
    onChange(
      () => [preferences.state.language],
      () => Object.assign(fill(this.element), { hidden: true }),
    );
  }

  async save(file: Blob, name: string, alt: string, ...more: Child[]): Promise<void> {
    download(name, file, file.type);
    const image = h("img", { src: await dataAddress(file), alt });
    await image.decode();
    const help = h("span", { className: "caption" }, toolWords().ifNotSaved);
    fill(this.element, ...more, image, h("figcaption", {}, h("code", {}, name), help));
    this.element.hidden = false;
    const behavior = preferences.state.prefersReducedMotion ? "instant" : "smooth";
    this.element.scrollIntoView({ block: "nearest", behavior });
  }

  async savePng(canvas: HTMLCanvasElement, name: string, alt: string): Promise<void> {
    const file = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!file) throw new Error(`${canvas.width}×${canvas.height} PNG`);
    await this.save(file, `${name}.png`, alt);
  }
}
