//! What a link shared from a verdict holds after its board. See `docs/formats.md`.
//!
//! It has no room for text, so it can hold neither the code nor anything that the program printed.

use super::{Counterexample, Report};
use crate::{
    diagnosis::{Fit, finding_with_id},
    finding::{Finding, UNSTABLE, WANTS_CASE_COUNT},
    run::{Reply, Verdict},
};

const VERSION: &str = "r1";
const FAILURES: [Verdict; 4] =
    [Verdict::WrongAnswer, Verdict::Crash, Verdict::Timeout, Verdict::OutputLimit];

#[derive(Clone, Debug, PartialEq)]
pub struct SharedVerdict {
    pub reply: Reply,
    pub fit: Fit,
    pub findings: Vec<&'static Finding>,
}

impl SharedVerdict {
    pub fn of(report: &Report, found: &Counterexample) -> SharedVerdict {
        let (reply, fit) = (found.reply(), report.diagnosis.fit);
        let mut findings = report.findings_on(found);
        findings.extend(found.is_unstable().then_some(&UNSTABLE));
        findings.extend(report.seen_findings().into_iter().filter(|it| *it == &WANTS_CASE_COUNT));
        SharedVerdict { reply, fit, findings }
    }

    /// The whole fragment, from that of the board.
    pub fn encode(&self, board: &str) -> String {
        let reply = match self.reply {
            Reply::Number(number) => number.to_string(),
            other => <&str>::from(other.verdict(0)).to_owned(),
        };
        let ids: String = self.findings.iter().map(|it| format!(".{}", it.id)).collect();
        let text = format!("{board}.{VERSION}.{reply}.{}{ids}", <&str>::from(self.fit));
        format!("{text}.{}", checksum(&text))
    }

    /// `text` starts with the board's fragment, and may go on after the link.
    pub fn decode(text: &str) -> Result<Option<SharedVerdict>, Unreadable> {
        let is_link_char = |it: char| it.is_ascii_alphanumeric() || "-_.".contains(it);
        let link = text.split(|it| !is_link_char(it)).next().unwrap_or_default();
        let link = link.trim_end_matches(['.', '_', '-']);
        let fields: Vec<&str> = link.split('.').skip(2).collect();
        let (reply, fit, ids) = match fields[..] {
            [VERSION, reply, fit, ref ids @ .., sum]
                if checksum(&link[..link.len() - sum.len() - 1]) == sum =>
            {
                (reply, fit, ids)
            }
            [version, ..]
                if version.strip_prefix('r').is_some_and(|it| it.parse::<u32>().is_ok()) =>
            {
                return Err(Unreadable);
            }
            _ => return Ok(None),
        };
        let reply = match FAILURES.into_iter().find(|&it| <&str>::from(it) == reply) {
            Some(Verdict::WrongAnswer) => Reply::NoNumber,
            Some(verdict) => Reply::Stopped(verdict),
            None => Reply::Number(reply.parse().or(Err(Unreadable))?),
        };
        let findings = ids.iter().map(|id| finding_with_id(id)).collect::<Option<_>>();
        let (fit, findings) = fit.parse().ok().zip(findings).ok_or(Unreadable)?;
        Ok(Some(SharedVerdict { reply, fit, findings }))
    }
}

/// The link has a verdict, but it was cut short, changed, or made by a later version.
#[derive(Debug, PartialEq)]
pub struct Unreadable;

fn checksum(text: &str) -> String {
    format!("{:08x}", blizzard_core::link::checksum(text.as_bytes()))
}
