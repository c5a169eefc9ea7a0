//! The size of the cells in which a maze is painted.

use super::cells::Cells;
use super::shape::{Area, Picture, Shape};
use crate::picture::maze::{self, Camera};
use crate::picture::{Scene, Theme};

/// The widths of a cell whose text can be read, from the best to the least.
const CELL_WIDTHS: [usize; 6] = [10, 9, 8, 7, 6, 5];
const SMALLEST_PIXEL: usize = 2;

pub(super) fn shapes(scene: &dyn Scene, room: Area, theme: Theme) -> Vec<Shape> {
    cells(scene, room).paint(theme, |canvas, pane| {
        maze::draw(canvas, pane, scene, Camera::default(), None);
    })
}

/// For a page, which scales it to fit.
pub(super) fn alone(scene: &dyn Scene, theme: Theme) -> Picture {
    Picture::around(shapes(scene, Area::of_size(560, 560), theme))
}

fn cells(scene: &dyn Scene, room: Area) -> Cells {
    let shows_numbers = |cells: &Cells| {
        maze::viewport(cells.pane(), scene, Camera::default(), None).scale.shows_numbers()
    };
    let mut choices = CELL_WIDTHS.into_iter().map(|cell_width| Cells { room, cell_width });
    choices.find(shows_numbers).unwrap_or_else(|| {
        // A block gets half a cell, or shares one with its neighbours.
        let (cols, rows) = (scene.grid().cols(), scene.grid().rows().next_multiple_of(2));
        let side = (room.width / cols).min(room.height / rows).max(SMALLEST_PIXEL);
        let room = room.middle(room.width.min(side * cols), room.height.min(side * rows));
        Cells { room, cell_width: side }
    })
}
