//! A walk's search tree: a sample of it, where that comes from, and its state at one step.

mod sample;
mod source;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use sample::{Extent, TreeSample};
pub(super) use source::{TreeSource, UnprunedTree};
pub(crate) use state::{NodeId, NodeState, Tree};
