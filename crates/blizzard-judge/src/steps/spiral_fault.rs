//! Decides whether a table of the spiral is the cause. Right programs have odd tables too: ones
//! that they never read to the end, or that hold a last entry to stop at.

use super::{
    Locator,
    casts::Followed,
    expected::{cells_of, marbles},
    recording::{Value, Variable, Write},
    spiral_table::{self, KnownTable, SpiralTable},
};

/// The tables that differ in most probes. On a 3×3 board, a wrong one can look like anything.
pub fn wrong_in(probes: &[Followed]) -> Vec<KnownTable> {
    let tables = probes.iter().flat_map(|probe| spiral_table::find(probe, &[]));
    let mut wrong: Vec<KnownTable> =
        tables.filter(|it| !it.is_right).map(|it| (it.variable, it.reading)).collect();
    wrong.sort();
    let common = wrong.chunk_by(PartialEq::eq).filter(|same| 2 * same.len() > probes.len());
    common.map(|same| same[0].clone()).collect()
}

impl Locator {
    /// The first table that the program suffers from.
    pub(super) fn spiral_at_fault(
        &self,
        followed: &Followed,
        tables: &[SpiralTable],
        has_wrong_board: bool,
    ) -> Option<SpiralTable> {
        let longest =
            followed.run.expected.moments.iter().map(|it| it.cells.len()).max().unwrap_or(0);
        let may_be_building = !followed.run.has_finished && followed.loop_start().is_none();
        let at_fault = tables.iter().filter_map(|table| {
            if table.is_right {
                let stray = *table.surplus.first().filter(|&&index| index < longest)?;
                let table = SpiralTable { stray: Some(stray), ..table.clone() };
                return self.reads_surplus(&table.variable).then_some(table);
            }
            // A crash leaves a right table unfinished.
            if table.is_partial && may_be_building {
                return None;
            }
            // If the marbles never get that far, a wrong board has another cause.
            let is_unreached = has_wrong_board && longest <= table.agreeing;
            (!is_unreached && !self.is_right_despite(&table.variable)).then(|| table.clone())
        });
        at_fault.min_by_key(|table| table.built)
    }

    fn in_probes(&self, variable: &Variable) -> impl Iterator<Item = (Followed<'_>, SpiralTable)> {
        self.probes.iter().filter_map(move |run| {
            let probe = self.follow(run);
            let mut tables = spiral_table::find(&probe, &[]).into_iter();
            Some((probe, tables.find(|it| it.variable == *variable)?))
        })
    }

    /// Whether a cast comes out right although its marbles go past where the table strays.
    fn is_right_despite(&self, variable: &Variable) -> bool {
        self.in_probes(variable).any(|(probe, table)| {
            let is_reached = table.agreeing + 2 < probe.run.expected.casts[0].start.len();
            !table.is_right && is_reached && probe.enters_right(1)
        })
    }

    /// Whether most first casts go wrong, with a list that still ends in the marbles of the surplus
    /// cells after the blizzard.
    pub(super) fn reads_surplus(&self, variable: &Variable) -> bool {
        let outcomes = self.in_probes(variable).filter_map(|(probe, table)| {
            let hit = &probe.run.expected.casts[0].waves[0];
            // The grid can be read before the blizzard or after it.
            let lines = probe.run.expected.moments[..2].iter().map(cells_of).filter_map(|cells| {
                let again = table.surplus.iter().filter_map(|&index| cells.get(index).copied());
                let again = marbles(&again.collect::<Vec<_>>());
                (!again.is_empty()).then(|| [hit.clone(), again].concat())
            });
            let lines: Vec<Vec<i32>> = lines.collect();
            let is_held = probe.run.recording.writes.values().any(|it| keeps(it, &lines, hit));
            (!lines.is_empty()).then(|| is_held && !probe.enters_right(1))
        });
        let outcomes: Vec<bool> = outcomes.collect();
        2 * outcomes.iter().filter(|&&it| it).count() > outcomes.len()
    }
}

/// Whether a list holds one of the lines that are too long, and is not then cut to the right one.
fn keeps(history: &[Write], too_long: &[Vec<i32>], right: &[i32]) -> bool {
    let lists = history.iter().map(|write| match &write.value {
        Some(Value::List(items)) => marbles(items),
        _ => Vec::new(),
    });
    let lists: Vec<Vec<i32>> = lists.collect();
    let mut shrinking =
        lists.chunk_by(|before, after| !after.is_empty() && before.starts_with(after));
    shrinking.any(|it| it.iter().any(|line| too_long.contains(line)) && it[it.len() - 1] != right)
}
