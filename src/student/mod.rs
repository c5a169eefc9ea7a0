//! Somebody else's program. Imports point down this list.
//!
//! - `mark` checks a whole class, and `trace` records one program's search.
//! - `solution` is a source or a command, which can be checked.
//! - `check` tests one program, and names its mistake.
//! - `build` turns a source into a program.
//! - `process` runs a program, confined and under limits.

pub(crate) mod build;
pub(crate) mod check;
pub(crate) mod mark;
pub(crate) mod process;
mod solution;
pub(crate) mod trace;

pub(crate) use solution::Solution;
