//! The words and signs of C, C++ or Java, without comments and with each string as one.

use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub(crate) struct SourceToken<'a> {
    pub text: &'a str,
    pub start: usize,
    /// Counting from 1.
    pub line: usize,
    /// It is on a line for the preprocessor.
    pub is_directive: bool,
}

impl SourceToken<'_> {
    pub(crate) fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub(crate) fn is_name(&self) -> bool {
        self.text.starts_with(|c: char| c.is_alphabetic() || c == '_')
    }
}

pub(crate) fn tokens(source: &str) -> Vec<SourceToken<'_>> {
    let (mut tokens, mut start, mut line, mut is_directive) = (Vec::new(), 0, 1, false);
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let until = |end: Option<usize>| end.unwrap_or(rest.len());
        let (length, is_token) = match first {
            '\\' if rest.starts_with("\\\n") => (2, false),
            '/' if rest.starts_with("//") => (until(rest.find('\n')), false),
            '/' if rest.starts_with("/*") => (until(rest[2..].find("*/").map(|at| at + 4)), false),
            '"' | '\'' => (quoted_length(rest), true),
            // A number may have a ' between its digits.
            '0'..='9' => (until(rest.find(|c| !is_word(c) && c != '\'')), true),
            _ if is_word(first) => (until(rest.find(|c| !is_word(c))), true),
            _ if ["<=", ">=", "->", "::", "<<", ">>"].iter().any(|it| rest.starts_with(it)) => {
                (2, true)
            }
            _ => (first.len_utf8(), !first.is_whitespace()),
        };
        is_directive = first == '#' || is_directive && first != '\n';
        if is_token {
            tokens.push(SourceToken { text: &rest[..length], start, line, is_directive });
        }
        line += rest[..length].matches('\n').count();
        start += length;
    }
    tokens
}

/// An unclosed string ends with its line.
fn quoted_length(text: &str) -> usize {
    let (bytes, mut at) = (text.as_bytes(), 1);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'\\' => at += 2,
            b'\n' => return at,
            _ if byte == bytes[0] => return at + 1,
            _ => at += 1,
        }
    }
    text.len()
}

/// The source with these spans replaced. They may come in any order, but must not overlap.
pub(crate) fn edited(source: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut text, mut copied) = (String::new(), 0);
    for (span, new) in edits {
        text.extend([&source[copied..span.start], &new]);
        copied = span.end;
    }
    text + &source[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_strings_stay_whole() {
        let found = tokens("#define A \\\n 1\n/* gets */ x<='\\''; // 猫\n\"a\\\"猫\" \"open\\");
        let texts: Vec<_> = found.iter().map(|it| (it.text, it.line)).collect();
        assert_eq!(texts[3..6], [("1", 2), ("x", 3), ("<=", 3)]);
        assert_eq!(
            found[6..].iter().map(|it| it.text).collect::<Vec<_>>(),
            ["'\\''", ";", "\"a\\\"猫\"", "\"open\\"]
        );
    }
}
