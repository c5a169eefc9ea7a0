//! A depth-first search on bit sets, which looks at the whole maze before every move.

use super::Verdict;
use super::bits::Bits;
use crate::budget::{Budget, OutOfBudget};
use crate::maze::{Block, Pos, Tempter};

/// Needs T to have the parity of the distance from the start to the door.
pub(crate) fn decide(maze: &Tempter, budget: &mut Budget) -> Result<Verdict, OutOfBudget> {
    match (maze.grid.rows() * stride(maze)).div_ceil(64) {
        1 => Probe::<1>::run(maze, budget),
        2 => Probe::<2>::run(maze, budget),
        3 => Probe::<3>::run(maze, budget),
        4..=7 => Probe::<7>::run(maze, budget),
        _ => Probe::<17>::run(maze, budget),
    }
}

/// A spare column keeps a move off one row's end from landing on the next row.
fn stride(maze: &Tempter) -> usize {
    maze.grid.cols() + 1
}

struct Probe<'a, const WORDS: usize> {
    stride: usize,
    door: Bits<WORDS>,
    /// The blocks of the door's checkerboard colour.
    like_door: Bits<WORDS>,
    /// The walk that worked, last block first.
    walk: Vec<Pos>,
    budget: &'a mut Budget,
}

impl<'a, const WORDS: usize> Probe<'a, WORDS> {
    fn run(maze: &Tempter, budget: &'a mut Budget) -> Result<Verdict, OutOfBudget> {
        let stride = stride(maze);
        let (mut open, mut like_door) = (Bits::EMPTY, Bits::EMPTY);
        for row in 0..maze.grid.rows() {
            for (col, &block) in maze.grid.row(row).iter().enumerate() {
                open.insert_if(row * stride + col, block != Block::Wall);
                like_door.insert_if(
                    row * stride + col,
                    Pos::new(row, col).is_dark() == maze.door.is_dark(),
                );
            }
        }
        let [start, door] = [maze.start, maze.door].map(|pos| pos.row() * stride + pos.col());
        let door = Bits::only(door);
        let mut probe = Self { stride, door, like_door, walk: Vec::new(), budget };
        if !probe.escapes(start, open & !door, maze.time as usize)? {
            return Ok(Verdict::No);
        }
        probe.walk.reverse();
        Ok(Verdict::Walk(probe.walk))
    }

    /// Whether a walk of `left` moves leads from `at` to the door over `floor`.
    fn escapes(&mut self, at: usize, floor: Bits<WORDS>, left: usize) -> Result<bool, OutOfBudget> {
        self.budget.spend(8 * (WORDS * WORDS) as u64)?;
        let dog = Bits::only(at);
        let escapes = match self.flood(dog, floor & !dog) {
            Some((moves, room)) if moves < left => {
                let room = self.without_dead_ends(dog, room);
                self.has_both_colours(room, left) && self.try_moves(at, room, left)?
            }
            shortest => shortest.is_some_and(|(moves, _)| moves == left),
        };
        if escapes {
            self.walk.push(Pos::new(at / self.stride, at % self.stride));
        }
        Ok(escapes)
    }

    /// Tries the neighbours with few ways on first: they are the ones that get stranded.
    fn try_moves(
        &mut self,
        at: usize,
        room: Bits<WORDS>,
        left: usize,
    ) -> Result<bool, OutOfBudget> {
        let [_, two_ways, three_ways] = self.touching(room | self.door);
        let neighbours =
            [at.wrapping_sub(1), at + 1, at.wrapping_sub(self.stride), at + self.stride];
        for group in [!two_ways, two_ways & !three_ways, three_ways] {
            for next in neighbours {
                if (group & room).contains(next) && self.escapes(next, room, left - 1)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The length of the dog's shortest route, and the floor that is joined to the door.
    fn flood(&self, dog: Bits<WORDS>, floor: Bits<WORDS>) -> Option<(usize, Bits<WORDS>)> {
        let mut reached = self.door;
        let mut moves = 1;
        let mut arrived = false;
        loop {
            let [around, ..] = self.touching(reached);
            arrived |= !(around & dog).is_empty();
            moves += usize::from(!arrived);
            let wider = reached | around & floor;
            if wider == reached {
                return arrived.then_some((moves, reached & floor));
            }
            reached = wider;
        }
    }

    /// A walk needs a way into a block and another way out.
    fn without_dead_ends(&self, dog: Bits<WORDS>, mut room: Bits<WORDS>) -> Bits<WORDS> {
        loop {
            let [_, two_ways, _] = self.touching(room | dog | self.door);
            if room & two_ways == room {
                return room;
            }
            room = room & two_ways;
        }
    }

    /// The `left - 1` blocks before the door alternate in colour, and the last is unlike the door.
    fn has_both_colours(&self, room: Bits<WORDS>, left: usize) -> bool {
        (room & !self.like_door).len() >= left / 2
            && (room & self.like_door).len() >= (left - 1) / 2
    }

    /// The blocks with at least one, two and three neighbours in `set`.
    #[inline]
    fn touching(&self, set: Bits<WORDS>) -> [Bits<WORDS>; 3] {
        let (left, right) = (set.lowered(1), set.raised(1));
        let (up, down) = (set.lowered(self.stride), set.raised(self.stride));
        let (across, both_across) = (left | right, left & right);
        let (along, both_along) = (up | down, up & down);
        [
            across | along,
            across & along | both_across | both_along,
            both_across & along | both_along & across,
        ]
    }
}
