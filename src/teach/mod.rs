//! What there is to say about a run: narration, pseudocode, savings, proofs and questions.

pub mod code;
mod difference;
pub mod narration;
mod question;
pub mod reasons;
mod savings;
mod setup;
mod tally;
#[cfg(test)]
mod tests;

pub use difference::first_difference;
pub use question::Question;
pub use savings::{Count, MOST_SAVED, Savings, saved_by_cut, times_that_work};
pub use setup::Setup;
pub use tally::Tally;
