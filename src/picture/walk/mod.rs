//! A step of a walk: the walk itself, a rule's proof, and what the solver knows.

mod ideas;

use rustc_hash::FxHashMap;

use super::plain::Plain;
use super::proof::Proof;
use super::{Figure, Label, Movement, Role, Scene};
use crate::catalogue::say;
use crate::maze::{Block, BlockSet, Blocks, Grid, Pos, Problem, Puzzle};
use crate::run::timeline::WalkMoment;
use crate::run::{Hope, Overlay, ShownWalk};
use crate::search::{Axis, DfsEvent, DfsKind, Rule};

pub(crate) struct WalkScene<'a> {
    now: &'a WalkMoment,
    overlay: Option<Overlay>,
    /// This way to the goal is lost at this step, or else is the answer. Mostly it is empty.
    lost: &'a [Pos],
    plain: Plain<'a>,
    /// These blocks do not look as they do in the plain maze.
    looks: FxHashMap<Pos, (Role, Label)>,
    links: FxHashMap<[Pos; 2], Role>,
    outside: Option<(Pos, Role)>,
    axis: Option<Axis>,
}

impl<'a> WalkScene<'a> {
    fn bare(now: &'a WalkMoment, overlay: Option<Overlay>, lost: &'a [Pos]) -> Self {
        let plain = Plain { problem: now.puzzle.problem(), grid: now.puzzle.grid() };
        let (looks, links, outside, axis) = Default::default();
        Self { now, overlay, lost, plain, looks, links, outside, axis }
    }

    /// It shows the walk that a memo remembers, and in Tempter the blocks that it could still reach.
    pub(super) fn of_earlier(now: &'a WalkMoment) -> Self {
        let mut scene = Self::bare(now, None, &[]);
        scene.paint_walk(None);
        scene.paint_walker();
        now.with_situation(|now| scene.paint_room(now.room(), BlockSet::default()));
        scene
    }

    /// `start` is the moment before any step.
    pub(super) fn of_route(start: &'a WalkMoment, route: &'a [Pos]) -> Self {
        let mut scene = Self::bare(start, None, route);
        scene.paint_lost_walk("");
        scene
    }

    pub(crate) fn new(step: &ShownWalk<'a>, overlay: Option<Overlay>) -> Self {
        let now = step.now;
        // A search that has gone on after its finds ends on the best of them.
        let has_ended = now.is_last && now.walk.is_empty() && step.method.bounding().is_some();
        let best = now.best.as_ref().filter(|_| has_ended).map(|best| &best.walk);
        let won = step.method.replay().and_then(|it| it.won.as_ref());
        let best = best
            .or(won.filter(|it| it.0 == now.counters.steps && now.walk.is_empty()).map(|it| &it.1));
        let lost = step.lost_walk().or(best).map_or(&[][..], |route| &route.0);
        let hopeless_since = match (overlay, step.hope) {
            (Some(Overlay::Hopeless), Some(&Hope::Gone(since))) => since,
            _ => None,
        };
        let (mut scene, replay) = (Self::bare(now, overlay, lost), step.method.replay());
        scene.paint_tables(step);
        scene.paint_left_marked(replay.map_or(&[], |it| &it.finding.left_marked));
        scene.paint_risen(replay.is_some());
        scene.paint_walk(hopeless_since);
        scene.paint_lost_walk(if best.is_some() { "" } else { "*" });
        scene.paint_walker();
        scene.paint_stumble(replay.is_some_and(|it| it.finding.step == Some(now.counters.steps)));
        match proof_to_show(step, overlay).filter(|_| lost.is_empty()) {
            Some(Proof::Colours) => scene.paint_colours(),
            Some(Proof::Line(line)) => scene.paint_line(&line, now.puzzle.time()),
            Some(Proof::Room { blocks, dead_ends }) => scene.paint_room(blocks, *dead_ends),
            None => {}
        }
        scene.paint_ideas(step);
        scene
    }

    fn paint(&mut self, block: Pos, role: Role, label: Label) {
        self.looks.insert(block, (role, label));
    }

    fn link_up(&mut self, from: Pos, to: Pos, role: Role) {
        self.links.entry(link_between(from, to)).or_insert(role);
    }

    /// The label has whoever stays on the block once the walk has begun.
    fn label_of_resident(&self, block: Pos) -> Label {
        match self.now.walk.first() == Some(&block) {
            true => Label::default(),
            false => self.plain.label(block),
        }
    }

    fn paint_left_marked(&mut self, blocks: &[(u64, Pos)]) {
        let (grid, step) = (self.plain.grid, self.now.counters.steps);
        for &(_, block) in blocks.iter().filter(|&&(since, _)| since <= step) {
            if grid.contains(block) && grid[block] != Block::Start {
                let label = self.plain.label(block).saying(say!("caption-marked"), "~");
                self.paint(block, Role::Sunk, label);
            }
        }
    }

    /// Otherwise, whether somebody's own program lets the block rise is not known.
    fn paint_risen(&mut self, is_replay: bool) {
        let Some(DfsEvent { kind: DfsKind::Back, block, .. }) = self.now.event else { return };
        if self.role(block) == Role::Floor {
            let word = if is_replay { say!("caption-left") } else { say!("caption-risen") };
            self.paint(block, Role::Risen, Label::default().saying(word, "^"));
        }
    }

    fn paint_walk(&mut self, hopeless_since: Option<usize>) {
        for (depth, &[from, to]) in self.now.walk.array_windows().enumerate() {
            let (role, sign) = match hopeless_since {
                _ if self.now.has_improved() => (Role::SunkOnRoute, ""),
                Some(since) if depth >= since => (Role::Hopeless, "?"),
                _ => (Role::Sunk, ""),
            };
            let label = self.label_of_resident(from).at(self.now.calls[depth].second);
            self.paint(from, role, label.signed(sign));
            self.link_up(from, to, role);
        }
    }

    /// It goes on from a block of the present walk, or else from a start.
    fn paint_lost_walk(&mut self, sign: &'static str) {
        let fork = self.now.walk.iter().rposition(|block| Some(block) == self.lost.first());
        let mut second = fork.map_or(0, |depth| self.now.calls[depth].second);
        for &[from, block] in self.lost.array_windows().filter(|[from, to]| from != to) {
            second += self.plain.grid[block].seconds();
            let label = self.plain.label(block).at(second).signed(sign);
            match self.role(block).is_sunk() {
                true => self.paint(
                    block,
                    Role::SunkOnRoute,
                    Label { word: self.label(block).word, ..label },
                ),
                false => self.paint(block, Role::Route, label),
            }
            self.link_up(from, block, Role::Route);
        }
    }

    fn paint_walker(&mut self) {
        let (now, block) = (self.now, self.now.dog());
        let (role, word, sign) = match now.kind() {
            // A program may return its answer, or keep it elsewhere, so only Tempter's end says NO.
            _ if now.has_given_up() && now.maze().is_some() && self.role(block) == Role::Start => {
                let label = self.plain.label(block).saying(say!("caption-no-way"), "-");
                return self.paint(block, Role::Failed, label);
            }
            _ if now.walk.is_empty() => return,
            Some(DfsKind::Found) if !now.has_improved() => {
                (Role::Failed, say!("caption-late"), ">")
            }
            Some(DfsKind::Found) => (Role::Found, say!("caption-found"), "*"),
            Some(DfsKind::Early) => (Role::Failed, say!("caption-early"), "<"),
            Some(DfsKind::Late) => (Role::Failed, say!("caption-late"), ">"),
            Some(DfsKind::Cut(_)) => (Role::Cut, say!("caption-cut"), "!"),
            _ => (Role::Current, String::new(), ""),
        };
        // A program that searches from Angel has her walk.
        let root = now.walk.first().map(|&root| self.plain.grid[root]);
        let walker = root.filter(|&it| it == Block::Goal).unwrap_or(Block::Start);
        let figure = Figure::on(self.plain.problem, walker);
        let host = self.label_of_resident(block).figure.filter(|&it| Some(it) != figure);
        let tint = (self.plain.role(block) == Role::Goal).then_some(Role::Goal);
        let label = Label { figure, host, tint, ..Label::default() };
        self.paint(block, role, label.at(now.second()).saying(word, sign));
    }

    /// Paints the block that a replay bounces off, or goes wrong on.
    fn paint_stumble(&mut self, is_wrong_step: bool) {
        let Some(DfsEvent { kind, block, .. }) = self.now.event else { return };
        let (role, word, sign) = match kind {
            // It is right to be on the door on time. The fault is in what the program does next.
            DfsKind::Found => return,
            _ if is_wrong_step => (Role::Cut, say!("caption-wrong-step"), "!!"),
            DfsKind::Bounce => (Role::Failed, say!("caption-bounce"), "><"),
            _ => return,
        };
        match self.plain.grid.contains(block) {
            true => self.paint(block, role, self.label(block).saying(word, sign)),
            false => self.outside = Some((block, role)),
        }
    }

    /// Each block says at which seconds the dog can be on it.
    fn paint_colours(&mut self) {
        let (grid, start) = (self.plain.grid, *self.now.walk.first().unwrap_or(&self.now.dog()));
        for block in grid.positions().filter(|&block| grid.is_open(block)) {
            let (colour, word, sign) = match block.is_dark() == start.is_dark() {
                true => (Role::Even, say!("caption-even"), "e"),
                false => (Role::Odd, say!("caption-odd"), "o"),
            };
            let (role, label) = (self.role(block), self.label(block));
            let label = if label.second.is_none() { label.saying(word, sign) } else { label };
            match role {
                Role::Floor | Role::Risen => self.paint(block, colour, label),
                _ => self.paint(block, role, Label { tint: Some(colour), ..label }),
            }
        }
    }

    /// Each block of the line has the second at which the dog could be there at the soonest.
    fn paint_line(&mut self, line: &[Pos], last_second: Option<u64>) {
        for (second, &[from, block]) in (self.now.second() + 1..).zip(line.array_windows()) {
            self.link_up(from, block, Role::Proof);
            let is_in_time = last_second >= Some(second.into());
            match self.role(block) {
                Role::Floor | Role::Risen | Role::Noted | Role::Beyond if is_in_time => {
                    self.paint(block, Role::Proof, Label::default().at(second))
                }
                Role::Floor | Role::Risen | Role::Noted | Role::Beyond => {
                    let label = Label::default().at(second).saying(say!("caption-late"), "");
                    self.paint(block, Role::Useless, label)
                }
                // On Angel, a second would pass for that of a route that has reached her.
                Role::Goal if self.now.maze().is_some() => {
                    self.paint(block, Role::Goal, self.label(block).at(second))
                }
                _ => {}
            }
        }
    }

    fn paint_room(&mut self, room: impl Blocks, dead_ends: impl Blocks) {
        for block in self.plain.grid.positions().filter(|&block| room.contains(block)) {
            let label = self.plain.label(block);
            match self.role(block) {
                Role::Goal => {
                    let label = Label { tint: Some(Role::Proof), ..label.signed("+") };
                    self.paint(block, Role::Goal, label);
                }
                _ if dead_ends.contains(block) => {
                    self.paint(block, Role::Useless, label.saying(say!("caption-dead-end"), "-"));
                }
                _ => self.paint(block, Role::Proof, label.signed("+")),
            }
        }
    }
}

/// A cut brings its own proof, unless an overlay asks for another that it does not improve on.
fn proof_to_show(step: &ShownWalk<'_>, overlay: Option<Overlay>) -> Option<Proof> {
    let rule = match (overlay, step.now.cut()) {
        (None, cut) => cut?,
        (Some(Overlay::Proof(Rule::Room)), Some(typed @ Rule::Typed(_))) => typed,
        (Some(Overlay::Proof(rule)), _) => rule,
        _ => return None,
    };
    let formula = step.method.pruning().and_then(|pruning| pruning.formula(rule));
    step.now.with_situation(|now| Proof::of(rule, formula.map(|it| &**it), now))?
}

/// A link is the same in both directions.
fn link_between(one: Pos, other: Pos) -> [Pos; 2] {
    [one.min(other), one.max(other)]
}

impl Scene for WalkScene<'_> {
    fn problem(&self) -> Problem {
        self.plain.problem
    }

    fn grid(&self) -> &Grid {
        self.plain.grid
    }

    fn role(&self, block: Pos) -> Role {
        self.looks.get(&block).map_or_else(|| self.plain.role(block), |look| look.0)
    }

    fn label(&self, block: Pos) -> Label {
        match (self.looks.get(&block), &self.now.puzzle) {
            (Some((_, label)), _) => label.clone(),
            (None, Puzzle::Rescue(prison)) if self.overlay.is_some() => {
                self.plain.estimate(block, block.manhattan(prison.angel))
            }
            (None, _) => self.plain.label(block),
        }
    }

    fn link(&self, from: Pos, to: Pos) -> Option<Role> {
        self.links.get(&link_between(from, to)).copied()
    }

    fn has_water(&self) -> bool {
        true
    }

    fn movement(&self, block: Pos) -> Option<Movement> {
        let (event, walk) = (self.now.event?, &self.now.walk[..]);
        match (event.kind, walk) {
            (DfsKind::Enter, &[.., from, _]) if block == from => Some(Movement::Sinks),
            (DfsKind::Enter, &[.., from, to]) if block == to => Some(Movement::ComesFrom(from)),
            (DfsKind::Back, &[.., to]) if block == to => Some(Movement::ComesFrom(event.block)),
            (DfsKind::Back, _) if block == event.block => Some(Movement::Rises),
            (DfsKind::Cut(_), _) if block == event.block => Some(Movement::Falls),
            _ => None,
        }
    }

    fn outside(&self) -> Option<(Pos, Role)> {
        self.outside
    }

    fn axis_through(&self, block: Pos) -> Option<Axis> {
        self.axis.filter(|axis| self.now.maze().is_some_and(|maze| axis.flip(block, maze) == block))
    }

    fn focus(&self) -> Option<Pos> {
        Some(self.now.dog())
    }

    fn highlights(&self) -> Box<dyn Iterator<Item = Pos> + '_> {
        Box::new(self.looks.iter().filter(|(_, look)| look.0 > Role::Wall).map(|(&block, _)| block))
    }
}
