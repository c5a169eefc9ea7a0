//! Finds the edges of a maze with no header whose road is spaces, like the space around it.

use std::ops::Range;

use super::ambiguity::{Ambiguity, Interpretation};
use super::diagnostic::Location;
use super::drawing::Drawing;
use super::fragment::Fragment;
use super::markup::{blocks_span, is_quoted, is_same_prefix, prefix};

/// Markdown indents its code by this much.
const CODE_INDENT: usize = 4;

/// One reading of a maze's edges.
pub(super) struct EdgeReading {
    pub rows: Vec<Fragment>,
    pub choices: Vec<(Interpretation, Location)>,
    /// In these ambiguities, this reading takes the less likely side.
    pub reversed: Vec<Ambiguity>,
}

/// Lists every plausible reading, the likeliest first. `page` is all the text, with its lines of
/// spaces, and `is_row` tells the lines of any drawing.
pub(super) fn readings(
    maze: Drawing<'_>,
    page: &[Fragment],
    is_row: impl Fn(u64) -> bool,
) -> Vec<EdgeReading> {
    let (mut readings, mut next) = (vec![trim(maze, page, &is_row, Vec::new())], 0);
    while let Some(EdgeReading { choices, reversed, .. }) = readings.get(next) {
        let mut open: Vec<Ambiguity> = choices.iter().map(|(choice, _)| choice.ambiguity).collect();
        open.dedup();
        open.retain(|ambiguity| Some(ambiguity) > reversed.last());
        let others =
            open.iter().map(|&last| trim(maze, page, &is_row, [reversed, &[last][..]].concat()));
        readings.extend(others.collect::<Vec<_>>());
        next += 1;
    }
    readings
}

fn trim(
    maze: Drawing<'_>,
    page: &[Fragment],
    is_row: impl Fn(u64) -> bool,
    reversed: Vec<Ambiguity>,
) -> EdgeReading {
    let mut reading = EdgeReading { rows: maze.0.to_vec(), choices: Vec::new(), reversed };
    if maze.may_have_spaces() {
        let line = |number: u64| {
            page.binary_search_by_key(&number, |line| line.number).ok().map(|at| &page[at])
        };
        let (top, bottom) = (maze.0[0].number, maze.0[maze.0.len() - 1].number);
        let above = reading.rows_of_spaces(maze, (1..top).rev().map_while(line), -1, &is_row);
        let below = reading.rows_of_spaces(maze, (bottom + 1..).map_while(line), 1, &is_row);
        reading.rows.splice(0..0, above.into_iter().rev());
        reading.rows.extend(below);
        if !maze.0.iter().any(|row| is_quoted(&row.text)) {
            let mut touching = [top - 1, bottom + 1].into_iter().filter_map(line);
            reading.settle_hash(touching.any(|line| has_hash(&line.text)));
            reading.settle_indent();
            reading.settle_trailing_spaces();
        }
    }
    reading
}

fn has_hash(line: &str) -> bool {
    line.trim_start().starts_with("# ")
}

/// Finds the line's first string, with its quotes.
fn string_in(line: &Fragment) -> Option<Range<usize>> {
    let mut quotes = line.text.match_indices(['"', '\'']).map(|(at, _)| at);
    Some(quotes.next()?..quotes.next()? + 1)
}

fn span(line: &Fragment) -> Range<usize> {
    blocks_span(&line.text, 1)
}

fn blocks(line: &Fragment) -> &str {
    &line.text[span(line)]
}

fn width(line: &Fragment) -> usize {
    blocks(line).chars().count()
}

fn visible_width(line: &Fragment) -> usize {
    blocks(line).trim_end().chars().count()
}

fn indent(line: &Fragment) -> &str {
    let blocks = blocks(line);
    &blocks[..blocks.len() - blocks.trim_start().len()]
}

impl EdgeReading {
    /// Decides whether this reading takes the doubtful text for part of the maze.
    fn choose(&mut self, ambiguity: Ambiguity, is_likely: bool, location: Location) -> bool {
        let is_literal = is_likely != self.reversed.contains(&ambiguity);
        self.choices.push((Interpretation { ambiguity, is_literal }, location));
        is_literal
    }

    fn filled(&self) -> impl Iterator<Item = &Fragment> {
        self.rows.iter().filter(|row| !row.is_blank())
    }

    /// Finds the rows among the lines that lead away from the maze, `step` lines at a time.
    fn rows_of_spaces<'a>(
        &mut self,
        maze: Drawing<'_>,
        lines: impl Iterator<Item = &'a Fragment>,
        step: i64,
        is_row: impl Fn(u64) -> bool,
    ) -> Vec<Fragment> {
        let cols = maze.0.iter().map(width).max().unwrap_or(0);
        let margin = maze.0.iter().map(|row| indent(row).chars().count()).min().unwrap_or(0);
        let has_quotes = is_quoted(&maze.0[maze.0.len() - 1].text);
        let is_spaces = |line: &Fragment| {
            line.is_blank()
                && line.written()[span(line)].chars().all(|c| matches!(c, ' ' | '\u{a0}'))
                && is_same_prefix(prefix(&line.text), prefix(&maze.0[0].text))
                && is_quoted(&line.text) == has_quotes
                && width(line) > margin
        };
        let bare = |line: &Fragment| match string_in(line) {
            Some(string) if has_quotes && !line.is_blank() => line.inside(string),
            _ => line.clone(),
        };
        let mut rows: Vec<Fragment> = lines.map(bare).take_while(is_spaces).collect();
        // Between two mazes they may be either's, and before a closing quote the program's indent.
        let is_shared =
            rows.last().is_some_and(|last| is_row(last.number.wrapping_add_signed(step)));
        let is_sure =
            |line: &&Fragment| !is_shared && width(line) == cols && (has_quotes || !line.is_cut());
        let others = rows.split_off(rows.iter().take_while(is_sure).count());
        if let Some(line) = others.first().filter(|line| !line.is_cut() || width(line) == cols)
            && self.choose(Ambiguity::LineOfSpaces, false, line.locate(span(line)))
        {
            rows.push(line.clone());
        }
        rows
    }

    /// `# ` before every row is likely a comment if that goes on beyond the maze.
    fn settle_hash(&mut self, is_in_comment: bool) {
        let column = self.filled().next().and_then(|row| row.text.find('#'));
        let is_hashed = |row: &Fragment| {
            (has_hash(&row.text) || row.text.trim() == "#") && row.text.find('#') == column
        };
        let top = Drawing(&self.rows).top();
        if self.filled().all(is_hashed) && !self.choose(Ambiguity::Hash, !is_in_comment, top) {
            self.rows.retain(is_hashed);
            for row in &mut self.rows {
                let end = row.text.len();
                *row = row.inside((end - row.text.trim_start().len() + 2).min(end)..end);
            }
        }
    }

    /// An indent is surely a margin only if it has a tab or lines up with an opening quote.
    fn settle_indent(&mut self) {
        let Some(top) = self.filled().next().cloned() else { return };
        let below = || self.filled().skip(1);
        let least = below().map(indent).min_by_key(|indent| indent.len());
        let least = &least.unwrap_or(indent(&top)).to_owned()[..];
        // The first row has no indent if it follows a quote, or if the copy began at its first
        // block.
        let follows_code = top.column > self.rows[self.rows.len() - 1].column;
        let depth = least.chars().count();
        let is_aligned = follows_code && top.column == depth + 1;
        let is_flush = is_aligned
            || indent(&top).is_empty()
                && (follows_code || below().count() > 1)
                && below().map(visible_width).max() == Some(visible_width(&top) + depth);
        let common =
            if is_flush || least.len() < indent(&top).len() { least } else { indent(&top) };
        let is_indented = |row: &Fragment| !is_flush || row.number != top.number;
        let has_common = |row: &Fragment| !is_indented(row) || indent(row).starts_with(common);
        if common.is_empty() || !self.filled().all(has_common) {
            return;
        }
        let cut = |row: &Fragment| {
            let has_margin = is_indented(row) && blocks(row).starts_with(common);
            row.inside(span(row).start + if has_margin { common.len() } else { 0 }..span(row).end)
        };
        let bare: Vec<Fragment> = self.filled().map(cut).collect();
        let is_likely_road = !is_flush
            && (common.chars().count() < CODE_INDENT || Drawing(&bare).dialect().has_spaces());
        if is_aligned
            || common.contains('\t')
            || !self.choose(Ambiguity::Indent, is_likely_road, top.location())
        {
            self.rows = self.rows.iter().map(cut).collect();
        }
    }

    /// Spaces beyond the last column of symbols are surely road only if every row has as many.
    fn settle_trailing_spaces(&mut self) {
        let cols = self.filled().map(visible_width).max().unwrap_or(0);
        let Some(long) = self.filled().find(|row| width(row) > cols) else { return };
        let is_sure =
            self.filled().all(|row| width(row) == width(long) && row.written().ends_with(' '));
        let location = long.locate(long.text.trim_end().len()..long.text.len());
        if !is_sure && !self.choose(Ambiguity::TrailingSpaces, false, location) {
            for row in self.rows.iter_mut().filter(|row| !row.is_blank()) {
                let end = blocks(row).char_indices().nth(cols).map(|(at, _)| span(row).start + at);
                *row = row.inside(0..end.unwrap_or(row.text.len()));
            }
        }
    }
}
