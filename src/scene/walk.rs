//! A step of a walk: the walk itself, its cuts, and a rule's proof.

use std::cmp::Ordering;

use super::plain::Plain;
use super::{Label, Legend, Role, Scene};
use crate::catalogue::{forms, say};
use crate::maze::{Block, Distances, Grid, PerBlock, Pos, Problem};
use crate::search::{Rule, Situation, WalkKind};
use crate::teach::{Overlay, key_of};
use crate::timeline::WalkMoment;

pub(crate) struct Walk<'a> {
    now: &'a WalkMoment,
    proof: Option<Rule>,
    plain: Plain<'a>,
    looks: PerBlock<(Role, Label)>,
}

impl<'a> Walk<'a> {
    /// Paints from the bottom up: the maze, the proof, the cuts, the walk and the dog.
    pub(crate) fn new(now: &'a WalkMoment, overlay: Option<Overlay>) -> Self {
        let plain = Plain { problem: Problem::Tempter, grid: &now.maze.grid };
        let mut looks = PerBlock::new(plain.grid, (Role::Floor, Label::default()));
        for block in plain.grid.positions() {
            looks[block] = (plain.role(block), plain.label(block));
        }
        let proof = match overlay {
            Some(Overlay::Proof(rule)) => Some(rule),
            Some(Overlay::Estimates) | None => None,
        };
        let mut scene = Self { now, proof, plain, looks };
        if let Some(rule) = proof {
            now.with_situation(|now| scene.paint_proof(rule, now));
        }
        scene.paint_cuts();
        scene.paint_walk();
        scene.paint_dog();
        scene
    }

    fn paint_cuts(&mut self) {
        for branch in &self.now.branches {
            if let WalkKind::Cut(rule) = branch.ending {
                let (word, symbol) = (say!("label-cut"), format!("!{}", key_of(rule)));
                let label = Label::new(&word, &symbol).brief(symbol).large("x", word);
                self.looks[branch.block] = (Role::CutMark, label.caption(cut_caption(rule)));
            }
        }
    }

    fn behind(&self) -> Role {
        if self.now.counters.found { Role::Route } else { Role::Sunk }
    }

    fn paint_walk(&mut self) {
        for (second, pair) in (0..).zip(self.now.walk.windows(2)) {
            let label = match second {
                0 => Label::timed("", 0, "S0").brief("S0").caption(forms!("caption-start")),
                _ => Label::timed("", second, "~").caption(vec![arrow(pair[0], pair[1]).into()]),
            };
            self.looks[pair[0]] = (self.behind(), label);
        }
    }

    fn paint_dog(&mut self) {
        let (now, dog) = (self.now, self.now.dog());
        let second = now.walk.len().saturating_sub(1) as u32;
        let judged = |sign, caption| Label::current(second, sign).brief(sign).caption(caption);
        self.looks[dog] = match now.kind() {
            None => return,
            _ if now.has_given_up() && self.role(dog) != Role::Start => return,
            _ if now.has_given_up() => {
                (Role::DeadEnd, Label::symbol("S").brief("S-").caption(forms!("caption-no-way")))
            }
            Some(WalkKind::Found) => (Role::Current, judged("@*", forms!("caption-found"))),
            Some(WalkKind::Early) => (Role::DeadEnd, judged("@<", forms!("caption-early"))),
            Some(WalkKind::Late) => (Role::DeadEnd, judged("@>", forms!("caption-late"))),
            Some(WalkKind::Cut(rule)) => (Role::Cut, judged("@!", cut_caption(rule))),
            Some(WalkKind::Enter | WalkKind::Back) if dog == now.maze.door => (
                Role::Current,
                Label::current(second, "@").caption(self.plain.caption(Block::Goal)),
            ),
            Some(WalkKind::Enter | WalkKind::Back) => {
                (Role::Current, Label::current(second, "@").caption(forms!("caption-sinking")))
            }
        };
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

fn cut_caption(rule: Rule) -> Vec<String> {
    match rule {
        Rule::Parity => forms!("parity-caption"),
        Rule::Count => forms!("count-caption"),
        Rule::Distance => forms!("distance-caption"),
        Rule::Route => forms!("route-caption"),
        Rule::Room => forms!("room-caption"),
    }
}

/// Where the walk goes next, which is hard to see where blocks touch.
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
        let found = self.now.counters.found;
        let mut legend = vec![
            (Role::Current, "@", say!("legend-dog")),
            (self.behind(), "2", if found { say!("legend-route") } else { say!("legend-sunk") }),
            (Role::CutMark, "!", say!("label-cut")),
            self.plain.legend_of(Block::Goal),
            self.plain.legend_of(Block::Wall),
        ];
        legend.extend(match self.proof {
            None => vec![],
            Some(Rule::Parity) => {
                vec![(Role::Even, "e", say!("legend-even")), (Role::Odd, "o", say!("legend-odd"))]
            }
            Some(Rule::Count) => vec![(Role::Proof, "+", say!("legend-standing"))],
            Some(Rule::Distance | Rule::Route) => vec![(Role::Proof, "d", say!("legend-near"))],
            Some(Rule::Room) => vec![(Role::Proof, "+", say!("legend-reachable"))],
        });
        legend
    }

    fn link(&self, from: Pos, to: Pos) -> Option<Role> {
        let mut moves = self.now.walk.windows(2);
        moves.any(|pair| pair == [from, to] || pair == [to, from]).then(|| self.behind())
    }

    fn focus(&self) -> Option<Pos> {
        Some(self.now.dog())
    }

    fn highlights(&self) -> Box<dyn Iterator<Item = Pos> + '_> {
        Box::new(self.grid().positions().filter(|&block| self.role(block) > Role::Wall))
    }
}
