import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { requireNotices } from "../../build/licences.ts";
import { fromRoot } from "../data.ts";

test("a part that is shipped without a notice fails the build", () => {
  const readme = readFileSync(fromRoot("www/public/licenses/README.txt"), "utf8");
  const without = readme.replace(/\b(libffi|nanotar|libsetjmp)\b/g, "other");
  expect(() => requireNotices(without, ["bare"])).toThrow(
    /no notice for libffi, nanotar, libsetjmp, bare$/,
  );
});
