//! The chain of chambers between the start and the door.
//!
//! A chamber is a part of the maze that no single block's loss would split (a biconnected
//! component). A walk cannot return through a bottleneck, so it passes through one fixed chain of
//! chambers, and it can never use a chamber off that chain. Tarjan's low points find them.

use crate::maze::{Block, Grid, Pos, Tempter};

/// The maze with every unusable block walled up, or `None` if no walk is long enough.
pub(crate) fn usable_part(maze: &Tempter) -> Option<Tempter> {
    let mut search = ChainSearch {
        maze,
        order: vec![0; maze.grid.area()],
        visited: 0,
        unassigned: Vec::new(),
        usable: Grid::from_fn(maze.grid.rows(), maze.grid.cols(), |_| Block::Wall),
        exit: maze.door,
        most_moves: 0,
    };
    let (_, leads_to_door) = search.visit(maze.start);
    (leads_to_door && search.most_moves as u64 >= maze.time)
        .then(|| Tempter { grid: search.usable.into(), ..maze.clone() })
}

struct ChainSearch<'a> {
    maze: &'a Tempter,
    /// When each block was first visited, counting from 1.
    order: Vec<usize>,
    visited: usize,
    /// The visited blocks that are in no chamber yet.
    unassigned: Vec<Pos>,
    usable: Grid,
    /// Where the walk leaves the next chamber to be found. They are found from the door backwards.
    exit: Pos,
    most_moves: usize,
}

impl ChainSearch<'_> {
    /// Returns the earliest block that this subtree touches, and whether the subtree holds the door.
    fn visit(&mut self, block: Pos) -> (usize, bool) {
        let grid = &self.maze.grid;
        self.visited += 1;
        let order = self.visited;
        self.order[grid.index_of(block)] = order;
        self.unassigned.push(block);
        let (mut earliest, mut holds_door) = (order, block == self.maze.door);
        for next in grid.open_neighbours(block) {
            if self.order[grid.index_of(next)] != 0 {
                earliest = earliest.min(self.order[grid.index_of(next)]);
                continue;
            }
            let subtree = self.unassigned.len();
            let (touches, leads_to_door) = self.visit(next);
            if touches >= order {
                let chamber = self.unassigned.split_off(subtree);
                if leads_to_door {
                    self.add_to_chain(block, &chamber);
                }
            }
            earliest = earliest.min(touches);
            holds_door |= leads_to_door;
        }
        (earliest, holds_door)
    }

    /// `chamber` leaves out its entrance.
    fn add_to_chain(&mut self, entrance: Pos, chamber: &[Pos]) {
        for &block in chamber.iter().chain([&entrance]) {
            self.usable[block] = self.maze.grid[block];
        }
        // Moves alternate between the other colour and the entrance's own.
        let same = chamber.iter().filter(|block| block.is_dark() == entrance.is_dark()).count();
        let other = chamber.len() - same;
        self.most_moves += if self.exit.is_dark() == entrance.is_dark() {
            2 * same.min(other)
        } else {
            2 * same.min(other - 1) + 1
        };
        self.exit = entrance;
    }
}
