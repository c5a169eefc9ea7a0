//! A maze for paper: white blocks to write on, each with its letter in a corner.

use crate::export::shape::{Area, LINE, Picture, Shape, Text};
use crate::format::symbol;
use crate::maze::{Block, Puzzle};
use crate::picture::{Theme, Tone};

const PITCH: usize = 64;
/// A grey that takes little ink.
const WALL: u8 = 248;

pub(super) fn to_write_on(puzzle: &Puzzle) -> Picture {
    let grid = puzzle.grid();
    let [ink, lines] = [Tone::Plain, Tone::Quiet].map(|tone| Theme::Mono.tone(tone).text);
    let area_of =
        |row, col| Area { x: (col + 1) * PITCH, y: (row + 1) * PITCH, width: PITCH, height: PITCH };
    let text = |area, words: String, colour| Shape::Text(Text::centred(area, LINE, &words, colour));
    let mut shapes = Vec::new();
    for block in grid.positions() {
        let area = area_of(block.row(), block.col());
        let letter = symbol(puzzle.problem(), grid[block]);
        if grid[block] == Block::Wall {
            shapes.push(Shape::Box { area, colour: WALL });
        } else if letter != '.' {
            shapes.push(text(Area { width: 24, height: 28, ..area }, letter.into(), ink));
        }
    }
    let (width, height) = (grid.cols() * PITCH + 2, grid.rows() * PITCH + 2);
    let across = (0..=grid.rows()).map(|row| Area { width, height: 2, ..area_of(row, 0) });
    let down = (0..=grid.cols()).map(|col| Area { width: 2, height, ..area_of(0, col) });
    shapes.extend(across.chain(down).map(|area| Shape::Box { area, colour: lines }));
    let above =
        (0..grid.cols()).map(|col| (Area { y: PITCH - 24, height: LINE, ..area_of(0, col) }, col));
    let left =
        (0..grid.rows()).map(|row| (Area { x: PITCH - 26, width: LINE, ..area_of(row, 0) }, row));
    shapes
        .extend(above.chain(left).map(|(area, index)| text(area, (index + 1).to_string(), lines)));
    Picture::around(shapes)
}
