// Versioned JSON records in one of the browser's storage areas. See docs/formats.md.

import { Store } from "../ui/store.ts";

const PREFIX = "marble-blizzard/";
/** No browser stores this many characters, and turning them into JSON would be a long task. */
const BEYOND_ANY_QUOTA = 6_000_000;

const charactersIn = (value: unknown): number =>
  typeof value === "string"
    ? value.length
    : Object.values(value ?? {}).reduce((sum: number, field) => sum + charactersIn(field), 0);

/** A kind of record. A field that is missing, or has another type, reads as its default. */
export interface Format<Fields extends object> {
  version: number;
  defaults: Fields;
}

function fitted<Value>(saved: unknown, fallback: Value): Value {
  if (typeof saved !== typeof fallback || saved === null) return fallback;
  if (typeof fallback !== "object" || Array.isArray(fallback)) return saved as Value;
  const fields = Object.entries(fallback as object).map(([key, field]) => [
    key,
    fitted((saved as Record<string, unknown>)[key], field),
  ]);
  return Object.fromEntries(fields);
}

function parse<Fields extends object>(
  json: string | undefined,
  { version, defaults }: Format<Fields>,
): Fields | undefined {
  try {
    const saved = JSON.parse(json ?? "null");
    return saved?.version === version ? fitted(saved, defaults) : undefined;
  } catch {
    return undefined;
  }
}

export class Records {
  readonly status = new Store({ hasUnsaved: false });
  /** What the browser refused. It can still be read until the page closes. */
  readonly #unsaved = new Map<string, { fields: object; retry: () => void }>();
  #isRetrying = false;

  /** `area` is a function because, with site data blocked, even naming `localStorage` throws. */
  constructor(private readonly area: () => Storage) {}

  read<Fields extends object>(name: string, format: Format<Fields>): Fields | undefined {
    const unsaved = this.#unsaved.get(name);
    return unsaved ? (unsaved.fields as Fields) : this.readStored(name, format);
  }

  /** What the browser holds, which another tab may have written. */
  readStored<Fields extends object>(name: string, format: Format<Fields>): Fields | undefined {
    return parse(this.#json(name), format);
  }

  /** Says whether the browser took it. If not, `retry` is called when there may be room. */
  write<Fields extends object>(
    name: string,
    format: Format<Fields>,
    fields: Fields,
    retry = (): unknown => this.write(name, format, fields),
  ): boolean {
    const isSaved = this.writeStored(name, format, fields);
    if (isSaved) {
      this.#unsaved.delete(name);
      this.retry();
    } else this.postpone(name, format, fields, retry);
    return isSaved;
  }

  /** Says whether the browser took it, and does nothing more if not. */
  writeStored<Fields extends object>(
    name: string,
    format: Format<Fields>,
    fields: Fields,
  ): boolean {
    if (charactersIn(fields) >= BEYOND_ANY_QUOTA) return false;
    const json = JSON.stringify({ version: format.version, ...fields });
    const isSaved = this.#attempt((area) => {
      area.setItem(PREFIX + name, json);
      return true;
    });
    return isSaved === true;
  }

  /** Holds a record back as if the browser had refused it. */
  postpone<Fields extends object>(
    name: string,
    format: Format<Fields>,
    fields: Fields,
    retry: () => unknown,
  ): void {
    this.#unsaved.set(name, { fields: fitted(fields, format.defaults), retry });
    this.#report();
  }

  /** Gives a function that removes a record, unless another tab has changed it by then. */
  removerOf(name: string): () => void {
    const json = this.#json(name);
    return () => this.#json(name) === json && this.removeStored(name);
  }

  /** Removes only what the browser holds, and keeps what it refused. */
  removeStored(name: string): void {
    this.#attempt((area) => area.removeItem(PREFIX + name));
  }

  remove(name: string): void {
    this.removeStored(name);
    this.#unsaved.delete(name);
    this.#report();
  }

  namesIn(folder: string): string[] {
    return this.names.filter((name) => name.startsWith(`${folder}/`));
  }

  get names(): string[] {
    const keys = this.#attempt((area) =>
      Array.from({ length: area.length }, (_, at) => area.key(at)),
    );
    const stored = (keys ?? []).flatMap((key) =>
      key?.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [],
    );
    return [...new Set([...stored, ...this.#unsaved.keys()])];
  }

  retry(): void {
    if (this.#isRetrying) return;
    this.#isRetrying = true;
    for (const { retry } of [...this.#unsaved.values()]) retry();
    this.#isRetrying = false;
    this.#report();
  }

  #json(name: string): string | undefined {
    return this.#attempt((area) => area.getItem(PREFIX + name) ?? undefined);
  }

  #report(): void {
    this.status.update({ hasUnsaved: this.#unsaved.size > 0 });
  }

  #attempt<Result>(use: (area: Storage) => Result): Result | undefined {
    try {
      return use(this.area());
    } catch {
      return undefined;
    }
  }
}

export const uniqueName = (): string => Math.random().toString(36).slice(2, 12);
