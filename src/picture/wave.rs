//! A step of a wave: the settled blocks, the frontier, and at the end the routes.

use super::plain::Plain;
use super::{Label, Movement, Role, Scene};
use crate::catalogue::say;
use crate::maze::{Block, Grid, PerBlock, Pos, Problem, Route};
use crate::run::{Overlay, ShownWave};
use crate::search::{BfsKind, Strategy, ToGo};

pub(crate) struct WaveScene<'a> {
    step: ShownWave<'a>,
    plain: Plain<'a>,
    /// It is there only if the estimates are to be shown.
    to_go: Option<ToGo>,
    /// The block that this step has settled.
    current: Option<Pos>,
    /// The blocks of this second are the brightest, and earlier ones fade.
    present_second: u32,
    /// At the last step: the right route, and the one that the search took if that is slower.
    route: Option<&'a Route>,
    wrong_route: Option<&'a Route>,
    /// Which of those two each block is on.
    on_route: Option<PerBlock<u8>>,
}

const RIGHT: u8 = 1;
const WRONG: u8 = 2;
const LONGEST_DRAWN_ROUTE: usize = 500;

impl<'a> WaveScene<'a> {
    pub(crate) fn new(step: ShownWave<'a>, overlay: Option<Overlay>) -> Self {
        let (grid, event) = (&*step.prison.grid, step.event());
        let second = event.map_or(0, |(_, taken)| taken.second);
        let (route, wrong_route) = match step.route() {
            Some(own) if step.is_found_late(second) => (step.best_route(), Some(own)),
            own if step.method.replay().is_some_and(|it| it.finding.is_route_wrong) => (None, own),
            own => (own, None),
        };
        let on_route = route.or(wrong_route).map(|_| {
            let mut flags = PerBlock::new(grid, 0);
            for (route, flag) in [(route, RIGHT), (wrong_route, WRONG)] {
                for &block in route.iter().flat_map(|route| &route.0) {
                    flags[block] |= flag;
                }
            }
            flags
        });
        Self {
            step,
            plain: Plain { problem: Problem::Rescue, grid },
            to_go: (overlay == Some(Overlay::Estimates))
                .then(|| ToGo::new(step.prison, step.method.origin())),
            current: event
                .filter(|&(kind, _)| kind != BfsKind::Fight)
                .map(|(_, taken)| taken.block),
            present_second: second,
            route,
            wrong_route,
            on_route,
        }
    }

    fn routes_through(&self, block: Pos) -> u8 {
        self.on_route.as_ref().map_or(0, |flags| flags[block])
    }

    fn has_fights(&self) -> bool {
        self.step.method.strategy() == Some(Strategy::Delay)
    }

    fn shade(&self, second: u32) -> Role {
        let (last, present) = (u64::from(Role::SHADES - 1), u64::from(self.present_second));
        let age = present.saturating_sub(second.into());
        Role::Settled((last - last * age / present.max(last)) as u8)
    }

    fn unreached_label(&self, block: Pos) -> Label {
        match &self.to_go {
            Some(to_go) => self.plain.estimate(block, to_go.from(block).into()),
            None => self.plain.label(block),
        }
    }
}

impl Scene for WaveScene<'_> {
    fn problem(&self) -> Problem {
        self.plain.problem
    }

    fn grid(&self) -> &Grid {
        self.plain.grid
    }

    fn role(&self, block: Pos) -> Role {
        let (kind, [_, goal]) = (self.grid()[block], self.step.method.origin().ends());
        let is_too_late = |second| self.step.sooner_than(block, second).is_some();
        if let Some(second) = self.step.settled(block) {
            return match (kind, self.routes_through(block)) {
                _ if kind == goal && self.current == Some(block) => {
                    if self.step.is_found_late(second) {
                        self.plain.role(block)
                    } else {
                        Role::Found
                    }
                }
                _ if self.current == Some(block) => Role::Current,
                (Block::Start | Block::Goal, _) => self.plain.role(block),
                (_, WRONG) => Role::WrongRoute,
                (_, RIGHT..) => Role::Route,
                _ if is_too_late(second) => Role::TooLate,
                (Block::Guard, _) => Role::BeatenGuard,
                _ => self.shade(second),
            };
        }
        match self.step.waiting_on(block) {
            _ if kind == Block::Goal => Role::Goal,
            _ if kind == Block::Start => Role::Start,
            _ if self.routes_through(block) == WRONG => Role::WrongRoute,
            _ if self.routes_through(block) != 0 => Role::Route,
            Some((Some(second), _)) if is_too_late(second) => Role::TooLate,
            Some((_, true)) => Role::Fighting,
            Some((_, false)) => Role::Frontier,
            None => self.plain.role(block),
        }
    }

    fn label(&self, block: Pos) -> Label {
        let (settled, waiting) = (self.step.settled(block), self.step.waiting_on(block));
        let second = settled.or(waiting.and_then(|(second, _)| second));
        let label = Label { second, ..self.plain.label(block) };
        let sooner = second.and_then(|second| self.step.sooner_than(block, second));
        match (self.role(block), sooner) {
            (Role::Route, _) => {
                let word =
                    if label.figure.is_none() { say!("caption-route") } else { String::new() };
                Label { second: self.step.true_second(block).or(second), ..label.saying(word, "*") }
            }
            (_, Some(_)) if label.figure.is_some() => label.signed("?"),
            (_, Some(best)) => label.saying(say!("caption-best", best), "?"),
            (Role::WrongRoute, _) => label.signed("?"),
            (Role::Fighting, _) if self.has_fights() => label.saying(say!("caption-fight"), "!"),
            (Role::Fighting, _) => label.signed("!"),
            (Role::BeatenGuard, _) => label.saying(say!("caption-beaten"), ""),
            _ if settled.is_none() && waiting.is_none() => self.unreached_label(block),
            _ if label.figure.is_some() => label,
            (Role::Frontier, _) if second.is_none() => label.saying(say!("caption-queued"), "+"),
            (Role::Frontier, _) => label.saying(say!("caption-queued"), ""),
            (Role::Current, _) => label.saying(say!("caption-taken"), ""),
            _ => label,
        }
    }

    fn link(&self, from: Pos, to: Pos) -> Option<Role> {
        let joins = |route: Option<&Route>| {
            // Only a route that can be seen whole is worth searching for each link.
            let blocks = route.map(|it| &it.0[..]).filter(|it| it.len() <= LONGEST_DRAWN_ROUTE);
            blocks.is_some_and(|it| {
                it.array_windows().any(|&it| it == [from, to] || it == [to, from])
            })
        };
        match self.routes_through(from) {
            0 => None,
            _ if joins(self.route) => Some(Role::Route),
            _ => joins(self.wrong_route).then_some(Role::WrongRoute),
        }
    }

    fn movement(&self, block: Pos) -> Option<Movement> {
        let ((kind, taken), now) = (self.step.event()?, self.step.moment()?);
        match kind {
            BfsKind::Fight => (block == taken.block).then_some(Movement::Falls),
            _ => now.queued().any(|entry| entry.block == block).then_some(Movement::Rises),
        }
    }

    fn focus(&self) -> Option<Pos> {
        let taken = self.step.event().map(|(_, taken)| taken.block);
        taken.or_else(|| self.grid().find(self.step.method.origin().ends()[0]).next())
    }

    fn highlights(&self) -> Box<dyn Iterator<Item = Pos> + '_> {
        let routes = [self.route, self.wrong_route].into_iter().flatten();
        let routes = routes.flat_map(|route| route.0.iter().copied());
        Box::new(self.step.waiting_blocks().chain(routes).chain(self.current))
    }
}
