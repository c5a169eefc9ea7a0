//! The searches that people watch: the textbook algorithms, one event at a time.
//!
//! There are two kinds. A *walk* has a stack (`dfs`, pruned by `rules` and by a user's `formula`),
//! and a *wave* has a queue (`bfs`). An `event` says all that a step of either has changed.

mod bfs;
mod call_stack;
mod dfs;
mod event;
mod formula;
mod method;
mod pruning;
mod replay;
mod rules;
mod situation;
mod source;
mod strategy;
#[cfg(test)]
mod tests;

pub use bfs::Bfs;
pub(crate) use call_stack::CallStack;
pub use dfs::Dfs;
pub use event::{BfsEvent, BfsKind, DfsEvent, DfsKind};
pub(crate) use event::{Entry, Priority, Rank};
#[cfg(fuzzing)]
pub use formula::try_any_text_as_rule;
pub(crate) use formula::{Formula, FormulaError, Measures, Name, Undefined};
pub(crate) use method::Method;
pub(crate) use pruning::{Formulas, PerSlot, Pruning};
pub(crate) use replay::{Finding, Replay, ReplayFacts};
pub(crate) use rules::{PerRule, Slot};
pub use rules::{Rule, Rules};
pub(crate) use situation::Situation;
pub(crate) use source::{Search, SearchKind, WalkSource, Wave, WaveSource};
pub use strategy::Strategy;
