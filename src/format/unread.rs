//! Mazes that are recognised but not read, so that the message can say which kind they are.

use super::dialect::{Alphabet, Dialect};
use super::markup::content;
use super::prose::Skipped;
use super::symbols::Likeness;
use crate::catalogue::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unread {
    MovingAi,
    Matrix,
    NoEnds,
    WallArt,
    Digits,
    OtherSymbols,
    Coordinates,
    PacmanGame,
}

impl Unread {
    pub(super) fn message(self) -> String {
        match self {
            Self::MovingAi => say!("unread-moving-ai"),
            Self::Matrix => say!("unread-matrix"),
            Self::NoEnds => say!("unread-no-ends"),
            Self::WallArt => say!("unread-wall-art"),
            Self::Digits => say!("unread-digits"),
            Self::OtherSymbols => say!("unread-other-symbols"),
            Self::Coordinates => say!("unread-coordinates"),
            Self::PacmanGame => say!("unread-pacman-game"),
        }
    }

    pub(super) fn hint(self) -> String {
        match self {
            Self::MovingAi | Self::Matrix | Self::WallArt | Self::Digits | Self::OtherSymbols => {
                say!("unread-redraw-hint")
            }
            Self::NoEnds | Self::Coordinates => say!("unread-mark-ends-hint"),
            Self::PacmanGame => say!("unread-pacman-game-hint"),
        }
    }

    /// The kind of maze that starts with these lines, in a text that has no header.
    pub(super) fn of_lines<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Option<Self> {
        let (line, next) = (lines.clone().next()?, lines.clone().nth(1)?);
        let words = |line: &str| line.split_whitespace().map(str::to_lowercase).collect::<Vec<_>>();
        if words(line) == ["type", "octile"] {
            return Some(Self::MovingAi);
        } else if is_wall_art(line) && is_wall_art(next) && (has_corners(line) || has_corners(next))
        {
            return Some(Self::WallArt);
        }
        let (one, other) = (digits(line)?, digits(next)?);
        (one.len() == other.len() && one.len() >= 3).then(|| Self::of_digits(lines))
    }

    /// A line of numbers under a header does not tell by itself what it is.
    pub(super) fn needs_more_lines(line: &str) -> bool {
        content(line).all(|word| word.is_integer())
    }

    /// The kind of maze that has these lines where `cols` blocks are due under its header.
    pub(super) fn under_header(lines: &[String], cols: usize) -> Option<Self> {
        let is_numbers = |line: &&String| Self::needs_more_lines(line);
        let first_row = lines.iter().find(|line| !is_numbers(line)).map(|row| content(row));
        let is_bare_row = first_row.is_some_and(|row| {
            let alphabet: Alphabet = row.clone().plain().collect();
            Likeness::of(row).could_be_row_of(cols) && !alphabet.has_any("rRaAsSdD")
        });
        let first = lines.first()?;
        match digits(first) {
            _ if is_wall_art(first) && has_corners(first) => Some(Self::WallArt),
            _ if is_numbers(&first) && is_bare_row => Some(Self::Coordinates),
            Some(row)
                if row.len() == cols && lines.iter().take(2).all(|line| is_numbers(&line)) =>
            {
                Some(Self::of_digits(lines.iter().map(String::as_str)))
            }
            _ => None,
        }
    }

    /// `3 4 5` above `2 2 1` may be two headers, and `0 0 0` twice is only the end said twice.
    pub(super) fn is_more_than_headers(first: &str, below: &[String]) -> bool {
        let all: Option<String> = below.iter().map(|line| digits(line)).collect();
        let is_wide = digits(first).is_some_and(|row| row.len() > 3);
        all.is_some_and(|all| all.contains(|digit| digit != '0') && (is_wide || below.len() > 1))
    }

    fn of_digits<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let rows: Vec<String> = lines.map_while(digits).collect();
        let mut grid = rows.iter().take_while(|row| row.len() == rows[0].len());
        if grid.all(|row| row.chars().all(|digit| digit <= '1')) {
            Self::Matrix
        } else {
            Self::Digits
        }
    }
}

/// The first maze of a kind that is not read, with its top line, in a text that has no header.
pub(super) fn find(page: &[Skipped]) -> Option<(Unread, &Skipped)> {
    let mut paragraphs = page.chunk_by(|line, next| line.number + 1 == next.number);
    let known = paragraphs.clone().find_map(|lines| {
        let kind_at = |top: usize| Unread::of_lines(lines[top..].iter().map(|line| &*line.text));
        (0..lines.len()).find_map(|top| Some((kind_at(top)?, &lines[top])))
    });
    let width = |line: &Skipped| line.written().trim_end().chars().count();
    known.or_else(|| {
        paragraphs.find_map(|lines| {
            let mut grids = lines.chunk_by(|line, next| width(line) == width(next));
            grids.find_map(|rows| Some((of_symbols(rows)?, &rows[0])))
        })
    })
}

/// Tells equally long lines that are drawn with a few symbols, of which some are unknown.
fn of_symbols(rows: &[Skipped]) -> Option<Unread> {
    const LEAST_BLOCKS: usize = 12;
    let symbols = |row: &Skipped| row.written().replace(char::is_whitespace, "");
    let mut all: Vec<char> = rows.iter().map(symbols).collect::<String>().chars().collect();
    let is_scenery = |c: &&char| !c.is_alphanumeric() && !"(){}[]<>;,:|/\"'`".contains(**c);
    let is_drawn =
        all.len() >= LEAST_BLOCKS && 3 * all.iter().filter(is_scenery).count() >= 2 * all.len();
    let is_mixed = |row: &Skipped| symbols(row).trim_start_matches(all[0]).contains(all[0]);
    let is_maze = rows.len() > 1 && is_drawn && rows.iter().any(is_mixed);
    all.sort_unstable();
    all.dedup();
    match all.len() {
        _ if !is_maze || Dialect::any_has(all.iter().copied().collect()) => None,
        2 => Some(Unread::NoEnds),
        3..=6 => Some(Unread::OtherSymbols),
        _ => None,
    }
}

/// The line's digits, if it is a row of them, joined or one to a cell.
fn digits(line: &str) -> Option<String> {
    let symbols = content(line).plain().filter(|c| !"[]{}".contains(*c));
    let digits: String = symbols.map(|c| c.is_ascii_digit().then_some(c)).collect::<Option<_>>()?;
    let cells =
        content(line).filter(|word| word.symbols().any(|(_, c)| c.is_ascii_digit())).count();
    (cells == 1 || cells == digits.len()).then_some(digits)
}

/// A line of `+--+`, `|  |`, `|_ _|` or box-drawing characters, perhaps with a letter or two.
fn is_wall_art(line: &str) -> bool {
    let is_wall = |c: char| "-|_".contains(c) || is_box(c);
    let others = line.chars().filter(|&c| !is_wall(c) && !" +o".contains(c)).count();
    line.matches(is_wall).count() >= 2 && (line.contains('|') || has_corners(line)) && others <= 2
}

/// A Markdown table has only `|` and `-`.
fn has_corners(line: &str) -> bool {
    line.contains(['+', '_']) || line.contains("o-") || line.contains(is_box)
}

fn is_box(c: char) -> bool {
    ('─'..='╿').contains(&c)
}
