//! A step of the breadth-first search: the settled blocks, the frontier, and at the end the routes.

use rustc_hash::FxHashMap;

use super::plain::Plain;
use super::{Label, Legend, Options, Role, Scene};
use crate::maze::{Block, Grid, Pos, Problem, Route};
use crate::search::{BfsEvent, BfsKind, Strategy};
use crate::timeline::{Recording, RescueTimeline, Waiting};

pub(crate) struct Wave<'a> {
    run: &'a Recording,
    plain: Plain<'a>,
    options: Options,
    step: u32,
    event: Option<BfsEvent>,
    queue: FxHashMap<Pos, Waiting>,
    /// At the last step: the right route, and the one that `naive` took if that is slower.
    route: Option<&'a Route>,
    wrong_route: Option<&'a Route>,
    /// Which of those two each block is on, in reading order. Empty before the last step.
    on_route: Vec<u8>,
}

const RIGHT: u8 = 1;
const WRONG: u8 = 2;

impl<'a> Wave<'a> {
    pub(crate) fn new(timeline: &'a RescueTimeline, run: &'a Recording, options: Options) -> Self {
        let grid = &*run.puzzle().grid;
        let (route, wrong_route) = match run.better_second(run.puzzle().angel) {
            _ if timeline.step() < run.total() => (None, None),
            Some(_) => (run.best_route.as_ref(), run.route.as_ref()),
            None => (run.route.as_ref(), None),
        };
        let mut on_route = vec![0; if route.is_some() { grid.area() } else { 0 }];
        for (route, flag) in [(route, RIGHT), (wrong_route, WRONG)] {
            for &block in route.iter().flat_map(|route| &route.0) {
                on_route[grid.index_of(block)] |= flag;
            }
        }
        Self {
            run,
            plain: Plain { problem: Problem::Rescue, grid },
            options,
            step: timeline.step(),
            event: timeline.event(),
            queue: timeline.queue().iter().map(|&waiting| (waiting.entry.block, waiting)).collect(),
            route,
            wrong_route,
            on_route,
        }
    }

    fn routes_through(&self, block: Pos) -> u8 {
        self.on_route.get(self.grid().index_of(block)).copied().unwrap_or(0)
    }

    fn better_second(&self, block: Pos) -> Option<u32> {
        self.run.better_second(block).filter(|_| !self.options.hides_answer)
    }

    /// The block's own letter, if it has one.
    fn letter(&self, block: Pos) -> &'static str {
        match self.grid()[block] {
            Block::Guard => "x",
            Block::Start => "r",
            Block::Goal => "a",
            Block::Floor | Block::Wall => "",
        }
    }

    fn waiting_label(&self, waiting: &Waiting) -> Label {
        let letter = self.letter(waiting.entry.block);
        let second =
            if self.options.hides_queue { String::new() } else { waiting.entry.second.to_string() };
        match (waiting.fighting, letter) {
            (true, _) => {
                Label::new(format!("x{second}"), "x!").brief(format!("x!{second}")).caption(
                    if self.run.strategy() == Strategy::Delay { "fight|!!" } else { "guard|!!" },
                )
            }
            (false, "") => Label::new(format!("+{second}"), "+").caption("queued"),
            (false, _) => {
                let tiny = ["x+", "r+", "a+"]
                    .into_iter()
                    .find(|tiny| tiny.starts_with(letter))
                    .unwrap_or("+");
                let caption = match letter {
                    "r" => "friend",
                    "a" => "Angel",
                    _ => "guard",
                };
                Label::new(format!("{letter}+{second}"), tiny).caption(caption)
            }
        }
    }
}

impl Scene for Wave<'_> {
    fn grid(&self) -> &Grid {
        self.plain.grid
    }

    fn role(&self, block: Pos) -> Role {
        let kind = self.grid()[block];
        if self.run.settled_by(block, self.step) {
            return match (kind, self.routes_through(block)) {
                (Block::Goal, _) => Role::Goal,
                _ if self.event.is_some_and(|event| event.block == block) => Role::Current,
                (Block::Start, _) => Role::Start,
                (_, WRONG) => Role::WrongRoute,
                (_, RIGHT..) => Role::Route,
                _ if self.better_second(block).is_some() => Role::TooLate,
                (Block::Guard, _) => Role::BeatenGuard,
                _ => {
                    let shades = u64::from(Role::SHADES) * u64::from(self.run.second(block));
                    Role::Settled((shades / (u64::from(self.run.latest_second) + 1)) as u8)
                }
            };
        }
        match self.queue.get(&block) {
            _ if kind == Block::Goal => Role::Goal,
            _ if self.routes_through(block) != 0 => Role::Route,
            Some(_) if kind == Block::Start => Role::Start,
            Some(_) if self.better_second(block).is_some() => Role::TooLate,
            Some(waiting) if waiting.fighting => Role::Fighting,
            Some(_) => Role::Frontier,
            None => self.plain.role(block),
        }
    }

    fn label(&self, block: Pos) -> Label {
        let (role, letter) = (self.role(block), self.letter(block));
        let or_tiny = |tiny| if letter.is_empty() { tiny } else { letter };
        let waiting = self.queue.get(&block);
        if waiting.is_none() && !self.run.settled_by(block, self.step) && role != Role::Route {
            return match self.options.overlay {
                Some(_) if self.grid()[block] == Block::Floor => {
                    Label::new(format!("d{}", block.manhattan(self.run.puzzle().angel)), "d")
                }
                _ => self.plain.label(block),
            };
        }
        let second = self.run.second(block);
        let number = format!("{letter}{second}");
        match (role, self.better_second(block), waiting) {
            (Role::Route, better, _) => {
                let second = better.unwrap_or(second);
                Label::new(format!("{letter}{second}"), or_tiny("*"))
                    .brief(format!("*{letter}{second}"))
                    .caption(match (letter, self.wrong_route) {
                        ("x", _) => "* guard|guard|*",
                        (_, Some(_)) => "* best|best|*",
                        _ => "* route|route|*",
                    })
            }
            (_, Some(best), _) => Label::new(&number, or_tiny("?"))
                .brief(format!("{number}?"))
                .caption(format!("best {best}|({best})")),
            (_, _, Some(waiting)) => self.waiting_label(waiting),
            (Role::WrongRoute, ..) => Label::new(&number, or_tiny("?"))
                .brief(format!("?{number}"))
                .caption("? naive|naive|?"),
            (Role::Current, ..) => Label::new(format!("@{second}"), "@"),
            (Role::Goal, ..) => Label::new(number, "a").caption("Angel"),
            (Role::Start, ..) => Label::new(number, "r").caption("friend"),
            (Role::BeatenGuard, ..) => Label::new(number, "x").caption("beaten"),
            _ => Label::new(number, ":"),
        }
    }

    fn legend(&self) -> Vec<Legend> {
        let mut legend = match (self.route, self.wrong_route) {
            (Some(_), Some(_)) => {
                vec![(Role::Route, "*", "best route"), (Role::WrongRoute, "?", "naive's")]
            }
            (Some(_), None) => vec![(Role::Route, "*", "route")],
            _ => vec![(Role::Current, "@", "now")],
        };
        legend.extend([
            (Role::Frontier, "+", "queued"),
            (
                Role::Fighting,
                "!",
                if self.run.strategy() == Strategy::Delay { "fight" } else { "delay" },
            ),
            (Role::Settled(3), "2", "done"),
        ]);
        if self.run.strategy() == Strategy::Naive && self.wrong_route.is_none() {
            legend.push((Role::TooLate, "?", "too late"));
        }
        legend.extend(self.plain.legend());
        legend.push((Role::BeatenGuard, "x", "beaten"));
        legend.extend(self.options.overlay.map(|_| (Role::Floor, "d", "moves to Angel")));
        legend
    }

    fn link(&self, from: Pos, to: Pos) -> Option<Role> {
        // A fastest route never passes next to itself, and nor does one that a plain queue found.
        match self.routes_through(from) & self.routes_through(to) {
            0 => None,
            WRONG => Some(Role::WrongRoute),
            _ => Some(Role::Route),
        }
    }

    fn focus(&self) -> Option<Pos> {
        self.event.map(|event| event.block).or_else(|| self.run.puzzle().friends().next())
    }

    fn highlights(&self) -> Box<dyn Iterator<Item = Pos> + '_> {
        let routes = [self.route, self.wrong_route]
            .into_iter()
            .flatten()
            .flat_map(|route| route.0.iter().copied());
        let current =
            self.event.filter(|event| event.kind != BfsKind::Fight).map(|event| event.block);
        Box::new(self.queue.keys().copied().chain(routes).chain(current))
    }
}
