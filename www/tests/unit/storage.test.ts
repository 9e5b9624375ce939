import { expect, test } from "vitest";
import { INPUT } from "../../src/storage/formats.ts";
import { migrate } from "../../src/storage/migration.ts";
import { LARGE_TEXT, LONGEST_RECENT_TEXT, RECENT_SIZES } from "../../src/storage/recent.ts";
import { SavedWork } from "../../src/storage/saved-work.ts";
import { fromSaved } from "../../src/workspace/saving.ts";
import { Workspace } from "../../src/workspace/workspace.ts";
import { MemoryStorage } from "./helpers.ts";

const open = (area) =>
  new SavedWork(
    () => area,
    () => new MemoryStorage(),
  );
const input = (text) => ({ ...INPUT.defaults, text });
const recent = (saved) => saved.input.recent.list().map(({ item }) => item.text);

function storageWith(records) {
  const area = new MemoryStorage();
  for (const [name, json] of Object.entries(records)) area.setItem(`marble-blizzard/${name}`, json);
  return area;
}

/** People have these in their browsers. Never change them; add more for a new version. */
const FORMAT_1 = {
  work: '{"version":1,"text":"# 내 것\\n7 7\\n1 1","rules":"codetree","caseIndex":0,"position":3,"board":"v1.DIAPAGCg3DPBq0T9pK4PgNOeiQEwVAy1"}',
  solution: '{"version":1,"code":"int main() {}","language":"c"}',
  challenge: '{"version":1,"day":20270301,"text":"attempt"}',
  preferences: '{"version":1,"language":"ko","theme":"dark"}',
};
const FORMAT_2 = {
  input:
    '{"version":2,"text":"# 내 것\\n7 7\\n1 1","rules":"codetree","caseIndex":0,"origin":"user","position":3,"lastGood":{"text":"http://here/#v1.DIAPAGCg3DPBq0T9pK4PgNOeiQEwVAy1","rules":"boj","caseIndex":0},"day":0}',
  code: '{"version":2,"text":"int main() {}","language":"c","origin":"user"}',
  attempt:
    '{"version":2,"text":"attempt","rules":"boj","caseIndex":0,"origin":"generator","position":0,"lastGood":{"text":"","rules":"boj","caseIndex":0},"day":20270301}',
  preferences: '{"version":1,"language":"ko","theme":"dark","rules":"codetree","checkRules":""}',
  "recent-solutions/a1":
    '{"version":2,"item":{"text":"print(1)","language":"python","origin":"user"},"time":1798000000000,"isOwn":true}',
};

test.each([
  ["1", FORMAT_1, []],
  ["2", FORMAT_2, ["print(1)"]],
])("work saved in format %s opens whole, each time", (_version, records, earlier) => {
  const area = storageWith(records);
  for (let visit = 0; visit < 2; visit++) {
    const saved = open(area);
    migrate(saved);
    const { source, problem, game, position } = new Workspace(fromSaved(saved.input.load())).state;
    expect(source).toMatchObject({ text: "# 내 것\n7 7\n1 1", rules: "codetree" });
    expect([problem !== undefined, game.finalScore, position]).toEqual([true, 62, 3]);
    expect(saved.solution.load()).toMatchObject({ text: "int main() {}", language: "c" });
    expect(saved.attempt.load()).toMatchObject({ text: "attempt", day: 20270301 });
    expect(saved.preferences).toMatchObject({ language: "ko", theme: "dark" });
    expect(saved.solution.recent.list().map(({ item }) => item.text)).toEqual(earlier);
  }
});

test("what a tab of the earlier release writes later goes on Recent", () => {
  const saved = open(storageWith({ ...FORMAT_2, work: '{"version":1,"text":"late"}' }));
  migrate(saved);
  expect([saved.input.load().text, ...recent(saved)]).toEqual(["# 내 것\n7 7\n1 1", "late"]);
});

test("a migration without room keeps the old record, and still opens it", () => {
  const area = storageWith({ solution: FORMAT_1.solution });
  area.quota = FORMAT_1.solution.length;
  const saved = open(area);
  migrate(saved);
  expect(saved.solution.load().text).toBe("int main() {}");
  expect(area.getItem("marble-blizzard/solution")).toBe(FORMAT_1.solution);
});

test("damaged records read as their defaults", () => {
  const saved = open(
    storageWith({
      input: '{"version":2,"text":5,"lastGood":null}',
      code: "{",
      "recent-inputs/a": "[]",
    }),
  );
  expect([saved.input.load(), saved.solution.load(), recent(saved)]).toEqual([
    INPUT.defaults,
    undefined,
    [],
  ]);
});

test("a save that failed is made later, without losing what another tab saved meanwhile", () => {
  const area = new MemoryStorage();
  const [first, second] = [open(area), open(area)];
  area.quota = 0;
  first.input.change(input("A"), input("B"), "replace");
  expect([first.shared.status.state.hasUnsaved, recent(first)]).toEqual([true, ["A"]]);
  area.quota = Infinity;
  second.input.change(input(""), input("C"), "replace");
  first.prefer({ theme: "dark" });
  expect(first.shared.status.state.hasUnsaved).toBe(false);
  expect([open(area).input.load().text, ...recent(open(area))]).toEqual(["B", "C", "A"]);
});

test.each([0, 100])(
  "with room for %i more characters, a saved text is not lost to a shorter one",
  (room) => {
    const [area, long] = [new MemoryStorage(), "A".repeat(500)];
    const saved = open(area);
    saved.input.change(input(""), input(long), "replace");
    area.quota = area.getItem("marble-blizzard/input").length + room;
    saved.input.change(input(long), input("B"), "replace");
    saved.input.change(input("B"), input("BB"), "edit");
    expect([open(area).input.load()?.text, ...recent(open(area))]).toContain(long);
    expect([saved.input.load().text, saved.shared.status.state.hasUnsaved]).toEqual(["BB", true]);
    area.quota = Infinity;
    saved.shared.retry();
    expect([open(area).input.load().text, ...recent(open(area))]).toEqual(["BB", long]);
  },
);

test("large texts have a place of their own, and one that is too long is reported", () => {
  const saved = open(new MemoryStorage());
  const small = Array.from({ length: RECENT_SIZES.own }, (_, index) => `small ${index}`);
  const [first, second] = ["x", "y"].map((letter) => letter.repeat(LARGE_TEXT + 1));
  for (const text of ["oldest", ...small, first, second, "z".repeat(LONGEST_RECENT_TEXT + 1)])
    saved.input.keep(input(text));
  expect(recent(saved)).toEqual([second, ...small.toReversed()]);
  expect(saved.input.recent.refusals.state.count).toBe(1);
});

test("each tab saves only the preference that was changed in it", () => {
  const area = new MemoryStorage();
  const [first, second] = [open(area), open(area)];
  first.prefer({ theme: "dark" });
  second.prefer({ language: "ko" });
  expect(open(area).preferences).toMatchObject({ theme: "dark", language: "ko" });
});
