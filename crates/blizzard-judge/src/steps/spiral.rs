//! Judges the spiral: by the program's table of it, if it has one, and by the boards that it reads.

use std::collections::BTreeSet;

use blizzard_core::spiral;

use super::{
    Study,
    alignment::Reading,
    casts::Casting,
    example::{Example, Result},
    holder::{SHORTEST_SURE_LINE, State},
    probes::SPIRAL_SIZES,
    spiral_table::SpiralTable,
};
use crate::step::{Step, marbles};

impl Study {
    /// Right programs have odd tables too: ones that they never read to the end, or with a last entry
    /// to stop at. So a table is blamed only if first casts fail when their marbles reach its flaw. One
    /// that begins wrong, or merely goes on too long, is not blamed if they fail otherwise too.
    pub(super) fn find_wrong_table(&self, examples: &[Example]) -> Option<String> {
        let fails = |run: usize| {
            let mut first_cast =
                examples.iter().filter(|it| (it.run, it.turn) == (run, 0)).peekable();
            first_cast.peek().is_none_or(|it| it.before.cells != self.run(run).start())
                || first_cast.any(|it| {
                    it.result != Result::Right
                        && (it.step != Step::Transform || it.result == Result::Stopped)
                })
        };
        let is_at_fault = |name: &String| {
            let tables =
                (0..self.runs.len()).filter_map(|run| Some((run, self.flawed(name, run)?)));
            let (reaching, short): (Vec<_>, Vec<_>) = tables
                .clone()
                .partition(|(run, table)| Some(self.run(*run).puzzle.cells.len()) > table.flaw());
            let failing = |all: &[(usize, _)]| all.iter().filter(|it| fails(it.0)).count();
            let spares_short_lines = short.len() < 4 || 2 * failing(&short) <= short.len();
            3 * tables.clone().count() > self.runs.len()
                && 2 * reaching.iter().filter(|it| self.reads_in_order(it.0)).count()
                    <= reaching.len()
                && failing(&reaching) >= 2
                && 3 * failing(&reaching) >= 2 * reaching.len()
                && (spares_short_lines
                    || tables.clone().any(|it| it.1.agreeing > 0 && !it.1.is_right))
        };
        let mut seen = BTreeSet::new();
        let names = self.runs.iter().flat_map(|it| &it.tables).map(|it| it.name.clone());
        names.filter(|it| seen.insert(it.clone())).find(is_at_fault)
    }

    /// An inward table is right only if the program reads it from its end. One whose transform leaves
    /// the marbles against the rim does not, so this turns its tables round, and names the first.
    pub(super) fn find_backward_table(&mut self) -> Option<String> {
        let transforms_inward = |Example { run, after, .. }: &Example| {
            let made = marbles(&after.cells);
            after.cells.len() == spiral::capacity(self.run(*run).puzzle.size)
                && (SHORTEST_SURE_LINE..after.cells.len()).contains(&made.len())
                && after.cells.ends_with(&made)
        };
        let mut transforms = self.observed.iter().filter(|it| it.step == Step::Transform);
        if !transforms.any(transforms_inward) || self.is_direction_seen() {
            return None;
        }
        let tables = self.runs.iter_mut().flat_map(|it| &mut it.tables);
        let mut inward = Vec::from_iter(tables.filter(|it| it.is_inward));
        inward.iter_mut().filter(|it| it.is_right).for_each(|it| it.turn_round());
        inward.iter().find(|it| it.agreeing == 0).map(|it| it.name.clone())
    }

    /// A slide on a grid, or a transform, has gone from the shark outward.
    fn is_direction_seen(&self) -> bool {
        self.observed.iter().any(|it| {
            let has_slid = self.slides_on_grid(it) && it.together.len() == 1 && it.has_slid();
            let has_transformed = it.step == Step::Transform && it.has_worked();
            let cells = &it.after.cells;
            (has_slid || has_transformed)
                && cells.len() >= SHORTEST_SURE_LINE
                && cells.iter().ne(cells.iter().rev())
        })
    }

    fn flawed(&self, name: &str, run: usize) -> Option<&SpiralTable> {
        let followed = &self.runs[run];
        // A crash leaves a right table unfinished.
        let is_built =
            !followed.run.has_stopped() || (followed.has_loop && !followed.casts.is_empty());
        let table = followed.tables.iter().find(|it| it.name == name);
        table.filter(|it| it.flaw().is_some() && (is_built || !it.is_partial))
    }

    pub(super) fn wrong_table_in(&self, run: usize) -> Option<&SpiralTable> {
        self.flawed(self.wrong_table.as_ref()?, run)
    }

    /// Past the flaw in its spiral, what a program does says nothing of the steps that go by it. The
    /// blizzard and the slide do so from end to end.
    pub(super) fn is_off_spiral(&self, example: &Example) -> bool {
        // We do not see what a table that leaves the spiral reads or writes there.
        let table = self.wrong_table_in(example.run).filter(|it| !it.order.contains(&None));
        let flaw = table.and_then(SpiralTable::flaw);
        let boards = [
            &self.run(example.run).start(),
            &example.before.cells,
            &example.after.cells,
            &example.expected,
        ];
        (self.wrong_table.is_some() || self.is_misread)
            && !self.needs_no_spiral(example)
            && ((example.together[0] <= Step::Slide && example.result != Result::Right)
                || example.result == Result::Stopped
                || flaw.is_none_or(|flaw| boards.iter().any(|it| it.len() >= flaw)))
    }

    /// A blizzard on the grid can go by rows and columns, and the other steps on a list go by its order.
    fn needs_no_spiral(&self, example: &Example) -> bool {
        let Example { run, turn, before, together, result, .. } = example;
        let is_in_list =
            self.alignment.iter().all(|it| !self.holders[it.start.holder].view.shape.is_grid());
        match together {
            _ if *result == Result::Stopped => false,
            [Step::Blizzard] => {
                let mut tables = self.runs[*run].tables.iter().filter(|it| !it.is_walk);
                self.is_grid(before)
                    && example.has_acted()
                    && !tables.any(|it| self.names_table(example, it))
                    && self.observed.iter().any(|it| self.hits_misplaced_cell(it))
            }
            // A wrong spiral leaves gaps that a right slide need not expect.
            [Step::Slide] => {
                let first = self.observed.iter().find(|it| (it.run, it.turn) == (*run, *turn));
                is_in_list && first.is_some_and(|it| !it.before.cells.contains(&0))
            }
            _ => together[0] > Step::Slide && is_in_list,
        }
    }

    /// The blizzard rightly hits a cell that the wrong table puts elsewhere.
    fn hits_misplaced_cell(&self, example: &Example) -> bool {
        let Example { run, turn, before, after, expected, together, .. } = example;
        let Some(table) = self.wrong_table_in(*run) else { return false };
        let mut hits = self.run(*run).puzzle.casts[*turn].hits();
        *together == [Step::Blizzard]
            && after.cells == *expected
            && hits
                .any(|at| before.cells.get(at) > Some(&0) && table.order.get(at) != Some(&Some(at)))
    }

    fn is_grid(&self, reading: &Reading) -> bool {
        self.holders[reading.holder].view.shape.is_grid()
    }

    fn names_table(&self, example: &Example, table: &SpiralTable) -> bool {
        let mut words = example.lines.iter().flat_map(|&it| self.listing.words(it));
        words.any(|word| table.variables[0].is_named(word))
    }

    /// A slide on a grid shows every flaw of the spiral. So it is blamed only if the spiral that it goes
    /// by was seen to be right. A program can have two tables, and just one of them right.
    pub(super) fn may_slide_off_spiral(&self, example: &Example) -> bool {
        let is_named = |table: &SpiralTable| {
            let variable = &table.variables[0];
            // Once its function has returned, the name means another variable.
            let exists =
                self.run(example.run).recording.value_at(variable, example.before.time).is_some();
            (exists || table.is_walk) && self.names_table(example, table)
        };
        // A slide can stop before it comes to its table.
        let has_stopped = example.result == Result::Stopped;
        let size = |it: &Example| self.run(it.run).puzzle.size;
        let has_written_as_far = |it: &Example| {
            (it.step, size(it)) == (Step::Transform, size(example))
                && it.has_worked()
                && self.is_grid(&it.after)
                && it.after.cells.len() >= example.before.cells.len().max(SHORTEST_SURE_LINE)
        };
        self.slides_on_grid(example)
            && !self.observed.iter().any(has_written_as_far)
            && !self.right_tables().any(|it| has_stopped || is_named(it))
            && !self.is_spiral_seen_whole()
    }

    fn slides_on_grid(&self, example: &Example) -> bool {
        example.step == Step::Slide && self.is_grid(&example.before)
    }

    /// A step can fail by a second table of the spiral, though the board was read in order.
    pub(super) fn may_have_unseen_table(&self) -> bool {
        let right = self.right_tables().flat_map(|it| &it.variables);
        let known = Vec::from_iter(self.holders.iter().map(|it| &it.variable).chain(right));
        let failing = self.examples.iter().filter(|it| it.has_failed());
        // The whole cast, since a step that changes nothing has no end that can be seen.
        let lines = BTreeSet::from_iter(failing.flat_map(|it| {
            let followed = &self.runs[it.run];
            followed.run.recording.lines_in(followed.casts[it.turn].times.clone())
        }));
        let makers = lines.iter().filter(|&&it| self.listing.text(it).contains('['));
        let made = BTreeSet::from_iter(makers.flat_map(|&it| self.listing.targets(it)));
        let mut grids = lines.iter().flat_map(|&it| self.listing.grids(it));
        grids.any(|name| !made.contains(name) && !known.iter().any(|it| it.is_named(name)))
            // A blizzard may find its cells by a formula.
            || (self.examples_of(Step::Blizzard).any(Example::has_failed)
                && self.right_tables().next().is_none())
            || self.may_be_misnumbered()
    }

    /// The blizzard never hits the right items of its list. A table with the cells in the right order
    /// may then count from another number than the list does.
    pub(super) fn may_be_misnumbered(&self) -> bool {
        let mut all = self.examples_of(Step::Blizzard);
        all.clone().any(|it| it.has_failed() && it.has_acted() && !self.is_grid(&it.before))
            && !all.any(|it| it.has_worked() && it.after.cells == it.expected)
    }

    fn right_tables(&self) -> impl Iterator<Item = &SpiralTable> {
        let telling = self.runs.iter().filter(|it| it.run.puzzle.size > 3);
        telling.flat_map(|it| &it.tables).filter(|it| it.is_right)
    }

    /// A first cast that begins with another board than was given.
    pub(super) fn misread(&self, run: usize) -> Option<&Example> {
        let first = self.observed.iter().find(|it| it.run == run);
        first.filter(|it| {
            (it.turn, it.step) == (0, Step::Blizzard) && it.before.cells != self.run(run).start()
        })
    }

    /// The line at which it stops before its first cast. Once the board is read, those in loops are the spiral's.
    pub(super) fn set_up_stop(&self, run: usize) -> Option<usize> {
        let followed = &self.runs[run];
        let visits = &followed.run.recording.visits;
        let line = followed
            .run
            .plain
            .lines()
            .first()
            .copied()
            .or(visits.last().map(|it| it.place.line))?;
        let mut boards =
            followed.timelines.iter().flat_map(|it| &it.0).filter_map(|it| it.cells.as_ref());
        let stops = followed.run.has_stopped()
            && followed.casts.is_empty()
            && ![Casting::Single, Casting::Unseen].contains(&self.casting);
        let is_spirals = self.listing.guard(line).is_some()
            || self.listing.loops(line)
            || self.listing.is_placeholder(line);
        // The set-up can call a step's function too.
        let is_steps = || self.observed.iter().any(|it| it.lines.contains(&line));
        (stops && is_spirals && !is_steps() && boards.any(|it| marbles(it) == followed.run.start()))
            .then_some(line)
    }

    pub(super) fn spiral_fails(&self, run: usize) -> bool {
        let flaw = self.wrong_table_in(run).and_then(SpiralTable::flaw);
        flaw.is_some_and(|it| it < self.run(run).puzzle.cells.len())
            || self.misread(run).is_some()
            // A wrong table says more than the crash that it leads to.
            || (self.wrong_table.is_none() && self.set_up_stop(run).is_some())
    }

    /// Whether the board that was given was put into a list, or slid, in the right order.
    fn reads_in_order(&self, run: usize) -> bool {
        let start = self.run(run).start();
        let lists = self.runs[run].timelines.iter().zip(&self.holders);
        let mut lists = lists.filter(|(_, it)| !it.view.shape.is_grid() && !it.view.is_cut);
        let is_slide = |it: &&Example| (it.run, it.turn, it.step) == (run, 0, Step::Slide);
        // A walk that is too long goes on from there.
        let is_listed = |states: &[State]| {
            let from = states.iter().skip_while(|it| it.cells.as_ref() != Some(&start));
            from.take(2)
                .last()
                .is_some_and(|it| it.cells.as_ref().is_none_or(|it| it.len() <= start.len()))
        };
        lists.any(|it| is_listed(&it.0.0))
            || self
                .observed
                .iter()
                .find(is_slide)
                .is_some_and(|it| it.has_slid() && self.is_grid(&it.before))
    }

    /// On a full board of each size.
    pub(super) fn is_spiral_seen_whole(&self) -> bool {
        // A right table can be read backward, or not be the one that the steps go by.
        let differs = |it: &Example| {
            let leaves_gaps = it.has_acted() && it.after.cells.contains(&0);
            self.slides_on_grid(it) && (it.result != Result::Right || leaves_gaps)
        };
        let is_used_well = !self.observed.iter().any(differs) || self.is_direction_seen();
        let shows_it = |run: usize| {
            let puzzle = &self.run(run).puzzle;
            let is_right = |it: &SpiralTable| is_used_well && !it.is_walk && it.flaw().is_none();
            puzzle.cells.len() == spiral::capacity(puzzle.size)
                && (self.reads_in_order(run) || self.runs[run].tables.iter().any(is_right))
        };
        let is_flawed = |it: &SpiralTable| it.agreeing > 0 && it.flaw().is_some();
        let is_seen = |size| {
            (0..self.runs.len()).any(|run| self.run(run).puzzle.size == size && shows_it(run))
        };
        // An odd table can be harmless, but that is not known.
        3 * self.runs.iter().filter(|it| it.tables.iter().any(is_flawed)).count() <= self.runs.len()
            && (self.right_tables().all(|it| !it.is_inward) || self.is_direction_seen())
            && SPIRAL_SIZES.into_iter().all(is_seen)
    }
}
