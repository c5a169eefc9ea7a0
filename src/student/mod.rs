//! Somebody else's program. Imports point down this list.
//!
//! - `mark` checks a whole class, and `review` checks and traces one version of one program.
//! - `trace` records a program's search.
//! - `solution` is a source or a command, which can be built and checked.
//! - `check` tests one program, and names its mistakes.
//! - `build` turns a source into a program.
//! - `process` runs a program, confined and under limits.

pub(crate) mod build;
pub(crate) mod check;
pub(crate) mod mark;
pub(crate) mod process;
mod review;
mod solution;
pub(crate) mod trace;

pub(crate) use review::{Assignment, Review};
pub(crate) use solution::{Solution, Terms};
