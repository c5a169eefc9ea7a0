//! A drawing is a maze with no header. Only its looks tell it from the prose around it.
//!
//! A damaged row must not pass for prose, or a smaller maze would be read. So any line that touches
//! a drawing and is somewhat like its rows counts as one, and is then refused with its reason.

use std::ops::Range;

use super::diagnostic::{Diagnostic, Location};
use super::dialect::{Alphabet, Dialect, TEMPTER_SYMBOLS};
use super::fragment::Fragment;
use super::markup::{blocks_span, is_same_prefix, prefix};
use super::symbols::{ELLIPSIS, half_width, is_maze_symbol};
use super::words::{LineWords, SymbolCount, Word};
use crate::catalogue::keep;
use crate::maze::{Block, Grid, Pos, Problem, Puzzle};

pub(super) const SCENERY: &str = "#.%@X";
const ENDS: &str = "rRsSPaAdDeEgGB";

/// Lines that are to be read as one maze.
#[derive(Clone, Copy)]
pub(super) struct Drawing<'a>(pub &'a [Fragment]);

/// Finds the ranges of `lines` that are drawings, whether or not they have a start and a goal.
pub(super) fn find(lines: &[Fragment]) -> Vec<Range<usize>> {
    let runs = runs_of_rows(lines);
    let stretches =
        runs.chunk_by(|run, next| run.end == next.start && !lines[next.start].opens_string);
    stretches.flat_map(|stretch| join_if_one_maze(lines, stretch)).collect()
}

/// Finds the runs of rows that have no line between them.
fn runs_of_rows(lines: &[Fragment]) -> Vec<Range<usize>> {
    let touches_next = |index: usize| {
        lines[index].number + 1 == lines[index + 1].number && !lines[index + 1].opens_string
    };
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut free = 0;
    for (seed, row) in lines.iter().enumerate() {
        if seed < free || !is_row(row) {
            continue;
        }
        let (mut run, like) = (seed..seed + 1, RowWidth::of(row));
        while run.start > free && touches_next(run.start - 1) && like.fits(&lines[run.start - 1]) {
            run.start -= 1;
        }
        while run.end < lines.len() && touches_next(run.end - 1) && like.fits(&lines[run.end]) {
            run.end += 1;
        }
        free = run.end;
        runs.push(run);
    }
    runs
}

/// Blank lines part mazes, unless the maze is double-spaced or they are its rows of floor.
fn join_if_one_maze(lines: &[Fragment], stretch: &[Range<usize>]) -> Vec<Range<usize>> {
    let whole = stretch[0].start..stretch[stretch.len() - 1].end;
    let all_complete = stretch.iter().all(|run| Drawing(&lines[run.clone()]).has_both_ends());
    let is_double_spaced = stretch.iter().all(|run| run.len() == 1);
    let is_one = !all_complete
        && (is_double_spaced || Drawing(&lines[whole.clone()]).dialect().has_spaces());
    if is_one { vec![whole] } else { stretch.into() }
}

fn alphabet(line: &Fragment) -> Alphabet {
    line.words().plain().collect()
}

pub(super) fn is_row(line: &Fragment) -> bool {
    let (alphabet, count) = (alphabet(line), SymbolCount::of(line.words()));
    count.is_only_symbols()
        || Dialect::any_has(alphabet) && alphabet.has_any(SCENERY)
        || (1..=2).contains(&count.width) && alphabet.is_within("ABPSEGT")
        || is_pacman(alphabet)
}

/// A row's width, with and without its spaces.
pub(super) struct RowWidth {
    symbols: usize,
    characters: usize,
}

impl RowWidth {
    pub(super) fn of(line: &Fragment) -> Self {
        let characters = line.text[prefix(&line.text).len()..].trim_end().chars().count();
        Self { symbols: line.words().plain().count(), characters }
    }

    /// Tells whether a line that touches a row of this width is a row too, however damaged.
    pub(super) fn fits(&self, line: &Fragment) -> bool {
        let (size, alphabet) = (Self::of(line), alphabet(line));
        let scenery = line.words().plain().filter(|&c| SCENERY.contains(c)).count();
        let is_as_wide = size.symbols == self.symbols || size.characters == self.characters;
        let is_stray = |&c: &char| c.is_alphabetic() && !ENDS.contains(c) && !is_maze_symbol(c);
        let is_wordy = || line.words().plain().filter(is_stray).count() > 2;
        // A program's `a.x` is no row.
        let is_statement = line.written().contains('(') && line.text.trim_end().ends_with(';');
        let holds_row = || {
            line.words().any(|word| {
                SymbolCount::of([word]).could_be_row_of(self.symbols)
                    && word.symbols().any(|(_, c)| SCENERY.contains(c))
            })
        };
        size.symbols > 0
            && (is_row(line)
                || 2 * scenery >= size.symbols
                || is_as_wide && (scenery > 0 && !is_wordy() || Dialect::any_has(alphabet))
                || !is_statement && (holds_row() || self.is_glued_to_text(line)))
    }

    /// Chinese puts no space between a row and a label or a note, and nor need a colon or a
    /// bracket.
    fn is_glued_to_text(&self, line: &Fragment) -> bool {
        let plain: String = line.text.replace(ELLIPSIS, "...").chars().map(half_width).collect();
        let is_text = |c: char| !c.is_ascii() && !c.is_whitespace() || ":=()[]<>".contains(c);
        let is_row = |piece: &str| {
            let blocks = || LineWords::new(piece, 0).plain();
            let width = blocks().count();
            (width == self.symbols || width > 1 && piece.trim().chars().count() == self.characters)
                && blocks().any(|c| SCENERY.contains(c))
                && (SymbolCount::of(LineWords::new(piece, 0)).is_only_symbols()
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
    pub(super) fn alphabet(self) -> Alphabet {
        self.0.iter().flat_map(|line| line.words().plain()).collect()
    }

    pub(super) fn dialect(self) -> &'static Dialect {
        Dialect::of(self.alphabet_with_floor())
    }

    /// Tells whether a space in it would be floor.
    pub(super) fn may_have_spaces(self) -> bool {
        let alphabet = self.alphabet();
        let has_no_floor = alphabet.has_any("%") || !alphabet.has_any(".@");
        has_no_floor && Dialect::of(alphabet.with(' ')).has_spaces()
    }

    /// Spaces are floor only in a maze that has no dots to be that.
    fn alphabet_with_floor(self) -> Alphabet {
        let (alphabet, width) = (self.alphabet(), self.width());
        let has_spaces = self.0.iter().any(|line| {
            let size = RowWidth::of(line);
            size.characters != size.symbols || size.symbols != width
        });
        let has_gaps = self.0.windows(2).any(|pair| pair[0].number + 1 != pair[1].number);
        let is_floor = alphabet.has_any("%") || !alphabet.has_any(".@") && (has_spaces || has_gaps);
        if is_floor { alphabet.with(' ') } else { alphabet }
    }

    pub(super) fn top(self) -> Location {
        self.0.iter().find(|line| !line.is_blank()).unwrap_or(&self.0[0]).location()
    }

    pub(super) fn width(self) -> usize {
        RowWidth::of(&self.0[0]).symbols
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

    /// Among cases with headers, a drawing like this must be a case that has lost its own.
    pub(super) fn lacks_header(self) -> bool {
        let has_own_row = self.0.iter().any(|line| SymbolCount::of(line.words()).is_only_symbols());
        let is_tall = self.0.len() > 1;
        self.has_both_ends() && (has_own_row || is_tall && self.has_scenery())
            || has_own_row && is_tall && self.has_an_end()
    }

    /// A maze that lacks an end is taken for the `earlier` maze's dialect, if it can be that.
    pub(super) fn read(self, earlier: Option<&'static Dialect>) -> Result<Puzzle, Diagnostic> {
        let (alphabet, with_floor) = (self.alphabet(), self.alphabet_with_floor());
        let earlier = earlier.filter(|it| !self.has_both_ends() && it.has_all(with_floor));
        let mut dialect = earlier.unwrap_or_else(|| Dialect::nearest(with_floor));
        let mut telling = alphabet;
        if !dialect.has_all(with_floor) {
            self.refuse_text_beside_row()?;
            // The letters of a damaged line must not put the blame on a sound one.
            let sound = Vec::from_iter(self.0.iter().filter(|line| is_row(line)).cloned());
            if !sound.is_empty() && Drawing(&sound).has_both_ends() {
                dialect = Dialect::nearest(Drawing(&sound).alphabet_with_floor());
                telling = Drawing(&sound).alphabet();
            }
        }
        let refuse = |fault| Err(self.top().error(fault));
        let is_tempter = telling.has_any("sSdD") && telling.is_within(TEMPTER_SYMBOLS)
            || telling.is_tempter() && !telling.has_any("rRaA");
        if dialect.is_rescue() && is_tempter {
            return refuse(keep!("read-header-due"));
        }
        let dots = self.0.iter().flat_map(|line| line.words().plain()).filter(|&c| c == '.');
        if is_pacman(alphabet) && (dots.count() != 1 || alphabet.has_any("Go")) {
            return refuse(keep!("unsupported-pacman-game"));
        }
        let rows = self.rows(dialect)?;
        let cols = rows.iter().map(Vec::len).max().unwrap_or(0);
        let grid = Grid::from_fn(rows.len(), cols, |pos| {
            rows[pos.row()].get(pos.col()).copied().unwrap_or(Block::Floor)
        });
        let missing = [Block::Start, Block::Goal].map(|end| grid.count(end) == 0);
        match (missing, Puzzle::new(Problem::Rescue, grid, 0)) {
            ([false, _], Some(puzzle)) => Ok(puzzle),
            ([true, true], _) => refuse(keep!("unsupported-no-ends")),
            ([true, false], _) => refuse(dialect.missing_end(Block::Start)),
            _ => refuse(dialect.missing_end(Block::Goal)),
        }
    }

    /// Fails at a label or a note that a space parts from a whole row.
    fn refuse_text_beside_row(self) -> Result<(), Diagnostic> {
        let Some(sound) = self.0.iter().find(|line| is_row(line)) else { return Ok(()) };
        let width = RowWidth::of(sound);
        let alphabet = |words: &[Word<'_>]| -> Alphabet {
            words.iter().flat_map(|word| word.symbols()).map(|(_, c)| c).collect()
        };
        let is_blocks = |word: &&Word<'_>| {
            let alphabet = alphabet(std::slice::from_ref(word));
            Dialect::any_has(alphabet) || alphabet.is_within(TEMPTER_SYMBOLS)
        };
        for line in self.0.iter().filter(|line| width.symbols > 1 && !is_row(line)) {
            let is_whole_row = |row: &[Word<'_>]| {
                let (Some(first), Some(last)) = (row.first(), row.last()) else { return false };
                let symbols = row.iter().flat_map(|word| word.symbols()).count();
                let characters = line.text[first.start..last.span().end].chars().count();
                (symbols == width.symbols || characters == width.characters)
                    && alphabet(row).has_any(SCENERY)
            };
            let words = Vec::from_iter(line.words());
            let (leading, note) = words.split_at(words.iter().take_while(is_blocks).count());
            let (label, trailing) =
                words.split_at(words.len() - words.iter().rev().take_while(is_blocks).count());
            let text = match (is_whole_row(leading), is_whole_row(trailing)) {
                (true, _) => note,
                (false, true) => label,
                (false, false) => continue,
            };
            if let (Some(first), Some(last)) = (text.first(), text.last()) {
                let span = first.start..last.span().end;
                return Err(line.locate(span).error(keep!("read-text-beside-row")));
            }
        }
        Ok(())
    }

    /// Where spaces are floor, a row may be short, and a blank line is a row.
    fn rows(self, dialect: &Dialect) -> Result<Vec<Vec<Block>>, Diagnostic> {
        let (problem, limit) = (Problem::Rescue, Problem::Rescue.max_side());
        let (mut rows, mut start, mut goal) = (Vec::<Vec<Block>>::new(), None, None);
        for line in self.0 {
            let refuse = |fault| Err(line.location().error(fault));
            if !is_same_prefix(prefix(&line.text), prefix(&self.0[0].text)) {
                return refuse(keep!("read-other-prefix"));
            }
            let symbols = row_symbols(line, dialect.has_spaces());
            if let Some((span, _)) = symbols.iter().find(|it| it.1 == ELLIPSIS) {
                return Err(line.locate(span.clone()).error(keep!("read-ellipsis-without-header")));
            }
            let lines_above = (line.number - self.0[0].number) as usize;
            let row_number = if dialect.has_spaces() { lines_above } else { rows.len() };
            if row_number >= limit || symbols.len() > limit {
                return refuse(keep!("read-too-large", limit, problem));
            }
            rows.resize(row_number, Vec::new());
            let mut row = Vec::new();
            for (span, c) in symbols {
                let locate = |fault| line.locate(span.clone()).error(fault);
                let (block, pos) =
                    (dialect.block(c).map_err(locate)?, Pos::new(row_number, row.len()));
                let earlier = match block {
                    Block::Start if dialect.has_spaces() => start.replace(pos),
                    Block::Goal => goal.replace(pos),
                    _ => None,
                };
                if let Some(first) = earlier {
                    return Err(locate(dialect.second_end(c, first)));
                }
                row.push(block);
            }
            let wanted = rows.first().unwrap_or(&row).len();
            if row.len() != wanted && !dialect.has_spaces() {
                return refuse(keep!("read-ragged", blocks = row.len(), wanted));
            }
            rows.push(row);
        }
        Ok(rows)
    }
}

/// Returns a row's symbols with their spans. A gap is one of them, unless gaps part all of them.
fn row_symbols(line: &Fragment, has_spaces: bool) -> Vec<(Range<usize>, char)> {
    let span = match (line.words().next(), line.words().last()) {
        (Some(_), _) if has_spaces => blocks_span(&line.text, 1),
        (Some(first), Some(last)) if line.words().any(|word| word.symbols().count() > 1) => {
            first.start..last.span().end
        }
        _ => return line.words().flat_map(|word| word.symbols()).collect(),
    };
    let characters = line.text.get(span.clone()).unwrap_or_default().char_indices();
    let plain = |c| if c == '\u{a0}' { ' ' } else { half_width(c) };
    characters.map(|(at, c)| (span.start + at..span.start + at + c.len_utf8(), plain(c))).collect()
}

fn is_pacman(alphabet: Alphabet) -> bool {
    alphabet.has_any("%") && alphabet.is_within("%.PGo")
}
