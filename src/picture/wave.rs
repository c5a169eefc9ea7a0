//! A step of a wave: the settled blocks, the frontier, and at the end the routes.

use super::plain::Plain;
use super::{Label, Legend, Role, Scene};
use crate::catalogue::{forms, say};
use crate::maze::{Block, Grid, PerBlock, Pos, Problem, Route};
use crate::run::{Overlay, ShownWave};
use crate::search::{BfsKind, Strategy};

pub(crate) struct WaveScene<'a> {
    step: ShownWave<'a>,
    plain: Plain<'a>,
    shows_estimates: bool,
    /// The block that this step has settled.
    current: Option<Pos>,
    /// The second that gets the last shade.
    latest_second: u32,
    /// At the last step: the right route, and the one that the search took if that is slower.
    route: Option<&'a Route>,
    wrong_route: Option<&'a Route>,
    /// Which of those two each block is on.
    on_route: Option<PerBlock<u8>>,
}

const RIGHT: u8 = 1;
const WRONG: u8 = 2;

impl<'a> WaveScene<'a> {
    pub(crate) fn new(step: ShownWave<'a>, overlay: Option<Overlay>) -> Self {
        let (grid, event) = (&*step.prison.grid, step.event());
        let second = event.map_or(0, |(_, taken)| taken.second);
        let (route, wrong_route) = match step.route() {
            Some(own) if step.sooner_than(step.prison.angel, second).is_some() => {
                (step.best_route(), Some(own))
            }
            own => (own, None),
        };
        let on_route = route.map(|_| {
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
            shows_estimates: overlay == Some(Overlay::Estimates),
            current: event
                .filter(|&(kind, _)| kind != BfsKind::Fight)
                .map(|(_, taken)| taken.block),
            latest_second: step.latest_second().unwrap_or(second),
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
        let shades = u64::from(Role::SHADES) * u64::from(second.min(self.latest_second));
        Role::Settled((shades / (u64::from(self.latest_second) + 1)) as u8)
    }

    fn waiting_label(&self, kind: Block, second: Option<u32>, is_delayed: bool) -> Label {
        let label = Label::queued(self.plain.letter(kind), second);
        match kind {
            _ if is_delayed => {
                let caption = match self.has_fights() {
                    true => forms!("caption-fight"),
                    false => forms!("caption-delay"),
                };
                let second = second.map(|second| second.to_string()).unwrap_or_default();
                Label::new(format!("x{second}"), "x!")
                    .large(&second, "x")
                    .brief(format!("x!{second}"))
                    .caption(caption)
            }
            Block::Floor => label.caption(forms!("caption-queued")),
            _ => label.caption(self.plain.caption(kind)),
        }
    }

    fn unreached_label(&self, block: Pos) -> Label {
        match self.shows_estimates {
            true => self.plain.estimate(block, self.step.prison.angel),
            false => self.plain.label(block),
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
        let kind = self.grid()[block];
        let is_too_late = |second| self.step.sooner_than(block, second).is_some();
        if let Some(second) = self.step.settled(block) {
            return match (kind, self.routes_through(block)) {
                (Block::Goal, _) => Role::Goal,
                _ if self.current == Some(block) => Role::Current,
                (Block::Start, _) => Role::Start,
                (Block::Guard, RIGHT..) => Role::GuardOnRoute,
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
            _ if self.routes_through(block) != 0 && kind == Block::Guard => Role::GuardOnRoute,
            _ if self.routes_through(block) != 0 => Role::Route,
            Some((Some(second), _)) if is_too_late(second) => Role::TooLate,
            Some((_, true)) => Role::Fighting,
            Some((_, false)) => Role::Frontier,
            None => self.plain.role(block),
        }
    }

    fn label(&self, block: Pos) -> Label {
        let (role, kind) = (self.role(block), self.grid()[block]);
        let letter = self.plain.letter(kind);
        let or_tiny = |tiny| if letter.is_empty() { tiny } else { letter };
        let (settled, waiting) = (self.step.settled(block), self.step.waiting_on(block));
        let reached = settled.or(waiting.and_then(|(second, _)| second));
        if matches!(role, Role::Route | Role::GuardOnRoute)
            && self.routes_through(block) != WRONG
            && let Some(second) = self.step.true_second(block).or(reached)
        {
            let caption = match (kind, self.wrong_route) {
                (Block::Guard, _) => forms!("caption-route-guard"),
                (_, Some(_)) => forms!("caption-best-route"),
                _ => forms!("caption-route"),
            };
            let label = Label::timed(letter, second, or_tiny("*"));
            return label.brief(format!("*{letter}{second}")).caption(caption);
        }
        if let Some(second) = reached
            && let Some(best) = self.step.sooner_than(block, second)
        {
            let label = Label::timed(letter, second, or_tiny("?"));
            return label.brief(format!("{letter}{second}?")).caption(forms!("caption-best", best));
        }
        match (settled, waiting, role) {
            (None, None, _) => self.unreached_label(block),
            (None, Some((second, is_delayed)), _) => self.waiting_label(kind, second, is_delayed),
            (Some(second), _, Role::Current) => Label::current(second, "@"),
            (Some(second), _, Role::WrongRoute | Role::GuardOnRoute) => {
                Label::timed(letter, second, or_tiny("?"))
                    .brief(format!("?{letter}{second}"))
                    .caption(forms!("caption-wrong-route"))
            }
            (Some(second), _, Role::Goal | Role::Start) => {
                Label::timed(letter, second, letter).caption(self.plain.caption(kind))
            }
            (Some(second), _, Role::BeatenGuard) => {
                Label::timed(letter, second, letter).caption(forms!("caption-beaten"))
            }
            (Some(second), ..) => Label::timed(letter, second, ":"),
        }
    }

    fn legend(&self) -> Vec<Legend> {
        let mut legend = match (self.route, self.wrong_route) {
            (Some(_), Some(_)) => vec![
                (Role::Route, "*", say!("legend-best-route")),
                (Role::WrongRoute, "?", say!("legend-wrong-route")),
            ],
            (Some(_), None) => vec![(Role::Route, "*", say!("legend-route"))],
            _ => vec![(Role::Current, "@", say!("legend-now"))],
        };
        let delay = if self.has_fights() { say!("legend-fight") } else { say!("legend-delay") };
        legend.extend([
            (Role::Frontier, "[]", say!("caption-queued")),
            (Role::Fighting, "!", delay),
            (Role::Settled(3), "2", say!("legend-done")),
        ]);
        if self.step.method.is_wrong_on_purpose() && self.wrong_route.is_none() {
            legend.push((Role::TooLate, "?", say!("legend-too-late")));
        }
        legend.extend(self.plain.legend());
        legend.push((Role::BeatenGuard, "x", say!("caption-beaten")));
        legend.splice(..0, self.overlay_legend());
        legend
    }

    fn overlay_legend(&self) -> Vec<Legend> {
        Vec::from_iter(self.shows_estimates.then(|| (Role::Floor, "d", say!("legend-estimate"))))
    }

    fn focus(&self) -> Option<Pos> {
        let taken = self.step.event().map(|(_, taken)| taken.block);
        taken.or_else(|| self.step.prison.friends().next())
    }

    fn highlights(&self) -> Box<dyn Iterator<Item = Pos> + '_> {
        let routes = [self.route, self.wrong_route].into_iter().flatten();
        let routes = routes.flat_map(|route| route.0.iter().copied());
        Box::new(self.step.waiting_blocks().chain(routes).chain(self.current))
    }
}
