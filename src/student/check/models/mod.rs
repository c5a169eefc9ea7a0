//! Wrong solutions, written down so that a program's answers can be compared with theirs.
//!
//! Each has variants, since what it prints depends on choices such as the order of the neighbours.

mod rescue;
mod tempter;

use std::collections::BTreeSet;

pub(super) use self::tempter::parting_cases;
use super::Mistake;
use crate::maze::{Problem, Puzzle};
use crate::solve::Answer;

/// Fewer errors than this would fit some model by chance.
const LEAST_ERRORS: usize = 3;

/// What a program answered, and what is right.
pub(super) struct Evidence<'a> {
    pub case: &'a Puzzle,
    pub got: Answer,
    pub right: Answer,
}

/// Returns each smallest set of mistakes whose model gives every answer that the program gave, the right ones too.
/// The first of the `evidence` is the failure that is to be explained, and a set begins with its cause.
/// `can_loop` is set if the program was slow on mazes that have few walks.
pub(super) fn that_fit(
    problem: Problem,
    evidence: &[Evidence<'_>],
    can_loop: bool,
) -> Vec<Vec<Mistake>> {
    if evidence.iter().filter(|it| it.got != it.right).count() < LEAST_ERRORS {
        return Vec::new();
    }
    let mut fitting = match problem {
        Problem::Tempter => tempter::that_fit(evidence, can_loop),
        Problem::Rescue => rescue::that_fit(evidence),
    };
    let fewest = fitting.iter().map(Vec::len).min();
    let in_any_order = |set: &Vec<Mistake>| BTreeSet::from_iter(set.clone());
    fitting.retain(|set| Some(set.len()) == fewest);
    fitting.sort_by_key(in_any_order);
    fitting.dedup_by_key(|set| in_any_order(set));
    fitting
}
