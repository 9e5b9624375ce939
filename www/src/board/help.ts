// Opens the list of keys, which is fetched on demand.

import { importOnceFetched, toastFailure } from "../ui/on-demand.ts";

export const listKeys = (): Promise<void> =>
  importOnceFetched("board/key-list.ts", () => import("./key-list.ts")).then(
    ({ openKeyList }) => openKeyList(),
    toastFailure,
  );
