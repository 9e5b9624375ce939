//! A description as Markdown, for a study group or an assistant.

use super::{Block, Description};
use crate::{steps::verdict::StepState, words::Sentence};

/// `input` is that of a single run, which the page shows outside the report.
pub fn of(description: &Description, input: Option<String>) -> Sentence {
    let input = Block::Answers { label: say!("Input", "입력"), input, answers: Vec::new() };
    Sentence {
        en: write(description, &input, |it| &it.en),
        ko: write(description, &input, |it| &it.ko),
    }
}

fn write(description: &Description, input: &Block, text: fn(&Sentence) -> &String) -> String {
    let Description { title, steps, blocks, .. } = description;
    let prose = |sentence: &Sentence| escaped(text(sentence));
    let block = |block: &Block| match block {
        Block::Heading { text, .. } => format!("**{}**", prose(text)),
        Block::Note { text, .. } | Block::Adaptation { text, .. } => prose(text),
        Block::Finding { lead, what, look, .. } => {
            format!("{}{} {}", prose(lead), prose(what), prose(look))
        }
        Block::Quote { text, .. } => fenced(text),
        Block::Code { lines } => {
            let lines = lines.iter().map(|line| {
                let rank = line.rank.map_or("   ".into(), |rank| format!("({rank})"));
                let arrow = if line.values.is_empty() { "" } else { "   ← " };
                format!("{rank} {:3}  {}{arrow}{}", line.number, line.text, line.values)
            });
            fenced(&lines.collect::<Vec<_>>().join("\n"))
        }
        Block::Answers { label, input, answers } => {
            let input =
                input.iter().map(|input| format!("**{}**\n\n{}\n", prose(label), fenced(input)));
            let answers =
                answers.iter().map(|it| format!("- {}: {}", prose(&it.label), prose(&it.value)));
            input.chain(answers).collect::<Vec<_>>().join("\n")
        }
        Block::Link { .. } | Block::Divergence { .. } | Block::Playback { .. } => String::new(),
    };
    let states: Vec<String> =
        steps.iter().map(|it| format!("- {}: {}", prose(&it.name), prose(&it.label))).collect();
    let mut parts = vec![format!("## {}", prose(title)), states.join("\n")];
    for step in steps.iter().filter(|it| it.state == StepState::Wrong) {
        parts.push(format!("### {}", prose(&step.name)));
        parts.extend(step.blocks.iter().map(block));
    }
    // What follows is about the whole program, and not about the last step.
    parts.extend(steps.iter().any(|it| it.state == StepState::Wrong).then(|| "---".to_owned()));
    parts.extend([input].into_iter().chain(blocks).map(block));
    parts.retain(|it| !it.is_empty());
    parts.iter().map(|it| it.trim_end()).collect::<Vec<_>>().join("\n\n") + "\n"
}

/// What stands between backticks is code. The rest can hold a program's output, and must stay text.
fn escaped(text: &str) -> String {
    let escape =
        |it: char| if "\\*_[]<>~|#&!".contains(it) { format!("\\{it}") } else { it.to_string() };
    let parts =
        text.split('`').enumerate().map(|(index, part)| match index % 2 == 1 && !part.is_empty() {
            true => format!("`{part}`"),
            false => part.chars().map(escape).collect(),
        });
    parts.collect::<String>().replace(['\n', '\r'], " ")
}

fn fenced(text: &str) -> String {
    let longest = text.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest + 1));
    if text.is_empty() { String::new() } else { format!("{fence}\n{}\n{fence}", text.trim_end()) }
}

#[test]
fn a_programs_text_stays_text() {
    assert_eq!(escaped("<b>*1*</b> `a[0]` ~"), r"\<b\>\*1\*\</b\> `a[0]` \~");
    assert_eq!(fenced("```\n# x"), "````\n```\n# x\n````");
}
