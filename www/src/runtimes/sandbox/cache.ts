// Keeps fetched runtimes in the browser's cache, for later visits and for working offline.
// Where that is blocked or full, they are simply fetched again.

const CACHE_NAME = "marble-blizzard/runtimes";

async function withCache<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await use(await caches.open(CACHE_NAME));
  } catch {
    return undefined;
  }
}

export const takeFromCache = (path: string) =>
  withCache(async (cache) => (await cache.match(path))?.blob());

export const putInCache = (path: string, file: Blob) =>
  withCache((cache) => cache.put(path, new Response(file)));

/** Says which of `paths` are kept, and drops the versions that an earlier release used. */
export function listCached(paths: string[]): Promise<string[] | undefined> {
  const home = new URL("runtimes/", location.href).href;
  return withCache(async (cache) => {
    const addresses = (await cache.keys())
      .map(({ url }) => url)
      .filter((url) => url.startsWith(home));
    const isCurrent = (url: string) => paths.some((path) => url.endsWith(path));
    await Promise.all(addresses.filter((url) => !isCurrent(url)).map((url) => cache.delete(url)));
    return paths.filter((path) => addresses.some((url) => url.endsWith(path)));
  });
}
