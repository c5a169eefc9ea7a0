//! Rescue's least time: two waves, one from the friends and one from Angel, until they meet.
//!
//! The prison is cut into tiles of 8x8 blocks, one bit a block, so a wave moves through a whole
//! tile in a few instructions. Only the tiles that a wave is passing through are visited.

use crate::maze::{Block, Grid, Rescue};

const TILE: usize = 8;
const TOP_ROW: u64 = 0x0101_0101_0101_0101;
const BOTTOM_ROW: u64 = TOP_ROW << 7;

/// One wave's state in one tile. Bit `8 * col + row` stands for a block.
#[derive(Clone, Copy, Default)]
struct Tile {
    guards: u64,
    unseen: u64,
    /// The blocks from which the wave moves on in the next second.
    front: u64,
    /// The guards that it has just met. They join the front a second later.
    fighting: u64,
}

struct Wave {
    /// Row by row, inside a border of solid tiles.
    tiles: Vec<Tile>,
    stride: usize,
    /// The tiles with a front or a fight.
    active: Vec<u32>,
    /// What enters each tile in this second, and which tiles those are. Empty between seconds.
    arriving: Vec<u64>,
    touched: Vec<u32>,
}

pub(crate) fn least_time(prison: &Rescue) -> Option<u32> {
    let mut waves = waves(prison);
    for second in 1.. {
        // Moving the smaller wave does the least work, and soon ends one that is walled in.
        let (mover, other) = match &mut waves {
            [friends, angel] if friends.active.len() <= angel.active.len() => (friends, angel),
            [friends, angel] => (angel, friends),
        };
        if mover.active.is_empty() {
            break;
        }
        if mover.advance_and_meet(other) {
            return Some(second);
        }
    }
    None
}

impl Wave {
    fn new(tiles: Vec<Tile>, stride: usize) -> Self {
        let active = (0..tiles.len() as u32).filter(|&at| tiles[at as usize].front != 0).collect();
        let (arriving, touched) = (vec![0; tiles.len()], vec![0; tiles.len() + 1]);
        Self { tiles, stride, active, arriving, touched }
    }

    /// Moves on by one second. True if the two waves now add up to a whole route.
    fn advance_and_meet(&mut self, other: &Self) -> bool {
        let touched = self.spread();
        let mut meeting = 0;
        let mut active = 0;
        self.active.resize(touched, 0);
        for &at in &self.touched[..touched] {
            let (tile, theirs) = (&mut self.tiles[at as usize], &other.tiles[at as usize]);
            let entered = std::mem::take(&mut self.arriving[at as usize]) & tile.unseen;
            tile.unseen &= !entered;
            tile.front = entered & !tile.guards | tile.fighting;
            tile.fighting = entered & tile.guards;
            // A guard between the waves has to be beaten by one of them, but not by both.
            meeting |= tile.front & (theirs.front | theirs.fighting) | tile.fighting & theirs.front;
            self.active[active] = at;
            active += usize::from(tile.front | tile.fighting != 0);
        }
        self.active.truncate(active);
        meeting != 0
    }

    /// Fills `arriving` and `touched`, and returns how many tiles are touched.
    fn spread(&mut self) -> usize {
        let mut touched = 0;
        let mut send = |to: usize, blocks: u64| {
            // Always writing, and counting only new tiles, avoids a branch that cannot be predicted.
            self.touched[touched] = to as u32;
            touched += usize::from((self.arriving[to] == 0) & (blocks != 0));
            self.arriving[to] |= blocks;
        };
        for at in self.active.iter().map(|&at| at as usize) {
            let Tile { front, fighting, .. } = self.tiles[at];
            let up_or_down = (front & !BOTTOM_ROW) << 1 | (front & !TOP_ROW) >> 1;
            // The fights are seen already, so they enter nothing, but they keep the tile touched.
            send(at, up_or_down | front << 8 | front >> 8 | fighting);
            send(at - self.stride, (front & TOP_ROW) << 7);
            send(at + self.stride, (front & BOTTOM_ROW) >> 7);
            send(at - 1, front << 56);
            send(at + 1, front >> 56);
        }
        touched
    }
}

/// The friends' wave and Angel's, at second 0.
fn waves(prison: &Rescue) -> [Wave; 2] {
    let grid = &prison.grid;
    let stride = grid.cols().div_ceil(TILE) + 2;
    let mut friends = vec![Tile::default(); (grid.rows().div_ceil(TILE) + 2) * stride];
    let mut angel = friends.clone();
    let tile_at = |row: usize, col: usize| (row / TILE + 1) * stride + col / TILE + 1;
    for top in (0..grid.rows()).step_by(TILE) {
        for left in (0..grid.cols()).step_by(TILE) {
            let [walls, guards, starts] = read_tile(grid, top, left);
            friends[tile_at(top, left)] =
                Tile { guards, unseen: !walls & !starts, front: starts, fighting: 0 };
            angel[tile_at(top, left)] = Tile { guards, unseen: !walls, front: 0, fighting: 0 };
        }
    }
    let (row, col) = (prison.angel.row(), prison.angel.col());
    let cell = &mut angel[tile_at(row, col)];
    cell.front = 1 << (col % TILE * TILE + row % TILE);
    cell.unseen &= !cell.front;
    [Wave::new(friends, stride), Wave::new(angel, stride)]
}

/// The walls, guards and friends of one tile. Whatever lies beyond the grid's edge is wall.
fn read_tile(grid: &Grid, top: usize, left: usize) -> [u64; 3] {
    let mut sets = [0; 3];
    for row in 0..TILE {
        let blocks = if top + row < grid.rows() { &grid.row(top + row)[left..] } else { &[] };
        let eight = blocks.first_chunk().copied().unwrap_or_else(|| {
            std::array::from_fn(|col| blocks.get(col).copied().unwrap_or(Block::Wall))
        });
        // One byte a column, so a kind's bit of each byte is a row of the tile, ready to shift.
        let bytes = u64::from_le_bytes(eight.map(|block| block as u8));
        for (set, kind) in sets.iter_mut().zip([Block::Wall, Block::Guard, Block::Start]) {
            *set |= (bytes >> (kind as u8).trailing_zeros() & TOP_ROW) << row;
        }
    }
    sets
}
