//! Which blocks of a maze a pane shows, and how large.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::action::Action;
use crate::maze::{Direction, Grid, Pos};

const TALLEST_BLOCK: u16 = 13;
/// The characters and lines that a block takes at each level of zoom.
const PITCHES: [(u16, u16); 6] = [(2, 1), (4, 1), (6, 2), (8, 3), (12, 5), (18, 8)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scale {
    /// This many blocks each way in a pixel. A character is two pixels, one above the other.
    Shrunk(f32),
    /// From one block to the next, gap included.
    Pitch(u16, u16),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Camera {
    /// Levels of zoom beyond the one that shows the whole maze.
    pub zoom: usize,
    /// Where the user has panned to. Otherwise the view follows the action.
    pub centre: Option<Pos>,
}

impl Camera {
    /// Zooms or pans, within the pane that `shown` was drawn in.
    pub(crate) fn adjust(
        &mut self,
        action: Action,
        shown: Option<&Viewport>,
        grid: &Grid,
        focus: Pos,
    ) {
        let Some(shown) = shown else { return };
        let now = Viewport::new(shown.pane, grid, *self, focus);
        let level = self.zoom.min(now.levels - 1);
        match action {
            Action::ZoomIn => self.zoom = (level + 1).min(now.levels - 1),
            Action::ZoomOut => self.zoom = level.saturating_sub(1),
            Action::Pan(direction) => self.centre = Some(now.panned(direction)),
            _ => {}
        }
        if self.zoom == 0 {
            self.centre = None;
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Viewport {
    pane: Rect,
    /// The part of the pane that the blocks take.
    pub picture: Rect,
    pub scale: Scale,
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    pub has_rulers: bool,
    /// The levels of zoom that this pane has for this maze.
    levels: usize,
}

/// The gap between blocks, in characters and lines. Small blocks have none.
pub(crate) fn gap(pitch_height: u16) -> (u16, u16) {
    if pitch_height >= 3 { (2, 1) } else { (0, 0) }
}

impl Viewport {
    pub(crate) fn new(pane: Rect, grid: &Grid, camera: Camera, focus: Pos) -> Self {
        let ruler_width = grid.rows().to_string().len() as u16 + 1;
        let inside_rulers = Rect::new(
            pane.x + ruler_width,
            pane.y + 1,
            pane.width.saturating_sub(ruler_width),
            pane.height.saturating_sub(1),
        );
        let scales = scales(pane, inside_rulers, grid);
        let level = camera.zoom.min(scales.len() - 1);
        let scale = scales[level];
        let has_rulers = matches!(scale, Scale::Pitch(..))
            && (level > 0 || fitting_pitch(inside_rulers, grid).is_some());
        let room = if has_rulers { inside_rulers } else { pane };
        let (fit_rows, fit_cols) = match scale {
            _ if level == 0 => (grid.rows(), grid.cols()),
            Scale::Shrunk(by) => (
                (f32::from(room.height) * 2.0 * by) as usize,
                (f32::from(room.width) * by) as usize,
            ),
            Scale::Pitch(width, height) => {
                ((room.height / height).into(), (room.width / width).into())
            }
        };
        let centre = camera.centre.unwrap_or(focus);
        let rows = window(centre.row(), fit_rows, grid.rows(), camera.centre.is_none());
        let cols = window(centre.col(), fit_cols, grid.cols(), camera.centre.is_none());
        let (width, height) = match scale {
            Scale::Shrunk(by) => (
                (cols.len() as f32 / by).ceil() as u16,
                (rows.len() as f32 / by / 2.0).ceil() as u16,
            ),
            Scale::Pitch(width, height) => (
                cols.len() as u16 * width - gap(height).0,
                rows.len() as u16 * height - gap(height).1,
            ),
        };
        let (width, height) = (width.min(room.width), height.min(room.height));
        let picture = Rect::new(
            room.x + (room.width - width) / 2,
            room.y + (room.height - height) / 2,
            width,
            height,
        );
        Self { pane, picture, scale, rows, cols, has_rulers, levels: scales.len() }
    }

    pub(crate) fn block_at(&self, at: Position) -> Option<Pos> {
        let (x, y) =
            self.picture.contains(at).then(|| (at.x - self.picture.x, at.y - self.picture.y))?;
        let (row, col) = match self.scale {
            Scale::Pitch(width, height) => (usize::from(y / height), usize::from(x / width)),
            Scale::Shrunk(_) => (
                usize::from(y) * self.rows.len() / usize::from(self.picture.height),
                usize::from(x) * self.cols.len() / usize::from(self.picture.width),
            ),
        };
        Some(Pos::new(self.rows.start + row, self.cols.start + col))
    }

    /// The centre after moving a quarter of the view.
    fn panned(&self, direction: Direction) -> Pos {
        let (down, right) = direction.offset();
        let moved = |range: &Range<usize>, by: isize| {
            (range.start + range.len() / 2)
                .saturating_add_signed(by * range.len().div_ceil(4) as isize)
        };
        Pos::new(moved(&self.rows, down), moved(&self.cols, right))
    }
}

/// From the whole maze to the closest view.
fn scales(pane: Rect, inside_rulers: Rect, grid: &Grid) -> Vec<Scale> {
    let mut scales = Vec::new();
    let whole = fitting_pitch(inside_rulers, grid).or_else(|| fitting_pitch(pane, grid));
    match whole {
        Some((width, height)) => scales.push(Scale::Pitch(width, height)),
        None => {
            let across = grid.cols() as f32 / f32::from(pane.width.max(1));
            let mut by = across.max(grid.rows() as f32 / 2.0 / f32::from(pane.height.max(1)));
            while by > 1.4 || scales.is_empty() && by > 1.0 {
                scales.push(Scale::Shrunk(by));
                by /= 2.0;
            }
            if !matches!(scales.last(), Some(Scale::Shrunk(..=1.4))) {
                scales.push(Scale::Shrunk(1.0));
            }
        }
    }
    let closer =
        PITCHES.into_iter().filter(|&(width, _)| whole.is_none_or(|(fitted, _)| width > fitted));
    let usable = closer.filter(|&(width, height)| {
        2 * width <= inside_rulers.width && 2 * height <= inside_rulers.height
    });
    scales.extend(usable.map(|(width, height)| Scale::Pitch(width, height)));
    scales
}

/// The largest roughly square blocks with which the whole maze fits.
fn fitting_pitch(room: Rect, grid: &Grid) -> Option<(u16, u16)> {
    (1..=TALLEST_BLOCK).rev().find_map(|height| {
        let (gap_width, gap_height) = gap(height);
        let width = ((room.width + gap_width) / grid.cols() as u16).min((2 * height + 2).max(5));
        let fits = usize::from(height) * grid.rows() <= usize::from(room.height + gap_height);
        (fits && width >= 2 * height).then_some((width, height))
    })
}

/// `length` places of `0..total` around `centre`. When following, the window moves a third at a
/// time: it stays calm, yet depends on nothing but the step, so stepping back restores it.
fn window(centre: usize, length: usize, total: usize, following: bool) -> Range<usize> {
    let length = length.clamp(1, total);
    let stride = if following { (length / 3).max(1) } else { 1 };
    let start =
        (centre / stride * stride + stride / 2).saturating_sub(length / 2).min(total - length);
    start..start + length
}
