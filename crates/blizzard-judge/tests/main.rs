//! One program for all of these, so that they are linked once and run side by side.

mod c_source;
mod catalogue;
mod check;
mod common;
mod diagnosis;
mod engine;
mod fix;
mod generate;
mod layers;
mod limits;
mod prints;
mod recorded;
mod samples;
mod source;
mod verdict_link;
