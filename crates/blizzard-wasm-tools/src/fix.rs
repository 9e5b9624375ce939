//! The search for a fix, driven by the page.

use blizzard_core::Rules;
use blizzard_judge::{
    check::{Clues, Settings},
    fix::{Offer, Search},
    job::Outcome,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Result,
    check::{NextJob, with_events},
};

#[wasm_bindgen]
pub struct InternalFixSearch(Search);

#[wasm_bindgen]
impl InternalFixSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(clues: Ts<Clues>) -> Result<InternalFixSearch> {
        Ok(InternalFixSearch(Search::new(clues.to_rust()?, Settings::new(Rules::default()))))
    }

    pub fn next_job(&mut self) -> Result<Option<Ts<NextJob>>> {
        NextJob::of(self.0.next_job(), self.0.progress())
    }

    pub fn finish(
        &mut self,
        id: usize,
        outcome: Ts<Outcome>,
        events: Option<Vec<i32>>,
    ) -> Result<()> {
        self.0.finish(id, with_events(outcome, events)?);
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    pub fn offer(&self) -> Result<Option<Ts<Offer>>> {
        Ok(self.0.found().as_ref().map(|it| it.into_ts()).transpose()?)
    }
}
