//! The painter's cells as shapes. Blocks and lines become rectangles, so that they join in any font.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use rustc_hash::FxHashMap;

use super::shape::{Area, Shape, Text};
use super::signs;
use crate::picture::canvas::Canvas;
use crate::picture::{Ink, Look, Theme, Tone};
use crate::text::width;

pub(super) const NARROWEST_FOR_TEXT: usize = 5;
/// The height of a letter on a narrower cell.
const LANDMARK: usize = 14;

/// A grid of cells in the middle of a room.
#[derive(Clone, Copy)]
pub(super) struct Cells {
    pub room: Area,
    pub width: usize,
    /// It is even, so that a cell has two equal halves.
    pub height: usize,
}

impl Cells {
    /// As on a terminal, a cell is twice as high as it is wide.
    pub(super) const fn new(room: Area, width: usize) -> Self {
        Self { room, width, height: 2 * width }
    }

    pub(super) fn pane(self) -> Rect {
        let (columns, lines) = (self.room.width / self.width, self.room.height / self.height);
        Rect::new(0, 0, columns as u16, lines as u16)
    }

    /// Cells that keep the theme's background are left out.
    pub(super) fn paint(
        self,
        theme: Theme,
        painter: impl FnOnce(&mut Canvas<'_>, Rect),
    ) -> Vec<Shape> {
        let (pane, look) = (self.pane(), Look { theme, has_greys: true, ..Look::default() });
        let mut buffer = Buffer::empty(pane);
        painter(&mut Canvas { buffer: &mut buffer, look, zones: () }, pane);
        let plain = theme.tone(Tone::Plain);
        let (mut fills, mut lines, mut above) = (Boxes::default(), Boxes::default(), Vec::new());
        for (y, row) in buffer.content.chunks(pane.width.max(1).into()).enumerate() {
            let row = read(row, plain);
            for half in 0..2 {
                let mut x = 0;
                for run in row.chunk_by(|a, b| a.halves[half] == b.halves[half]) {
                    let (area, colour) = (self.area(x, y, run.len()), run[0].halves[half]);
                    let height = self.height / 2;
                    if colour != plain.fill {
                        fills.add(Area { y: area.y + half * height, height, ..area }, colour);
                    }
                    x += run.len();
                }
            }
            for (x, it) in row.iter().enumerate().filter(|(_, it)| it.kind == Kind::Sign) {
                for shape in signs::shapes(it.character(), self.area(x, y, 1), it.colour) {
                    match shape {
                        Shape::Box { area, colour } => lines.add(area, colour),
                        dot => above.push(dot),
                    }
                }
            }
            self.write(&row, y, &mut above);
        }
        fills.shapes().chain(lines.shapes()).chain(above).collect()
    }

    fn area(self, x: usize, y: usize, cells: usize) -> Area {
        let Self { room, width, height } = self;
        Area {
            x: room.x + room.width % width / 2 + x * width,
            y: room.y + room.height % height / 2 + y * height,
            width: cells * width,
            height,
        }
    }

    /// Words of one style that are a space apart stay one text, so that they can be found and copied.
    fn write(self, row: &[Painted<'_>], y: usize, shapes: &mut Vec<Shape>) {
        let mut end = 0;
        while let Some(start) = (end..row.len()).find(|&x| row[x].kind == Kind::Letter) {
            let first = &row[start];
            let goes_on = |x: usize| {
                row.get(x).is_some_and(|it| {
                    it.kind == Kind::Letter
                        && (it.colour, it.is_bold) == (first.colour, first.is_bold)
                })
            };
            end = start;
            while goes_on(end) || goes_on(end + 1) && row[end].symbol == " " {
                end += 1;
            }
            let words = String::from_iter(row[start..end].iter().map(|it| it.symbol));
            let area = self.area(start, y, end - start);
            let is_tiny = self.width < NARROWEST_FOR_TEXT;
            let height = if is_tiny { LANDMARK } else { 2 * self.width };
            let text = Text::centred(area, height, &words, first.colour);
            // A letter on a tiny cell marks a landmark, so it takes its background with it.
            if is_tiny {
                let area = text.area();
                let area = Area { x: area.x.saturating_sub(2), width: area.width + 4, ..area };
                shapes.push(Shape::Box { area, colour: first.halves[0] });
            }
            shapes.push(Shape::Text(Text { is_bold: first.is_bold, ..text }));
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Its halves are all there is to it.
    Fill,
    Sign,
    Letter,
}

#[derive(Clone, Copy)]
struct Painted<'a> {
    /// It is empty in the second cell of a wide character.
    symbol: &'a str,
    kind: Kind,
    colour: u8,
    is_bold: bool,
    /// The background of the upper half and of the lower.
    halves: [u8; 2],
}

impl Painted<'_> {
    fn character(&self) -> char {
        self.symbol.chars().next().unwrap_or(' ')
    }
}

fn read(cells: &[Cell], plain: Ink) -> Vec<Painted<'_>> {
    let number = |colour, unset| if let Color::Indexed(number) = colour { number } else { unset };
    let mut row: Vec<Painted<'_>> = Vec::with_capacity(cells.len() + 1);
    while let Some(cell) = cells.get(row.len()) {
        let (mut colour, mut fill) = (number(cell.fg, plain.text), number(cell.bg, plain.fill));
        if cell.modifier.contains(Modifier::REVERSED) {
            (colour, fill) = (fill, colour);
        }
        let symbol = cell.symbol();
        let (kind, halves) = match symbol {
            " " => (Kind::Fill, [fill, fill]),
            "▀" => (Kind::Fill, [colour, fill]),
            "▄" => (Kind::Fill, [fill, colour]),
            "█" => (Kind::Fill, [colour, colour]),
            _ if symbol.starts_with(signs::is_sign) => (Kind::Sign, [fill, fill]),
            _ => (Kind::Letter, [fill, fill]),
        };
        let is_bold = cell.modifier.contains(Modifier::BOLD);
        let painted = Painted { symbol, kind, colour, is_bold, halves };
        row.push(painted);
        if kind == Kind::Letter && width(symbol) > 1 {
            row.push(Painted { symbol: "", ..painted });
        }
    }
    row
}

/// Rectangles, given row by row. One that continues another of its colour is merged into it.
#[derive(Default)]
struct Boxes(Vec<(Area, u8)>);

impl Boxes {
    fn add(&mut self, area: Area, colour: u8) {
        let is_continued = |(last, same): &&mut (Area, u8)| {
            (*same, last.right(), last.y, last.height) == (colour, area.x, area.y, area.height)
        };
        // The cell before may have added an upright line after its level one.
        match self.0.iter_mut().rev().take(4).find(is_continued) {
            Some((last, _)) => last.width += area.width,
            None => self.0.push((area, colour)),
        }
    }

    fn shapes(self) -> impl Iterator<Item = Shape> {
        let mut merged: Vec<(Area, u8)> = Vec::new();
        let mut by_lower_edge = FxHashMap::default();
        for (area, colour) in self.0 {
            let edge = |y| (area.x, y, area.width, colour);
            let index = by_lower_edge.remove(&edge(area.y)).unwrap_or_else(|| {
                merged.push((Area { height: 0, ..area }, colour));
                merged.len() - 1
            });
            merged[index].0.height += area.height;
            by_lower_edge.insert(edge(area.bottom()), index);
        }
        merged.into_iter().map(|(area, colour)| Shape::Box { area, colour })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn painted(lines: &[&str]) -> Vec<Shape> {
        Cells::new(Area::of_size(200, 100), 10).paint(Theme::Dark, |canvas, pane| {
            pane.rows().zip(lines).for_each(|(row, line)| canvas.text(row, line, Tone::Plain))
        })
    }

    fn boxes(lines: &[&str]) -> Vec<[usize; 4]> {
        let numbers = |shape| match shape {
            Shape::Box { area, .. } => [area.x, area.y, area.width, area.height],
            other => panic!("{other:?}"),
        };
        painted(lines).into_iter().map(numbers).collect()
    }

    #[test]
    fn half_blocks_of_one_colour_are_one_rectangle() {
        assert_eq!(boxes(&[" ▄▄▄", " ███", " ▀▀▀"]), [[10, 10, 30, 40]]);
        assert_eq!(boxes(&["▐▌"]), [[5, 0, 10, 20]]);
    }

    #[test]
    fn lines_run_unbroken_into_their_corners() {
        assert_eq!(boxes(&["──╮", "  │", "  ╵"]), [[0, 9, 26, 2], [24, 9, 2, 41]]);
        assert_eq!(boxes(&["┃", "┗━"]), [[3, 0, 4, 32], [3, 28, 17, 4]]);
    }

    #[test]
    fn words_stay_whole_and_on_their_cells() {
        let texts = painted(&["the 迷宫 is  far"]).into_iter().map(|shape| match shape {
            Shape::Text(text) => (text.x, text.words),
            other => panic!("{other:?}"),
        });
        assert_eq!(Vec::from_iter(texts), [(0, "the 迷宫 is".into()), (130, "far".into())]);
    }
}
