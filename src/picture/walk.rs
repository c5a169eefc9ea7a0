//! A step of a walk: the walk itself, a rule's proof, and what the solver knows.

use std::cmp::Ordering;

use super::plain::Plain;
use super::{Label, Legend, Role, Scene};
use crate::catalogue::{forms, say};
use crate::maze::{Block, Blocks, Distances, Grid, PerBlock, Pos, Problem};
use crate::search::{Cutter, Rule, Situation, WalkEvent, WalkKind};
use crate::teach::{Hope, Overlay, RevealedWalk};
use crate::timeline::WalkMoment;

pub(crate) struct Walk<'a> {
    now: &'a WalkMoment,
    proof: Option<Rule>,
    /// The way to the door that a wrong cut has lost. It is empty at any other step.
    lost: &'a [Pos],
    /// The second from which the walk is shown as hopeless.
    hopeless_since: Option<usize>,
    plain: Plain<'a>,
    looks: PerBlock<(Role, Label)>,
    outside: Option<(Pos, Role)>,
}

impl<'a> Walk<'a> {
    /// Paints from the bottom up: the maze, the proof, what has risen, the walks and the dog.
    pub(crate) fn new(step: &RevealedWalk<'a>, overlay: Option<Overlay>) -> Self {
        let now = step.now;
        let plain = Plain { problem: Problem::Tempter, grid: &now.maze.grid };
        let mut looks = PerBlock::new(plain.grid, (Role::Floor, Label::default()));
        for block in plain.grid.positions() {
            looks[block] = (plain.role(block), plain.label(block));
        }
        let proof = match overlay {
            Some(Overlay::Proof(rule)) => Some(rule),
            Some(Overlay::Hopeless | Overlay::Estimates) | None => None,
        };
        let lost = step.lost_walk().map_or(&[][..], |route| &route.0);
        let hopeless_since = match (overlay, step.findings.hope) {
            (Some(Overlay::Hopeless), Some(&Hope::Gone(since))) => since,
            _ => None,
        };
        let mut scene = Self { now, proof, lost, hopeless_since, plain, looks, outside: None };
        if let Some(rule) = proof {
            now.with_situation(|now| scene.paint_proof(rule, now));
        }
        scene.paint_risen(step.trace.is_some());
        scene.paint_walk();
        scene.paint_lost_walk();
        scene.paint_dog();
        scene.paint_trace(step);
        scene
    }

    fn paint_risen(&mut self, is_traced: bool) {
        let Some(WalkEvent { kind: WalkKind::Back, block, .. }) = self.now.event else { return };
        let (role, _) = self.looks[block];
        if role == Role::Floor {
            let caption = if is_traced { forms!("caption-left") } else { forms!("caption-risen") };
            self.looks[block] = (Role::Risen, Label::new("^", "^").caption(caption));
        }
    }

    /// The role of the walk's block of this second, once the dog has left it.
    fn behind(&self, second: usize) -> Role {
        match self.hopeless_since {
            _ if self.now.counters.found => Role::Route,
            Some(since) if second >= since => Role::Hopeless,
            _ => Role::Sunk,
        }
    }

    fn paint_walk(&mut self) {
        for (second, pair) in (0..).zip(self.now.walk.windows(2)) {
            let (role, way) = (self.behind(second as usize), arrow(pair[0], pair[1]).into());
            let label = match second {
                _ if role == Role::Hopeless => {
                    Label::timed("?", second, "?").large(second.to_string(), "?").caption(vec![way])
                }
                0 => Label::timed("", 0, "S0").brief("S0").caption(forms!("caption-start")),
                _ => Label::timed("", second, "").caption(vec![way]),
            };
            self.looks[pair[0]] = (role, label);
        }
    }

    fn paint_lost_walk(&mut self) {
        let dogs_second = self.now.walk.len().saturating_sub(1) as u32;
        for (second, &block) in (dogs_second..).zip(self.lost).skip(1) {
            let label = match block == self.now.maze.door {
                true => Label::timed("D", second, "D").caption(self.plain.caption(Block::Goal)),
                false => Label::timed("*", second, "*").caption(forms!("caption-lost")),
            };
            self.looks[block] = (Role::Route, label);
        }
    }

    fn paint_dog(&mut self) {
        let (now, dog) = (self.now, self.now.dog());
        let second = now.walk.len().saturating_sub(1) as u32;
        let judged = |sign, caption| Label::current(second, sign).brief(sign).caption(caption);
        self.looks[dog] = match now.kind() {
            None => return,
            Some(WalkKind::Back | WalkKind::Aside)
                if now.walk.is_empty() && !now.has_given_up() =>
            {
                return;
            }
            _ if now.has_given_up() && self.role(dog) != Role::Start => return,
            _ if now.has_given_up() => {
                (Role::DeadEnd, Label::symbol("S").brief("S-").caption(forms!("caption-no-way")))
            }
            Some(WalkKind::Found) => (Role::Current, judged("@*", forms!("caption-found"))),
            Some(WalkKind::Early) => (Role::DeadEnd, judged("@<", forms!("caption-early"))),
            Some(WalkKind::Late) => (Role::DeadEnd, judged("@>", forms!("caption-late"))),
            Some(WalkKind::Cut(_)) if !self.lost.is_empty() => {
                (Role::Cut, judged("!!", forms!("caption-wrong")))
            }
            Some(WalkKind::Cut(cutter)) => (Role::Cut, judged("@!", cut_caption(cutter))),
            Some(WalkKind::Enter | WalkKind::Back | WalkKind::Aside) if dog == now.maze.door => (
                Role::Current,
                Label::current(second, "@").caption(self.plain.caption(Block::Goal)),
            ),
            Some(WalkKind::Enter | WalkKind::Back | WalkKind::Aside) => {
                (Role::Current, Label::current(second, "@").caption(forms!("caption-sinking")))
            }
        };
    }

    /// The block that a traced program bounces off, or goes wrong on.
    fn paint_trace(&mut self, step: &RevealedWalk<'_>) {
        let Some((trace, event)) = step.trace.zip(self.now.event) else { return };
        let (role, label) = match event.kind {
            _ if trace.finding.step == Some(self.now.counters.steps) => {
                (Role::Cut, Label::new("!!", "!!").caption(forms!("caption-wrong-step")))
            }
            WalkKind::Aside => {
                (Role::DeadEnd, Label::new("><", "><").caption(forms!("caption-bounce")))
            }
            _ => return,
        };
        match self.plain.grid.contains(event.block) {
            true => self.looks[event.block] = (role, label),
            false => self.outside = Some((event.block, role)),
        }
    }

    fn paint_proof(&mut self, rule: Rule, now: &Situation<'_>) {
        let (grid, start) = (self.plain.grid, self.now.maze.start);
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
            self.looks[block] = match rule {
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
            };
        }
    }
}

fn cut_caption(cutter: Cutter) -> Vec<String> {
    match cutter {
        Cutter::Rule(Rule::Parity) => forms!("parity-caption"),
        Cutter::Rule(Rule::Count) => forms!("count-caption"),
        Cutter::Rule(Rule::Distance) => forms!("distance-caption"),
        Cutter::Rule(Rule::Route) => forms!("route-caption"),
        Cutter::Rule(Rule::Room) => forms!("room-caption"),
        Cutter::Typed(slot) => forms!("typed-caption", key = slot.key()),
    }
}

/// The number of the move that joins two blocks, if a walk has one.
fn joining_move(walk: &[Pos], from: Pos, to: Pos) -> Option<usize> {
    walk.windows(2).position(|pair| pair == [from, to] || pair == [to, from])
}

/// Where the walk goes next.
fn arrow(from: Pos, to: Pos) -> &'static str {
    match (to.row().cmp(&from.row()), to.col().cmp(&from.col())) {
        (Ordering::Less, _) => "^",
        (Ordering::Greater, _) => "v",
        (_, Ordering::Less) => "<",
        _ => ">",
    }
}

impl Scene for Walk<'_> {
    fn problem(&self) -> Problem {
        self.plain.problem
    }

    fn grid(&self) -> &Grid {
        self.plain.grid
    }

    fn role(&self, block: Pos) -> Role {
        self.looks[block].0
    }

    fn label(&self, block: Pos) -> Label {
        self.looks[block].1.clone()
    }

    fn legend(&self) -> Vec<Legend> {
        let behind = match self.now.counters.found {
            true => (Role::Route, "2", say!("legend-route")),
            false => (Role::Sunk, "2", say!("legend-sunk")),
        };
        let mut legend = vec![
            (Role::Current, "@", say!("legend-dog")),
            behind,
            (Role::Cut, "!", say!("label-cut")),
            self.plain.legend_of(Block::Goal),
            self.plain.legend_of(Block::Wall),
        ];
        if !self.lost.is_empty() {
            legend.insert(1, (Role::Route, "*", say!("legend-lost")));
        }
        legend.splice(..0, self.overlay_legend());
        legend
    }

    fn overlay_legend(&self) -> Vec<Legend> {
        match self.proof {
            None if self.hopeless_since.is_some() => {
                vec![(Role::Hopeless, "?", say!("legend-hopeless"))]
            }
            None => vec![],
            Some(Rule::Parity) => {
                vec![(Role::Even, "e", say!("legend-even")), (Role::Odd, "o", say!("legend-odd"))]
            }
            Some(Rule::Count) => vec![(Role::Proof, "+", say!("legend-standing"))],
            Some(Rule::Distance | Rule::Route) => vec![(Role::Proof, "d", say!("legend-near"))],
            Some(Rule::Room) => vec![(Role::Proof, "+", say!("legend-reachable"))],
        }
    }

    fn link(&self, from: Pos, to: Pos) -> Option<Role> {
        let walked = joining_move(&self.now.walk, from, to).map(|second| self.behind(second));
        walked.or(joining_move(self.lost, from, to).map(|_| Role::Route))
    }

    fn outside(&self) -> Option<(Pos, Role)> {
        self.outside
    }

    fn focus(&self) -> Option<Pos> {
        Some(self.now.dog())
    }

    fn highlights(&self) -> Box<dyn Iterator<Item = Pos> + '_> {
        Box::new(self.grid().positions().filter(|&block| self.role(block) > Role::Wall))
    }
}
