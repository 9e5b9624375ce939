//! Traces of a visitor's program, and what the judge makes of them.

use blizzard_core::{Rules, spiral};
use blizzard_judge::{
    diagnosis::Fit,
    locate::{self, Cause, Locator, TracedRun, recording},
    mistake::Mistake,
    trace::differing,
};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    PhaseKind, Result,
    check::{Run, SizedInput},
    puzzle, rules,
};

/// The names that a trace's events refer to by index.
#[derive(Deserialize, Tsify)]
pub struct TraceNames {
    functions: Vec<String>,
    variables: Vec<TraceVariable>,
}

#[derive(Deserialize, Tsify)]
pub struct TraceVariable {
    name: String,
    function: usize,
    #[tsify(optional)]
    line: Option<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WatchStep {
    cells: Vec<u32>,
    line: usize,
    position: usize,
    ends_phase: bool,
    /// Indexes of the line. Only the end of a phase is compared.
    differing: Vec<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WatchedBoard {
    name: String,
    function: String,
    steps: Vec<WatchStep>,
    /// The step at which the fault shows.
    fault_step: Option<usize>,
}

/// Rows and columns count from 1, and so does the cell's number.
#[derive(Serialize, Tsify)]
pub struct CellPlace {
    cell: usize,
    row: usize,
    column: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case", tag = "kind")]
pub enum FaultCause {
    Spiral {
        variable: String,
        right: CellPlace,
        found: Option<CellPlace>,
    },
    Board {
        variable: String,
        cast: usize,
        phase: PhaseKind,
        wave: usize,
        cells: Vec<CellPlace>,
        writer: Option<usize>,
    },
    Score {
        variable: String,
        cast: usize,
        found: Vec<f64>,
        expected: Vec<f64>,
    },
    Answer,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LocatedFault {
    cause: FaultCause,
    lines: Vec<usize>,
    function: String,
    in_function: Vec<usize>,
    /// The findings that cannot have made this trace.
    contradicted: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Walkthrough {
    boards: Vec<WatchedBoard>,
    fault: Option<LocatedFault>,
    furthest: Option<usize>,
    right_spiral: Option<String>,
}

#[wasm_bindgen]
pub fn internal_probes(rules_name: &str) -> Result<Vec<Ts<SizedInput>>> {
    SizedInput::all(locate::probes(rules(rules_name)?))
}

#[wasm_bindgen]
pub struct InternalLocator {
    rules: Rules,
    source: String,
    probes: Vec<TracedRun>,
    learned: Option<Locator>,
}

#[wasm_bindgen]
impl InternalLocator {
    #[wasm_bindgen(constructor)]
    pub fn new(rules_name: &str, source: String) -> Result<InternalLocator> {
        Ok(InternalLocator { rules: rules(rules_name)?, source, probes: Vec::new(), learned: None })
    }

    /// Every probe comes before the first walk.
    pub fn add_probe(
        &mut self,
        input: &str,
        run: Ts<Run>,
        names: Ts<TraceNames>,
        events: &[i32],
    ) -> Result<()> {
        self.probes.push(self.traced(input, run, names, events)?);
        Ok(())
    }

    /// `findings` are the ids that the check gave, and `fit` is how they account for the answers.
    pub fn walk(
        &mut self,
        input: &str,
        run: Ts<Run>,
        names: Ts<TraceNames>,
        events: &[i32],
        findings: Vec<String>,
        fit: &str,
    ) -> Result<Ts<Walkthrough>> {
        let (run, puzzle) =
            (self.traced(input, run, names, events)?, puzzle(input, self.rules.into())?);
        let locator = self.learned.get_or_insert_with(|| {
            Locator::learn(self.source.clone(), std::mem::take(&mut self.probes))
        });
        let locate::Walkthrough { boards, fault, furthest, right_spiral } = locator.walk(&run);

        let moments: Vec<_> = blizzard_core::phase::moments(&puzzle).collect();
        let boards = boards.into_iter().map(|(variable, steps)| {
            let shown = |time| steps.iter().rposition(|step| step.time <= time).unwrap_or(0);
            let fault_step = fault.as_ref().map(|fault| shown(fault.time));
            let steps = steps.iter().map(|locate::WatchStep { board, ends_phase, .. }| WatchStep {
                cells: board.cells.iter().map(|&cell| cell.clamp(0, 999) as u32).collect(),
                line: board.line.unwrap_or(0),
                position: board.position,
                ends_phase: *ends_phase,
                differing: differing(&moments[board.position].cells, &board.cells)
                    .filter(|_| *ends_phase)
                    .collect(),
            });
            WatchedBoard {
                name: variable.name,
                function: variable.function,
                steps: steps.collect(),
                fault_step,
            }
        });
        let boards = boards.collect();
        let fit: Fit = fit.parse()?;
        let mistakes: Vec<&Mistake> =
            findings.iter().filter_map(|id| Mistake::with_id(id)).collect();
        let fault = fault.map(|fault| {
            let is_contradicted = |it: &&&Mistake| {
                match fit {
                    Fit::Alone => fault.contradicts(&puzzle, &[it]),
                    Fit::Together => fault.contradicts(&puzzle, &mistakes),
                    // The trace may show the bug that has no name. But a wrong spiral changes
                    // every phase, and then the names are fitted to what it did.
                    Fit::Partly => {
                        matches!(fault.cause, Cause::Spiral { .. })
                            && fault.contradicts(&puzzle, &[it])
                    }
                }
            };
            let contradicted = mistakes
                .iter()
                .filter(is_contradicted)
                .map(|it| it.finding.id.to_owned())
                .collect();
            LocatedFault {
                cause: cause(fault.cause, puzzle.size),
                lines: fault.lines,
                function: fault.function,
                in_function: fault.in_function,
                contradicted,
            }
        });
        Ok(Walkthrough { boards, fault, furthest, right_spiral: right_spiral.map(|it| it.name) }
            .into_ts()?)
    }

    /// After a walk that found no fault: a probe that shows one.
    pub fn telling_probe(&self) -> Result<Option<Ts<SizedInput>>> {
        let probe = self.learned.as_ref().and_then(Locator::telling_probe);
        Ok(SizedInput::all(probe.cloned())?.pop())
    }

    fn traced(
        &self,
        input: &str,
        run: Ts<Run>,
        names: Ts<TraceNames>,
        events: &[i32],
    ) -> Result<TracedRun> {
        let TraceNames { functions, variables } = names.to_rust()?;
        let declared = variables.into_iter().map(|TraceVariable { name, function, line }| {
            recording::Declaration { name, function, line }
        });
        let recording =
            recording::Recording::read(functions, &declared.collect::<Vec<_>>(), events);
        let recording = recording.ok_or(JsError::new("the trace is damaged"))?;
        Ok(TracedRun::new(puzzle(input, self.rules.into())?, recording, &run.to_rust()?.into()))
    }
}

fn cause(cause: Cause, size: usize) -> FaultCause {
    // A marble past the last cell has a number, and row and column 0.
    let place = |index: usize| {
        let (row, column) =
            spiral::places(size).nth(index).map_or((0, 0), |at| (at / size + 1, at % size + 1));
        CellPlace { cell: index + 1, row, column }
    };
    let numbers = |values: Vec<i64>| values.into_iter().map(|it| it as f64).collect();
    match cause {
        Cause::Spiral { variable, index, stray } => FaultCause::Spiral {
            variable: variable.name,
            right: place(index),
            found: stray.map(place),
        },
        Cause::Board { variable, phase, cells, writer, .. } => FaultCause::Board {
            variable: variable.name,
            cast: phase.cast,
            phase: phase.kind.into(),
            wave: phase.wave,
            cells: cells.into_iter().map(place).collect(),
            writer,
        },
        Cause::Score { variable, cast, found, expected } => FaultCause::Score {
            variable: variable.name,
            cast,
            found: numbers(found),
            expected: numbers(expected),
        },
        Cause::Answer => FaultCause::Answer,
    }
}
