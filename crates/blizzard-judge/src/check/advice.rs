//! What to try next about a failure that no known mistake explains.

use super::{Counterexample, Reply, Verdict, run_log::LARGEST_TINY};

/// How systems, allocators, sanitizers and WebAssembly report a bad access, in lower case.
const MEMORY_FAULTS: [&str; 11] = [
    "sigsegv",
    "sigbus",
    "segmentation fault",
    "0xc0000005",
    "addresssanitizer",
    "memory access out of bounds",
    "stack smashing",
    "free(): ",
    "malloc(): ",
    "double free",
    "corrupted ",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Advice {
    PrintBoard,
    NoOutput,
    NotANumber,
    AfterAnswer,
    MemoryFault,
    OutOfMemory,
    ExitStatus,
    Crash,
    Endless,
    TooSlow,
    Flood,
}

impl Advice {
    /// `None` for an unstable program, whose finding has the usual causes.
    pub fn on(found: &Counterexample) -> Option<Advice> {
        let Counterexample { run, expected, puzzle, .. } = found;
        // Among debug output, a number that equals the score may be anything.
        let has_answered = run.output().trim() == expected.to_string();
        let error = run.stderr.to_lowercase();
        Some(match found.reply() {
            _ if found.is_unstable() => return None,
            Reply::Number(_) => Advice::PrintBoard,
            Reply::NoNumber if run.output().trim().is_empty() => Advice::NoOutput,
            Reply::NoNumber => Advice::NotANumber,
            _ if run.is_out_of_memory() => Advice::OutOfMemory,
            Reply::Stopped(_) if has_answered => Advice::AfterAnswer,
            Reply::Stopped(Verdict::OutputLimit) => Advice::Flood,
            Reply::Stopped(Verdict::Timeout) if puzzle.size <= LARGEST_TINY => Advice::Endless,
            Reply::Stopped(Verdict::Timeout) => Advice::TooSlow,
            _ if MEMORY_FAULTS.iter().any(|sign| error.contains(sign)) => Advice::MemoryFault,
            _ if error.starts_with("(exit ") => Advice::ExitStatus,
            _ => Advice::Crash,
        })
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Advice::PrintBoard => {
                "Print your board after each phase of this input, and compare it with the true one."
            }
            Advice::NoOutput => {
                "It ended without printing. See that the solving function is called, that no early exit skips the print, and that a buffered writer is flushed."
            }
            Advice::NotANumber => {
                "Its output does not end with a whole number. Print the score alone, without brackets, a decimal point or leading zeros."
            }
            Advice::AfterAnswer => {
                "It printed the right answer, and failed after that. Look at what runs after the print: leftover code, another read, or an exit status other than 0."
            }
            Advice::MemoryFault => {
                "It touched memory that is not its own. Look for an index past the end of an array, the front or back of an empty container, and a recursion without end."
            }
            Advice::OutOfMemory => {
                "It ran out of memory. Look for a list that grows in a loop that never ends, and for an array that is far larger than the board."
            }
            Advice::ExitStatus => {
                "It gave no error message, but ended with a status other than 0, which a judge counts as a crash. Look at what main returns, and at calls of exit."
            }
            Advice::Crash => {
                "Start from the error message, and run it on this input to see the values at that line."
            }
            Advice::Endless => {
                "This board is tiny, so a loop probably never ends. Look for an index that does not move on, and a flag that is never reset."
            }
            Advice::TooSlow => {
                "It is too slow on this board, or a loop never ends on it. Each slide and each scan should be one pass over the line."
            }
            Advice::Flood => {
                "Remove the debug prints, or look for a print in a loop that never ends."
            }
        }
    }
}
