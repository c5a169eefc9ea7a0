//! What there is to say about a run: narration, pseudocode, savings, proofs and questions.

pub(crate) mod code;
mod difference;
pub(crate) mod narration;
mod question;
pub(crate) mod reasons;
mod savings;
mod setup;
mod tally;
#[cfg(test)]
mod tests;

pub(crate) use difference::first_difference;
pub(crate) use question::Question;
pub(crate) use savings::{Count, MOST_SAVED, Savings, saved_by_cut, times_that_work};
pub(crate) use setup::Setup;
pub(crate) use tally::Tally;
