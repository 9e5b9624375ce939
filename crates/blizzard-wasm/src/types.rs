//! The values that the promised functions return. Fields may be added, and never removed.

use blizzard_core::{self as engine, error::Fault, note::Note, phase};
use blizzard_typescript::string_union;
use serde::Serialize;
use tsify::{Ts, Tsify};

use crate::problems::{Thrown, Warning};

string_union!(Rules = engine::Rules);
string_union!(Direction = engine::Direction);
string_union!(PhaseKind = phase::Kind);

#[derive(Serialize, Tsify)]
pub struct Cast {
    direction: Direction,
    distance: usize,
}

#[derive(Serialize, Tsify)]
pub struct Phase {
    kind: PhaseKind,
    /// From 1 for an explosion and the slide after it; otherwise 0.
    wave: usize,
    points: f64,
}

#[derive(Serialize, Tsify)]
pub struct Snapshot {
    size: usize,
    rules: Rules,
    /// The rows, from the top. An empty cell is 0.
    grid: Vec<Vec<u8>>,
    /// The cells in spiral order, up to the last marble. Only a starting board can have gaps (0).
    line: Vec<u8>,
    score: f64,
    /// How many 1s, 2s and 3s have scored.
    exploded: [f64; 3],
    /// How many casts have been played.
    turn: usize,
    /// All recorded casts, played or not.
    casts: Vec<Cast>,
    warnings: Vec<Warning>,
}

pub fn export<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, Thrown> {
    let fault = Fault::BadArgument { name: "the result", expected: "a value JavaScript can hold" };
    Ok(Ts::from_rust(value).map_err(|_| fault)?)
}

impl From<&engine::Cast> for Cast {
    fn from(cast: &engine::Cast) -> Cast {
        Cast { direction: cast.direction.into(), distance: cast.distance }
    }
}

impl From<&phase::Phase> for Phase {
    fn from(phase: &phase::Phase) -> Phase {
        Phase { kind: phase.kind.into(), wave: phase.wave, points: phase.points as f64 }
    }
}

impl Snapshot {
    pub fn of(board: &engine::Board, notes: &[Note]) -> Snapshot {
        Snapshot {
            size: board.size(),
            rules: board.puzzle().rules.into(),
            grid: board.grid(),
            line: board.line().to_vec(),
            score: board.score() as f64,
            exploded: board.totals()[board.turn()].marbles.map(|count| count as f64),
            turn: board.turn(),
            casts: board.casts().iter().map(Cast::from).collect(),
            warnings: notes.iter().map(Warning::from).collect(),
        }
    }
}
