//! The search for a fix, with its tool and the changed programs run by the `python3` on PATH.

use std::{
    collections::HashMap,
    io::Write,
    process::{Command, Stdio},
};

use blizzard_core::Rules;
use blizzard_judge::{
    check::{Clues, Settings},
    fix::{Extent, Offer, Search},
    job::{Job, Outcome, Task},
    run::{Run, Verdict},
    source::Language,
    steps::verdict::StepState,
};

const RIGHT: &str = "\
n, m = map(int, input().split())  # 크기와 마법 횟수
grid = [list(map(int, input().split())) for _ in range(n)]
cells, r, c = [], n // 2, n // 2
for leg in range(2 * n - 1):
  dr, dc = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
  for _ in range(min(leg // 2 + 1, n - 1)):
    r, c = r + dr, c + dc
    cells.append((r, c))

def runs(line):
  found, count = [], 0
  for marble in line:
    if count and marble != last:
      found.append((count, last))
      count = 0
    count, last = count + 1, marble
  if count:
    found.append((count, last))
  return found

line = [grid[r][c] for r, c in cells if grid[r][c]]
score = 0
for _ in range(m):
  d, s = map(int, input().split())
  hit = {4 * k * k + [3, -1, -3, 1][d - 1] * k for k in range(1, s + 1)}
  line = [it for at, it in enumerate(line, 1) if at not in hit]
  while points := sum(count * it for count, it in runs(line) if count >= 4):
    score += points
    line = [it for count, it in runs(line) if count < 4 for _ in range(count)]
  line = [it for run in runs(line) for it in run]
  del line[n * n - 1:]
print(score)
";
const FLUSH: &str = "  if count:\n    found.append((count, last))\n";
const CUT: &str = "  del line[n * n - 1:]\n";

macro_rules! need_python {
    () => {
        if !Command::new("python3").arg("-V").output().is_ok_and(|it| it.status.success()) {
            assert!(std::env::var_os("CI").is_none(), "CI skips nothing: install python3");
            return;
        }
    };
}

/// The source goes in on the first line of the input, since the tool is too long for an argument.
fn python(source: &str, input: &str) -> Run {
    let start = "import ast; exec(ast.literal_eval(input()))";
    let mut command = Command::new("python3");
    command
        .args(["-I", "-S", "-X", "utf8", "-c", start])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    write!(child.stdin.take().unwrap(), "{}\n{input}", serde_json::json!(source)).unwrap();
    let output = child.wait_with_output().unwrap();
    let stopped = (!output.status.success()).then_some(Verdict::Crash);
    Run { stopped, ..Run::printing(String::from_utf8_lossy(&output.stdout)) }
}

/// `lines` are the marked ones. `alter` may change what a job's run gives.
fn search(source: &str, lines: &[usize], mut alter: impl FnMut(&Job, Run) -> Run) -> Offer {
    let clues = Clues {
        source: source.to_owned(),
        was_cleaned: false,
        language: Language::Python,
        rules: "boj".to_owned(),
        has_case_count: false,
        steps: vec![StepState::Unknown; 6],
        lines: vec![lines.to_vec()],
        inputs: Vec::new(),
    };
    let settings = Settings { cases: 0, uses_edge_cases: false, ..Settings::new(Rules::Boj) };
    let mut search = Search::new(clues, settings);
    let mut sources = HashMap::new();
    while let Some(job) = search.next_job() {
        let outcome = match &job.task {
            Task::Compile { source, .. } => {
                sources.insert(job.program, source.clone());
                Outcome::Compiled(Default::default())
            }
            Task::Run { request } => {
                Outcome::Ran(alter(&job, python(&sources[&job.program], &request.input)))
            }
            _ => Outcome::Unavailable,
        };
        search.finish(job.id, outcome);
    }
    search.into_found().expect("the search is stuck")
}

fn is_batch(job: &Job) -> bool {
    matches!(&job.task, Task::Run { request } if request.input.contains(r#""task":"screen""#))
}

#[test]
fn two_faults_are_mended_in_the_programs_own_style_though_a_candidate_ends_the_tool() {
    need_python!();
    let mut batches = 0;
    let kill_first_batch = |job: &Job, run| {
        batches += usize::from(is_batch(job));
        let killed = Run { stopped: Some(Verdict::Crash), ..Run::printing("\"ready\"\n") };
        if is_batch(job) && batches == 1 { killed } else { run }
    };
    let offer = search(&RIGHT.replace(FLUSH, "").replace(CUT, ""), &[14, 28], kill_first_batch);
    assert_eq!((offer.extent, offer.text.as_deref()), (Extent::Whole, Some(RIGHT)));
    assert!(offer.verdict.en.starts_with("With these changes it passes all 4 inputs, and "));
    assert_eq!(offer.changes[1].en, "After line 28, `line` is cut to the size of the board.");
}

#[test]
fn a_change_that_fails_the_real_check_is_not_offered() {
    need_python!();
    let mut tool = None;
    let mut was_checked = false;
    let offer = search(&RIGHT.replace(CUT, ""), &[30], |job, run| {
        let is_tool = job.program == *tool.get_or_insert(job.program);
        was_checked |= !is_tool;
        match is_tool {
            // Once it is refuted, the rest of the search would only take time.
            true if was_checked => Run::default(),
            true => run,
            false => Run::printing(-1),
        }
    });
    assert!(was_checked);
    assert_eq!((offer.extent, offer.text), (Extent::None, None));
}

#[test]
fn a_stray_statement_is_removed_and_not_switched_off() {
    need_python!();
    let stray = "  if len(line) <= 0:\n    score += 1\n";
    let source = RIGHT.replace(CUT, &format!("{CUT}{stray}"));
    let offer = search(&source, &[32], |_, run| run);
    assert_eq!(offer.text.as_deref(), Some(RIGHT), "`len(line) < 0` and `+= 0` pass too");
}

#[test]
fn a_change_may_switch_on_a_step_that_takes_many_turns() {
    need_python!();
    let busy = "    score += points\n    for _ in range(4 * n * n):\n      pass\n";
    let right = RIGHT.replace("    score += points\n", busy);
    let offer = search(
        &right
            .replace("it in runs(line) if count >= 4", "it in runs(line) if count >= 4 and n < 0"),
        &[26],
        |_, run| run,
    );
    assert_eq!(offer.text, Some(right));
}

#[test]
fn a_function_gets_the_global_that_it_assigns() {
    need_python!();
    let cutting = "def cut():\n  \"\"\"자르기\"\"\"\n  global line\n  line = line[:n * n - 1]\n\nline = [grid";
    let right = RIGHT.replace(CUT, "  cut()\n").replace("line = [grid", cutting);
    let offer = search(&right.replace("  global line\n", ""), &[], |_, run| run);
    assert_eq!(offer.text, Some(right));
    assert_eq!(offer.changes[0].en, "`global line` is added at line 23.");
}
