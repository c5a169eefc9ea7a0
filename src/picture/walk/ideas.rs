//! What a bound, a memo, an order, a mirror and a limit each look like on the maze.

use super::WalkScene;
use crate::catalogue::say;
use crate::maze::{Block, Distances, Pos, Puzzle, Rescue};
use crate::picture::proof::straight_line;
use crate::picture::{Label, Role, Scene};
use crate::run::ShownWalk;
use crate::search::{Bound, Rule, Twin};

impl WalkScene<'_> {
    /// This lies under the walk, which is painted over it.
    pub(super) fn paint_tables(&mut self, step: &ShownWalk<'_>) {
        let (Some(settings), Puzzle::Rescue(prison)) = (step.method.bounding(), &step.now.puzzle)
        else {
            return;
        };
        // The horizon would answer a question about a cut.
        if let Some(round) = step.now.round().filter(|_| !step.hidden.is_question()) {
            self.paint_horizon(prison, settings.bound, round.limit);
        }
        for block in prison.grid.positions() {
            if let Some(second) = step.now.soonest(block) {
                let role = if prison.grid[block] == Block::Floor {
                    Role::Noted
                } else {
                    self.plain.role(block)
                };
                self.paint(block, role, self.plain.label(block).at(second));
            }
        }
    }

    /// No route of this round goes on from a block that is beyond the horizon.
    fn paint_horizon(&mut self, prison: &Rescue, bound: Bound, limit: u32) {
        let soonest = Distances::from(&prison.grid, prison.friends());
        for block in prison.grid.find(Block::Floor) {
            if soonest
                .to(block)
                .is_none_or(|second| bound.at_least(block, second, prison.angel) > limit)
            {
                self.paint(block, Role::Beyond, Label::default());
            }
        }
    }

    pub(super) fn paint_ideas(&mut self, step: &ShownWalk<'_>) {
        let now = step.now;
        for (place, block) in step.ranked_moves() {
            let role = if self.plain.label(block).figure.is_some() {
                self.plain.role(block)
            } else {
                Role::Frontier
            };
            // As an ordinal, the place cannot pass for a second.
            self.paint(
                block,
                role,
                self.plain.label(block).saying(say!("caption-rank", place), ""),
            );
        }
        let estimates = step.method.bounding().is_some_and(|it| it.bound == Bound::Estimate);
        match (now.cut(), &now.puzzle) {
            (Some(Rule::Mirror), _) => self.paint_twin(step.method.twin(&now.walk)),
            (Some(Rule::Bound), Puzzle::Rescue(prison)) if estimates => {
                self.paint_way_to(prison, now.counters.best.map(|best| best - 1));
            }
            (Some(Rule::Limit), Puzzle::Rescue(prison)) if estimates => {
                self.paint_way_to(prison, now.round().map(|round| round.limit));
            }
            _ => {}
        }
    }

    fn paint_way_to(&mut self, prison: &Rescue, last_second: Option<u32>) {
        let is_free = |block: Pos| prison.grid.is_open(block) && !self.now.walk.contains(&block);
        let line = straight_line(self.now.dog(), prison.angel, is_free);
        self.paint_line(&line, last_second.map(u64::from));
    }

    fn paint_twin(&mut self, twin: Option<Twin>) {
        let (Some(Twin { block, axis }), &[.., from, _]) = (twin, &self.now.walk[..]) else {
            return;
        };
        self.paint(block, Role::Noted, self.plain.label(block).saying(say!("caption-twin"), "="));
        self.link_up(from, block, Role::Proof);
        self.axis = Some(axis);
    }
}
