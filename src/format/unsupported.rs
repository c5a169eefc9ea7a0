//! Recognises kinds of maze that are not read, so that the refusal can say which kind it is.

use super::diagnostic::Diagnostic;
use super::dialect::{Alphabet, Dialect};
use super::fragment::Fragment;
use super::markup::content;
use super::words::SymbolCount;
use crate::catalogue::{Text, keep};

/// Refuses the first such maze in a text that has no header.
pub(super) fn find(page: &[Fragment]) -> Option<Diagnostic> {
    let mut paragraphs = page.chunk_by(|line, next| line.number + 1 == next.number);
    let known = paragraphs.clone().find_map(|lines| {
        let kind_at = |top: usize| starting_with(lines[top..].iter().map(|line| &*line.text));
        (0..lines.len()).find_map(|top| Some((kind_at(top)?, &lines[top])))
    });
    let width = |line: &Fragment| line.written().trim_end().chars().count();
    let (kind, top) = known.or_else(|| {
        paragraphs.find_map(|lines| {
            let mut grids = lines.chunk_by(|line, next| width(line) == width(next));
            grids.find_map(|rows| Some((in_other_symbols(rows)?, &rows[0])))
        })
    })?;
    Some(top.locate(0..top.text.len()).error(kind))
}

/// Names the kind of maze that starts with these lines, in a text that has no header.
fn starting_with<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Option<Text> {
    let (line, next) = (lines.clone().next()?, lines.clone().nth(1)?);
    if line.split_whitespace().map(str::to_lowercase).eq(["type", "octile"]) {
        return Some(keep!("unsupported-moving-ai"));
    } else if is_wall_art(line) && is_wall_art(next) && (has_corners(line) || has_corners(next)) {
        return Some(keep!("unsupported-wall-art"));
    }
    let (one, other) = (digits(line)?, digits(next)?);
    (one.len() == other.len() && one.len() >= 3).then(|| grid_of_digits(lines))
}

pub(super) fn is_integers(line: &str) -> bool {
    content(line).all(|word| word.is_integer())
}

/// Names the kind of maze that has these lines where rows of `cols` blocks are due.
pub(super) fn under_header(lines: &[String], cols: usize) -> Option<Text> {
    let (first, lines) = (lines.first()?, lines.iter().map(String::as_str));
    let first_row = lines.clone().find(|line| !is_integers(line)).map(content);
    let is_bare_row = first_row.is_some_and(|row| {
        let alphabet: Alphabet = row.clone().plain().collect();
        SymbolCount::of(row).could_be_row_of(cols) && !alphabet.has_any("rRaAsSdD")
    });
    if is_wall_art(first) && has_corners(first) {
        Some(keep!("unsupported-wall-art"))
    } else if is_integers(first) && is_bare_row {
        Some(keep!("unsupported-coordinates"))
    } else {
        let is_grid = digits(first)?.len() == cols && lines.clone().take(2).all(is_integers);
        is_grid.then(|| grid_of_digits(lines))
    }
}

/// Names the kind of maze whose first line looks like a header. `3 4 5` above `2 2 1` may well be
/// two headers, and `0 0 0` twice is only the end said twice.
pub(super) fn in_place_of_header(lines: &[String]) -> Option<Text> {
    let below: String =
        lines[1..].iter().take(2).map(|line| digits(line)).collect::<Option<_>>()?;
    let is_large = digits(&lines[0])?.len() > 3 || lines.len() > 2;
    let kind = starting_with(lines.iter().map(String::as_str));
    kind.filter(|_| is_large && below.contains(|digit| digit != '0'))
}

fn grid_of_digits<'a>(lines: impl Iterator<Item = &'a str>) -> Text {
    let rows: Vec<String> = lines.map_while(digits).collect();
    let mut grid = rows.iter().take_while(|row| row.len() == rows[0].len());
    let is_binary = grid.all(|row| row.chars().all(|digit| digit <= '1'));
    if is_binary { keep!("unsupported-matrix") } else { keep!("unsupported-digits") }
}

/// Recognises equally long lines that are drawn with a few symbols, of which some are unknown.
fn in_other_symbols(rows: &[Fragment]) -> Option<Text> {
    const LEAST_BLOCKS: usize = 12;
    let symbols = |row: &Fragment| row.written().replace(char::is_whitespace, "");
    let mut all: Vec<char> = rows.iter().map(symbols).collect::<String>().chars().collect();
    let is_scenery = |c: &&char| !c.is_alphanumeric() && !"(){}[]<>;,:|/\"'`".contains(**c);
    let is_drawn =
        all.len() >= LEAST_BLOCKS && 3 * all.iter().filter(is_scenery).count() >= 2 * all.len();
    let is_mixed = |row: &Fragment| symbols(row).trim_start_matches(all[0]).contains(all[0]);
    let is_maze = rows.len() > 1 && is_drawn && rows.iter().any(is_mixed);
    all.sort_unstable();
    all.dedup();
    match all.len() {
        _ if !is_maze || Dialect::any_has(all.iter().copied().collect()) => None,
        2 => Some(keep!("unsupported-no-ends")),
        3..=6 => Some(keep!("unsupported-other-symbols")),
        _ => None,
    }
}

/// Returns the line's digits, if it is a row of them, joined or one to a cell.
fn digits(line: &str) -> Option<String> {
    let symbols = content(line).plain().filter(|c| !"[]{}".contains(*c));
    let digits: String = symbols.map(|c| c.is_ascii_digit().then_some(c)).collect::<Option<_>>()?;
    let cells =
        content(line).filter(|word| word.symbols().any(|(_, c)| c.is_ascii_digit())).count();
    (cells == 1 || cells == digits.len()).then_some(digits)
}

/// Wall art is `+--+`, `|  |`, `|_ _|` or box-drawing characters, perhaps with a letter or two.
fn is_wall_art(line: &str) -> bool {
    let is_wall = |c: char| "-|_".contains(c) || is_box(c);
    let others = line.chars().filter(|&c| !is_wall(c) && !" +o".contains(c)).count();
    line.matches(is_wall).count() >= 2 && (line.contains('|') || has_corners(line)) && others <= 2
}

/// Corners tell wall art from a Markdown table, which has only `|` and `-`.
fn has_corners(line: &str) -> bool {
    line.contains(['+', '_']) || line.contains("o-") || line.contains(is_box)
}

fn is_box(c: char) -> bool {
    ('─'..='╿').contains(&c)
}
