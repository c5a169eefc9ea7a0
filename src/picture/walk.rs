//! A step of a walk: the walk itself, a rule's proof, and what the solver knows.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use super::plain::Plain;
use super::{Label, Legend, Role, Scene};
use crate::catalogue::{forms, say};
use crate::maze::{Block, Blocks, Distances, Grid, Pos, Problem, Puzzle};
use crate::run::timeline::WalkMoment;
use crate::run::{Hope, Overlay, ShownWalk};
use crate::search::{DfsEvent, DfsKind, Rule, Situation};

pub(crate) struct WalkScene<'a> {
    now: &'a WalkMoment,
    overlay: Option<Overlay>,
    /// This way to the goal is lost at this step. It is empty at any other.
    lost: &'a [Pos],
    /// The walk is shown as hopeless from this depth on.
    hopeless_since: Option<usize>,
    plain: Plain<'a>,
    /// These blocks do not look as they do in the plain maze.
    looks: FxHashMap<Pos, (Role, Label)>,
    links: FxHashMap<[Pos; 2], Role>,
    outside: Option<(Pos, Role)>,
}

impl<'a> WalkScene<'a> {
    /// Paints from the bottom up: the proof, what has risen, the walks and the dog.
    pub(crate) fn new(step: &ShownWalk<'a>, overlay: Option<Overlay>) -> Self {
        let now = step.now;
        let plain = Plain { problem: now.puzzle.problem(), grid: now.puzzle.grid() };
        let lost = step.lost_walk().map_or(&[][..], |route| &route.0);
        let hopeless_since = match (overlay, step.hope) {
            (Some(Overlay::Hopeless), Some(&Hope::Gone(since))) => since,
            _ => None,
        };
        let (looks, links, outside) = Default::default();
        let mut scene = Self { now, overlay, lost, hopeless_since, plain, looks, links, outside };
        if let Some(Overlay::Proof(rule)) = overlay {
            now.with_situation(|now| scene.paint_proof(rule, now));
        }
        let replay = step.method.replay();
        scene.paint_risen(replay.is_some());
        scene.paint_walk();
        scene.paint_lost_walk();
        scene.paint_dog();
        scene.paint_stumble(replay.is_some_and(|it| it.finding.step == Some(now.counters.steps)));
        scene
    }

    fn paint(&mut self, block: Pos, role: Role, label: Label) {
        self.looks.insert(block, (role, label));
    }

    /// Whether somebody's own program lets the block rise is not known.
    fn paint_risen(&mut self, is_replay: bool) {
        let Some(DfsEvent { kind: DfsKind::Back, block, .. }) = self.now.event else { return };
        if self.role(block) == Role::Floor {
            let caption = if is_replay { forms!("caption-left") } else { forms!("caption-risen") };
            self.paint(block, Role::Risen, Label::new("^", "^").caption(caption));
        }
    }

    fn paint_walk(&mut self) {
        for (depth, &[from, to]) in self.now.walk.array_windows().enumerate() {
            let (second, way) = (self.now.calls[depth].second, vec![arrow(from, to).into()]);
            let role = match self.hopeless_since {
                _ if depth + 1 < self.now.shared_with_best => Role::Route,
                Some(since) if depth >= since => Role::Hopeless,
                _ => Role::Sunk,
            };
            let label = match self.plain.grid[from] {
                _ if role == Role::Hopeless => {
                    Label::timed("?", second, "?").large(second.to_string(), "?").caption(way)
                }
                kind if depth == 0 => {
                    let root = format!("{}{second}", self.plain.letter(kind));
                    Label::timed("", second, &root).brief(root).caption(forms!("caption-start"))
                }
                Block::Guard => Label::timed("x", second, "x").caption(way),
                _ => Label::timed("", second, "").caption(way),
            };
            self.paint(from, role, label);
            self.links.entry(link_between(from, to)).or_insert(role);
        }
    }

    /// It goes on from a block of the present walk, or else from a start.
    fn paint_lost_walk(&mut self) {
        let fork = self.now.walk.iter().rposition(|block| Some(block) == self.lost.first());
        let mut second = fork.map_or(0, |depth| self.now.calls[depth].second);
        for &[from, block] in self.lost.array_windows().filter(|[from, to]| from != to) {
            let kind = self.plain.grid[block];
            second += kind.seconds();
            let (sign, caption) = match kind {
                Block::Goal | Block::Guard => (self.plain.letter(kind), self.plain.caption(kind)),
                _ => ("*", forms!("caption-lost")),
            };
            self.paint(block, Role::Route, Label::timed(sign, second, sign).caption(caption));
            self.links.entry(link_between(from, block)).or_insert(Role::Route);
        }
    }

    fn paint_dog(&mut self) {
        let (now, dog, second) = (self.now, self.now.dog(), self.now.second());
        let (kind, is_tempter) = (self.plain.grid[dog], now.maze().is_some());
        let judged = |sign, caption| Label::current(second, sign).brief(sign).caption(caption);
        let (role, label) = match now.kind() {
            // A program may return its answer, or keep it elsewhere, so only Tempter's end says NO.
            _ if now.has_given_up() && is_tempter && self.role(dog) == Role::Start => {
                (Role::DeadEnd, Label::symbol("S").brief("S-").caption(forms!("caption-no-way")))
            }
            _ if now.walk.is_empty() => return,
            Some(DfsKind::Found) => (Role::Current, judged("@*", forms!("caption-found"))),
            Some(DfsKind::Early) => (Role::DeadEnd, judged("@<", forms!("caption-early"))),
            Some(DfsKind::Late) => (Role::DeadEnd, judged("@>", forms!("caption-late"))),
            Some(DfsKind::Cut(_)) if !self.lost.is_empty() => {
                (Role::Cut, judged("!!", forms!("caption-wrong")))
            }
            Some(DfsKind::Cut(rule)) => (Role::Cut, judged("@!", cut_caption(rule))),
            _ if is_tempter && kind != Block::Goal => {
                (Role::Current, Label::current(second, "@").caption(forms!("caption-sinking")))
            }
            _ => (Role::Current, Label::current(second, "@").caption(self.plain.caption(kind))),
        };
        self.paint(dog, role, label);
    }

    /// Paints the block that a replay bounces off, or goes wrong on.
    fn paint_stumble(&mut self, is_wrong_step: bool) {
        let Some(event) = self.now.event else { return };
        let (role, label) = match event.kind {
            _ if is_wrong_step => {
                (Role::Cut, Label::new("!!", "!!").caption(forms!("caption-wrong-step")))
            }
            DfsKind::Bounce => {
                (Role::DeadEnd, Label::new("><", "><").caption(forms!("caption-bounce")))
            }
            _ => return,
        };
        match self.plain.grid.contains(event.block) {
            true => self.paint(event.block, role, label),
            false => self.outside = Some((event.block, role)),
        }
    }

    fn paint_proof(&mut self, rule: Rule, now: &Situation<'_>) {
        let (grid, start) =
            (self.plain.grid, self.now.walk.first().copied().unwrap_or(self.now.dog()));
        let standing = Grid::from_fn(grid.rows(), grid.cols(), |pos| {
            if now.standing.contains(pos) { Block::Floor } else { Block::Wall }
        });
        let routes = Distances::from(&standing, [now.door]);
        let room = now.room();
        let (even, odd) = (forms!("caption-even"), forms!("caption-odd"));
        for block in grid.positions().filter(|&block| now.standing.contains(block)) {
            let unlit = self.role(block);
            // The dog's next block has one second less.
            let moves_to_door = |moves: u32| {
                let role = if u64::from(moves) < now.secs { Role::Proof } else { unlit };
                (role, Label::new(format!("d{moves}"), "d"))
            };
            let (colour, letter, caption) = match block.is_dark() == start.is_dark() {
                true => (Role::Even, "e", &even),
                false => (Role::Odd, "o", &odd),
            };
            let (role, label) = match rule {
                Rule::Parity if block == now.door => {
                    let label = Label::symbol("D").brief(format!("D{letter}"));
                    (Role::Goal, label.caption(caption.clone()))
                }
                _ if block == now.door => continue,
                Rule::Parity => (colour, Label::symbol(letter).caption(caption.clone())),
                Rule::Distance => moves_to_door(block.manhattan(now.door)),
                Rule::Route => routes.to(block).map_or((unlit, Label::default()), moves_to_door),
                Rule::Room if !room.contains(block) => continue,
                Rule::Count | Rule::Room => (Role::Proof, Label::symbol("+")),
                Rule::Typed(_) => continue,
            };
            self.paint(block, role, label);
        }
    }
}

fn cut_caption(rule: Rule) -> Vec<String> {
    match rule {
        Rule::Parity => forms!("parity-caption"),
        Rule::Count => forms!("count-caption"),
        Rule::Distance => forms!("distance-caption"),
        Rule::Route => forms!("route-caption"),
        Rule::Room => forms!("room-caption"),
        Rule::Typed(slot) => forms!("typed-caption", key = slot.key()),
    }
}

/// A link is the same in both directions.
fn link_between(one: Pos, other: Pos) -> [Pos; 2] {
    [one.min(other), one.max(other)]
}

/// It points to where the walk goes next.
fn arrow(from: Pos, to: Pos) -> &'static str {
    match (to.row().cmp(&from.row()), to.col().cmp(&from.col())) {
        (Ordering::Less, _) => "^",
        (Ordering::Greater, _) => "v",
        (_, Ordering::Less) => "<",
        _ => ">",
    }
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
                self.plain.estimate(block, prison.angel)
            }
            (None, _) => self.plain.label(block),
        }
    }

    fn legend(&self) -> Vec<Legend> {
        let (dog, behind, last) = match self.problem() {
            Problem::Tempter => {
                (say!("legend-dog"), say!("legend-sunk"), (Role::Cut, "!", say!("label-cut")))
            }
            Problem::Rescue => {
                (say!("legend-call"), say!("legend-open-call"), self.plain.legend_of(Block::Guard))
            }
        };
        let behind = match self.now.shared_with_best {
            0 => (Role::Sunk, "2", behind),
            _ => (Role::Route, "2", say!("legend-route")),
        };
        let [goal, wall] = [Block::Goal, Block::Wall].map(|block| self.plain.legend_of(block));
        let mut legend = vec![(Role::Current, "@", dog), behind, last, goal, wall];
        if !self.lost.is_empty() {
            legend.insert(1, (Role::Route, "*", say!("legend-lost")));
        }
        legend.splice(..0, self.overlay_legend());
        legend
    }

    fn overlay_legend(&self) -> Vec<Legend> {
        match self.overlay {
            Some(Overlay::Hopeless) if self.hopeless_since.is_some() => {
                vec![(Role::Hopeless, "?", say!("legend-hopeless"))]
            }
            Some(Overlay::Estimates) => vec![(Role::Floor, "d", say!("legend-estimate"))],
            Some(Overlay::Proof(Rule::Parity)) => {
                vec![(Role::Even, "e", say!("legend-even")), (Role::Odd, "o", say!("legend-odd"))]
            }
            Some(Overlay::Proof(Rule::Count)) => vec![(Role::Proof, "+", say!("legend-standing"))],
            Some(Overlay::Proof(Rule::Distance | Rule::Route)) => {
                vec![(Role::Proof, "d", say!("legend-near"))]
            }
            Some(Overlay::Proof(Rule::Room)) => vec![(Role::Proof, "+", say!("legend-reachable"))],
            _ => Vec::new(),
        }
    }

    fn link(&self, from: Pos, to: Pos) -> Option<Role> {
        self.links.get(&link_between(from, to)).copied()
    }

    fn is_tiled(&self) -> bool {
        false
    }

    fn outside(&self) -> Option<(Pos, Role)> {
        self.outside
    }

    fn focus(&self) -> Option<Pos> {
        Some(self.now.dog())
    }

    fn highlights(&self) -> Box<dyn Iterator<Item = Pos> + '_> {
        Box::new(self.looks.iter().filter(|(_, look)| look.0 > Role::Wall).map(|(&block, _)| block))
    }
}
