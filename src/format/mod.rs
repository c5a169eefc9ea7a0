//! Turns bytes into puzzles, and puzzles back into text. `docs/format.md` states the rules.
//!
//! The groups below run from the bottom up, and no two files depend on each other.

// Characters, words and messages need nothing of the input around them.
mod decode;
mod diagnostic;
mod dialect;
mod header;
mod markup;
mod symbols;
mod text_lines;
mod words;

// A cursor goes over the numbered lines, and can look ahead.
mod fragment;
mod lines;
mod lookahead;
mod source;

// These refuse a maze or warn of it, whether or not it has a header.
mod ambiguity;
mod unsupported;
mod warnings;

// A case with a header is built row by row.
mod case;
mod margin;
mod spaces;

// A maze with no header is told from the prose around it by its looks.
mod drawing;
mod edges;
mod headerless;
mod hidden_rows;
mod literal;

// The rest of the crate uses these.
mod reader;
mod splice;
mod write;

#[cfg(test)]
mod tests;

pub(crate) use decode::{decode, is_binary};
pub use diagnostic::Diagnostic;
pub use reader::Reader;
pub(crate) use splice::splice;
pub(crate) use symbols::{half_width, symbol};
pub(crate) use text_lines::TextLines;
pub(crate) use warnings::Warnings;
pub(crate) use write::{ending, judge_input};
