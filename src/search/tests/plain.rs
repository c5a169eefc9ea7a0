//! The depth-first searches as plain recursions, which use none of the code under test.

use std::collections::{BTreeMap, BTreeSet};

use crate::maze::{Block, Grid, Pos};
use crate::search::{Method, Rule};

type Flip<'a> = &'a dyn Fn(Pos) -> Pos;

struct Plain<'a> {
    grid: &'a Grid,
    goal: Pos,
    free: BTreeSet<Pos>,
    /// They are named as in flags, and so are the rules.
    settings: BTreeMap<&'static str, String>,
    rules: Vec<&'static str>,
    nodes: u64,
    seen: BTreeSet<(Pos, u64, BTreeSet<Pos>)>,
    soonest: BTreeMap<Pos, u32>,
    best: Option<u32>,
    limit: u32,
    was_limited: bool,
}

/// Returns the second at which the search finds its goal, and the nodes that it enters.
pub(super) fn search(method: &Method) -> (Option<u32>, u64) {
    let puzzle = method.puzzle();
    let grid = puzzle.grid();
    let mut plain = Plain {
        grid,
        goal: grid.find(Block::Goal).next().unwrap(),
        free: grid.positions().filter(|&it| grid.is_open(it)).collect(),
        settings: method.choices().iter().map(|it| (it.setting().name(), it.to_string())).collect(),
        rules: method.pruning().iter().flat_map(|it| it.rules.iter().map(Rule::name)).collect(),
        nodes: 0,
        seen: BTreeSet::new(),
        soonest: BTreeMap::new(),
        best: None,
        limit: 0,
        was_limited: false,
    };
    let starts = Vec::from_iter(grid.find(Block::Start));
    if let Some(time) = puzzle.time() {
        return (plain.tempter(starts[0], time, false).then_some(time as u32), plain.nodes);
    }
    while !starts.iter().any(|&friend| plain.rescue(friend, 0)) && plain.was_limited {
        (plain.limit, plain.was_limited) = (plain.limit + 1, false);
        plain.soonest.clear();
    }
    (plain.best, plain.nodes)
}

impl Plain<'_> {
    fn moves(&self, from: Pos, usual: &str) -> Vec<Pos> {
        let order = self.settings["order"].as_str();
        let letters = if order.len() == 4 { order } else { usual };
        let near = Vec::from_iter(from.neighbours());
        let moves = letters.chars().map(|letter| near["lrud".find(letter).unwrap()]);
        let mut moves = Vec::from_iter(moves.filter(|to| self.free.contains(to)));
        moves.sort_by_key(|to| match order {
            "fewest-exits" => to.neighbours().filter(|it| self.free.contains(it)).count() as i32,
            "nearest" => to.manhattan(self.goal) as i32,
            "farthest" => -(to.manhattan(self.goal) as i32),
            _ => 0,
        });
        moves
    }

    /// Returns the moves to each free block that can be reached without passing the goal.
    fn reach(&self, from: Pos) -> BTreeMap<Pos, u64> {
        let (mut reached, mut ring) = (BTreeMap::new(), vec![from]);
        for moves in 1.. {
            let near = ring.iter().filter(|&&it| it != self.goal).flat_map(|it| it.neighbours());
            let new = BTreeSet::from_iter(
                near.filter(|it| self.free.contains(it) && !reached.contains_key(it)),
            );
            reached.extend(new.iter().map(|&it| (it, moves)));
            ring = new.into_iter().collect();
            if ring.is_empty() {
                break;
            }
        }
        reached
    }

    fn is_cut(&mut self, dog: Pos, secs: u64) -> bool {
        let (reach, dist) = (self.reach(dog), u64::from(dog.manhattan(self.goal)));
        let holds = |&rule: &&str| match rule {
            "parity" => (secs + dist) % 2 == 1,
            "count" => (self.free.len() as u64) < secs,
            "distance" => dist > secs,
            "route" => reach.get(&self.goal).is_none_or(|&moves| moves > secs),
            _ => (reach.len() as u64) < secs,
        };
        self.rules.iter().any(holds)
            || match self.settings["memo"].as_str() {
                "room" => !self.seen.insert((dog, secs, reach.into_keys().collect())),
                "second" => !self.seen.insert((dog, secs, BTreeSet::new())),
                _ => false,
            }
    }

    fn has_twin(&self, dog: Pos, to: Pos, tried: &[Pos]) -> bool {
        let (rows, cols) = (self.grid.rows() - 1, self.grid.cols() - 1);
        let flips: [Flip<'_>; 4] = [
            &|it| Pos::new(rows - it.row(), it.col()),
            &|it| Pos::new(it.row(), cols - it.col()),
            &|it| Pos::new(it.col(), it.row()),
            &|it| Pos::new(cols - it.col(), rows - it.row()),
        ];
        flips[..if rows == cols { 4 } else { 2 }].iter().any(|flip| {
            [dog, self.goal].map(flip) == [dog, self.goal]
                && BTreeSet::from_iter(self.free.iter().map(|&it| flip(it))) == self.free
                && tried.contains(&flip(to))
        })
    }

    fn tempter(&mut self, dog: Pos, secs: u64, has_twin: bool) -> bool {
        self.nodes += 1;
        if dog == self.goal || secs == 0 {
            return dog == self.goal && secs == 0;
        }
        self.free.remove(&dog);
        let moves =
            if has_twin || self.is_cut(dog, secs) { Vec::new() } else { self.moves(dog, "lrud") };
        let works = moves.iter().enumerate().any(|(place, &to)| {
            let has_twin =
                self.settings["mirror"] == "true" && self.has_twin(dog, to, &moves[..place]);
            self.tempter(to, secs - 1, has_twin)
        });
        self.free.insert(dog);
        works
    }

    /// Returns true to end the whole search.
    fn rescue(&mut self, block: Pos, second: u32) -> bool {
        self.nodes += 1;
        let (deepens, bound) = (self.settings["strategy"] == "deepening", &self.settings["bound"]);
        let least = second + if bound == "estimate" { block.manhattan(self.goal) } else { 0 };
        if deepens && least > self.limit {
            self.was_limited = true;
            return false;
        } else if block == self.goal {
            self.best = Some(second.min(self.best.unwrap_or(second)));
            return deepens;
        } else if bound != "none" && self.best.is_some_and(|best| best <= least)
            || self.settings["memo"] == "soonest"
                && self.soonest.get(&block).is_some_and(|&it| it <= second)
        {
            return false;
        }
        self.soonest.insert(block, second);
        self.free.remove(&block);
        let cost = |grid: &Grid, to| if grid[to] == Block::Guard { 2 } else { 1 };
        let is_over = self
            .moves(block, "rdlu")
            .into_iter()
            .any(|to| self.rescue(to, second + cost(self.grid, to)));
        self.free.insert(block);
        is_over
    }
}
