//! The catalogue of mistakes seen in real solutions. `plain::flat_list` can make each of them.

use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    StaleTail,
    ExplodeLastRun,
    StackGreedy,
    SkipAfterExplosion,
    TailRunLate,
    TransformLastRun,
    TransformLastSingle,
    OverflowKept,
    OverflowEarly,
    LastCellUnread,
    EmptyCrash,
    EmptyPhantom,
    ExplodeFirstRun,
    SingleWave,
    ThresholdThree,
    ScoreDestroyed,
    ScoreReset,
    OtherDirections,
    DeleteShifts,
    PairOrder,
}

impl Mistake {
    pub const ALL: &[Mistake] = Mistake::VARIANTS;

    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// How a program can be solving some other task than this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum WrongTask {
    IgnoresInput,
    WantsCaseCount,
    OtherRuleSet,
}

/// What a solution's answers can be consistent with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Mistake(Mistake),
    Task(WrongTask),
}

impl Finding {
    pub fn id(self) -> &'static str {
        match self {
            Finding::Mistake(mistake) => mistake.id(),
            Finding::Task(task) => task.into(),
        }
    }

    /// What goes wrong, then where in the code to look.
    #[rustfmt::skip]
    pub fn explanation(self) -> &'static str {
        use {Finding::{Mistake as Known, Task}, Mistake::*, WrongTask::*};
        match self {
            Known(StaleTail) => "When the transform makes the line shorter, the end of the old line stays on the board. Look where the new line is written back: every cell after it must be cleared.",
            Known(ExplodeLastRun) => "The last run of the line never explodes. Look at the loop that finds runs: it probably handles a run only when a different marble follows, so handle one more after the loop.",
            Known(StackGreedy) => "Runs explode one at a time, and their neighbours join before the next run is looked at. Look at the explosion: find every run of the wave first, and only then close the gaps.",
            Known(SkipAfterExplosion) => "The marble right after an exploded run is not counted in its own run. Look at how the index and the count restart after an explosion: that marble is the first of the next run.",
            Known(TailRunLate) => "The last run explodes only in a wave where nothing else does. Look at the check after the loop that finds runs: it must not depend on whether something has exploded already.",
            Known(TransformLastRun) => "The transform leaves out the last run. Look at the loop that builds the pairs: add the pair that is still open when it ends.",
            Known(TransformLastSingle) => "The transform leaves out the last run when it is a single marble. Look at the loop's bound and its last step: a final marble that differs from the one before needs a pair too.",
            Known(OverflowKept) => "Marbles beyond the last cell are kept, and come back later. Look at the end of the transform: cut the line to N×N−1 marbles.",
            Known(OverflowEarly) => "The last pair that fits is dropped. Look at the transform's test for a full board: exactly N×N−1 marbles fit, so check < against ≤.",
            Known(LastCellUnread) => "The top-left cell, the last of the spiral, is never read. Look at where the walk along the spiral stops: it must visit N×N−1 cells.",
            Known(EmptyCrash) => "The program crashes when no marble is left. Look for a read of the first or last marble, before the explosion or the transform, without a test for an empty line.",
            Known(EmptyPhantom) => "An empty line transforms into a marble 1. Look at the pair added after the transform's loop: its count starts at 1 even when there is no marble.",
            Known(ExplodeFirstRun) => "A run that starts in cell 1 never explodes. Look at the first values of the count and the previous marble, and at whether the scan starts one cell late.",
            Known(SingleWave) => "Only one wave explodes in each cast. Look at the loop round explosion and slide: repeat both until a wave finds nothing.",
            Known(ThresholdThree) => "Runs of 3 explode. Look at the test of a run's length and at the count's first value: a run needs 4 or more.",
            Known(ScoreDestroyed) => "Marbles hit by the blizzard are scored wrongly: they give nothing under the Baekjoon rules, and their number under CodeTree's. Look at where the blizzard empties its cells.",
            Known(ScoreReset) => "The score starts again at each cast. Look at where the score or its counters are set to zero: that belongs before the loop over the casts.",
            Known(OtherDirections) => "The direction codes are those of the other rule set. Look at the direction table: Baekjoon has 1 up, 2 down, 3 left, 4 right; CodeTree has 0 right, 1 down, 2 left, 3 up.",
            Known(DeleteShifts) => "Deleting one hit marble shifts the line, so the later hits land on the wrong cells. Look at the blizzard: mark all the cells first, or delete from the outside in.",
            Known(PairOrder) => "The transform writes the number before the length. Look at where a pair is added: the length comes first.",
            Task(IgnoresInput) => "The program gives the same answer whatever the input. Look for a sample typed into the source, or a file that is read in place of standard input.",
            Task(WantsCaseCount) => "The program expects the number of test cases first, which this puzzle's input does not have. Look at the first read, and remove the loop over the cases.",
            Task(OtherRuleSet) => "The program follows the other rule set, whose direction codes and scoring of hit marbles differ. Check it under those rules, or change the direction table and the blizzard's scoring.",
        }
    }
}
