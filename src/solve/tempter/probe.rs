//! A depth-first search on bit sets, which looks at the whole maze before every move.

use super::Decision;
use super::bits::Bits;
use crate::budget::{Budget, OutOfBudget};
use crate::maze::{Block, Pos, Tempter};

/// Needs T to have the parity of the distance from the start to the door.
pub(crate) fn decide(maze: &Tempter, budget: &mut Budget) -> Result<Decision, OutOfBudget> {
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
    fn run(maze: &Tempter, budget: &'a mut Budget) -> Result<Decision, OutOfBudget> {
        let stride = stride(maze);
        let (mut open, mut like_door) = (Bits::EMPTY, Bits::EMPTY);
        for row in (0..maze.grid.rows()).rev() {
            let blocks = maze.grid.row(row).iter().rev();
            let open_here =
                blocks.fold(0, |bits, &block| bits << 1 | u64::from(block != Block::Wall));
            let every_other =
                0x5555_5555 << u8::from(Pos::new(row, 0).is_dark() != maze.door.is_dark());
            open = open.raised(stride) | Bits::from_word(open_here);
            like_door = like_door.raised(stride) | Bits::from_word(open_here & every_other);
        }
        let [start, door] =
            [maze.start, maze.door].map(|pos| Bits::only(pos.row() * stride + pos.col()));
        let mut probe =
            Self { stride, door, like_door, walk: Vec::with_capacity(maze.time as usize), budget };
        let (floor, time) = (open & !door & !start, maze.time as usize);
        if !probe.has_both_colours(floor, time) || !probe.escapes(start, floor, time)? {
            return Ok(Decision::No);
        }
        probe.walk.reverse();
        Ok(Decision::Walk(probe.walk))
    }

    /// Whether a walk of `left` moves leads from the dog's block to the door over `floor`.
    fn escapes(
        &mut self,
        dog: Bits<WORDS>,
        floor: Bits<WORDS>,
        left: usize,
    ) -> Result<bool, OutOfBudget> {
        self.budget.spend(8 * (WORDS * WORDS) as u64)?;
        let escapes = match self.flood(dog, floor & !dog) {
            Some((moves, room)) if moves < left => {
                let room = self.without_dead_ends(dog, room);
                self.has_both_colours(room, left) && self.try_moves(dog, room, left)?
            }
            shortest => shortest.is_some_and(|(moves, _)| moves == left),
        };
        if escapes {
            self.walk.push(Pos::new(dog.first() / self.stride, dog.first() % self.stride));
        }
        Ok(escapes)
    }

    /// Tries the neighbours with few ways on first: they are the ones that get stranded.
    fn try_moves(
        &mut self,
        dog: Bits<WORDS>,
        room: Bits<WORDS>,
        left: usize,
    ) -> Result<bool, OutOfBudget> {
        let [_, two_ways, three_ways] = self.touching(room | self.door);
        let mut untried = self.touching(dog)[0] & room;
        while !untried.is_empty() {
            let tightest =
                (untried & !two_ways).or_if_empty(untried & !three_ways).or_if_empty(untried);
            let next = Bits::only(tightest.first());
            if self.escapes(next, room, left - 1)? {
                return Ok(true);
            }
            untried = untried & !next;
        }
        Ok(false)
    }

    /// The length of the dog's shortest route, and the floor that is joined to the door.
    fn flood(&self, dog: Bits<WORDS>, floor: Bits<WORDS>) -> Option<(usize, Bits<WORDS>)> {
        let (mut reached, mut moves) = (self.door, 0);
        let beside_dog = self.touching(dog)[0];
        loop {
            // Several waves to a round, as the loop's end is what the processor cannot predict.
            for _ in 0..4 {
                moves += usize::from((reached & beside_dog).is_empty());
                reached = reached | self.touching(reached)[0] & floor;
            }
            if (self.touching(reached)[0] & floor & !reached).is_empty() {
                return (!(reached & beside_dog).is_empty())
                    .then_some((moves + 1, reached & floor));
            }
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
