//! All that a rule may look at, and the numbers that follow from it.

use crate::maze::{BlockSet, Blocks, Pos, Tempter};

pub(crate) struct Situation<'a, B = BlockSet> {
    pub dog: Pos,
    pub door: Pos,
    /// The seconds to go until the door opens.
    pub secs: u64,
    /// The blocks that are not walls, not sunk and not under the dog.
    pub standing: &'a B,
    pub rows: usize,
    pub cols: usize,
}

impl<'a> Situation<'a> {
    /// The dog has entered his block at `second`.
    #[inline]
    pub(crate) fn on(maze: &Tempter, dog: Pos, second: usize, standing: &'a BlockSet) -> Self {
        let (rows, cols) = (maze.grid.rows(), maze.grid.cols());
        let secs = maze.time.saturating_sub(second as u64);
        Self { dog, door: maze.door, secs, standing, rows, cols }
    }

    /// Lends out what a rule sees at the end of a walk. Before the first move, the dog is on the start.
    pub(crate) fn after<T>(
        maze: &Tempter,
        walk: &[Pos],
        look: impl FnOnce(&Situation<'_>) -> T,
    ) -> T {
        let dog = walk.last().copied().unwrap_or(maze.start);
        let standing = maze.open_blocks() - walk.iter().copied().chain([dog]).collect();
        look(&Situation::on(maze, dog, walk.len().saturating_sub(1), &standing))
    }
}

impl<B: Blocks> Situation<'_, B> {
    /// On the door, or with no time left, the branch ends before any rule is tested.
    pub(crate) fn is_tested(&self) -> bool {
        self.dog != self.door && self.secs > 0
    }

    /// The moves to the door, ignoring walls.
    pub(crate) fn dist(&self) -> u64 {
        self.dog.manhattan(self.door).into()
    }

    pub(crate) fn count(&self) -> u64 {
        self.standing.len().into()
    }

    /// The moves of the shortest route to the door over standing blocks.
    pub(crate) fn route(&self) -> Option<u64> {
        self.flood().position(|ring| ring.contains(self.door)).map(|index| index as u64 + 1)
    }

    /// The standing blocks that the dog can still reach.
    pub(crate) fn room(&self) -> B {
        self.flood().fold(B::default(), |room, ring| room | ring)
    }

    /// The standing blocks one move away, then two, and so on. Nothing passes through the door.
    fn flood(&self) -> impl Iterator<Item = B> {
        let mut unseen = *self.standing;
        let (mut ring, door) = (B::only(self.dog), B::only(self.door));
        std::iter::from_fn(move || {
            ring = (ring - door).neighbours() & unseen;
            unseen = unseen - ring;
            (!ring.is_empty()).then_some(ring)
        })
    }
}
