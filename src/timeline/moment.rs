//! One step of a depth-first search, with all that the screen shows of it.

use super::DfsCounters;
use crate::maze::{Pos, Tempter};
use crate::search::{Dfs, DfsEvent, DfsKind, Rule, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub search: Dfs,
    /// What this step did. `None` at step 0.
    pub event: Option<DfsEvent>,
    pub counters: DfsCounters,
    /// One for each block of the walk.
    entries: Vec<Entry>,
    /// The finished children of the walk's blocks, oldest first.
    pub branches: Vec<Branch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    step: u64,
    entered_before: u64,
}

/// A finished subtree, folded to its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Branch {
    pub block: Pos,
    pub second: u32,
    /// The blocks entered, this one included.
    pub size: u64,
    /// The event before the dog went back: a dead end, a cut, or what left him with no way on.
    pub ending: DfsKind,
}

/// A place in the search tree. It means the same under any rules, and places sort in search order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WalkPlace(Vec<u8>);

/// The last number of a place: just arrived, judged, or `2 * tried + 1` after a child.
/// Each earlier number is `2 * tried`, which sorts before coming back from that child.
const ARRIVED: u8 = 0;
const JUDGED: u8 = 1;
const LEFT_THE_MAZE: u8 = u8::MAX;

impl Moment {
    pub(crate) fn beginning(maze: &Tempter, rules: Rules) -> Self {
        let search = Dfs::new(maze, rules);
        Self {
            search,
            event: None,
            counters: DfsCounters::default(),
            entries: Vec::new(),
            branches: Vec::new(),
        }
    }

    /// Takes one step. `None` once the search is over.
    #[inline]
    pub(crate) fn advance(&mut self) -> Option<DfsEvent> {
        let event = self.search.next()?;
        let entered_before = self.counters.entered;
        self.counters.note(event);
        match event.kind {
            DfsKind::Enter => {
                self.entries.push(Entry { step: self.counters.steps, entered_before })
            }
            DfsKind::Back => self.fold(event),
            _ => {}
        }
        self.event = Some(event);
        Some(event)
    }

    #[inline]
    fn fold(&mut self, DfsEvent { block, second, .. }: DfsEvent) {
        let (Some(entry), Some(before)) = (self.entries.pop(), self.event) else { return };
        while self.branches.pop_if(|branch| branch.second > second).is_some() {}
        let size = self.counters.entered - entry.entered_before;
        self.branches.push(Branch { block, second, size, ending: before.kind });
    }

    pub(crate) fn kind(&self) -> Option<DfsKind> {
        self.event.map(|event| event.kind)
    }

    /// The rule that cut at this step.
    pub(crate) fn cut(&self) -> Option<Rule> {
        match self.kind() {
            Some(DfsKind::Cut(rule)) => Some(rule),
            _ => None,
        }
    }

    /// The step at which the dog entered the walk's block of this second.
    pub(crate) fn entry_step(&self, second: usize) -> Option<u64> {
        self.entries.get(second).map(|entry| entry.step)
    }

    /// About the most memory that a moment of this run takes.
    pub(crate) fn most_bytes(&self) -> usize {
        let maze = self.search.puzzle();
        let depth = maze.time.min(maze.standing_at_start()) as usize + 1;
        size_of::<Self>()
            + depth * (size_of::<Pos>() * 2 + size_of::<Entry>() + 3 * size_of::<Branch>())
    }

    fn place(&self) -> impl Iterator<Item = u8> {
        let walk = self.search.walk();
        let last = self.kind().map(|kind| match (kind, walk.last()) {
            (_, None) => LEFT_THE_MAZE,
            (DfsKind::Enter, _) => ARRIVED,
            (DfsKind::Back, Some(visit)) => 2 * visit.tried + 1,
            _ => JUDGED,
        });
        walk[..walk.len().saturating_sub(1)].iter().map(|visit| 2 * visit.tried).chain(last)
    }

    pub(crate) fn has_reached(&self, place: &WalkPlace) -> bool {
        self.place().ge(place.0.iter().copied())
    }

    /// This place as a search under `rules` passes it, or the ancestor that those rules cut.
    pub(crate) fn place_under(&self, rules: Rules) -> WalkPlace {
        let mut place: Vec<u8> = self.place().collect();
        for second in 0..self.search.walk().len() {
            let verdict = self.search.arriving(second, rules).next().map(|event| event.kind);
            if matches!(verdict, Some(DfsKind::Cut(_))) && place[second] != ARRIVED {
                place.truncate(second);
                place.push(JUDGED);
                return WalkPlace(place);
            }
        }
        if let (Some(_), Some(last)) = (self.cut(), place.last_mut()) {
            *last = ARRIVED;
        }
        WalkPlace(place)
    }
}
