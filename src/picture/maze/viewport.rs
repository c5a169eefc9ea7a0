//! Which blocks of a maze a pane shows, and how large.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use crate::maze::{Direction, Grid, Pos};

const TALLEST_BLOCK: u16 = 13;
/// The characters and lines that a block takes at each level of zoom.
const PITCHES: [(u16, u16); 7] = [(2, 1), (4, 1), (6, 1), (6, 2), (7, 3), (11, 5), (17, 8)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scale {
    /// This many blocks each way in a pixel. A character is two pixels, one above the other.
    Shrunk(f32),
    /// From one block to the next, gap included.
    Pitch(u16, u16),
}

impl Scale {
    pub(crate) fn shows_numbers(self) -> bool {
        matches!(self, Self::Pitch(3.., _))
    }

    /// Whether even the seconds of a large maze fit, in blocks as square as the pane allows.
    fn is_roomy(self, pane: Rect) -> bool {
        matches!(self, Self::Pitch(6.., height) if height > 1 || pane.height < 12)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Camera {
    /// Levels of zoom beyond the one that shows the whole maze.
    pub zoom: usize,
    /// Where the user has panned to. Otherwise the view follows the action.
    pub centre: Option<Pos>,
}

#[derive(Clone, Copy)]
pub(crate) enum CameraMove {
    ZoomIn,
    ZoomOut,
    Pan(Direction),
}

impl Camera {
    /// Zooms or pans, within the pane that `shown` was drawn in.
    pub(crate) fn adjust(
        &mut self,
        change: Option<CameraMove>,
        shown: Option<&Viewport>,
        grid: &Grid,
        focus: Pos,
    ) {
        let Some((change, shown)) = change.zip(shown) else { return };
        let now = Viewport::new(shown.pane, grid, *self, focus);
        let level = self.zoom.min(now.levels - 1);
        match change {
            CameraMove::ZoomIn if level == 0 && !now.scale.shows_numbers() => {
                self.zoom = now.readable_level
            }
            CameraMove::ZoomIn => self.zoom = (level + 1).min(now.levels - 1),
            CameraMove::ZoomOut => self.zoom = level.saturating_sub(1),
            CameraMove::Pan(direction) => self.centre = Some(now.panned(direction)),
        }
        if self.zoom == 0 {
            self.centre = None;
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Viewport {
    pub(super) pane: Rect,
    /// The part of the pane that the blocks take.
    pub picture: Rect,
    /// It is the picture with the water around it.
    pub shore: Rect,
    pub scale: Scale,
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    pub has_rulers: bool,
    /// The levels of zoom that this pane has for this maze, and the first with room for numbers.
    levels: usize,
    readable_level: usize,
}

impl Viewport {
    pub(crate) fn new(pane: Rect, grid: &Grid, camera: Camera, focus: Pos) -> Self {
        let ruler_width = ruler_width(grid);
        let inside_rulers = Rect::new(
            pane.x + ruler_width,
            pane.y + 1,
            pane.width.saturating_sub(ruler_width),
            pane.height.saturating_sub(1),
        );
        let scales = scales(pane, inside_rulers, grid);
        let level = camera.zoom.min(scales.len() - 1);
        let scale = scales[level];
        let has_rulers = match scale {
            Scale::Pitch(width, height) => level > 0 || fits((width, height), inside_rulers, grid),
            Scale::Shrunk(_) => false,
        };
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
            Scale::Pitch(width, height) => (cols.len() as u16 * width, rows.len() as u16 * height),
        };
        let (width, height) = (width.min(room.width), height.min(room.height));
        let (x, y) = ((room.width - width).div_ceil(2), (room.height - height) / 2);
        let picture = Rect::new(room.x + x, room.y + y, width, height);
        let has_gaps = matches!(scale, Scale::Pitch(_, 2..));
        let (left, top) = (has_gaps && picture.x > pane.x, has_gaps && y > 0);
        let corner =
            Rect { x: picture.x - u16::from(left), y: picture.y - u16::from(top), ..picture };
        let shore = picture.union(corner);
        let (levels, readable) = (scales.len(), scales.iter().position(|it| it.is_roomy(pane)));
        let readable_level = readable.unwrap_or(levels - 1);
        Self { pane, picture, shore, scale, rows, cols, has_rulers, levels, readable_level }
    }

    /// The camera that shows the most blocks with their numbers.
    pub(crate) fn readable(&self) -> Camera {
        Camera { zoom: self.readable_level, centre: None }
    }

    /// The columns of the pane that are in use.
    pub(crate) fn width_in_use(&self, grid: &Grid) -> u16 {
        self.picture.width + if self.has_rulers { ruler_width(grid) } else { 1 }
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

fn ruler_width(grid: &Grid) -> u16 {
    grid.rows().to_string().len() as u16 + 1
}

/// From the whole maze to the closest view.
fn scales(pane: Rect, inside_rulers: Rect, grid: &Grid) -> Vec<Scale> {
    let mut scales = Vec::new();
    // Rulers are left out where they would cost small blocks a line of their height.
    let (bare, ruled) = (fitting_pitch(pane, grid), fitting_pitch(inside_rulers, grid));
    let height = |pitch: Option<(u16, u16)>| pitch.map(|(_, height)| height.min(4));
    let whole = if height(ruled) == height(bare) { ruled } else { bare };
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
        2 * width <= inside_rulers.width && 2 * height < inside_rulers.height
    });
    scales.extend(usable.map(|(width, height)| Scale::Pitch(width, height)));
    scales
}

/// Returns the largest roughly square blocks with which the whole maze fits.
fn fitting_pitch(room: Rect, grid: &Grid) -> Option<(u16, u16)> {
    let mut pitches = (1..=TALLEST_BLOCK).rev().flat_map(|height| {
        // Low blocks are wider than square if they can be, as they hold names in place of figures.
        let widest = if height < 3 { height + 4 } else { 2 * height + 1 };
        (2 * height..=widest).rev().map(move |width| (width, height))
    });
    pitches.find(|&pitch| fits(pitch, room, grid))
}

fn fits((width, height): (u16, u16), room: Rect, grid: &Grid) -> bool {
    grid.cols() * usize::from(width) <= room.width.into()
        && grid.rows() * usize::from(height) <= room.height.into()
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
