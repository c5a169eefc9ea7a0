//! Mazes that are recognised but not read, so that the message can say which kind they are.

use super::dialect::Alphabet;
use super::lookahead::content;
use super::symbols::Likeness;
use crate::catalogue::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unread {
    MovingAi,
    Matrix,
    NoEnds,
    WallArt,
    DigitCosts,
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
            Self::DigitCosts => say!("unread-digit-costs"),
            Self::Coordinates => say!("unread-coordinates"),
            Self::PacmanGame => say!("unread-pacman-game"),
        }
    }

    pub(super) fn hint(self) -> String {
        match self {
            Self::MovingAi | Self::Matrix | Self::WallArt => say!("unread-redraw-hint"),
            Self::NoEnds | Self::Coordinates => say!("unread-mark-ends-hint"),
            Self::DigitCosts => say!("unread-digit-costs-hint"),
            Self::PacmanGame => say!("unread-pacman-game-hint"),
        }
    }

    /// The kind that two lines in a row belong to, in a text that has no header.
    pub(super) fn of_lines(line: &str, next: &str) -> Option<Self> {
        let words = |line: &str| line.split_whitespace().map(str::to_lowercase).collect::<Vec<_>>();
        if words(line) == ["type", "octile"] {
            return Some(Self::MovingAi);
        } else if is_wall_art(line) && is_wall_art(next) {
            return Some(Self::WallArt);
        }
        let (one, other) = (digits(line)?, digits(next)?);
        (one.len() == other.len() && one.len() >= 3).then(|| Self::of_digits(&(one + &other)))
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
            _ if is_wall_art(first) => Some(Self::WallArt),
            _ if is_numbers(&first) && is_bare_row => Some(Self::Coordinates),
            Some(row)
                if row.len() == cols && lines.iter().take(2).all(|line| is_numbers(&line)) =>
            {
                Some(Self::of_digits(&row))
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

    fn of_digits(digits: &str) -> Self {
        if digits.chars().all(|digit| digit <= '1') { Self::Matrix } else { Self::DigitCosts }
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
    let is_box = |c: char| ('─'..='╿').contains(&c);
    let is_wall = |c: char| "-|_".contains(c) || is_box(c);
    let others = line.chars().filter(|&c| !is_wall(c) && !" +o".contains(c)).count();
    let has_uprights = line.contains(['|', '+', 'o', '_']) || line.contains(is_box);
    line.matches(is_wall).count() >= 2 && has_uprights && others <= 2
}
