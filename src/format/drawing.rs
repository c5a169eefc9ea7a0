//! Mazes with no header, which are told from the prose around them by their looks.
//!
//! A damaged row must not pass for prose, or a smaller maze would be read. So any line that touches
//! a drawing and is somewhat like its rows counts as one, and is then refused with its reason.

use std::ops::Range;

use super::diagnostic::{Diagnostic, Place};
use super::dialect::{Alphabet, Dialect, TEMPTER_SYMBOLS};
use super::fault::Fault;
use super::markup::{blocks_span, is_same_prefix, prefix};
use super::prose::Skipped;
use super::symbols::{ELLIPSIS, Likeness, is_maze_symbol};
use super::unread::Unread;
use super::words::{Words, half_width};
use crate::maze::{Block, Grid, Pos, Problem, Puzzle};

pub(super) const SCENERY: &str = "#.%@X";
const ENDS: &str = "rRsSPaAdDeEgGB";

/// Lines that are to be read as one maze.
#[derive(Clone, Copy)]
pub(super) struct Drawing<'a>(pub &'a [Skipped]);

/// The ranges of `lines` that are drawings, whether or not they have a start and a goal.
pub(super) fn find(lines: &[Skipped]) -> Vec<Range<usize>> {
    let mut stretches: Vec<Vec<Range<usize>>> = Vec::new();
    for block in blocks(lines) {
        match stretches.last_mut().filter(|_| !lines[block.start].opens_string) {
            Some(stretch) if stretch[stretch.len() - 1].end == block.start => stretch.push(block),
            _ => stretches.push(vec![block]),
        }
    }
    stretches.into_iter().flat_map(|stretch| join_if_one_maze(lines, stretch)).collect()
}

/// Runs of rows with no line between them.
fn blocks(lines: &[Skipped]) -> Vec<Range<usize>> {
    let touches_next = |index: usize| {
        lines[index].number + 1 == lines[index + 1].number && !lines[index + 1].opens_string
    };
    let mut blocks: Vec<Range<usize>> = Vec::new();
    let mut free = 0;
    for (seed, row) in lines.iter().enumerate() {
        if seed < free || !is_row(row) {
            continue;
        }
        let (mut block, like) = (seed..seed + 1, Size::of(row));
        while block.start > free
            && touches_next(block.start - 1)
            && like.fits(&lines[block.start - 1])
        {
            block.start -= 1;
        }
        while block.end < lines.len() && touches_next(block.end - 1) && like.fits(&lines[block.end])
        {
            block.end += 1;
        }
        free = block.end;
        blocks.push(block);
    }
    blocks
}

/// Blank lines part mazes, unless the maze is double-spaced or they are its rows of floor.
fn join_if_one_maze(lines: &[Skipped], stretch: Vec<Range<usize>>) -> Vec<Range<usize>> {
    let whole = stretch[0].start..stretch[stretch.len() - 1].end;
    let all_complete = stretch.iter().all(|block| Drawing(&lines[block.clone()]).has_both_ends());
    let is_double_spaced = stretch.iter().all(|block| block.len() == 1);
    let is_one = !all_complete
        && (is_double_spaced || Drawing(&lines[whole.clone()]).dialect().has_spaces());
    if is_one { vec![whole] } else { stretch }
}

fn alphabet(line: &Skipped) -> Alphabet {
    line.words().plain().collect()
}

pub(super) fn is_row(line: &Skipped) -> bool {
    let (alphabet, likeness) = (alphabet(line), Likeness::of(line.words()));
    likeness.is_only_symbols()
        || Dialect::any_has(alphabet) && alphabet.has_any(SCENERY)
        || (1..=2).contains(&likeness.width) && alphabet.is_within("ABPSEGT")
        || alphabet.has_any("%") && alphabet.is_within("%.PGo")
}

/// Whether a line would be a row, however damaged, if it touched `row`.
pub(super) fn is_row_beside(line: &Skipped, row: &Skipped) -> bool {
    Size::of(row).fits(line)
}

fn is_stray_letter(c: char) -> bool {
    c.is_alphabetic() && !ENDS.contains(c) && !is_maze_symbol(c)
}

/// A row's width, with and without its spaces.
struct Size {
    symbols: usize,
    characters: usize,
}

impl Size {
    fn of(line: &Skipped) -> Self {
        let characters = line.text[prefix(&line.text).len()..].trim_end().chars().count();
        Self { symbols: line.words().plain().count(), characters }
    }

    /// Whether a line that touches a row of this size is a row too, however damaged.
    fn fits(&self, line: &Skipped) -> bool {
        let (size, alphabet) = (Self::of(line), alphabet(line));
        let scenery = line.words().plain().filter(|&c| SCENERY.contains(c)).count();
        let is_as_wide = size.symbols == self.symbols || size.characters == self.characters;
        let is_wordy = || line.words().plain().filter(|&c| is_stray_letter(c)).count() > 2;
        // A program's `a.x` is no row.
        let is_statement = line.written().contains('(') && line.text.trim_end().ends_with(';');
        let holds_row = || {
            line.words().any(|word| {
                Likeness::of_word(word).could_be_row_of(self.symbols)
                    && word.symbols().any(|(_, c)| SCENERY.contains(c))
            })
        };
        size.symbols > 0
            && (is_row(line)
                || 2 * scenery >= size.symbols
                || is_as_wide && (scenery > 0 && !is_wordy() || Dialect::any_has(alphabet))
                || !is_statement && (holds_row() || self.is_glued_to_text(line)))
    }

    /// Chinese puts no space between a row and a label or a note, and nor need a colon or a bracket.
    fn is_glued_to_text(&self, line: &Skipped) -> bool {
        let plain: String = line.text.replace(ELLIPSIS, "...").chars().map(half_width).collect();
        let is_text = |c: char| !c.is_ascii() && !c.is_whitespace() || ":=()[]<>".contains(c);
        let is_row = |piece: &str| {
            let blocks = || Words::new(piece, 0).plain();
            let width = blocks().count();
            (width == self.symbols || width > 1 && piece.trim().chars().count() == self.characters)
                && blocks().any(|c| SCENERY.contains(c))
                && (Likeness::of(Words::new(piece, 0)).is_only_symbols()
                    || Dialect::any_has(blocks().collect()))
        };
        // A full stop is no row, even of a maze one block wide.
        self.characters > 1
            && plain.contains(is_text)
            && plain
                .split(is_text)
                .any(|piece| is_row(piece) || piece.split([' ', ',']).any(is_row))
    }
}

impl Drawing<'_> {
    fn alphabet(self) -> Alphabet {
        self.0.iter().flat_map(|line| line.words().plain()).collect()
    }

    pub(super) fn dialect(self) -> &'static Dialect {
        Dialect::of(self.alphabet_with_floor())
    }

    /// A maze that lacks an end is taken for the kind of the one before it, if it can be that.
    fn dialect_after(self, earlier: Option<&'static Dialect>) -> &'static Dialect {
        let alphabet = self.alphabet_with_floor();
        let earlier = earlier.filter(|earlier| !self.has_both_ends() && earlier.has_all(alphabet));
        earlier.unwrap_or_else(|| Dialect::nearest(alphabet))
    }

    /// Whether a space in it would be floor.
    pub(super) fn may_have_spaces(self) -> bool {
        let mut alphabet = self.alphabet();
        let has_no_floor = alphabet.has_any("%") || !alphabet.has_any(".@");
        alphabet.add(' ');
        has_no_floor && Dialect::of(alphabet).has_spaces()
    }

    /// Spaces are floor only in a maze that has no dots to be that.
    fn alphabet_with_floor(self) -> Alphabet {
        let mut alphabet = self.alphabet();
        let width = self.width();
        let has_spaces = self.0.iter().any(|line| {
            let size = Size::of(line);
            size.characters != size.symbols || size.symbols != width
        });
        let has_gaps = self.0.windows(2).any(|pair| pair[0].number + 1 != pair[1].number);
        if alphabet.has_any("%") || !alphabet.has_any(".@") && (has_spaces || has_gaps) {
            alphabet.add(' ');
        }
        alphabet
    }

    pub(super) fn top(self) -> Place {
        self.0.iter().find(|line| !line.is_blank()).unwrap_or(&self.0[0]).whole()
    }

    pub(super) fn width(self) -> usize {
        Size::of(&self.0[0]).symbols
    }

    pub(super) fn has_scenery(self) -> bool {
        self.alphabet().has_any(SCENERY) || self.has_both_ends()
    }

    pub(super) fn has_an_end(self) -> bool {
        self.alphabet().has_any(ENDS)
    }

    pub(super) fn has_both_ends(self) -> bool {
        Dialect::has_both_ends(self.alphabet_with_floor())
    }

    /// Whether its `X` may be walls: it has small letters otherwise, and no other wall or guard.
    pub(super) fn has_doubtful_x(self) -> bool {
        self.alphabet().has_any("X") && self.alphabet().is_within("raX.")
    }

    /// Whether it is the rows of a judge's case, which must have lost its header.
    pub(super) fn lacks_header(self) -> bool {
        let has_own_row = self.0.iter().any(|line| Likeness::of(line.words()).is_only_symbols());
        let is_tall = self.0.len() > 1;
        self.has_both_ends() && (has_own_row || is_tall && self.has_scenery())
            || has_own_row && is_tall && self.has_an_end()
    }

    pub(super) fn read(self, earlier: Option<&'static Dialect>) -> Result<Puzzle, Diagnostic> {
        let (dialect, alphabet) = (self.dialect_after(earlier), self.alphabet());
        let top = self.top();
        if dialect.is_own() && alphabet.has_any("sSdD") && alphabet.is_within(TEMPTER_SYMBOLS) {
            return Err(Fault::HeaderDue.at(top));
        }
        let dots =
            self.0.iter().flat_map(|line| line.words().plain()).filter(|&c| c == '.').count();
        if alphabet.has_any("%")
            && alphabet.is_within("%.PGo")
            && (dots != 1 || alphabet.has_any("Go"))
        {
            return Err(Fault::Unread(Unread::PacmanGame).at(top));
        }
        let rows = self.rows(dialect)?;
        let cols = rows.iter().map(Vec::len).max().unwrap_or(0);
        let grid = Grid::from_fn(rows.len(), cols, |pos| {
            rows[pos.row()].get(pos.col()).copied().unwrap_or(Block::Floor)
        });
        let missing = [Block::Start, Block::Goal].map(|end| grid.count(end) == 0);
        match (missing, Puzzle::new(Problem::Rescue, grid, 0)) {
            ([false, _], Some(puzzle)) => Ok(puzzle),
            ([true, true], _) => Err(Fault::Unread(Unread::NoEnds).at(top)),
            ([true, false], _) => Err(Fault::Lacks(dialect, Block::Start).at(top)),
            _ => Err(Fault::Lacks(dialect, Block::Goal).at(top)),
        }
    }

    /// Where spaces are floor, a row may be short, and a blank line is a row.
    fn rows(self, dialect: &'static Dialect) -> Result<Vec<Vec<Block>>, Diagnostic> {
        let most = Problem::Rescue.max_side();
        let mut rows: Vec<Vec<Block>> = Vec::new();
        let (mut start, mut goal) = (None, None);
        for line in self.0 {
            let symbols = self.symbols(line, dialect)?;
            let row_number = match dialect.has_spaces() {
                true => (line.number - self.0[0].number) as usize,
                false => rows.len(),
            };
            if row_number >= most || symbols.len() > most {
                return Err(Fault::TooLarge(Problem::Rescue).at(line.whole()));
            }
            rows.resize(row_number, Vec::new());
            let mut row = Vec::new();
            for (span, c) in symbols {
                let refuse = |fault: Fault| fault.at(line.place(span.clone()));
                let block = dialect.block(c).ok_or_else(|| refuse(Fault::stray(dialect, c)))?;
                let here = Pos::new(row_number, row.len());
                let earlier = match block {
                    Block::Start if dialect.has_spaces() => start.replace(here),
                    Block::Goal => goal.replace(here),
                    _ => None,
                };
                if let Some(first) = earlier {
                    return Err(refuse(Fault::Twice(dialect, c, first)));
                }
                row.push(block);
            }
            if let Some(first) = rows.first().filter(|_| !dialect.has_spaces())
                && first.len() != row.len()
            {
                return Err(
                    Fault::Ragged { found: row.len(), wanted: first.len() }.at(line.whole())
                );
            }
            rows.push(row);
        }
        Ok(rows)
    }

    /// A row's symbols with their spans. A gap is one of them, unless gaps part all of them.
    fn symbols(
        self,
        line: &Skipped,
        dialect: &Dialect,
    ) -> Result<Vec<(Range<usize>, char)>, Diagnostic> {
        let (own, first) = (prefix(&line.text), prefix(&self.0[0].text));
        if !is_same_prefix(own, first) {
            return Err(Fault::OtherPrefix.at(line.whole()));
        }
        let words: Vec<_> = line.words().collect();
        let is_cells = words.iter().all(|word| word.symbols().count() == 1);
        let span = match (words.first(), words.last()) {
            _ if !dialect.has_spaces() && is_cells => {
                return Ok(words.iter().flat_map(|word| word.symbols()).collect());
            }
            (Some(first), Some(last)) if !dialect.has_spaces() => first.start..last.span().end,
            _ if line.is_blank() => 0..0,
            _ => blocks_span(&line.text, 1),
        };
        let mut symbols = Vec::new();
        for (offset, c) in line.text.get(span.clone()).unwrap_or_default().char_indices() {
            let at = span.start + offset..span.start + offset + c.len_utf8();
            if c == ELLIPSIS {
                return Err(Fault::EllipsisWithoutHeader.at(line.place(at)));
            }
            symbols.push((at, if c == '\u{a0}' { ' ' } else { half_width(c) }));
        }
        Ok(symbols)
    }
}
