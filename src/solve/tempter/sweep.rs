//! Dynamic programming over a line that sweeps the maze block by block (a broken profile).
//!
//! Behind the line, a walk is a set of separate strands. All that matters for what comes next is
//! how their ends cross the line, and how many blocks of each colour have been passed over. A walk
//! of T moves passes over a known number of each, so when T is tight most profiles die young.

use rustc_hash::FxHashMap;

use super::{Decision, colours_needed};
use crate::budget::{Budget, OutOfBudget};
use crate::maze::{Block, Direction, Grid, Pos, Tempter};

/// Keeps the two tables within about 200 MB. A small maze has fewer profiles than this.
const MOST_PROFILES: usize = 3_000_000;

/// What crosses the line at one edge.
#[derive(Clone, Copy, PartialEq)]
enum Plug {
    None,
    /// The left and right ends of a strand that crosses twice. They nest like brackets.
    Left,
    Right,
    /// A strand whose other end is the start or the door.
    Anchored,
}

/// The strand at each edge of the line, two bits each, from left to right.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Profile(u64);

impl Profile {
    const EDGES: usize = 32;

    fn at(self, edge: usize) -> Plug {
        [Plug::None, Plug::Left, Plug::Right, Plug::Anchored][(self.0 >> (2 * edge) & 3) as usize]
    }

    fn set(self, edge: usize, plug: Plug) -> Self {
        Self(self.0 & !(3 << (2 * edge)) | (plug as u64) << (2 * edge))
    }

    /// Where the strand that crosses at `edge` crosses again.
    fn other_end(self, mut edge: usize) -> usize {
        let this = self.at(edge);
        let mut unmatched = 1;
        while unmatched > 0 {
            edge = if this == Plug::Left { edge + 1 } else { edge - 1 };
            match self.at(edge) {
                Plug::None | Plug::Anchored => {}
                plug if plug == this => unmatched += 1,
                _ => unmatched -= 1,
            }
        }
        edge
    }
}

/// The numbers of blocks that the partial walks with one profile have passed over.
#[derive(Clone, Copy)]
struct Skipped {
    /// Bit `n` is set if some walk has passed over `n` dark blocks.
    dark: u64,
    /// Light minus dark. Strands alternate in colour, so the profile fixes this difference.
    more_light: i16,
}

/// `None` if the maze is too wide, or T too slack, for this method.
pub(crate) fn decide(maze: &Tempter, budget: &mut Budget) -> Result<Option<Decision>, OutOfBudget> {
    let open = || maze.grid.positions().filter(|&pos| maze.grid.is_open(pos));
    let dark = open().filter(|pos| pos.is_dark()).count();
    let needed = colours_needed(maze);
    let (Some(spare_dark), Some(spare_light)) =
        (dark.checked_sub(needed.0), (open().count() - dark).checked_sub(needed.1))
    else {
        return Ok(Some(Decision::No));
    };
    let (grid, colours_swapped) = turned(maze);
    let spare = if colours_swapped { (spare_light, spare_dark) } else { (spare_dark, spare_light) };
    if grid.cols() >= Profile::EDGES || spare.0 >= u64::BITS as usize {
        return Ok(None);
    }
    let mut sweep =
        Sweep { grid, spare, ahead: open().count(), next: FxHashMap::default(), found: false };
    sweep.run(budget)
}

/// The grid turned so that the line is short and meets the start and the door late, since anchored
/// strands multiply the profiles. Also says whether the turn swapped the checkerboard's colours.
fn turned(maze: &Tempter) -> (Grid, bool) {
    let grid = &maze.grid;
    let (rows, cols) = (grid.rows().max(grid.cols()), grid.rows().min(grid.cols()));
    let turn = |(transpose, flip): (bool, bool), pos: Pos| {
        let (row, col) = if transpose { (pos.col(), pos.row()) } else { (pos.row(), pos.col()) };
        Pos::new(if flip { rows - 1 - row } else { row }, col)
    };
    let best = [(false, false), (false, true), (true, false), (true, true)]
        .into_iter()
        .filter(|&(transpose, _)| rows == if transpose { grid.cols() } else { grid.rows() })
        .max_by_key(|&way| turn(way, maze.start).row() + turn(way, maze.door).row())
        .unwrap_or_default();
    let mut turned = Grid::from_fn(rows, cols, |_| Block::Wall);
    for pos in grid.positions().filter(|&pos| grid.is_open(pos)) {
        turned[turn(best, pos)] =
            if pos == maze.start || pos == maze.door { Block::Goal } else { Block::Floor };
    }
    (turned, !turn(best, Pos::default()).is_dark())
}

struct Sweep {
    /// Both ends of the walk are `Block::Goal` here.
    grid: Grid,
    /// How many dark and light blocks the walk passes over.
    spare: (usize, usize),
    /// The open blocks that the line has not reached.
    ahead: usize,
    next: FxHashMap<Profile, Skipped>,
    found: bool,
}

impl Sweep {
    fn run(&mut self, budget: &mut Budget) -> Result<Option<Decision>, OutOfBudget> {
        let mut profiles = vec![(Profile::default(), Skipped { dark: 1, more_light: 0 })];
        for pos in self.grid.positions() {
            if pos.col() == 0 {
                // The line's one upright edge moves from its right end back to its left.
                profiles.iter_mut().for_each(|(profile, _)| profile.0 <<= 2);
            }
            if !self.grid.is_open(pos) {
                continue;
            }
            self.ahead -= 1;
            for (profile, skipped) in profiles.drain(..) {
                budget.spend(3)?;
                self.cross(pos, profile, skipped);
            }
            if self.found {
                return Ok(Some(Decision::Exists));
            }
            if self.next.len() > MOST_PROFILES {
                return Ok(None);
            }
            profiles.extend(self.next.drain());
        }
        Ok(Some(Decision::No))
    }

    /// Moves the line over one block, in every way that this profile allows.
    fn cross(&mut self, pos: Pos, profile: Profile, skipped: Skipped) {
        // Before the move these two edges are the block's left and top; after it, its bottom and right.
        let (first, second) = (pos.col(), pos.col() + 1);
        let cleared = profile.set(first, Plug::None).set(second, Plug::None);
        let exits = [(first, Direction::Down), (second, Direction::Right)]
            .map(|(edge, way)| self.grid.is_open(pos.moved(way)).then_some(edge));
        let is_end = self.grid[pos] == Block::Goal;
        match (profile.at(first), profile.at(second)) {
            (Plug::None, Plug::None) if is_end => {
                self.lead_out(exits, cleared, Plug::Anchored, skipped)
            }
            (Plug::None, Plug::None) => {
                self.pass_over(pos, profile, skipped);
                if exits.iter().all(Option::is_some) {
                    self.keep(cleared.set(first, Plug::Left).set(second, Plug::Right), skipped);
                }
            }
            (plug, Plug::None) | (Plug::None, plug) if !is_end => {
                self.lead_out(exits, cleared, plug, skipped);
            }
            (_, Plug::None) if is_end => self.anchor(profile, first, cleared, skipped),
            (Plug::None, _) if is_end => self.anchor(profile, second, cleared, skipped),
            _ if is_end => {}
            (Plug::Anchored, _) => self.anchor(profile, second, cleared, skipped),
            (_, Plug::Anchored) => self.anchor(profile, first, cleared, skipped),
            (Plug::Left, Plug::Left) => {
                self.keep(cleared.set(profile.other_end(second), Plug::Left), skipped)
            }
            (Plug::Right, Plug::Right) => {
                self.keep(cleared.set(profile.other_end(first), Plug::Right), skipped)
            }
            (Plug::Right, Plug::Left) => self.keep(cleared, skipped),
            // Joining a strand's two ends would close a loop.
            _ => {}
        }
    }

    fn lead_out(
        &mut self,
        exits: [Option<usize>; 2],
        cleared: Profile,
        plug: Plug,
        skipped: Skipped,
    ) {
        for edge in exits.into_iter().flatten() {
            self.keep(cleared.set(edge, plug), skipped);
        }
    }

    /// Joins the strand at `edge` to the start or the door.
    fn anchor(&mut self, profile: Profile, edge: usize, cleared: Profile, skipped: Skipped) {
        if profile.at(edge) != Plug::Anchored {
            self.keep(cleared.set(profile.other_end(edge), Plug::Anchored), skipped);
        } else if cleared == Profile::default() {
            // The walk is whole, so it passes over every block ahead. Is that just the number to spare?
            let behind = (self.spare.0 + self.spare.1) as isize - self.ahead as isize;
            let twice_dark = behind - isize::from(skipped.more_light);
            self.found |=
                (0..128).contains(&twice_dark) && skipped.dark >> (twice_dark / 2) & 1 == 1;
        }
    }

    fn pass_over(&mut self, pos: Pos, profile: Profile, Skipped { dark, more_light }: Skipped) {
        let (dark, more_light) =
            if pos.is_dark() { (dark << 1, more_light - 1) } else { (dark, more_light + 1) };
        let most_dark =
            (self.spare.0 as isize).min(self.spare.1 as isize - isize::from(more_light));
        if most_dark >= 0 && dark << (63 - most_dark) != 0 {
            self.keep(profile, Skipped { dark: dark & u64::MAX >> (63 - most_dark), more_light });
        }
    }

    fn keep(&mut self, profile: Profile, skipped: Skipped) {
        self.next.entry(profile).and_modify(|known| known.dark |= skipped.dark).or_insert(skipped);
    }
}
