//! All that a rule may look at, and the numbers that follow from it.

use crate::maze::{BlockSet, Pos};

pub(crate) struct Situation<'a> {
    pub dog: Pos,
    pub door: Pos,
    /// The seconds to go until the door opens.
    pub secs: u64,
    /// The blocks that are not walls, not sunk and not under the dog.
    pub standing: &'a BlockSet,
}

impl Situation<'_> {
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
    pub(crate) fn room(&self) -> BlockSet {
        self.flood().fold(BlockSet::default(), |room, ring| room | ring)
    }

    /// The standing blocks one move away, then two, and so on. Nothing passes through the door.
    fn flood(&self) -> impl Iterator<Item = BlockSet> {
        let mut unseen = *self.standing;
        let mut ring = BlockSet::from_iter([self.dog]);
        std::iter::from_fn(move || {
            ring.remove(self.door);
            ring = ring.neighbours() & unseen;
            unseen = unseen - ring;
            (!ring.is_empty()).then_some(ring)
        })
    }
}
