//! Builds lines that the puzzle allows: no gaps, and no run of 4.

use blizzard_core::Cast;

use crate::testing::rng::Rng;

/// The lengths that runs are drawn from.
pub type RunLengths = &'static [usize];
/// Close to what independent marbles give.
pub const LOOSE: RunLengths = &[1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3];
pub const CLUMPED: RunLengths = &[1, 2, 2, 3, 3];
/// The transform shortens these.
pub const TRIPLES: RunLengths = &[3, 3, 3, 3, 2];

pub fn random(rng: &mut Rng, length: usize, run_lengths: RunLengths) -> Vec<u8> {
    let mut cells = vec![0; length];
    fill(rng, &mut cells, run_lengths);
    cells
}

pub fn other_marble(rng: &mut Rng, marble: u8) -> u8 {
    (marble + rng.between(0, if marble == 0 { 2 } else { 1 }) as u8) % 3 + 1
}

/// Fills the empty cells with runs that join none of the marbles already there.
pub fn fill(rng: &mut Rng, cells: &mut [u8], run_lengths: RunLengths) {
    let mut start = 0;
    while start < cells.len() {
        let wanted = rng.pick(run_lengths);
        let end = start + cells[start..].iter().take(wanted).take_while(|&&it| it == 0).count();
        let before = start.checked_sub(1).map_or(0, |index| cells[index]);
        let marble = loop {
            let marble = other_marble(rng, before);
            if cells.get(end) != Some(&marble) {
                break marble;
            }
        };
        cells[start..end].fill(marble);
        start = end.max(start + 1);
    }
}

/// The shape of a planted cascade: layers of equal marbles round a cell that is hit.
#[derive(Clone, Copy)]
pub struct Nest {
    pub most_layers: usize,
    /// Layers alternate 1s and 2s, so that neighbouring cascades run into each other.
    pub two_colours: bool,
}

/// Nests layers round each cell that `cast` hits, so that each layer explodes in its own wave.
pub fn plant(rng: &mut Rng, cells: &mut [u8], cast: Cast, nest: Nest) {
    let hits: Vec<usize> = cast.hits().filter(|&hit| hit < cells.len()).collect();
    // The cell that is hit keeps the two halves of the first layer apart.
    hits.iter().for_each(|&hit| cells[hit] = 3);
    let mut nests: Vec<_> = hits.iter().map(|&hit| (hit, hit + 1, 3)).collect();
    for _ in 0..nest.most_layers {
        nests.retain_mut(|(start, end, marble)| {
            let inner_room =
                cells[..*start].iter().rev().take(3).take_while(|&&it| it == 0).count();
            let outer_room = cells[*end..].iter().take(3).take_while(|&&it| it == 0).count();
            if inner_room + outer_room < 4 {
                return false;
            }
            let inward = rng.between(4 - outer_room, inner_room);
            let outward = rng.between(4 - inward, outer_room);
            *marble = match *marble {
                1 | 2 if nest.two_colours => 3 - *marble,
                inner => other_marble(rng, inner),
            };
            cells[*start - inward..*start].fill(*marble);
            cells[*end..*end + outward].fill(*marble);
            (*start, *end) = (*start - inward, *end + outward);
            true
        });
    }
    // Two nests that meet may have made a run of 4 or more; breaking it is enough.
    for index in 3..cells.len() {
        if cells[index - 3..index] == [cells[index]; 3] {
            cells[index] = 0;
        }
    }
}

/// A full line in which `cast` explodes four marbles a wave, until almost none is left.
pub fn deepest(rng: &mut Rng, length: usize, cast: Cast) -> Vec<u8> {
    let mut cells = vec![0; length];
    cast.hits().for_each(|hit| cells[hit] = 3);
    let centre = cast.hits().last().unwrap_or(0);
    let mut inner: Vec<usize> = (0..centre).filter(|&index| cells[index] == 0).collect();
    let mut outer: Vec<usize> = (centre + 1..length).rev().collect();
    let mut marble = rng.between(1, 2) as u8;
    while !inner.is_empty() && !outer.is_empty() && inner.len().min(3) + outer.len().min(3) >= 4 {
        // Spend spare inner marbles early, so that both sides run out together.
        let layers_left = (inner.len() + outer.len()) / 4;
        let spare = inner.len().saturating_sub(layers_left);
        let inward = (1 + spare.min(2)).max(4 - outer.len().min(3));
        let halves =
            [inner.split_off(inner.len() - inward), outer.split_off(outer.len() + inward - 4)];
        halves.iter().flatten().for_each(|&index| cells[index] = marble);
        marble = 3 - marble;
    }
    fill(rng, &mut cells, LOOSE);
    cells
}
