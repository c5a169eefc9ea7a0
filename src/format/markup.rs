//! Blanks out what people put around a case: comments, Markdown, HTML, tables and string literals.
//!
//! No single stray character counts as markup, so that a slip of the finger is still caught.

use std::ops::Range;

use super::dialect::{Alphabet, Dialect};
use super::symbols::is_maze_symbol;
use super::words::{LineWords, SymbolCount, WIDEST_GAP, Word, first_word_at};

/// These mean nothing wherever they stand.
const TOKENS: [&str; 10] =
    ["{{{", "}}}", "<!--", "-->", "&nbsp;", "\\n", "\\r", "[code]", "[/code]", "~~~"];
const TAGS: [&str; 12] =
    ["br", "pre", "code", "p", "div", "tt", "b", "span", "table", "tbody", "tr", "td"];
/// A comment, a quotation or a list puts these before each of its lines.
const PREFIX_MARKS: [char; 5] = ['/', '*', '>', '-', '!'];

/// Returns the line with spaces in place of its markup, if it has any. Every other byte keeps its
/// offset.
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

/// Measures the markup that `rest` starts with.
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

/// Measures the `text` of "```text".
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

/// Measures `maze[0] = ` in `maze[0] = "#..r.#";`.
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

/// Blanks a table's bars and its cells with no rows, if some cell holds a case. Otherwise the
/// answers `4<br>3` would pass for the next header. `text` is `line` with its markup blanked.
fn keep_maze_cells(line: &str, text: &mut String) {
    let mut borders: Vec<usize> = line.match_indices('|').map(|(at, _)| at).collect();
    borders.extend(line.match_indices("</td>").map(|(at, _)| at));
    borders.sort_unstable();
    let starts = [0].into_iter().chain(borders.iter().map(|at| at + 1));
    let ends = borders.iter().copied().chain([line.len()]);
    let cells: Vec<Range<usize>> = starts.zip(ends).map(|(start, end)| start..end).collect();
    let words = |cell: &Range<usize>| LineWords::new(text, cell.start).until(cell.end);
    if borders.is_empty() || !cells.iter().any(|cell| holds_case(words(cell))) {
        return;
    }
    let blanked = cells.iter().map(|cell| match &text[cell.clone()] {
        kept if holds_case(words(cell)) || words(cell).any(is_row) => kept.into(),
        // Every character keeps its length, so that offsets and columns stay true.
        other => other
            .chars()
            .map(|c| [' ', '\u{a0}', '\u{3000}', WIDEST_GAP][c.len_utf8() - 1])
            .collect(),
    });
    *text = blanked.collect::<Vec<String>>().join(" ");
}

/// A cell holds a case if two integers are followed by something like a row, however damaged.
fn holds_case(words: LineWords<'_>) -> bool {
    let mut integers = 0;
    words.into_iter().any(|word| {
        let is_under_header = integers >= 2 && !word.is_integer();
        integers = if word.is_integer() { integers + 1 } else { 0 };
        is_under_header
            && (SymbolCount::of([word]).is_half_symbols() || Dialect::any_has(alphabet(word)))
    })
}

fn is_row(word: Word<'_>) -> bool {
    let count = SymbolCount::of([word]);
    count.width > 2 && count.is_mostly_symbols() && alphabet(word).has_any(".#")
}

fn alphabet(word: Word<'_>) -> Alphabet {
    word.symbols().map(|(_, c)| c).collect()
}

/// Returns the marks that a line starts with, such as `// ` or ` * `, with the spaces around them.
pub(super) fn prefix(line: &str) -> &str {
    // Every header of clean input comes this way.
    if line.starts_with(|c: char| c.is_ascii_digit()) {
        return "";
    }
    let rest = line.trim_start_matches(|c: char| c.is_whitespace() || PREFIX_MARKS.contains(&c));
    let prefix = &line[..line.len() - rest.len()];
    if prefix.trim().is_empty() { "" } else { prefix }
}

/// Two prefixes are the same if they differ only in their spaces.
pub(super) fn is_same_prefix(one: &str, other: &str) -> bool {
    let marks = |prefix| str::chars(prefix).filter(|c| !c.is_whitespace());
    marks(one).eq(marks(other))
}

/// Returns the words of a line, after any prefix.
pub(super) fn content(line: &str) -> LineWords<'_> {
    LineWords::new(line, prefix(line).len())
}

pub(super) fn is_quoted(line: &str) -> bool {
    line[..first_word_at(line, 0).unwrap_or(line.len())].contains(['"', '\''])
}

/// Finds the part of a line that is blocks, where spaces are road. A prefix keeps `padding` spaces.
pub(super) fn blocks_span(line: &str, padding: usize) -> Range<usize> {
    if is_quoted(line) {
        let mut quotes = line.match_indices(['"', '\'']).map(|(at, _)| at);
        return quotes.next().map_or(0, |at| at + 1)..quotes.next().unwrap_or(line.len());
    }
    let own = prefix(line);
    line.ceil_char_boundary(own.len().min(own.trim_end().len() + padding))..line.len()
}
