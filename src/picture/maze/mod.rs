//! A scene in a pane: as blocks with labels, or scaled down to pixels.

mod blocks;
mod face;
mod ground;
mod miniature;
mod pixels;
#[cfg(test)]
mod tests;
mod viewport;

use ratatui::layout::Rect;

use self::viewport::Scale;
pub(crate) use self::viewport::{Camera, CameraMove, Viewport};
use super::canvas::Canvas;
use crate::catalogue::say;
use crate::maze::{Grid, Pos};
use crate::picture::Scene;

pub(crate) fn viewport(
    pane: Rect,
    scene: &dyn Scene,
    camera: Camera,
    cursor: Option<Pos>,
) -> Viewport {
    Viewport::new(pane, scene.grid(), camera, cursor.or(scene.focus()).unwrap_or_default())
}

/// `cursor` is the editor's.
pub(crate) fn draw(
    canvas: &mut Canvas<'_>,
    pane: Rect,
    scene: &dyn Scene,
    camera: Camera,
    cursor: Option<Pos>,
) -> Option<Viewport> {
    if pane.is_empty() {
        return None;
    }
    let viewport = viewport(pane, scene, camera, cursor);
    match viewport.scale {
        Scale::Shrunk(by) => pixels::draw(canvas, &viewport, scene, by, cursor),
        Scale::Pitch(width, height) => {
            blocks::draw(canvas, &viewport, scene, (width, height), cursor)
        }
    }
    Some(viewport)
}

/// The blocks around the action, for a maze that is too small to show one step.
pub(crate) fn close_up(canvas: &mut Canvas<'_>, area: Rect, scene: &dyn Scene) {
    let pane = canvas.panel(area, &say!("panel-close-up"), &say!("close-up-aside"));
    let whole = viewport(pane, scene, Camera::default(), None);
    draw(canvas, pane, scene, whole.readable(), None);
}

/// What to know about a view that is scaled down, or shows only a part.
pub(crate) fn bearings(viewport: &Viewport, grid: &Grid) -> Option<String> {
    let Viewport { rows, cols, scale, .. } = viewport;
    if rows.len() < grid.rows() || cols.len() < grid.cols() {
        let (top, left) = (rows.start + 1, cols.start + 1);
        return Some(say!("bearings", top, bottom = rows.end, left, right = cols.end));
    }
    matches!(scale, Scale::Shrunk(_)).then(|| say!("scaled-down"))
}
