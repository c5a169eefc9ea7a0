//! The size of the cells in which a maze is painted.

use std::ops::RangeInclusive;

use super::cells::{Cells, NARROWEST_FOR_TEXT};
use super::shape::{Area, Picture, Shape};
use crate::picture::maze::{self, Camera};
use crate::picture::{Scene, Theme};

const SMALLEST_PIXEL: usize = 2;
/// A block of so many cells has room for three digits, and one of so many lines for a fine figure.
const ROOMY_BLOCK: (usize, usize) = (4, 4);

pub(super) fn on_slide(scene: &dyn Scene, room: Area, theme: Theme) -> Vec<Shape> {
    painted(scene, cells(scene, room, 7..=10), theme)
}

/// For a page, which scales it to fit. A phone shows fifty cells, and fewer make larger letters.
pub(super) fn alone(scene: &dyn Scene, theme: Theme) -> Picture {
    Picture::around(painted(scene, cells(scene, Area::of_size(700, 700), 14..=26), theme))
}

fn painted(scene: &dyn Scene, cells: Cells, theme: Theme) -> Vec<Shape> {
    cells.paint(theme, |canvas, pane| {
        maze::draw(canvas, pane, scene, Camera::default(), None);
    })
}

/// Cells are narrower than `widths` only for the sake of the seconds, and never for a figure's.
fn cells(scene: &dyn Scene, room: Area, widths: RangeInclusive<usize>) -> Cells {
    let (cols, rows) = (scene.grid().cols(), scene.grid().rows());
    let choices = (NARROWEST_FOR_TEXT..=*widths.end()).filter_map(|width| {
        let mut cells = Cells::new(room, width);
        let viewport = maze::viewport(cells.pane(), scene, Camera::default(), None);
        let across = usize::from(viewport.picture.width) / cols;
        let lines = usize::from(viewport.picture.height) / rows;
        // A block of one line is flat on a terminal, but here its line can be higher.
        if lines == 1 {
            let square = (across * width).min(room.height / (rows + 1));
            cells.height = cells.height.max(square / 2 * 2);
        }
        let side = (across * width).min(lines * cells.height);
        let detail = if widths.contains(&width) { lines.min(ROOMY_BLOCK.1) } else { 0 };
        let merit = (across >= ROOMY_BLOCK.0, detail, viewport.has_rulers, side * width);
        viewport.scale.shows_numbers().then_some((merit, cells))
    });
    choices.max_by_key(|&(merit, _)| merit).map_or_else(|| pixels(cols, rows, room), |it| it.1)
}

/// A block gets half a cell, or shares it with its neighbours.
fn pixels(cols: usize, rows: usize, room: Area) -> Cells {
    let rows = rows.next_multiple_of(2);
    let side = (room.width / cols).min(room.height / rows).max(SMALLEST_PIXEL);
    Cells::new(room.middle(room.width.min(side * cols), room.height.min(side * rows)), side)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Problem;
    use crate::picture;
    use crate::testing::puzzle;

    /// Returns the cells and lines that the maze takes, and whether they have room for numbers.
    fn drawn(rows: usize, cols: usize, room: Area) -> (usize, usize, bool) {
        let blocks = format!("ra{}", ".".repeat(rows * cols - 2));
        let lines = Vec::from_iter((0..rows).map(|row| &blocks[row * cols..][..cols]));
        let puzzle = puzzle(&format!("{rows} {cols}\n{}\n", lines.join("\n")));
        let scene = picture::of_maze(Problem::Rescue, puzzle.grid());
        let pane = cells(&scene, room, 7..=10).pane();
        let view = maze::viewport(pane, &scene, Camera::default(), None);
        (view.picture.width.into(), view.picture.height.into(), view.scale.shows_numbers())
    }

    #[test]
    fn a_maze_keeps_its_numbers_to_fifteen_pixels_a_block_and_its_blocks_to_two() {
        let room = Area::of_size(600, 400);
        assert!(drawn(7, 8, room).2 && drawn(27, 38, room).2);
        assert_eq!(drawn(41, 50, room), (50, 21, false));
        assert_eq!(drawn(200, 300, room), (300, 100, false));
        assert_eq!(drawn(400, 400, room), (200, 100, false));
    }

    #[test]
    fn the_numbers_of_rescues_sample_are_twelve_pixels_on_a_phone() {
        const PHONE: f32 = 367.0;
        let puzzle = puzzle(include_str!("../../mazes/rescue-sample.txt"));
        let picture = alone(&picture::of_maze(Problem::Rescue, puzzle.grid()), Theme::Dark);
        for shape in picture.shapes {
            if let Shape::Text(text) = shape {
                let font_size = text.height as f32 / 1.2 * PHONE / picture.area.width as f32;
                assert!(font_size >= 12.0, "{font_size}");
            }
        }
    }
}
