//! The searches that people watch: the textbook algorithms, one event at a time.
//!
//! There are two kinds. A *walk* has a stack (`dfs` for Tempter, `routes` for Rescue), and a *wave*
//! has a queue (`bfs`). An `event` says all that a step of either has changed.
//!
//! Each way to make a walk shorter has a file: `rules`, `formula`, `bound`, `memo`, `order`, `mirror`
//! and `deepening`.

mod bfs;
mod bound;
mod call_stack;
mod deepening;
mod dfs;
mod event;
mod formula;
mod memo;
mod method;
mod mirror;
mod order;
mod pruning;
mod replay;
mod routes;
mod rules;
mod setting;
mod situation;
mod source;
mod strategy;
#[cfg(test)]
mod tests;

pub use bfs::Bfs;
pub(crate) use bfs::{Origin, ToGo};
pub(crate) use bound::Bound;
pub(crate) use call_stack::CallStack;
pub use dfs::Dfs;
pub use event::{BfsEvent, BfsKind, DfsEvent, DfsKind};
pub(crate) use event::{Entry, MemoNote, Priority, Rank};
#[cfg(fuzzing)]
pub use formula::try_any_text_as_rule;
pub(crate) use formula::{Formula, FormulaError, Measures, Name, Undefined};
pub(crate) use memo::{MOST_MEMO_BYTES, Memo};
pub(crate) use method::Method;
pub(crate) use mirror::{Axis, Twin};
pub(crate) use order::{Order, Ways};
pub(crate) use pruning::{Formulas, PerSlot, Pruning};
pub(crate) use replay::{Finding, Replay, ReplayFacts};
pub(crate) use routes::Bounding;
pub(crate) use rules::{PerRule, Slot};
pub use rules::{Rule, Rules};
pub(crate) use setting::{Choice, Choices, Setting};
pub(crate) use situation::Situation;
pub(crate) use source::{Search, SearchKind, WalkSource, Wave, WaveSource};
pub(crate) use strategy::RescueStrategy;
pub use strategy::Strategy;
