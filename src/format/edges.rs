//! Where a maze ends if its floor is spaces, which look like the space around it.

use std::ops::Range;

use super::diagnostic::Place;
use super::drawing::{Drawing, is_quoted, spaced_span};
use super::fault::Doubt;
use super::markup::{is_same_prefix, prefix};
use super::prose::Skipped;

/// Markdown indents its code by this much.
const CODE_INDENT: usize = 4;

/// A maze's own lines, and what was doubtful in choosing them.
pub(super) struct Trimmed {
    pub rows: Vec<Skipped>,
    pub doubts: Vec<(Doubt, Place)>,
}

/// `page` is all the text, with its lines of spaces. `is_row` tells the lines of any drawing.
pub(super) fn trim(maze: Drawing<'_>, page: &[Skipped], is_row: impl Fn(u64) -> bool) -> Trimmed {
    let mut trimmed = Trimmed { rows: maze.0.to_vec(), doubts: Vec::new() };
    if maze.may_have_spaces() {
        let line = |number: u64| {
            page.binary_search_by_key(&number, |line| line.number).ok().map(|at| &page[at])
        };
        let (top, bottom) = (maze.0[0].number, maze.0[maze.0.len() - 1].number);
        let above = trimmed.rows_of_spaces(maze, (1..top).rev().map_while(line), -1, &is_row);
        let below = trimmed.rows_of_spaces(maze, (bottom + 1..).map_while(line), 1, &is_row);
        trimmed.rows.splice(0..0, above.into_iter().rev());
        trimmed.rows.extend(below);
        if !maze.0.iter().any(is_quoted) {
            let mut touching = [top - 1, bottom + 1].into_iter().filter_map(line);
            trimmed.settle_hash(maze, touching.any(|line| has_hash(&line.text)));
            trimmed.settle_indent();
        }
    }
    trimmed
}

fn has_hash(line: &str) -> bool {
    line.trim_start().starts_with("# ")
}

/// The line's first string, with its quotes.
fn string_in(line: &Skipped) -> Option<Range<usize>> {
    let mut quotes = line.text.match_indices(['"', '\'']).map(|(at, _)| at);
    Some(quotes.next()?..quotes.next()? + 1)
}

fn blocks(line: &Skipped) -> &str {
    &line.text[spaced_span(line)]
}

fn indent(line: &Skipped) -> &str {
    let blocks = blocks(line);
    &blocks[..blocks.len() - blocks.trim_start().len()]
}

impl Trimmed {
    /// The rows among the lines that lead away from the maze, `step` lines at a time.
    fn rows_of_spaces<'a>(
        &mut self,
        maze: Drawing<'_>,
        lines: impl Iterator<Item = &'a Skipped>,
        step: i64,
        is_row: impl Fn(u64) -> bool,
    ) -> Vec<Skipped> {
        let width = |line: &Skipped| blocks(line).chars().count();
        let cols = maze.0.iter().map(width).max().unwrap_or(0);
        let margin = maze.0.iter().map(|row| indent(row).chars().count()).min().unwrap_or(0);
        let has_quotes = is_quoted(&maze.0[maze.0.len() - 1]);
        let is_spaces = |line: &Skipped| {
            line.is_blank()
                && line.written()[spaced_span(line)].chars().all(|c| matches!(c, ' ' | '\u{a0}'))
                && is_same_prefix(prefix(&line.text), prefix(&maze.0[0].text))
                && is_quoted(line) == has_quotes
                && width(line) > margin
        };
        let bare = |line: &Skipped| match string_in(line) {
            Some(string) if has_quotes && !line.is_blank() => line.inside(string),
            _ => line.clone(),
        };
        let mut rows: Vec<Skipped> = lines.map(bare).take_while(is_spaces).collect();
        // Between two mazes they may be either's, and before a closing quote the program's indent.
        let is_shared =
            rows.last().is_some_and(|last| is_row(last.number.wrapping_add_signed(step)));
        let is_sure =
            |line: &&Skipped| !is_shared && width(line) == cols && (has_quotes || !line.is_cut());
        let others = rows.split_off(rows.iter().take_while(is_sure).count());
        let other = others.first().filter(|line| !line.is_cut() || width(line) == cols);
        if let Some(line) = other.filter(|_| !is_shared || step > 0) {
            self.doubts.push((Doubt::SpacesSkipped, line.place(spaced_span(line))));
        }
        rows
    }

    /// `# ` before every row is a wall and a corridor, unless the comment goes on beyond the maze.
    fn settle_hash(&mut self, maze: Drawing<'_>, is_in_comment: bool) {
        if !maze.0.iter().all(|row| has_hash(&row.text) || row.text.trim() == "#") {
            return;
        }
        if is_in_comment && self.rows.iter().all(|row| has_hash(&row.text)) {
            self.doubts.push((Doubt::HashAsComment, maze.0[0].whole()));
            for row in &mut self.rows {
                *row = row.inside(row.text.len() - row.text.trim_start().len() + 2..row.text.len());
            }
        } else if Drawing(&self.rows).dialect().has_spaces() {
            self.doubts.push((Doubt::HashAsBlocks, maze.0[0].whole()));
        }
    }

    /// An indent is road, unless it is plainly the page's.
    fn settle_indent(&mut self) {
        let Some(top) = self.rows.iter().find(|row| !row.is_blank()) else { return };
        // A row that follows an opening quote has no indent of its own.
        let last_column = self.rows[self.rows.len() - 1].column;
        let has_code = |row: &Skipped| row.number == top.number && row.column > last_column;
        let filled = || self.rows.iter().filter(|row| !row.is_blank());
        let indents = || filled().filter(|row| !has_code(row)).map(indent);
        let common = indents().min_by_key(|indent| indent.len()).unwrap_or_default();
        if common.is_empty() || !indents().all(|indent| indent.starts_with(common)) {
            return;
        }
        let cut = |row: &Skipped| {
            let span = spaced_span(row);
            let skipped =
                if !has_code(row) && blocks(row).starts_with(common) { common.len() } else { 0 };
            row.inside(span.start + skipped..span.end)
        };
        let bare: Vec<Skipped> = filled().map(cut).collect();
        let depth = common.chars().count();
        let is_margin = common.contains('\t')
            || has_code(top) && top.column == depth + 1
            || depth >= CODE_INDENT && !Drawing(&bare).dialect().has_spaces();
        let place = top.whole();
        if is_margin {
            self.rows = self.rows.iter().map(cut).collect();
            self.doubts.push((Doubt::IndentAsMargin, place));
        } else if Drawing(&self.rows).dialect().has_spaces() {
            self.doubts.push((Doubt::IndentAsRoad, place));
        }
    }
}
