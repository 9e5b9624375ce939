// How long finding a bug takes, in the command and in the page.

import { withPage } from "./browser.ts";
import { blizzard, program, report, STALE_TAIL, saved } from "./tools.ts";

function check(name: string, source: string) {
  const { stdout, seconds } = blizzard("check", saved(name, source), "--json", "-j2");
  const result: { verdict: string; runs: number; consistent_with: string[] } = JSON.parse(stdout);
  return { ...result, seconds };
}

function inCommand(): void {
  const wrong = check("wrong.py", program("plain.py", STALE_TAIL));
  const isNamed = wrong.consistent_with.join() === "stale-tail";
  report(
    "A wrong Python solution, reduced and named",
    `${wrong.seconds.toFixed(1)} s, ${wrong.runs} runs`,
    ["10 s", isNamed && wrong.seconds <= 10],
  );
  const right = check("plain.py", program("plain.py"));
  report("A right Python solution passes", `${right.seconds.toFixed(1)} s, ${right.runs} runs`, [
    "30 s",
    right.verdict === "passed" && right.seconds <= 30,
  ]);
}

function inPage(): Promise<void> {
  return withPage(async (page, address) => {
    await page.goto(address);
    await page.click("#tab-check");
    const timed = async (name: string, source: string) => {
      await page.setInputFiles("#solution-file", saved(name, source));
      await page.waitForFunction('document.querySelector("#solution-file").value === ""');
      const start = performance.now();
      await page.click("#check");
      const verdict = await page.getAttribute("#verdict[data-verdict]", "data-verdict", {
        timeout: 120_000,
      });
      return { verdict, seconds: (performance.now() - start) / 1000 };
    };
    report("In the page: Python starts", `${(await timed("empty.py", "(")).seconds.toFixed(1)} s`);
    const wrong = await timed("wrong.py", program("plain.py", STALE_TAIL));
    report("In the page: a wrong Python solution, reduced", `${wrong.seconds.toFixed(1)} s`, [
      "5 s",
      wrong.verdict === "wrong-answer" && wrong.seconds <= 5,
    ]);
    const right = await timed("plain.py", program("plain.py"));
    report("In the page: a right Python solution passes", `${right.seconds.toFixed(1)} s`, [
      "20 s",
      right.verdict === "passed" && right.seconds <= 20,
    ]);
    // The second differs by a comment, so that it is compiled again.
    for (const [click, comment, goal] of [
      ["first", "", 15],
      ["second", "// again", 5],
    ] as const) {
      const { verdict, seconds } = await timed("Main.java", program("Main.java") + comment);
      report(`In the page: a right Java solution, ${click} click`, `${seconds.toFixed(1)} s`, [
        `${goal} s`,
        verdict === "passed" && seconds <= goal,
      ]);
    }
  });
}

export function checking(): Promise<void> {
  inCommand();
  return inPage();
}
