//! A rule that a learner has typed: an expression as in C, which cuts when it is not 0.

#[cfg(any(test, fuzzing))]
mod any_text;
mod error;
mod expr;
mod names;
mod parser;
#[cfg(test)]
mod tests;
mod tokens;

use std::fmt;

#[cfg(fuzzing)]
pub use any_text::try_any_text_as_rule;
pub(crate) use error::FormulaError;
pub(crate) use expr::Undefined;
pub(crate) use names::{Measures, Name};

use self::expr::{Binary, Expr};
use self::tokens::{Token, tokens};
use super::Situation;
use crate::format::half_width;
use crate::maze::Blocks;

const LONGEST: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Formula {
    text: String,
    expr: Expr,
    /// Where in the text each name stands.
    names: Vec<(usize, Name)>,
}

impl Formula {
    /// An error's span is of the text as it was typed.
    pub(crate) fn parse(typed: &str) -> Result<Self, FormulaError> {
        let plain = |c: char| match c {
            '−' => '-',
            _ if c.is_whitespace() => ' ',
            _ => half_width(c),
        };
        let text: String = typed.chars().map(plain).collect();
        let as_typed = |offset: usize| {
            let mut pairs = text.char_indices().zip(typed.char_indices());
            pairs.find(|&((at, _), _)| at == offset).map_or(typed.len(), |(_, (at, _))| at)
        };
        Self::parse_plain(&text).map_err(|error| FormulaError {
            span: as_typed(error.span.start)..as_typed(error.span.end),
            ..error
        })
    }

    fn parse_plain(text: &str) -> Result<Self, FormulaError> {
        if let Some((excess, _)) = text.char_indices().nth(LONGEST) {
            return Err(FormulaError::too_long(excess..text.len(), LONGEST));
        }
        let tokens = tokens(text)?;
        let name = |(span, token): &(std::ops::Range<usize>, Token)| match *token {
            Token::Name(name) => Some((span.start, name)),
            _ => None,
        };
        let names = tokens.iter().filter_map(name).collect();
        Ok(Self { expr: parser::parse(&tokens, text.len())?, text: text.into(), names })
    }

    #[inline]
    pub(crate) fn holds<B: Blocks>(&self, measures: &Measures<'_, B>) -> Result<bool, Undefined> {
        Ok(self.expr.value(&|name| measures.of(name))? != 0)
    }

    /// How far the rule is from holding. It is 0 if it holds, and the smaller the nearer.
    pub(crate) fn gap<B: Blocks>(&self, measures: &Measures<'_, B>) -> u64 {
        self.expr.gap(true, &|name| measures.of(name))
    }

    pub(crate) fn uses(&self, wanted: Name) -> bool {
        self.names.iter().any(|&(_, name)| name == wanted)
    }

    /// How many floods of the maze a test may take.
    pub(super) fn floods(&self) -> usize {
        let uses_room = [Name::Room, Name::Ends, Name::Same, Name::Other].map(|it| self.uses(it));
        usize::from(uses_room.contains(&true)) + usize::from(self.uses(Name::Route))
    }

    /// About what the arithmetic costs, in a budget's units.
    pub(crate) fn cost(&self) -> usize {
        1 + self.text.len() / 16
    }

    /// Of ideas that are joined by `||`, the one that holds. Otherwise the whole rule.
    pub(crate) fn deciding_part(&self, now: &Situation<'_>) -> Self {
        let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
        for (span, token) in tokens(&self.text).unwrap_or_default() {
            match token {
                Token::Open => depth += 1,
                Token::Close => depth -= 1,
                Token::Operator(Binary::Or) if depth == 0 => {
                    parts.push(&self.text[start..span.start]);
                    start = span.end;
                }
                _ => {}
            }
        }
        parts.push(&self.text[start..]);
        let measures = Measures::new(now);
        let mut parts = parts.into_iter().flat_map(Self::parse_plain);
        parts.find(|part| part.holds(&measures) == Ok(true)).unwrap_or_else(|| self.clone())
    }

    /// The text, with each name's value in its place.
    pub(crate) fn filled_in(&self, now: &Situation<'_>) -> String {
        let (measures, mut filled, mut copied) = (Measures::new(now), String::new(), 0);
        for &(start, name) in &self.names {
            filled += &self.text[copied..start];
            filled += &measures.exact(name).to_string();
            copied = start + name.word().len();
        }
        (filled + &self.text[copied..]).trim().into()
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text.trim())
    }
}
