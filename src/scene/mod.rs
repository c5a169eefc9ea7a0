//! What a step looks like: each block's role and label. The screen and the exports both draw this.

mod miniature;
mod palette;
mod plain;
mod rescue;
mod role;
mod tempter;

pub(crate) use miniature::Miniature;
pub(crate) use palette::{Ink, Theme, Tone, rgb};
pub(crate) use role::{Label, Role};

use crate::maze::{Grid, Pos, Problem};
use crate::search::Rule;
use crate::timeline::Timeline;

/// What is drawn over a step, and what is kept back.
#[derive(Clone, Copy, Default)]
pub(crate) struct Options {
    /// The rule whose proof is drawn. For Rescue, any overlay shows the distances to Angel.
    pub overlay: Option<Rule>,
    /// Keep back the true times, which show where `naive` is wrong.
    pub hides_answer: bool,
    /// Keep back the queue's seconds, as the class is being asked about them.
    pub hides_queue: bool,
}

/// One entry of the legend: a sample of a block, and what it means.
pub(crate) type Legend = (Role, &'static str, &'static str);

pub(crate) trait Scene {
    fn grid(&self) -> &Grid;

    fn role(&self, block: Pos) -> Role;

    fn label(&self, block: Pos) -> Label;

    /// The most useful entries first.
    fn legend(&self) -> Vec<Legend>;

    /// The role of the gap between two neighbours, if a walk or a route joins them.
    fn link(&self, _from: Pos, _to: Pos) -> Option<Role> {
        None
    }

    /// Where the action is.
    fn focus(&self) -> Option<Pos> {
        None
    }

    /// The blocks, besides the start and the goal, that must show however small the picture is.
    fn highlights(&self) -> Box<dyn Iterator<Item = Pos> + '_> {
        Box::new(std::iter::empty())
    }
}

/// A maze with no search on it.
pub(crate) fn of_maze(problem: Problem, grid: &Grid) -> impl Scene {
    plain::Plain { problem, grid }
}

pub(crate) fn of_step(timeline: &Timeline, options: Options) -> Box<dyn Scene + '_> {
    match timeline {
        Timeline::Tempter(timeline) => {
            Box::new(tempter::Walk::new(timeline.now(), options.overlay))
        }
        Timeline::Rescue(timeline) => match timeline.recording() {
            Some(run) => Box::new(rescue::Wave::new(timeline, run, options)),
            None => Box::new(of_maze(Problem::Rescue, &timeline.puzzle().grid)),
        },
    }
}
