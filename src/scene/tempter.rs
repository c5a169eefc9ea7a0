//! A step of the depth-first search: the walk, its cuts, and a rule's proof.

use std::cmp::Ordering;

use super::plain::Plain;
use super::{Label, Legend, Role, Scene};
use crate::maze::{Block, Distances, Grid, Pos, Problem};
use crate::search::{DfsKind, Rule, Situation};
use crate::timeline::Moment;

pub(crate) struct Walk<'a> {
    moment: &'a Moment,
    overlay: Option<Rule>,
    grid: &'a Grid,
    /// Each block's look, in reading order.
    looks: Vec<(Role, Label)>,
    /// The second at which the dog entered each block of his walk.
    seconds: Vec<Option<usize>>,
}

impl<'a> Walk<'a> {
    /// Paints from the bottom up: the maze, the proof, the cuts, the walk and the dog.
    pub(crate) fn new(moment: &'a Moment, overlay: Option<Rule>) -> Self {
        let grid = &*moment.search.puzzle().grid;
        let plain = Plain { problem: Problem::Tempter, grid };
        let looks = grid.positions().map(|block| (plain.role(block), plain.label(block))).collect();
        let mut scene = Self { moment, overlay, grid, looks, seconds: vec![None; grid.area()] };
        if let Some(rule) = overlay {
            moment.search.with_situation(|now| scene.paint_proof(rule, now));
        }
        for branch in &moment.branches {
            if let DfsKind::Cut(rule) = branch.ending {
                let label = Label::new("cut", cut_symbol(rule)).brief(cut_symbol(rule));
                scene.paint(branch.block, Role::CutMark, label.caption(cut_caption(rule)));
            }
        }
        scene.paint_walk();
        scene
    }

    fn paint(&mut self, block: Pos, role: Role, label: Label) {
        self.looks[self.grid.index_of(block)] = (role, label);
    }

    fn paint_walk(&mut self) {
        let (walk, maze) = (self.moment.search.walk(), self.moment.search.puzzle());
        let behind = if self.moment.counters.found { Role::Route } else { Role::Sunk };
        for (second, visit) in walk.iter().enumerate() {
            self.seconds[self.grid.index_of(visit.block)] = Some(second);
            let label = match second {
                0 => Label::new("0", "S0").brief("S0").caption("start|S"),
                _ => Label::new(second.to_string(), "~").caption(
                    walk.get(second + 1).map_or("", |next| arrow(visit.block, next.block)),
                ),
            };
            self.paint(visit.block, behind, label);
        }
        let Some(visit) = walk.last() else {
            if self.moment.search.is_over()
                && self.looks[self.grid.index_of(maze.start)].0 == Role::Start
            {
                self.paint(
                    maze.start,
                    Role::DeadEnd,
                    Label::symbol("S").brief("S-").caption("no way|NO"),
                );
            }
            return;
        };
        let dog = |tiny| Label::new(format!("@{}", walk.len() - 1), tiny).brief(tiny);
        let (role, label) = match self.moment.kind() {
            Some(DfsKind::Found) => (Role::Current, dog("@*").caption("found|YES")),
            Some(DfsKind::Early) => (Role::DeadEnd, dog("@<").caption("early|soon")),
            Some(DfsKind::Late) => (Role::DeadEnd, dog("@>").caption("late")),
            Some(DfsKind::Cut(rule)) => (Role::Cut, dog("@!").caption(cut_caption(rule))),
            _ => {
                let caption = if visit.block == maze.door { "door" } else { "sinking" };
                (Role::Current, Label::new(format!("@{}", walk.len() - 1), "@").caption(caption))
            }
        };
        self.paint(visit.block, role, label);
    }

    fn paint_proof(&mut self, rule: Rule, now: &Situation<'_>) {
        let grid = self.grid;
        let start = self.moment.search.puzzle().start;
        let standing = Grid::from_fn(grid.rows(), grid.cols(), |pos| {
            if now.standing.contains(pos) { Block::Floor } else { Block::Wall }
        });
        let routes = Distances::from(&standing, [now.door]);
        let room = now.room();
        for block in grid.positions().filter(|&block| now.standing.contains(block)) {
            let unlit = self.role(block);
            // The dog's next block has one second less.
            let moves_to_door = |moves: u32| {
                let role = if u64::from(moves) < now.left { Role::Proof } else { unlit };
                (role, Label::new(format!("d{moves}"), "d"))
            };
            let (role, label) = match rule {
                Rule::Parity if block.is_dark() == start.is_dark() => {
                    (Role::Even, Label::symbol("e").caption("even"))
                }
                Rule::Parity => (Role::Odd, Label::symbol("o").caption("odd")),
                Rule::Distance => moves_to_door(block.manhattan(now.door)),
                Rule::Route => routes.to(block).map_or((unlit, Label::default()), moves_to_door),
                Rule::Room if !room.contains(block) => continue,
                Rule::Count | Rule::Room => (Role::Proof, Label::symbol("+")),
            };
            if block != now.door {
                self.paint(block, role, label);
            } else if rule == Rule::Parity {
                let (brief, caption) =
                    if role == Role::Even { ("De", "even") } else { ("Do", "odd") };
                self.paint(block, Role::Goal, Label::symbol("D").brief(brief).caption(caption));
            }
        }
    }
}

/// An exclamation mark and the rule's key.
fn cut_symbol(rule: Rule) -> &'static str {
    ["!1", "!2", "!3", "!4", "!5"][rule as usize]
}

fn cut_caption(rule: Rule) -> String {
    if rule == Rule::Parity { format!("{rule}|odd") } else { format!("{rule}|{rule:.4}") }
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
    fn grid(&self) -> &Grid {
        self.grid
    }

    fn role(&self, block: Pos) -> Role {
        self.looks[self.grid.index_of(block)].0
    }

    fn label(&self, block: Pos) -> Label {
        self.looks[self.grid.index_of(block)].1.clone()
    }

    fn legend(&self) -> Vec<Legend> {
        let mut legend = vec![
            (Role::Current, "@", "dog"),
            if self.moment.counters.found {
                (Role::Route, "2", "route")
            } else {
                (Role::Sunk, "2", "sunk")
            },
            (Role::CutMark, "!", "cut"),
            (Role::Goal, "D", "door"),
            (Role::Wall, "#", "wall"),
        ];
        legend.extend_from_slice(match self.overlay {
            None => &[],
            Some(Rule::Parity) => {
                &[(Role::Even, "e", "even seconds"), (Role::Odd, "o", "odd seconds")]
            }
            Some(Rule::Count) => &[(Role::Proof, "+", "standing")],
            Some(Rule::Distance | Rule::Route) => &[(Role::Proof, "d", "near enough")],
            Some(Rule::Room) => &[(Role::Proof, "+", "reachable")],
        });
        legend
    }

    fn link(&self, from: Pos, to: Pos) -> Option<Role> {
        let [from, to] = [from, to].map(|block| self.seconds[self.grid.index_of(block)]);
        (from?.abs_diff(to?) == 1).then_some(if self.moment.counters.found {
            Role::Route
        } else {
            Role::Sunk
        })
    }

    fn focus(&self) -> Option<Pos> {
        Some(
            self.moment
                .search
                .walk()
                .last()
                .map_or(self.moment.search.puzzle().start, |visit| visit.block),
        )
    }

    fn highlights(&self) -> Box<dyn Iterator<Item = Pos> + '_> {
        Box::new(self.grid.positions().filter(|&block| self.role(block) > Role::Wall))
    }
}
