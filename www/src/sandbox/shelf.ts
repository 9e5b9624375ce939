// Keeps fetched runtimes in the browser's cache, for later visits and for working offline.
// Where that is blocked or full, they are simply fetched again.

const SHELF = "marble-blizzard/runtimes";

async function withShelf<T>(use: (shelf: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await use(await caches.open(SHELF));
  } catch {
    return undefined;
  }
}

export const takeFromShelf = (path: string) =>
  withShelf(async (shelf) => (await shelf.match(path))?.blob());

export const putOnShelf = (path: string, file: Blob) =>
  withShelf((shelf) => shelf.put(path, new Response(file)));

/** Says which of `paths` are kept, and drops the versions that an earlier release used. */
export function takeStock(paths: string[]): Promise<string[] | undefined> {
  const home = new URL("runtimes/", location.href).href;
  return withShelf(async (shelf) => {
    const addresses = (await shelf.keys())
      .map(({ url }) => url)
      .filter((url) => url.startsWith(home));
    const isCurrent = (url: string) => paths.some((path) => url.endsWith(path));
    await Promise.all(addresses.filter((url) => !isCurrent(url)).map((url) => shelf.delete(url)));
    return paths.filter((path) => addresses.some((url) => url.endsWith(path)));
  });
}
