//! Laying out walls at random.

use crate::dice::Dice;
use crate::maze::{Block, Direction, Grid, Pos};

/// Winding corridors without loops, dug by a random depth-first walk over every other block.
pub(crate) fn corridors(rows: usize, cols: usize, dice: &mut Dice) -> Grid {
    let mut grid = Grid::from_fn(rows, cols, |_| Block::Wall);
    let mut walk = vec![Pos::default()];
    grid[Pos::default()] = Block::Floor;
    while let Some(&at) = walk.last() {
        let leads_to_rock = |way: &Direction| {
            let beyond = at.moved(*way).moved(*way);
            grid.contains(beyond) && grid[beyond] == Block::Wall
        };
        let ways: Vec<Direction> = Direction::ALL.into_iter().filter(leads_to_rock).collect();
        match dice.pick(&ways) {
            Some(way) => {
                let beyond = at.moved(way).moved(way);
                (grid[at.moved(way)], grid[beyond]) = (Block::Floor, Block::Floor);
                walk.push(beyond);
            }
            None => drop(walk.pop()),
        }
    }
    grid
}

/// Builds or knocks down walls until there are exactly `wanted`.
pub(crate) fn make_number(grid: &mut Grid, wanted: usize, dice: &mut Dice) {
    let walls = grid.count(Block::Wall);
    replace(grid, Block::Floor, Block::Wall, wanted.saturating_sub(walls), dice);
    replace(grid, Block::Wall, Block::Floor, walls.saturating_sub(wanted), dice);
}

/// Turns `count` of the `old` blocks into `new` ones, with every choice equally likely.
pub(crate) fn replace(grid: &mut Grid, old: Block, new: Block, mut count: usize, dice: &mut Dice) {
    let mut candidates = grid.count(old);
    for pos in grid.positions() {
        if count > 0 && grid[pos] == old {
            if dice.below(candidates) < count {
                grid[pos] = new;
                count -= 1;
            }
            candidates -= 1;
        }
    }
}
