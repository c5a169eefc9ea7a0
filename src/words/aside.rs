//! What stands beside the maze to show an idea: the earlier walk, the best so far, or the rounds.

use super::routes;
use crate::catalogue::{forms, say};
use crate::maze::Route;
use crate::run::timeline::WalkMoment;
use crate::run::{ShownRun, ShownWalk};
use crate::search::{Method, Rule};

pub(crate) struct Aside<'a> {
    pub title: String,
    /// They go from the longest form to the shortest.
    pub remarks: Vec<String>,
    pub body: Body<'a>,
}

pub(crate) enum Body<'a> {
    Earlier(&'a WalkMoment),
    Best {
        route: Option<&'a Route>,
        /// These are the times of the routes that have been the best, which end with its own.
        times: &'a [u32],
        is_new: bool,
        /// The cut that this step makes has this sum.
        cut: Option<String>,
    },
    /// It has the nodes of each round so far.
    Rounds(Vec<u64>),
}

impl<'a> Aside<'a> {
    pub(crate) fn can_come_up(method: &Method) -> bool {
        let has_memo =
            method.rules_in_force().iter().any(|it| matches!(it, Rule::Memo | Rule::LooseMemo));
        has_memo || method.bounding().is_some()
    }

    /// An earlier walk is there for one step only, so it would flicker during play.
    pub(crate) fn of(run: &ShownRun<'a>, is_at_rest: bool) -> Option<Self> {
        let step = run.walk()?;
        if let Some(earlier) = step.earlier.filter(|_| is_at_rest) {
            let title = say!("aside-earlier", step = earlier.counters.steps);
            return Some(Self { title, remarks: Vec::new(), body: Body::Earlier(earlier) });
        }
        Some(if step.method.bounding()?.deepens {
            Self::rounds(step.now)
        } else {
            Self::best(step)
        })
    }

    fn best(step: &ShownWalk<'a>) -> Self {
        let (now, best) = (step.now, step.now.best.as_deref());
        let cut = step
            .method
            .bounding()
            .zip(now.counters.best)
            .filter(|_| now.cut() == Some(Rule::Bound));
        let body = Body::Best {
            route: best.map(|best| &best.walk),
            times: best.map_or(&[], |best| &best.times),
            is_new: now.has_improved(),
            cut: cut.map(|(it, best)| format!("{} >= {best}", routes::sum(now, it.bound))),
        };
        Self { title: say!("aside-best"), remarks: Vec::new(), body }
    }

    fn rounds(now: &WalkMoment) -> Self {
        let ends =
            now.rounds.iter().skip(1).map(|it| it.entered_before).chain([now.counters.entered]);
        let nodes = now.rounds.iter().zip(ends).map(|(round, end)| end - round.entered_before);
        let percent = 100 * now.counters.repeated / now.counters.entered.max(1);
        let remarks = forms!("aside-repeated", percent);
        Self { title: say!("aside-rounds"), remarks, body: Body::Rounds(nodes.collect()) }
    }
}
