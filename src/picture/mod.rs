//! The one painter: what is shown becomes a grid of cells, for the screen and for exports alike.

pub(crate) mod aside;
pub(crate) mod canvas;
pub(crate) mod code;
mod figure;
mod label;
mod look;
pub(crate) mod maze;
pub(crate) mod menu;
mod palette;
mod plain;
mod proof;
pub(crate) mod queue;
mod role;
mod strokes;
pub(crate) mod tree;
mod walk;
mod wave;

use figure::Figure;
use label::Label;
pub(crate) use look::Look;
pub(crate) use palette::{Ink, Theme, Tone, rgb};
pub(crate) use role::Role;

use crate::maze::{Grid, Pos, Problem, Route};
use crate::run::timeline::WalkMoment;
use crate::run::{Overlay, ShownRun};
use crate::search::Axis;

/// It is how a block changes while a step is under way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Movement {
    Sinks,
    Rises,
    /// Its colour falls on it from above.
    Falls,
    /// Its figure comes over from this block.
    ComesFrom(Pos),
}

pub(crate) trait Scene {
    fn problem(&self) -> Problem;

    fn grid(&self) -> &Grid;

    fn role(&self, block: Pos) -> Role;

    fn label(&self, block: Pos) -> Label;

    /// The role of the gap between two neighbours, if a walk or a route joins them.
    fn link(&self, _from: Pos, _to: Pos) -> Option<Role> {
        None
    }

    /// Blocks that can sink stand in water.
    fn has_water(&self) -> bool {
        self.problem() == Problem::Tempter
    }

    fn movement(&self, _block: Pos) -> Option<Movement> {
        None
    }

    /// A place beyond the edge that a traced program is on.
    fn outside(&self) -> Option<(Pos, Role)> {
        None
    }

    /// A mirror's axis, if one is shown and runs through the block.
    fn axis_through(&self, _block: Pos) -> Option<Axis> {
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

/// `start` is the moment at which the route begins.
pub(crate) fn of_route<'a>(start: &'a WalkMoment, route: &'a Route) -> Box<dyn Scene + 'a> {
    Box::new(walk::WalkScene::of_route(start, &route.0))
}

pub(crate) fn of_step<'a>(step: &ShownRun<'a>, overlay: Option<Overlay>) -> Box<dyn Scene + 'a> {
    match step {
        ShownRun::Walk(step) => Box::new(walk::WalkScene::new(step, overlay)),
        ShownRun::Wave(step) if step.is_counted() => Box::new(wave::WaveScene::new(*step, overlay)),
        ShownRun::Wave(step) => Box::new(of_maze(Problem::Rescue, &step.prison.grid)),
    }
}
