//! Bytes to puzzles and back. `docs/format.md` states the rules.
//!
//! Reading has four layers, each built on the one before:
//!
//! 1. `decode`, `source`, `markup` and `lines` turn bytes into numbered lines of plain text;
//! 2. `words` splits a line, and `header`, `row`, `symbols` and `dialect` say what the words are;
//! 3. `case` builds a case from the rows under a header, and `drawing` from rows with none, whose
//!    bounds `literal` and `edges` settle;
//! 4. `reader` finds the cases among the `prose`, with a `lookahead` where a line cannot tell.
//!
//! `write` gives clean judge input, and `splice` puts an edited case back among its neighbours.

mod ambiguity;
mod case;
mod decode;
mod diagnostic;
mod dialect;
mod drawing;
mod edges;
mod ellipsis;
mod fault;
mod gbk;
mod header;
mod headerless;
mod hidden_rows;
mod layout;
mod lines;
mod literal;
mod lookahead;
mod margin;
mod markup;
mod prose;
mod reader;
mod remark;
mod row;
mod source;
mod spaces;
mod splice;
mod symbols;
mod table;
#[cfg(test)]
mod tests;
mod text_lines;
mod unread;
mod warnings;
mod words;
mod write;

pub use diagnostic::Diagnostic;
pub(crate) use gbk::{Ambiguity, decode_plausibly};
pub use reader::Reader;
pub(crate) use splice::splice;
pub(crate) use symbols::symbol;
pub(crate) use text_lines::TextLines;
pub(crate) use warnings::Warnings;
pub(crate) use words::half_width;
pub(crate) use write::{ending, judge_input};
