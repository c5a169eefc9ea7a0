//! A walk's search tree: its counts, the work that makes them, and its state at one step.
//!
//! The tree has the nodes that the run enters, and under each cut those that a search with no
//! rules would enter. So switching a safe rule moves nothing.

mod census;
mod counting;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use census::{Branch, Node};
pub(crate) use counting::ShownCounts;
pub(super) use counting::TreeCounts;
pub(crate) use state::{NodeId, NodeState, Totals, Tree};
