//! Bytes to puzzles and back. `docs/format.md` states the rules.
//!
//! Reading has three layers, each built on the one before:
//!
//! 1. `decode` and `lines` turn bytes into numbered lines of text;
//! 2. `words` splits a line, and `header`, `row` and `symbols` say what the words are;
//! 3. `case` builds one case from its rows, and `reader` finds the cases among the prose.

mod case;
mod decode;
mod diagnostic;
mod fault;
mod header;
mod lines;
mod reader;
mod row;
mod symbols;
#[cfg(test)]
mod tests;
mod warnings;
mod words;
mod write;

pub(crate) use decode::decode_text;
pub use diagnostic::Diagnostic;
pub use reader::Reader;
pub(crate) use symbols::symbol;
pub(crate) use warnings::Warnings;
pub(crate) use words::half_width;
pub(crate) use write::{ending, judge_input};
