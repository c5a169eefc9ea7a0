//! If the road under a header is spaces, the rows get dots, and are then read like any others.

use std::io::Read;
use std::ops::Range;

use super::header::{Dimensions, IntegerRun};
use super::lines::LineCursor;
use super::lookahead::MOST_BLANK_LINES;
use super::markup::{blocks_span, prefix};
use super::symbols::{half_width, is_maze_symbol};
use super::words::LineWords;

/// A line ahead that may be a row.
struct SpacedRow {
    index: usize,
    /// Each character that is not markup is kept with its span in the line.
    blocks: Vec<(Range<usize>, char)>,
    end: usize,
}

impl SpacedRow {
    fn new(index: usize, text: &str, written: &str) -> Self {
        let span = blocks_span(text, 0);
        let blocks = text[span.clone()].char_indices().filter_map(|(offset, c)| {
            let at = span.start + offset;
            let is_written = written[at..].starts_with(c) || written[at..].starts_with("&nbsp;");
            is_written.then(|| {
                (at..at + c.len_utf8(), if c.is_whitespace() { ' ' } else { half_width(c) })
            })
        });
        Self { index, blocks: blocks.collect(), end: span.end }
    }

    fn symbols(&self) -> impl Iterator<Item = char> {
        self.blocks.iter().map(|&(_, c)| c).filter(|&c| c != ' ')
    }

    /// Returns the columns from the first symbol to the last.
    fn visible(&self) -> Option<Range<usize>> {
        let is_symbol = |block: &(_, char)| block.1 != ' ';
        Some(self.blocks.iter().position(is_symbol)?..self.blocks.iter().rposition(is_symbol)? + 1)
    }
}

/// Puts dots in the rows below this header, if their road is spaces, and says whether it is.
pub(super) fn fill_in_road(lines: &mut LineCursor<impl Read>, size: Dimensions) -> bool {
    let Some(rows) = rows_below(lines, size) else { return false };
    let (cols, header) = (size.cols, &lines.text()[prefix(lines.text()).trim_end().len()..]);
    let visible = || rows.iter().filter_map(SpacedRow::visible);
    let indent = visible().map(|columns| columns.start).min().unwrap_or(0);
    let excess = visible().map(|columns| columns.end.saturating_sub(cols)).max().unwrap_or(0);
    // The margin is the header's, or else what makes the rows too wide.
    let margin = excess.max(header.chars().take_while(|c| c.is_whitespace()).count()).min(indent);
    let has_road =
        |row: &SpacedRow| row.blocks.iter().skip(margin).take(cols).any(|it| it.1 == ' ');
    if !rows.iter().any(has_road) {
        return false;
    }
    // Editors trim the road off a row's end. But a gap in a border means a block was lost.
    let is_wall = |c: char| matches!(c, '#' | 'X');
    let is_solid = |row: &SpacedRow| row.symbols().filter(|&c| is_wall(c)).count() == cols;
    let has_border = is_solid(&rows[0]) && is_solid(&rows[rows.len() - 1]);
    let has_full_row = rows.iter().any(|row| row.blocks.len() >= margin + cols);
    for row in &rows {
        let ends_in_wall = row.blocks.last().is_some_and(|&(_, c)| is_wall(c));
        let may_be_trimmed = has_full_row && !(has_border && ends_in_wall);
        let width = row.blocks.len().saturating_sub(margin);
        let end = row.visible().map_or(0, |columns| columns.end).max(margin + cols);
        let road = row.blocks.iter().take(end).skip(margin).filter(|(_, c)| *c == ' ');
        let missing = if may_be_trimmed { cols.saturating_sub(width) } else { 0 };
        lines.put_dots(row.index, road.map(|(span, _)| span.clone()), row.end, missing);
    }
    true
}

/// Returns `None` if the rows have another road, or if spaces only part their blocks.
fn rows_below(lines: &mut LineCursor<impl Read>, size: Dimensions) -> Option<Vec<SpacedRow>> {
    if lines.words().peek().is_some() || lines.text().trim_start().starts_with('#') {
        return None;
    }
    let (mut rows, mut filled) = (Vec::new(), 0);
    while filled < size.rows
        && rows.len() < 2 * size.rows + MOST_BLANK_LINES
        && let Some((text, written)) = lines.peek_with_markup(rows.len())
    {
        let row = SpacedRow::new(rows.len(), text, written);
        let width = row.symbols().count();
        let known = row.symbols().filter(|&c| is_maze_symbol(c) || "BEGTegt".contains(c)).count();
        if 4 * known < 3 * width || IntegerRun::starting(LineWords::new(text, 0)).is_some() {
            break;
        }
        let has_gaps = row.visible().is_some_and(|columns| columns.len() > width);
        let has_cells = text.trim().trim_end_matches([',', ';']).contains([',', ';', '\t']);
        if row.symbols().any(|c| ".…@".contains(c)) || has_cells || has_gaps && width >= size.cols
        {
            return None;
        }
        filled += usize::from(width > 0);
        rows.push(row);
    }
    // A blank line is a row only if the count needs it, and at an edge only if it is as wide as
    // one.
    let is_row = |row: &SpacedRow| row.visible().is_some() || row.blocks.len() >= size.cols;
    let extent = rows.iter().position(is_row)?..rows.iter().rposition(is_row)? + 1;
    if filled < size.rows && extent.len() == size.rows {
        return Some(rows.drain(extent).collect());
    }
    let needs_blanks = rows.iter().filter(|row| is_row(row)).count() == size.rows;
    rows.retain(|row| row.visible().is_some() || needs_blanks && is_row(row));
    (!rows.is_empty()).then_some(rows)
}
