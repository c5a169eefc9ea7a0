//! The searches that people watch: the textbook algorithms, one event at a time.
//!
//! There are two kinds. A *walk* has a stack (`dfs`, pruned by `rules` and by a user's `formula`),
//! and a *wave* has a queue (`bfs`). All that the rest of the program learns of either is in `event`.

mod bfs;
mod dfs;
mod event;
mod formula;
mod method;
mod place;
mod pruning;
mod public;
mod rules;
mod situation;
mod strategy;
#[cfg(test)]
mod tests;
mod trace;

pub(crate) use dfs::{ORDER, move_number};
pub use event::BfsKind;
pub(crate) use event::{
    Entry, Priority, Rank, Search, WalkEvent, WalkKind, WalkSource, Wave, WaveEvent, WaveSource,
};
#[cfg(fuzzing)]
pub use formula::try_any_text_as_rule;
pub(crate) use formula::{Flaw, Formula, Glitch, Measures, Name};
pub(crate) use method::{Kind, Method};
pub(crate) use place::Place;
pub(crate) use pruning::{Cutter, Formulas, PerSlot, Pruning, Slot, Slots};
pub use public::{Bfs, BfsEvent, Dfs, DfsEvent, DfsKind};
pub(crate) use rules::PerRule;
pub use rules::{Rule, Rules};
pub(crate) use situation::Situation;
pub use strategy::Strategy;
pub(crate) use trace::{Deed, DeedKind, Finding, Record, Trace};
