//! Writes the judge's description of a report in the terminal.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use blizzard_judge::{
    check::{
        Report,
        description::{Block, Description, Sample, StepDescription, Tone},
    },
    steps::verdict::StepState,
};
use unicode_width::UnicodeWidthStr;

use crate::{link::Site, locale::text, trace::BOLD};

const QUOTED_COLUMNS: usize = 400;

pub fn style_of(tone: Tone) -> Style {
    match tone {
        Tone::Good => AnsiColor::Green.on_default().bold(),
        Tone::Warning => AnsiColor::Yellow.on_default().bold(),
        Tone::Bad => AnsiColor::Red.on_default().bold(),
        Tone::Headline => BOLD,
        Tone::Plain | Tone::Caption | Tone::Note => Style::new(),
    }
}

pub fn write(report: &Report, site: &Site, out: &mut impl Write) -> io::Result<()> {
    let Description { title, tone, samples, steps, news, blocks, .. } = report.describe();
    let style = style_of(tone);
    writeln!(out, "{style}{}{style:#}", printable(text(&title)))?;
    if !samples.is_empty() {
        let marks: Vec<String> = (1..).zip(&samples).map(sample_mark).collect();
        writeln!(out, "{}  {}", tr!("Samples", "예제"), marks.join("  "))?;
    }
    if steps.iter().any(|it| it.state != StepState::Unknown) {
        writeln!(out, "{}", steps.iter().map(step_mark).collect::<Vec<_>>().join("  "))?;
    }
    news.iter().try_for_each(|news| writeln!(out, "{BOLD}{}{BOLD:#}", text(news)))?;
    let has_judged = steps.iter().any(|it| it.state != StepState::Unknown);
    for step in steps.iter().filter(|it| has_judged && it.state != StepState::Right) {
        writeln!(out, "\n{}: {}", step_mark(step), text(&step.label))?;
        step.blocks.iter().try_for_each(|block| write_block(block, site, out))?;
    }
    if has_judged && steps.iter().any(|it| it.state != StepState::Right) {
        writeln!(out)?;
    }
    blocks.iter().try_for_each(|block| write_block(block, site, out))?;
    if report.runs > 0 {
        let runs = report.runs;
        let seed = report.settings.seed;
        writeln!(out, "\n{}", tr!("{runs} inputs, seed {seed}.", "입력 {runs}개, 시드 {seed}."))?;
    }
    let has_link = blocks.iter().any(|it| matches!(it, Block::Link { .. }));
    site.how_to_open().filter(|_| has_link).map_or(Ok(()), |hint| writeln!(out, "{hint}"))
}

/// What JSON has no field for: the words of the compiler and of a crash, and warnings.
pub fn write_remarks(report: &Report, site: &Site, out: &mut impl Write) -> io::Result<()> {
    let is_remark =
        |it: &&Block| matches!(it, Block::Quote { .. } | Block::Note { tone: Tone::Warning, .. });
    report.describe().blocks.iter().filter(is_remark).try_for_each(|it| write_block(it, site, out))
}

fn sample_mark((number, sample): (usize, &Sample)) -> String {
    let (mark, style) = match sample.is_right {
        Some(true) => ('✓', style_of(Tone::Good)),
        Some(false) => ('✗', style_of(Tone::Bad)),
        None => ('-', Style::new()),
    };
    format!("{number} {style}{mark}{style:#}")
}

pub fn step_mark(step: &StepDescription) -> String {
    let (mark, style) = match step.state {
        StepState::Right => ('✓', style_of(Tone::Good)),
        StepState::Wrong => ('✗', style_of(Tone::Bad)),
        StepState::Missing => ('…', Style::new()),
        StepState::Unknown => ('?', Style::new()),
    };
    format!("{style}{mark} {}{style:#}", text(&step.name))
}

fn write_block(block: &Block, site: &Site, out: &mut impl Write) -> io::Result<()> {
    match block {
        Block::Heading { text: heading, tone } => {
            let style = style_of(*tone).bold();
            writeln!(out, "\n{style}{}{style:#}", text(heading))
        }
        Block::Note { text: note, tone, .. } => {
            let style = style_of(*tone);
            writeln!(out, "{style}{}{style:#}", printable(text(note)))
        }
        Block::Finding { id, lead, what, look, .. } => {
            writeln!(out, "  {}{} ({id})\n  {}", text(lead), text(what), text(look))
        }
        Block::Adaptation { text: explanation, .. } => writeln!(out, "  {}", text(explanation)),
        Block::Quote { text: quoted, .. } => {
            quoted.lines().try_for_each(|line| writeln!(out, "  {}", printable(line)))
        }
        Block::Code { lines } => lines.iter().try_for_each(|line| {
            let rank = line.rank.map_or("   ".to_owned(), |rank| format!("({rank})"));
            let values = if line.values.is_empty() {
                String::new()
            } else {
                format!("   ← {}", line.values)
            };
            let dim = Style::new().dimmed();
            writeln!(
                out,
                "{rank}{:4} │ {}{dim}{}{dim:#}",
                line.number,
                printable(&line.text),
                printable(&values)
            )
        }),
        Block::Answers { label, input, answers } => {
            if let Some(input) = input {
                writeln!(out, "\n{BOLD}{}{BOLD:#}\n{input}", text(label))?;
            }
            let width = answers.iter().map(|it| text(&it.label).width()).max().unwrap_or(0);
            answers.iter().try_for_each(|answer| {
                let label = text(&answer.label);
                let padding = " ".repeat(width - label.width());
                writeln!(out, "{label}: {padding}{}", printable(text(&answer.value)))
            })
        }
        Block::Link { input, .. } => input.fragment.iter().try_for_each(|fragment| {
            writeln!(
                out,
                "{}: {}",
                tr!("Replay this input", "이 입력의 시뮬레이션"),
                site.address(fragment)
            )
        }),
        // The link shows boards better than text can.
        Block::Divergence { .. } | Block::Playback { .. } => Ok(()),
    }
}

/// Replaces control characters, so that a program's output cannot send escape codes.
pub fn printable(line: &str) -> String {
    line.chars()
        .take(QUOTED_COLUMNS)
        .map(|it| if it.is_control() && it != '\t' { '\u{fffd}' } else { it })
        .collect()
}
