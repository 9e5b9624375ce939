//! The mistakes seen in real solutions, one a file. A new one also needs its two lines here.

pub mod cast_stops_early;
pub mod cut_hard_coded;
pub mod delete_shifts;
pub mod empty_cells_paired;
pub mod empty_crash;
pub mod empty_phantom;
pub mod equal_runs_once;
pub mod explode_first_run;
pub mod explode_last_run;
pub mod final_run_one_off;
pub mod first_cell_twice;
pub mod last_cell_unread;
pub mod lone_marble_lost;
pub mod other_directions;
pub mod overflow_crash;
pub mod overflow_early;
pub mod overflow_extra_pair;
pub mod overflow_kept;
pub mod overflow_overwrites;
pub mod pair_order;
pub mod score_destroyed;
pub mod score_reset;
pub mod single_wave;
pub mod skip_after_explosion;
pub mod slide_mid_scan;
pub mod stack_greedy;
pub mod stale_tail;
pub mod tail_run_late;
pub mod threshold_three;
pub mod top_row_unread;
pub mod transform_last_run;
pub mod transform_last_single;
pub mod wipe_out_undone;

/// Mistakes that are made together are applied in this order.
pub static ALL: &[&super::Mistake] = &[
    &stale_tail::MISTAKE,
    &explode_last_run::MISTAKE,
    &stack_greedy::MISTAKE,
    &skip_after_explosion::MISTAKE,
    &tail_run_late::MISTAKE,
    &final_run_one_off::MISTAKE,
    &transform_last_run::MISTAKE,
    &transform_last_single::MISTAKE,
    &overflow_kept::MISTAKE,
    &overflow_early::MISTAKE,
    &overflow_extra_pair::MISTAKE,
    &overflow_overwrites::MISTAKE,
    &overflow_crash::MISTAKE,
    &cut_hard_coded::MISTAKE,
    &last_cell_unread::MISTAKE,
    &top_row_unread::MISTAKE,
    &empty_crash::MISTAKE,
    &empty_phantom::MISTAKE,
    &wipe_out_undone::MISTAKE,
    &lone_marble_lost::MISTAKE,
    &cast_stops_early::MISTAKE,
    &equal_runs_once::MISTAKE,
    &slide_mid_scan::MISTAKE,
    &empty_cells_paired::MISTAKE,
    &first_cell_twice::MISTAKE,
    &explode_first_run::MISTAKE,
    &single_wave::MISTAKE,
    &threshold_three::MISTAKE,
    &score_destroyed::MISTAKE,
    &score_reset::MISTAKE,
    &other_directions::MISTAKE,
    &delete_shifts::MISTAKE,
    &pair_order::MISTAKE,
];

/// What a mistake's file is written with.
mod prelude {
    pub use std::ops::Range;

    pub use blizzard_core::{Cast, Direction::*, Rules};

    pub use crate::{
        finding::{Finding, Words},
        mistake::{
            Mistake, Witness,
            change::*,
            model::{Stop, runs},
        },
        plain::Cell,
    };
}
