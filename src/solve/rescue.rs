//! Rescue's least time: two waves, one from the friends and one from Angel, until they meet.
//!
//! The prison is cut into tiles of 8x8 blocks, one bit a block, so a wave moves through a whole
//! tile in a few instructions. Only the tiles that a wave is passing through are visited.

use crate::maze::{Block, Grid, Rescue};

const TILE: usize = 8;
const TOP_ROW: u64 = 0x0101_0101_0101_0101;
const BOTTOM_ROW: u64 = TOP_ROW << 7;
const FRIENDS: usize = 0;
const ANGEL: usize = 1;

/// Bit `8 * col + row` stands for a block.
#[derive(Clone, Copy, Default)]
struct Tile {
    guards: u64,
    waves: [Front; 2],
}

#[derive(Clone, Copy, Default)]
struct Front {
    /// The open blocks that the wave has not won. A guard is won a second after he is met.
    ahead: u64,
    /// The blocks met or won in this second.
    front: u64,
    /// What the wave steps on in the next second. Not 0 exactly if the tile is listed as active.
    next: u64,
}

impl Front {
    fn starting(open: u64, sources: u64) -> Self {
        Self::new(open & !sources, sources)
    }

    fn new(ahead: u64, front: u64) -> Self {
        let won = front & !ahead;
        let up_or_down = (won & !BOTTOM_ROW) << 1 | (won & !TOP_ROW) >> 1;
        Self { ahead, front, next: front | up_or_down | won << 8 | won >> 8 }
    }

    fn a_second_later(self, guards: u64) -> Self {
        let (front, beaten) = (self.next & self.ahead, self.front & self.ahead);
        Self::new(self.ahead & !(front & !guards | beaten), front)
    }
}

/// The tiles that one wave is in: the first `count` of `tiles`, which has room for them all.
struct Active {
    tiles: Vec<u32>,
    count: usize,
}

/// The tiles of one case at a time. On a large prison, fresh memory costs as much as the search.
#[derive(Default)]
pub(crate) struct Prison {
    /// Row by row, inside a border of solid tiles.
    tiles: Vec<Tile>,
    stride: usize,
}

pub(crate) fn least_time(puzzle: &Rescue, prison: &mut Prison) -> Option<u32> {
    prison.load(puzzle);
    let [mut friends, mut angel] = [FRIENDS, ANGEL].map(|side| prison.active(side));
    let mut seconds = 0;
    while friends.count > 0 && angel.count > 0 {
        seconds += 1;
        // Moving the smaller wave does the least work, and soon ends one that is walled in.
        let met = if friends.count <= angel.count {
            prison.advance::<FRIENDS>(&mut friends)
        } else {
            prison.advance::<ANGEL>(&mut angel)
        };
        if met {
            return Some(seconds);
        }
    }
    None
}

impl Prison {
    fn load(&mut self, Rescue { grid, angel }: &Rescue) {
        let stride = grid.cols().div_ceil(TILE) + 2;
        let tile_count = (grid.rows().div_ceil(TILE) + 2) * stride;
        let tiles = &mut self.tiles;
        tiles.clear();
        tiles.reserve(tile_count);
        let mut band = [(); 3].map(|()| vec![0; stride - 2]);
        for (number, top) in (0..grid.rows()).step_by(TILE).enumerate() {
            read_band(grid, top, &mut band);
            let [open, guards, friends] = &band;
            tiles.resize((number + 1) * stride + 1, Tile::default());
            tiles.extend(open.iter().zip(guards).zip(friends).map(
                |((&open, &guards), &friends)| Tile {
                    guards,
                    waves: [Front::starting(open, friends), Front::starting(open, 0)],
                },
            ));
        }
        tiles.resize(tile_count, Tile::default());
        let (row, col) = (angel.row(), angel.col());
        let wave = &mut tiles[(row / TILE + 1) * stride + col / TILE + 1].waves[ANGEL];
        *wave = Front::starting(wave.ahead, 1 << (col % TILE * TILE + row % TILE));
        self.stride = stride;
    }

    fn active(&self, side: usize) -> Active {
        let mut active = Active { tiles: vec![0; self.tiles.len()], count: 0 };
        for (at, _) in (0..).zip(&self.tiles).filter(|(_, tile)| tile.waves[side].next != 0) {
            active.tiles[active.count] = at;
            active.count += 1;
        }
        active
    }

    /// Moves one wave on by a second. True if the two waves now add up to a whole route.
    ///
    /// Both loops always write to the list and then count the entry or not, since a branch there
    /// could not be predicted.
    fn advance<const SIDE: usize>(&mut self, active: &mut Active) -> bool {
        let (tiles, list) = (&mut self.tiles[..], &mut active.tiles[..]);
        let mut listed = active.count;
        for index in 0..active.count {
            let at = list[index] as usize;
            let won = tiles[at].waves[SIDE].front & !tiles[at].waves[SIDE].ahead;
            let mut cross_into = |to: usize, blocks: u64| {
                let wave = &mut tiles[to].waves[SIDE];
                let entering = blocks & wave.ahead;
                list[listed] = to as u32;
                listed += usize::from((wave.next == 0) & (entering != 0));
                wave.next |= entering;
            };
            cross_into(at - self.stride, (won & TOP_ROW) << 7);
            cross_into(at + self.stride, (won & BOTTOM_ROW) >> 7);
            cross_into(at - 1, won << 56);
            cross_into(at + 1, won >> 56);
        }
        let (mut kept, mut meeting) = (0, 0);
        for index in 0..listed {
            let tile = &mut tiles[list[index] as usize];
            let (ours, theirs) =
                (tile.waves[SIDE].a_second_later(tile.guards), tile.waves[1 - SIDE]);
            // A guard between the waves has to be won by one of them, but not by both.
            meeting |= ours.front & theirs.front & !(ours.ahead & theirs.ahead);
            tile.waves[SIDE] = ours;
            list[kept] = list[index];
            kept += usize::from(ours.front != 0);
        }
        active.count = kept;
        meeting != 0
    }
}

/// Reads eight rows into a row of tiles: their open blocks, their guards and their friends.
fn read_band(grid: &Grid, top: usize, band: &mut [Vec<u64>; 3]) {
    band.iter_mut().for_each(|sets| sets.fill(0));
    let [open, guards, friends] = band;
    for row in 0..TILE.min(grid.rows() - top) {
        // One byte a column, so a kind's bit of each byte is a row of the tile, ready to shift.
        let add = |eight: [Block; TILE],
                   (open, (guards, friends)): (&mut u64, (&mut u64, &mut u64))| {
            let bytes = u64::from_le_bytes(eight.map(|block| block as u8));
            let only = |kind: Block| bytes >> (kind as u8).trailing_zeros() & TOP_ROW;
            *open |= (only(Block::Wall) ^ TOP_ROW) << row;
            *guards |= only(Block::Guard) << row;
            *friends |= only(Block::Start) << row;
        };
        let (whole, rest) = grid.row(top + row).as_chunks();
        let tiles = open.iter_mut().zip(guards.iter_mut().zip(friends.iter_mut()));
        whole.iter().zip(tiles).for_each(|(&eight, sets)| add(eight, sets));
        if !rest.is_empty() {
            let padded = std::array::from_fn(|col| *rest.get(col).unwrap_or(&Block::Wall));
            let last = whole.len();
            add(padded, (&mut open[last], (&mut guards[last], &mut friends[last])));
        }
    }
}
