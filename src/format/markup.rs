//! What people put around a case: comments, Markdown, HTML and string literals.
//!
//! No single stray character counts as markup, so that a slip of the finger is still caught.

use std::ops::Range;

use super::symbols::is_maze_symbol;
use super::table::keep_maze_cells;
use super::words::{Words, first_word_at};

/// These mean nothing wherever they stand.
const TOKENS: [&str; 10] =
    ["{{{", "}}}", "<!--", "-->", "&nbsp;", "\\n", "\\r", "[code]", "[/code]", "~~~"];
const TAGS: [&str; 12] =
    ["br", "pre", "code", "p", "div", "tt", "b", "span", "table", "tbody", "tr", "td"];
/// What a comment, a quotation or a list puts before each of its lines.
const PREFIX_MARKS: [char; 5] = ['/', '*', '>', '-', '!'];

/// The line with spaces in place of its markup, if it has any. Every other byte keeps its offset.
pub(super) fn blanked(line: &str) -> Option<String> {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b' ' | b'.' | b'#');
    if line.bytes().all(is_plain) {
        return None;
    }
    let has_strings = line.contains(['"', '\'']);
    let mut text = " ".repeat(code_before_row(line));
    while let Some(c) = line[text.len()..].chars().next() {
        let (before, rest) = line.split_at(text.len());
        match markup_length(before, rest) {
            0 if has_strings && "{}[]()+\\".contains(c) => text.push(' '),
            0 => text.push(c),
            length => text.extend(std::iter::repeat_n(' ', length)),
        }
    }
    keep_maze_cells(line, &mut text);
    (text != line).then_some(text)
}

/// The length of the markup that `rest` starts with.
fn markup_length(before: &str, rest: &str) -> usize {
    if let Some(token) = TOKENS.iter().find(|token| rest.starts_with(*token)) {
        return token.len() + if *token == "~~~" { fence_label(&rest[token.len()..]) } else { 0 };
    }
    let run = |marks: &[char]| match before.ends_with(marks) {
        true => 0,
        false => rest.len() - rest.trim_start_matches(marks).len(),
    };
    let is_in_row = |length: usize| {
        before.ends_with(is_maze_symbol) && rest[length..].starts_with(is_maze_symbol)
    };
    match rest.as_bytes()[0] {
        b'<' => tag_length(rest),
        b'/' | b'*' => {
            let length = run(&['/', '*']);
            let is_comment_or_bold = length >= 2 && rest[..length].contains('*');
            if is_comment_or_bold && !is_in_row(length) { length } else { 0 }
        }
        b'`' => match run(&['`']) {
            length if is_in_row(length) => 0,
            length @ 3.. => length + fence_label(&rest[length..]),
            length => length,
        },
        _ => 0,
    }
}

/// The `text` of "```text".
fn fence_label(rest: &str) -> usize {
    let label = rest.trim();
    let is_name = label.starts_with(|c: char| c.is_ascii_alphabetic())
        && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '+')
        && !label.chars().all(is_maze_symbol);
    if is_name { rest.len() } else { 0 }
}

fn tag_length(rest: &str) -> usize {
    const LONGEST_TAG: usize = 120;
    let Some(end) = rest.bytes().take(LONGEST_TAG).position(|byte| byte == b'>') else { return 0 };
    let name = rest[1..end].trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
    let is_known = TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name));
    if is_known && rest[..end].is_ascii() { end + 1 } else { 0 }
}

/// The length of `maze[0] = ` in `maze[0] = "#..r.#";`.
fn code_before_row(line: &str) -> usize {
    let mut parts = line.splitn(3, ['"', '\'']);
    let (Some(code), Some(string), Some(_)) = (parts.next(), parts.next(), parts.next()) else {
        return 0;
    };
    let row = string.strip_suffix("\\n").unwrap_or(string);
    let is_row = row.len() > 1
        && row.contains(['.', '#'])
        && row.chars().all(|c| is_maze_symbol(c) || "EGB".contains(c));
    let is_code = code.is_ascii() && code.contains(['=', '(']);
    if is_row && is_code { code.len() } else { 0 }
}

/// The marks that a line starts with, such as `// ` or ` * `, with the spaces around them.
pub(super) fn prefix(line: &str) -> &str {
    // Every header of clean input comes this way.
    if line.starts_with(|c: char| c.is_ascii_digit()) {
        return "";
    }
    let rest = line.trim_start_matches(|c: char| c.is_whitespace() || PREFIX_MARKS.contains(&c));
    let prefix = &line[..line.len() - rest.len()];
    if prefix.trim().is_empty() { "" } else { prefix }
}

/// Whether two prefixes differ only in their spaces.
pub(super) fn is_same_prefix(one: &str, other: &str) -> bool {
    let marks = |prefix| str::chars(prefix).filter(|c| !c.is_whitespace());
    marks(one).eq(marks(other))
}

/// The words of a line, after any prefix.
pub(super) fn content(line: &str) -> Words<'_> {
    Words::new(line, prefix(line).len())
}

pub(super) fn is_quoted(line: &str) -> bool {
    line[..first_word_at(line, 0).unwrap_or(line.len())].contains(['"', '\''])
}

/// The part of a line that is blocks, where spaces are road. A prefix keeps `padding` spaces.
pub(super) fn blocks_span(line: &str, padding: usize) -> Range<usize> {
    if is_quoted(line) {
        let mut quotes = line.match_indices(['"', '\'']).map(|(at, _)| at);
        return quotes.next().map_or(0, |at| at + 1)..quotes.next().unwrap_or(line.len());
    }
    let own = prefix(line);
    line.ceil_char_boundary(own.len().min(own.trim_end().len() + padding))..line.len()
}
