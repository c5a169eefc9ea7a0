//! What every panel draws with. Nothing here can write outside the area that it is given.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Widget};

use super::look::{Look, inked};
use super::{Ink, Tone, rgb};
use crate::catalogue::forms;
use crate::text::{clipped, width, wrapped};

/// `Zones` is where a screen notes what the mouse can act on.
pub(crate) struct Canvas<'a, Zones = ()> {
    pub buffer: &'a mut Buffer,
    pub look: Look,
    pub zones: Zones,
}

impl<Zones> Canvas<'_, Zones> {
    /// Lends the cells to a painter, which knows nothing of the mouse.
    pub(crate) fn cells(&mut self) -> Canvas<'_> {
        Canvas { buffer: self.buffer, look: self.look, zones: () }
    }

    pub(crate) fn span(&self, text: impl Into<String>, tone: Tone) -> Span<'static> {
        Span::styled(text.into(), self.look.tone(tone))
    }

    /// Draws on the first line of `area`.
    pub(crate) fn line(&mut self, area: Rect, line: impl Into<Line<'static>>) {
        line.into().render(area.intersection(self.buffer.area), self.buffer);
    }

    pub(crate) fn lines(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'static>>) {
        area.rows().zip(lines).for_each(|(row, line)| self.line(row, line));
    }

    /// Ends in `…` if there are more lines than fit.
    pub(crate) fn paragraph(&mut self, area: Rect, lines: Vec<Line<'static>>) {
        let is_shortened = lines.len() > area.height.into() && !area.is_empty();
        self.lines(area, lines);
        if is_shortened {
            self.put(area.right() - 1, area.bottom() - 1, '…', self.look.tone(Tone::Plain));
        }
    }

    pub(crate) fn text(&mut self, area: Rect, text: &str, tone: Tone) {
        self.line(area, self.span(clipped(text, area.width.into()), tone));
    }

    pub(crate) fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        // A wide character would cover this cell, as where a pop-up's edge falls on half of one.
        let left = x.checked_sub(1).and_then(|left| self.buffer.cell_mut((left, y)));
        if let Some(cell) = left.filter(|cell| cell.symbol().len() > 1 && width(cell.symbol()) > 1)
        {
            cell.set_char(' ');
        }
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.reset();
            cell.set_char(symbol).set_style(style);
        }
    }

    /// Two pixels, one above the other. `None` is the background.
    pub(crate) fn halves(&mut self, x: u16, y: u16, upper: Option<u8>, lower: Option<u8>) {
        let background = self.look.theme.tone(Tone::Plain).fill;
        let [text, fill] = [upper, lower].map(|colour| colour.unwrap_or(background));
        self.put(x, y, if text == fill { ' ' } else { '▀' }, inked(Ink { text, fill }));
    }

    /// Paints two pixels to a cell, counted from the area's corner. In ASCII the upper one fills it.
    pub(crate) fn pixels(&mut self, area: Rect, colour: impl Fn(u16, u16) -> u8) {
        for at in area.positions() {
            let (x, y) = (at.x - area.x, 2 * (at.y - area.y));
            let lower = y + u16::from(self.look.has_halves());
            self.halves(at.x, at.y, Some(colour(x, y)), Some(colour(x, lower)));
        }
    }

    /// Returns the colour behind a cell's character, if it has one.
    pub(crate) fn fill_at(&self, at: Position) -> Option<u8> {
        if let Color::Indexed(fill) = self.buffer.cell(at)?.bg { Some(fill) } else { None }
    }

    pub(crate) fn outline(&mut self, area: Rect, style: Style) {
        Block::bordered().style(style).render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Writes on the first line of `area`, in this style alone.
    pub(crate) fn write(&mut self, area: Rect, text: &str, style: Style) {
        let written = Rect { width: area.width.min(width(text) as u16), height: 1, ..area };
        self.fill(written, ' ', style);
        self.line(written, Span::styled(text.to_owned(), style));
    }

    pub(crate) fn fill(&mut self, area: Rect, symbol: char, style: Style) {
        area.positions().for_each(|at| self.put(at.x, at.y, symbol, style));
    }

    /// Draws a panel's heading, and returns the room under it.
    pub(crate) fn panel(&mut self, area: Rect, title: &str, aside: &str) -> Rect {
        let mut body = area;
        let heading = take_top(&mut body, 1);
        self.fill(heading, '─', self.look.tone(Tone::Quiet));
        if !aside.is_empty() && width(title) + width(aside) + 3 <= heading.width.into() {
            self.line(
                heading,
                Line::from(self.span(format!(" {aside}"), Tone::Quiet)).right_aligned(),
            );
        }
        self.text(heading, &format!("{title} "), Tone::Accent);
        body
    }

    /// The same, with the first of `asides` that fits.
    pub(crate) fn panel_with(&mut self, area: Rect, title: &str, asides: &[String]) -> Rect {
        let fits = |aside: &&String| width(title) + width(aside) + 3 <= area.width.into();
        self.panel(area, title, asides.iter().find(fits).map_or("", String::as_str))
    }

    /// Flows as many items as fit in `most_lines`, and then says how many are left out.
    pub(crate) fn shortened(
        &self,
        items: &[Line<'static>],
        cells: u16,
        most_lines: u16,
    ) -> Vec<Line<'static>> {
        let first = |count: usize| {
            let left_out = (count < items.len()).then(|| {
                let words = forms!("left-out", items = items.len() - count).pop();
                Line::from(self.span(words.unwrap_or_default(), Tone::Quiet))
            });
            flowed(items[..count].iter().cloned().chain(left_out), cells, 2)
        };
        let mut choices = (0..=items.len()).rev().map(first);
        choices.find(|lines| lines.len() <= most_lines.into()).unwrap_or_default()
    }

    pub(crate) fn wrapped(&self, text: &str, cells: u16, tone: Tone) -> Vec<Line<'static>> {
        wrapped(text, cells.into()).into_iter().map(|line| self.span(line, tone).into()).collect()
    }

    /// Whatever was drawn, only what the look allows stays on the screen.
    pub(crate) fn finish(self) -> Zones {
        for cell in self.buffer.content.iter_mut().filter(|cell| !self.look.shows(cell.symbol())) {
            cell.set_char(match cell.symbol() {
                "─" => '-',
                "━" | "╸" | "╺" => '=',
                "│" | "┃" | "╹" | "╻" => '|',
                "┌" | "┐" | "└" | "┘" | "├" | "┤" | "┬" | "┴" | "┼" => '+',
                "┏" | "┓" | "┗" | "┛" | "┣" | "┫" | "┳" | "┻" | "╋" => '+',
                "▁" => '_',
                "▂" => '.',
                "▃" => ':',
                "▄" => 'i',
                "▅" | "▏" => '|',
                "▆" => '#',
                "●" => 'O',
                "○" => 'o',
                "×" => 'x',
                "✓" => '+',
                "╭" | "╮" => '+',
                "╎" => ':',
                "←" => '<',
                "→" => '>',
                "↑" => '^',
                "↓" => 'v',
                "·" => '.',
                "µ" => 'u',
                "…" => '~',
                "“" | "”" => '"',
                "‘" | "’" => '\'',
                "—" | "–" => '-',
                _ => '?',
            });
        }
        for cell in self.buffer.content.iter_mut().filter(|_| self.look.has_true_colour) {
            for colour in [&mut cell.fg, &mut cell.bg] {
                if let Color::Indexed(index) = *colour {
                    *colour = rgb(index).into();
                }
            }
        }
        self.zones
    }
}

/// Sets items side by side, starting a new line where the next would not fit.
pub(crate) fn flowed(
    items: impl IntoIterator<Item = Line<'static>>,
    width: u16,
    gap: usize,
) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    for item in items {
        match lines.last_mut().filter(|line| line.width() + gap + item.width() <= width.into()) {
            Some(line) => line.extend([Span::raw(" ".repeat(gap))].into_iter().chain(item.spans)),
            None => lines.push(item),
        }
    }
    lines
}

pub(crate) fn take_top(area: &mut Rect, lines: u16) -> Rect {
    let taken = Rect { height: lines.min(area.height), ..*area };
    *area = Rect { y: taken.bottom(), height: area.height - taken.height, ..*area };
    taken
}

pub(crate) fn take_bottom(area: &mut Rect, lines: u16) -> Rect {
    let kept = take_top(area, area.height.saturating_sub(lines));
    std::mem::replace(area, kept)
}

pub(crate) fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let taken = Rect { width: columns.min(area.width), ..*area };
    *area = Rect { x: taken.right(), width: area.width - taken.width, ..*area };
    taken
}

pub(crate) fn take_right(area: &mut Rect, columns: u16) -> Rect {
    let kept = take_left(area, area.width.saturating_sub(columns));
    std::mem::replace(area, kept)
}

/// Leaves a column free on each side.
pub(crate) fn padded(mut area: Rect) -> Rect {
    take_left(&mut area, 1);
    take_right(&mut area, 1);
    area
}
