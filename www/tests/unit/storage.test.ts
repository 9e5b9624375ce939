import { openDB } from "idb";
import { describe, expect, test, vi } from "vitest";
import { INPUT } from "../../src/storage/formats.ts";
import { keyOf } from "../../src/storage/revision.ts";
import { LONGEST_IN_RECORD } from "../../src/storage/saved-text.ts";
import { fromSaved } from "../../src/workspace/saving.ts";
import { Workspace } from "../../src/workspace/workspace.ts";
import { fillDatabase, newBrowser, openWork, textsOn } from "./browser.ts";

const input = (text) => ({ ...INPUT.defaults, text });
const MINE = "# 내 것\n7 7\n1 1";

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

const LEFT_WAITING = {
  ...FORMAT_2,
  "attempts/20270301": FORMAT_2.attempt,
  "waiting-solutions/b2":
    '{"version":1,"revision":{"key":"KEY","entry":"e","parent":"","draft":"d","origin":"user","name":"a.py","verdict":"crash","createdAt":1798000000001,"usedAt":1798000000001,"preview":"print(2)","lines":1,"characters":8},"item":{"text":"print(2)","language":"python","origin":"user","name":"a.py"},"isBackup":false}',
};

describe.each([
  ["in format 1", FORMAT_1, []],
  ["in format 2", FORMAT_2, ["print(1)"]],
  ["with a write left waiting", LEFT_WAITING, ["print(1)", "print(2)"]],
])("work saved %s", (_version, records, earlier) => {
  async function expectWhole(area) {
    const saved = await openWork(area);
    const { source, problem, game, position } = new Workspace(fromSaved(saved.input.load())).state;
    expect(source).toMatchObject({ text: MINE, rules: "codetree" });
    expect([problem !== undefined, game.finalScore, position]).toEqual([true, 62, 3]);
    expect(saved.solution.load()).toMatchObject({ text: "int main() {}", language: "c" });
    expect(saved.attempt("20270301").load()).toMatchObject({ text: "attempt", day: 20270301 });
    expect(saved.preferences).toMatchObject({ language: "ko", theme: "dark" });
    expect((await textsOn(saved.solution)).sort()).toEqual(["int main() {}", ...earlier]);
    expect((await textsOn(saved.input)).sort()).toEqual([MINE, "attempt"]);
  }

  test("opens whole each time, and leaves no old record", async () => {
    const area = newBrowser(records);
    await expectWhole(area);
    await expectWhole(area);
    expect([...area.items.keys()].map((key) => key.slice(16)).sort()).toEqual([
      "attempts/20270301",
      "code",
      "input",
      "preferences",
    ]);
  });

  test("opens whole after a migration that was cut off at any write", async () => {
    for (let allowed = 0; allowed < 8; allowed++) {
      const area = newBrowser(records);
      let left = allowed;
      const makeRoom = fillDatabase(() => left-- <= 0);
      await (await openWork(area)).flush();
      makeRoom();
      await expectWhole(area);
    }
  });

  test("opens whole while storage is full, and afterwards", async () => {
    const area = newBrowser(records);
    area.quota = 0;
    fillDatabase();
    const saved = await openWork(area);
    expect(saved.solution.load().text).toBe("int main() {}");
    expect(await textsOn(saved.solution)).toEqual(expect.arrayContaining(earlier));
    await saved.flush();
    vi.restoreAllMocks();
    area.quota = Infinity;
    await expectWhole(area);
  });
});

test("what a tab of an earlier release writes later goes on Recent", async () => {
  const area = newBrowser(FORMAT_2);
  const saved = await openWork(area);
  await saved.flush();
  area.setItem("marble-blizzard/input", '{"version":2,"text":"late 2"}');
  saved.input.change(input(MINE), input("new"), "replace");
  area.setItem("marble-blizzard/work", '{"version":1,"text":"late 1"}');
  const next = await openWork(area);
  // The old tab writes again while its record is being moved.
  area.setItem("marble-blizzard/work", '{"version":1,"text":"later 1"}');
  await next.flush();
  expect(next.input.load().text).toBe("new");
  expect((await textsOn((await openWork(area)).input)).sort()).toEqual([
    MINE,
    "attempt",
    "late 1",
    "late 2",
    "later 1",
    "new",
  ]);
});

test("an attempt goes on in a tab of format 2, until it is changed in a newer tab", async () => {
  const area = newBrowser(FORMAT_2);
  const afterOldTabSaves = async (text) => {
    area.setItem("marble-blizzard/attempt", FORMAT_2.attempt.replace("attempt", text));
    return (await openWork(area)).attempt("20270301");
  };
  await openWork(area);
  const attempt = await afterOldTabSaves("one more cast");
  expect(attempt.load().text).toBe("one more cast");
  attempt.change(attempt.load(), { ...input("newer"), name: "Challenge" }, "cast");
  const last = await afterOldTabSaves("older");
  expect(last.load().text).toBe("newer");
  expect(await textsOn(last)).toContain("older");
});

test("damaged records read as their defaults", async () => {
  const saved = await openWork(
    newBrowser({
      input: '{"version":2,"text":5,"lastGood":null}',
      code: "{",
      "recent-inputs/a": "[]",
      "waiting-inputs/a": '{"version":1,"revision":7}',
    }),
  );
  expect(saved.input.load()).toEqual(INPUT.defaults);
  expect([saved.solution.load(), await textsOn(saved.input)]).toEqual([undefined, []]);
});

test("typing outlasts a tab that closes before the database has answered", async () => {
  const area = newBrowser();
  const closing = await openWork(area);
  vi.spyOn(indexedDB, "open").mockImplementationOnce(() => new IDBOpenDBRequest());
  closing.input.change(input(""), input("A"), "replace");
  closing.input.change(input("A"), input("B"), "replace");
  closing.input.change(input("B"), input("BB"), "edit");
  closing.input.change(input("BB"), input("C"), "replace");
  expect(closing.isSaving).toBe(false);
  await Promise.resolve();
  expect(await textsOn((await openWork(area)).input)).toEqual(["C", "BB", "A"]);
});

test("a save that failed is made later, without losing what another tab saved meanwhile", async () => {
  const area = newBrowser();
  const first = await openWork(area);
  const second = await openWork(area);
  area.quota = 0;
  const makeRoom = fillDatabase();
  first.input.change(input(""), input("A"), "replace");
  first.input.change(input("A"), input("B"), "replace");
  expect([await textsOn(first.input), first.hasUnsaved]).toEqual([["B", "A"], true]);
  area.quota = Infinity;
  makeRoom();
  second.input.change(input(""), input("C"), "replace");
  await first.flush();
  expect(first.hasUnsaved).toBe(false);
  const next = await openWork(area);
  expect([next.input.load().text, ...(await textsOn(next.input)).sort()]).toEqual([
    "B",
    "A",
    "B",
    "C",
  ]);
});

test("with storage full, a saved text is not lost to a shorter one", async () => {
  const long = "A".repeat(500);
  const area = newBrowser({ input: JSON.stringify({ version: 2, text: long }) });
  area.quota = 600;
  const makeRoom = fillDatabase();
  const saved = await openWork(area);
  saved.input.change(input(long), input("B"), "replace");
  saved.input.change(input("B"), input("BB"), "edit");
  await saved.flush();
  expect(area.getItem("marble-blizzard/input")).toContain(long);
  expect([saved.input.load().text, saved.hasUnsaved]).toEqual(["BB", true]);
  makeRoom();
  await saved.flush();
  const next = await openWork(area);
  expect([next.input.load().text, ...(await textsOn(next.input))]).toEqual(["BB", "BB", long]);
});

test("a text that the database refuses does not hold up the others", async () => {
  const area = newBrowser();
  const saved = await openWork(area);
  area.quota = 0;
  fillDatabase((text) => text === "huge");
  for (const text of ["A", "huge", "B"]) saved.input.recent.add(input(text));
  await saved.flush();
  expect(saved.hasUnsaved).toBe(true);
  expect(await textsOn((await openWork(area)).input)).toEqual(["B", "A"]);
  await saved.input.delete([keyOf("huge")]);
  expect(saved.hasUnsaved).toBe(false);
});

test("with the database full, generated boards give way to the user's own text", async () => {
  const saved = await openWork(newBrowser());
  saved.input.recent.add(input("earlier"));
  saved.input.recent.add({ ...input("generated"), origin: "generator" });
  await saved.flush();
  const deletions = vi.spyOn(IDBObjectStore.prototype, "delete");
  fillDatabase(() => !deletions.mock.calls.flat().includes(keyOf("generated")));
  saved.input.recent.add(input("mine"));
  expect([await textsOn(saved.input), saved.hasUnsaved]).toEqual([["mine", "earlier"], false]);
});

test("while the database's code cannot be fetched, texts wait without a warning", async () => {
  const area = newBrowser();
  const offline = await openWork(area, undefined, () => Promise.reject(new Error("Offline")));
  for (const text of ["A", "B"]) offline.input.change(input(""), input(text), "replace");
  await offline.flush();
  expect(offline.hasUnsaved).toBe(false);
  area.quota = 0;
  offline.input.recent.add(input("no room"));
  await offline.flush();
  expect(offline.hasUnsaved).toBe(true);
  expect(await textsOn((await openWork(area)).input)).toEqual(["B", "A"]);
});

test("texts too long for localStorage all stay, and the next visit opens the last", async () => {
  const area = newBrowser();
  area.quota = LONGEST_IN_RECORD;
  const saved = await openWork(area);
  const texts = ["x", "y"].map((letter) => letter.repeat(LONGEST_IN_RECORD + 1));
  for (const text of texts) saved.input.change(input(""), input(text), "replace");
  expect(saved.isSaving).toBe(true);
  await saved.flush();
  expect([saved.isSaving, saved.hasUnsaved]).toEqual([false, false]);
  const next = await openWork(area);
  expect(next.input.load().text === texts[1]).toBe(true);
  expect((await textsOn(next.input)).map(keyOf)).toEqual(texts.toReversed().map(keyOf));
});

test("a deleted text does not come back with the next visit", async () => {
  const area = newBrowser();
  const saved = await openWork(area);
  for (const text of ["A", "B"]) saved.input.change(input(""), input(text), "replace");
  await saved.input.delete([keyOf("B")]);
  expect(await textsOn((await openWork(area)).input)).toEqual(["A"]);
});

test("a tab lets a later release upgrade the database, and keeps its own work waiting", async () => {
  const area = newBrowser({ input: FORMAT_2.input });
  const saved = await openWork(area);
  await saved.flush();
  await openDB("marble-blizzard/inputs", 2);
  saved.input.change(input(MINE), input("late"), "replace");
  await saved.flush();
  expect([saved.isOutdated, saved.input.recent.isOnlyInMemory()]).toEqual([true, false]);
});

test("each tab saves only the preference that was changed in it", async () => {
  const area = newBrowser();
  const first = await openWork(area);
  const second = await openWork(area);
  first.prefer({ theme: "dark" });
  second.prefer({ language: "ko" });
  expect((await openWork(area)).preferences).toMatchObject({ theme: "dark", language: "ko" });
});
