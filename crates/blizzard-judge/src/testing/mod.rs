//! The inputs that a solution is tried on, and how a failing input is made smaller.

pub mod edge_cases;
pub mod generate;
pub mod reduce;
pub mod rng;
pub mod samples;
