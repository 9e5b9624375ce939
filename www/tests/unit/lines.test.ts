import { expect, test } from "vitest";
import { withIdleLines } from "../../src/features/check/lines.ts";

test("a range of lines takes in those that do nothing, and never code that is not marked", () => {
  const code = ["a();", "", "} else { // why", "b();", "c();", "d();", "# why", "e();"].join("\n");
  expect(withIdleLines([1, 4, 6, 8], code)).toEqual([1, 2, 3, 4, 6, 7, 8]);
});
