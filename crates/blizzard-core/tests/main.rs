//! One program for all of these, so that they are linked once and run side by side.

mod answers;
mod cases;
mod common;
mod dressings;
mod links;
mod pastes;
mod replace;
mod search;
