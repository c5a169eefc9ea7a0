//! A large maze scaled down, so that one pixel stands for a patch of blocks.

use std::ops::Range;

use crate::maze::{Block, Grid, Pos};
use crate::picture::{Role, Scene};

/// A patch is searched for settled blocks at no more than this many places each way.
const SAMPLES: usize = 3;

pub(crate) struct Miniature {
    rows: Range<usize>,
    cols: Range<usize>,
    width: usize,
    height: usize,
    /// Each pixel's role and the block that gave it, in reading order.
    pixels: Vec<(Role, Pos)>,
}

impl Miniature {
    /// Shows the blocks of `rows` and `cols` in a picture that is no larger than they are.
    pub(crate) fn new(
        scene: &dyn Scene,
        rows: Range<usize>,
        cols: Range<usize>,
        width: usize,
        height: usize,
    ) -> Self {
        let grid = scene.grid();
        let guard_share = grid.count(Block::Guard) as f32 / grid.area() as f32;
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            let band = Band::new(grid, part(&rows, y, height));
            pixels.extend(
                (0..width).map(|x| patch(scene, &band, part(&cols, x, width), guard_share)),
            );
        }
        let mut miniature = Self { rows, cols, width, height, pixels };
        scene.highlights().for_each(|block| miniature.show(block, scene.role(block)));
        miniature
    }

    /// Gives a block's pixel this role, unless it has a more important one.
    pub(crate) fn show(&mut self, block: Pos, role: Role) {
        let index = self.place_of(block).map(|(y, x)| y * self.width + x);
        if let Some(pixel) = index.and_then(|index| self.pixels.get_mut(index)) {
            *pixel = (role, block).max(*pixel);
        }
    }

    /// The row and column of a block's pixel.
    pub(crate) fn place_of(&self, block: Pos) -> Option<(usize, usize)> {
        (self.rows.contains(&block.row()) && self.cols.contains(&block.col())).then(|| {
            (
                part_of(&self.rows, block.row(), self.height),
                part_of(&self.cols, block.col(), self.width),
            )
        })
    }

    pub(crate) fn pixel(&self, y: usize, x: usize) -> Option<(Role, Pos)> {
        self.pixels.get(y * self.width + x).copied()
    }
}

/// Part `index` of a range cut into `parts`.
fn part(whole: &Range<usize>, index: usize, parts: usize) -> Range<usize> {
    let edge = |index: usize| whole.start + (index * whole.len()).div_ceil(parts);
    edge(index)..edge(index + 1)
}

fn part_of(whole: &Range<usize>, place: usize, parts: usize) -> usize {
    (place - whole.start) * parts / whole.len()
}

/// What each column holds within some rows. Whole rows are far quicker to count than each patch's pieces.
struct Band {
    rows: Range<usize>,
    walls: Vec<u16>,
    guards: Vec<u16>,
    kinds: Vec<u8>,
}

impl Band {
    fn new(grid: &Grid, rows: Range<usize>) -> Self {
        let cols = grid.cols();
        let (mut walls, mut guards, mut kinds) = (vec![0; cols], vec![0; cols], vec![0; cols]);
        for row in rows.clone() {
            for (col, &block) in grid.row(row)[..cols].iter().enumerate() {
                walls[col] += u16::from(block == Block::Wall);
                guards[col] += u16::from(block == Block::Guard);
                kinds[col] |= block as u8;
            }
        }
        Self { rows, walls, guards, kinds }
    }
}

fn patch(scene: &dyn Scene, band: &Band, cols: Range<usize>, guard_share: f32) -> (Role, Pos) {
    let (grid, rows) = (scene.grid(), &band.rows);
    let sum = |counts: &[u16]| counts[cols.clone()].iter().copied().map(usize::from).sum::<usize>();
    let (walls, guards) = (sum(&band.walls), sum(&band.guards));
    let kinds = band.kinds[cols.clone()].iter().fold(0, |all, kinds| all | kinds);
    let every = |down: usize, across: usize| {
        let cols = cols.clone();
        rows.clone()
            .step_by(down)
            .flat_map(move |row| cols.clone().step_by(across).map(move |col| Pos::new(row, col)))
    };
    let holding = |kind: Block| {
        let first =
            (kinds & kind as u8 != 0).then(|| every(1, 1).find(|&block| grid[block] == kind));
        first.flatten().map(|block| (scene.role(block), block))
    };
    let area = rows.len() * cols.len();
    // Where guards are few, each one shows. Where they are everywhere, crowds show, and so does
    // each patch's first block, which gives the picture the maze's own mix.
    let first = grid[Pos::new(rows.start, cols.start)];
    let guarded =
        first == Block::Guard || guards as f32 > area as f32 * (2.5 * guard_share).min(0.75);
    let landmark = holding(Block::Goal).or_else(|| holding(Block::Start));
    if let Some(pixel) = landmark.or_else(|| guarded.then(|| holding(Block::Guard)).flatten()) {
        return pixel;
    }
    let samples = every(rows.len().div_ceil(SAMPLES), cols.len().div_ceil(SAMPLES));
    let reached = samples
        .map(|block| scene.role(block))
        .filter(|role| matches!(role, Role::Settled(_) | Role::TooLate));
    let role = match reached.max() {
        _ if 2 * walls > area => Role::Wall,
        Some(role) => role,
        None if 3 * walls >= area || first == Block::Wall => Role::Rubble,
        None => Role::Floor,
    };
    (role, Pos::new(rows.start, cols.start))
}
