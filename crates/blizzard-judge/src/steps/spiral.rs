//! Judges the spiral: by the program's table of it, if it has one, and by the boards that it reads.

use std::collections::BTreeMap;

use blizzard_core::spiral;

use super::{
    casts::Followed,
    example::{Example, Result},
    holder::Holder,
    probes::SPIRAL_SIZES,
    recording::Variable,
    spiral_table::{self, SpiralTable},
};
use crate::step::Step;

/// A table that the program suffers from, as it is in each run that has it.
pub type WrongTable = BTreeMap<usize, SpiralTable>;

/// Right programs have odd tables too: ones that they never read to the end, or with a last entry
/// to stop at. So a table is blamed only if first casts fail when their marbles reach its flaw, and
/// not otherwise; or if nothing works at all.
pub fn wrong_table(runs: &[Followed], examples: &[Example]) -> Option<WrongTable> {
    let mut flawed: BTreeMap<Variable, WrongTable> = BTreeMap::new();
    for (run, followed) in runs.iter().enumerate() {
        // A crash leaves a right table unfinished.
        let has_cast = followed.has_loop && !followed.casts.is_empty();
        let is_built = followed.run.stopped.is_none() || has_cast;
        for table in spiral_table::find(followed) {
            let first_change = examples.iter().find(|it| {
                it.run == run && it.before.cells != it.after.cells && it.result == Result::Right
            });
            let is_set_up = first_change.is_none_or(|it| table.built <= it.after.time);
            if table.flaw().is_some() && is_set_up && (is_built || !table.is_partial) {
                flawed.entry(table.variable.clone()).or_default().insert(run, table);
            }
        }
    }
    let fails = |run: usize| {
        let mut first_cast = examples
            .iter()
            .filter(|it| it.run == run && it.turn == 0 && it.step != Step::Transform)
            .peekable();
        first_cast.peek().is_none() || first_cast.any(|it| it.result != Result::Right)
    };
    let has_progress = examples
        .iter()
        .any(|it| it.step >= Step::Explode && it.result == Result::Right && it.has_work());
    let is_at_fault = |tables: &WrongTable| {
        let count = |is_wanted: &dyn Fn(usize, usize) -> bool| {
            let wanted =
                tables.iter().filter(|(run, table)| is_wanted(**run, table.flaw().unwrap_or(0)));
            let all: Vec<bool> = wanted.map(|(&run, _)| fails(run)).collect();
            (all.iter().filter(|&&it| it).count(), all.len())
        };
        let (failing, reaching) = count(&|run, flaw| runs[run].run.puzzle.cells.len() > flaw);
        let (also_failing, short) = count(&|run, flaw| {
            let is_short = |it: &Example| it.run != run || it.turn > 0 || it.expected.len() <= flaw;
            runs[run].run.puzzle.cells.len() <= flaw && examples.iter().all(is_short)
        });
        let spares_short_lines = short < 4 || 2 * also_failing <= short;
        let has_begun_right = tables.values().any(|it| it.agreeing > 0);
        3 * tables.len() > runs.len()
            && failing >= 2
            && 3 * failing >= 2 * reaching
            && (spares_short_lines || (has_begun_right && !has_progress))
    };
    flawed
        .into_values()
        .filter(is_at_fault)
        .min_by_key(|tables| tables.values().next().map(|it| it.built))
}

/// Whether a full board of each size was put into a list, or slid or transformed, in the right order.
pub fn is_seen_whole(runs: &[Followed], holders: &[Holder], examples: &[Example]) -> bool {
    let shows_it = |(run, followed): &(usize, &Followed)| {
        let start = followed.run.start();
        let lists = followed
            .timelines
            .iter()
            .zip(holders)
            .filter(|(_, holder)| !holder.view.shape.is_grid() && !holder.view.is_cut);
        let is_listed =
            lists.flat_map(|(timeline, _)| &timeline.0).any(|it| it.cells.as_ref() == Some(&start));
        let has_slid = examples.iter().any(|it| {
            (it.run, it.turn, it.step, it.result) == (*run, 0, Step::Slide, Result::Right)
                && !it.after.cells.contains(&0)
                && [&it.before, &it.after].iter().any(|it| holders[it.holder].view.shape.is_grid())
        });
        let has_table = || spiral_table::find(followed).iter().any(|it| it.flaw().is_none());
        start.len() == spiral::capacity(followed.run.puzzle.size)
            && (is_listed || has_slid || has_table())
    };
    let is_flawed = |it: &&Followed| {
        spiral_table::find(it).iter().any(|it| it.agreeing > 0 && it.flaw().is_some())
    };
    // An odd table can be harmless, but that is not known.
    3 * runs.iter().filter(is_flawed).count() <= runs.len()
        && SPIRAL_SIZES.iter().all(|&size| {
            runs.iter()
                .enumerate()
                .filter(|(_, it)| it.run.puzzle.size == size)
                .any(|it| shows_it(&it))
        })
}
