//! Cutting a rule's text into numbers, names and signs.

use std::ops::Range;

use super::expr::{Binary, Comparison};
use super::{FormulaError, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(i64),
    Name(Name),
    Function(Function),
    Operator(Binary),
    Not,
    Open,
    Close,
    Comma,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Function {
    Abs,
    Min,
    Max,
}

const fn comparing(less: bool, equal: bool, greater: bool) -> Token {
    Token::Operator(Binary::Compare(Comparison { less, equal, greater }))
}

pub(super) const WORDS: [(&str, Token); 6] = [
    ("abs", Token::Function(Function::Abs)),
    ("min", Token::Function(Function::Min)),
    ("max", Token::Function(Function::Max)),
    ("and", Token::Operator(Binary::And)),
    ("or", Token::Operator(Binary::Or)),
    ("not", Token::Not),
];

/// A longer sign comes before any that it starts with.
const SIGNS: [(&str, Token); 17] = [
    ("||", Token::Operator(Binary::Or)),
    ("&&", Token::Operator(Binary::And)),
    ("==", comparing(false, true, false)),
    ("!=", comparing(true, false, true)),
    ("<=", comparing(true, true, false)),
    (">=", comparing(false, true, true)),
    ("<", comparing(true, false, false)),
    (">", comparing(false, false, true)),
    ("+", Token::Operator(Binary::Add)),
    ("-", Token::Operator(Binary::Subtract)),
    ("*", Token::Operator(Binary::Multiply)),
    ("/", Token::Operator(Binary::Divide)),
    ("%", Token::Operator(Binary::Remainder)),
    ("!", Token::Not),
    ("(", Token::Open),
    (")", Token::Close),
    (",", Token::Comma),
];

/// Signs of other languages that would otherwise be taken for two of ours.
const FALSE_FRIENDS: [&str; 11] =
    ["===", "!==", "=>", "=<", "<>", "<<", ">>", "**", "//", "--", "++"];

pub(super) fn tokens(text: &str) -> Result<Vec<(Range<usize>, Token)>, FormulaError> {
    let (mut tokens, mut start) = (Vec::new(), 0);
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
        let length = if first.is_ascii_digit() {
            rest.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(rest.len())
        } else if is_in_word(first) {
            rest.find(|c| !is_in_word(c)).unwrap_or(rest.len())
        } else {
            let mut signs = FALSE_FRIENDS.into_iter().chain(SIGNS.map(|(sign, _)| sign));
            signs.find(|sign| rest.starts_with(sign)).map_or(first.len_utf8(), str::len)
        };
        let span = start..start + length;
        start = span.end;
        if first != ' ' {
            tokens.push((span.clone(), token(&rest[..length], span)?));
        }
    }
    Ok(tokens)
}

fn token(text: &str, span: Range<usize>) -> Result<Token, FormulaError> {
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        let is_octal = text.len() > 1 && text.starts_with('0');
        let number = text.parse().ok().filter(|_| !is_octal);
        return number.map(Token::Number).ok_or_else(|| FormulaError::bad_number(span, text));
    }
    let names = Name::ALL.into_iter().map(|name| (name.word(), Token::Name(name)));
    let known = names.chain(WORDS).chain(SIGNS).find(|&(spelling, _)| spelling == text);
    match known {
        Some((_, token)) => Ok(token),
        None if text.starts_with(|c: char| c.is_alphanumeric() || c == '_') => {
            Err(FormulaError::unknown_name(span, text))
        }
        None => Err(FormulaError::unknown_sign(span, text)),
    }
}
