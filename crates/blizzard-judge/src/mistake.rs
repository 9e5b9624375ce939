//! The catalogue of mistakes seen in real solutions. `plain::flat_list` can make each of them.

use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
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
