//! Memos: a search that has been in a state before need not go through it again.

use std::hash::BuildHasher;
use std::sync::{Arc, Mutex, PoisonError};

use arrayvec::ArrayVec;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::Situation;
use crate::maze::{Grid, Problem};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Memo {
    #[default]
    None,
    /// In Tempter, a state is the block, the second, and the blocks that are still in reach.
    Room,
    /// In Tempter, a state is only the block and the second. **Wrong on purpose.**
    Second,
    /// In Rescue, each block keeps the soonest second at which it has been left.
    Soonest,
}

impl Memo {
    pub(crate) fn suits(self, problem: Problem) -> bool {
        self == Self::None || (self == Self::Soonest) == (problem == Problem::Rescue)
    }
}

/// A table that has reached this size takes no more states. The search is then slower, and as right.
pub(crate) const MOST_MEMO_BYTES: usize = 32 << 20;
/// Besides its key, a state takes its step and its place in the index.
const BYTES_BESIDE_KEY: usize = 12;

/// Tempter's states that have been entered. Each has failed, or the search would have ended.
///
/// Copies of a search share one table, which only grows. A copy that is at an earlier step passes
/// over the states that came later.
#[derive(Clone, Debug)]
pub(super) struct Seen {
    has_room: bool,
    /// So many more states fit, as of this copy's step.
    free: usize,
    table: Arc<Mutex<Table>>,
}

#[derive(Debug, Default)]
struct Table {
    /// The keys have one length, and stand end to end.
    keys: Vec<u8>,
    steps: Vec<u32>,
    index: HashTable<u32>,
}

pub(super) enum Lookup {
    New,
    /// It is new, and the table is full.
    NotKept,
    /// This step entered the same state.
    SeenAt(u32),
}

/// The block and the second take four bytes, and the room has a bit for each block.
type Key = ArrayVec<u8, { 4 + 32 * 32 / 8 }>;

impl Seen {
    pub(super) fn new(memo: Memo, grid: &Grid) -> Option<Self> {
        let has_room = memo == Memo::Room;
        let key = 4 + if has_room { grid.area().div_ceil(8) } else { 0 };
        let free = MOST_MEMO_BYTES / (key + BYTES_BESIDE_KEY);
        (memo != Memo::None).then(|| Self { has_room, free, table: Arc::default() })
    }

    #[cfg(test)]
    pub(super) fn with_room_for(self, free: usize) -> Self {
        Self { free, ..self }
    }

    fn key(&self, now: &Situation<'_>, second: u16) -> Key {
        let [low, high] = second.to_le_bytes();
        let mut key = Key::from_iter([now.dog.row() as u8, now.dog.col() as u8, low, high]);
        if self.has_room {
            key.extend(now.room().packed(now.rows, now.cols));
        }
        key
    }

    /// Looks up the state that `step` has entered, and keeps it if it is new.
    pub(super) fn visit(&mut self, now: &Situation<'_>, second: u16, step: u64) -> Lookup {
        let key = self.key(now, second);
        let mut table = self.table.lock().unwrap_or_else(PoisonError::into_inner);
        let Table { keys, steps, index } = &mut *table;
        let key_of = |&entry: &u32| &keys[entry as usize * key.len()..][..key.len()];
        let hash = FxBuildHasher.hash_one(&key[..]);
        match index.find(hash, |it| key_of(it) == &key[..]).map(|&it| steps[it as usize]) {
            Some(earlier) if u64::from(earlier) < step => return Lookup::SeenAt(earlier),
            // Another copy has been at this very step.
            Some(_) => {}
            None if self.free == 0 => return Lookup::NotKept,
            None => {
                index.insert_unique(hash, steps.len() as u32, |it| {
                    FxBuildHasher.hash_one(key_of(it))
                });
                keys.extend(&key);
                steps.push(step.try_into().unwrap_or(u32::MAX));
            }
        }
        self.free = self.free.saturating_sub(1);
        Lookup::New
    }
}

/// At one step of one search, the table answers the same whoever has filled it.
impl PartialEq for Seen {
    fn eq(&self, other: &Self) -> bool {
        (self.has_room, self.free) == (other.has_room, other.free)
    }
}

impl Eq for Seen {}
