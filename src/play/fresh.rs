//! Fresh mazes to practise on. They are drawn until one has the wanted answer, for the reason that
//! is being practised.

use std::ops::RangeInclusive;

use super::decision::{Decision, Idea};
use crate::budget::Budget;
use crate::dice::Dice;
use crate::generate::{Recipe, Style};
use crate::maze::{Problem, Puzzle, Rescue, Tempter};
use crate::search::{Bfs, BfsKind, Dfs, DfsKind, Rule, Rules, Situation, Strategy};
use crate::solve::solve;

/// The rows and columns at each level. The last stays.
const SIZES: [(usize, usize); 10] =
    [(3, 3), (3, 3), (3, 4), (3, 4), (4, 4), (4, 4), (4, 5), (4, 5), (5, 5), (5, 6)];
/// A decision has to be made by eye, so its maze grows no further.
const LEVELS_OF_A_DECISION: RangeInclusive<usize> = 2..=6;
/// A decision is looked for from one of these steps on.
const FIRST_STEPS: usize = 40;
const MOST_DRAWS: usize = 20_000;
const DRAWS_OF_A_SIZE: usize = 2000;
/// A NO that no rule proves has to be searched by hand, so its tree is small.
const MOST_NODES_BY_HAND: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// It needs no rule that has to be taught.
    Walks,
    Cuts,
    Cut(Rule),
    Queue,
    Deciding(Idea),
}

pub(super) struct FreshMazes {
    pub topic: Topic,
    dice: Dice,
    /// The answers are dealt from a small pack, so that even a short practice has both.
    answers: Vec<bool>,
}

impl FreshMazes {
    pub(super) fn new(topic: Topic, seed: u64) -> Self {
        Self { topic, dice: Dice::new(seed), answers: Vec::new() }
    }

    fn deal(&mut self) -> bool {
        if self.answers.is_empty() {
            self.answers = vec![true, true, false, false];
        }
        self.answers.swap_remove(self.dice.below(self.answers.len()))
    }

    /// `level` is the number of mazes that have been won.
    pub(super) fn next(&mut self, level: usize) -> Puzzle {
        let has_route = self.deal();
        self.topic.maze(level, has_route, &mut self.dice)
    }

    pub(super) fn next_decision(&mut self, idea: Idea, level: usize) -> (Puzzle, Decision) {
        let (cuts, levels) = (self.deal(), LEVELS_OF_A_DECISION);
        loop {
            let maze = self.topic.draw((levels.start() + level).min(*levels.end()), &mut self.dice);
            if let Some(decision) = idea.decision(&maze, cuts, self.dice.below(FIRST_STEPS) as u64)
            {
                return (maze, decision);
            }
        }
    }
}

impl Topic {
    pub(crate) const ALL: [Self; 14] = [
        Self::Walks,
        Self::Cuts,
        Self::Cut(Rule::Parity),
        Self::Cut(Rule::Count),
        Self::Cut(Rule::Distance),
        Self::Cut(Rule::Route),
        Self::Cut(Rule::Room),
        Self::Queue,
        Self::Deciding(Idea::Bound),
        Self::Deciding(Idea::Limit),
        Self::Deciding(Idea::Soonest),
        Self::Deciding(Idea::State),
        Self::Deciding(Idea::Order),
        Self::Deciding(Idea::Mirror),
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Walks => "walks",
            Self::Cuts => "cuts",
            Self::Cut(rule) => rule.name(),
            Self::Queue => "queue",
            Self::Deciding(idea) => idea.into(),
        }
    }

    pub(crate) fn problem(self) -> Problem {
        match self {
            Self::Queue => Problem::Rescue,
            Self::Deciding(idea) => idea.problem(),
            _ => Problem::Tempter,
        }
    }

    /// A lesson on this problem may have it as its practice.
    pub(crate) fn may_follow(self, problem: Problem) -> bool {
        matches!(self, Self::Deciding(_)) || self.problem() == problem
    }

    pub(super) fn rules_on_offer(self) -> Rules {
        if self == Self::Walks {
            Rules::NONE.with(Rule::Count).with(Rule::Distance)
        } else {
            Rules::ALL
        }
    }

    fn maze(self, level: usize, has_route: bool, dice: &mut Dice) -> Puzzle {
        let proof = match self {
            Self::Cut(rule) => Some(rule),
            Self::Walks => dice.pick(&[Some(Rule::Count), Some(Rule::Distance), None]).flatten(),
            _ => dice.pick(&Rule::ALL),
        };
        let is_wanted = |puzzle: &Puzzle| {
            let fits = match puzzle {
                Puzzle::Tempter(maze) if has_route => self.needs_a_detour(maze, level),
                Puzzle::Tempter(maze) => is_proved_by(maze, proof),
                Puzzle::Rescue(prison) => has_a_fight(prison, level),
            };
            fits && solve(puzzle, &mut Budget::unlimited())
                .is_ok_and(|it| it.has_route() == has_route)
        };
        // Some reasons need a larger maze. Should none turn up, any maze is still judged rightly.
        let mut drawn = (0..MOST_DRAWS).map(|draw| self.draw(level + draw / DRAWS_OF_A_SIZE, dice));
        drawn.find(is_wanted).unwrap_or_else(|| self.draw(level, dice))
    }

    fn draw(self, level: usize, dice: &mut Dice) -> Puzzle {
        let ((rows, cols), problem) = (SIZES[level.min(SIZES.len() - 1)], self.problem());
        let (guards, starts) = match self {
            Self::Queue => (30, 1 + usize::from(level > 3)),
            _ => (if problem == Problem::Rescue { 25 } else { 0 }, 1),
        };
        let (walls, time) = (dice.between(10, 35), Some(dice.between(2, rows * cols) as u64));
        Recipe { problem, rows, cols, style: Style::Scatter, walls, guards, starts, time }
            .draw(dice)
    }

    /// A rule that may cut later than at the start does so here.
    fn needs_a_detour(self, maze: &Tempter, level: usize) -> bool {
        let spare = 2 * (1 + level as u64 / 3).min(4);
        let cuts = |rule| {
            let mut events = Dfs::with_pruning(maze, Rules::NONE.with(rule).into()).take(1000);
            events.any(|event| event.kind == DfsKind::Cut(rule))
        };
        Situation::after(maze, &[], |now| now.route())
            .is_some_and(|moves| moves + spare <= maze.time)
            && match self {
                Self::Cut(rule @ (Rule::Distance | Rule::Route | Rule::Room)) => cuts(rule),
                _ => true,
            }
    }
}

/// No cheaper rule would do. The door is in reach, as a sealed one is too easy to see.
fn is_proved_by(maze: &Tempter, proof: Option<Rule>) -> bool {
    let nodes =
        || Dfs::with_pruning(maze, Rules::NONE.into()).filter(|it| it.kind == DfsKind::Enter);
    Situation::after(maze, &[], |now| {
        let others = Rule::ALL.into_iter().filter(|&rule| Some(rule) != proof && rule.cuts(now));
        let is_alone = match proof {
            Some(Rule::Count) => others.eq([Rule::Room]),
            Some(Rule::Distance) => others.eq([Rule::Route]),
            Some(_) => others.count() == 0,
            None => others.count() == 0 && nodes().nth(MOST_NODES_BY_HAND).is_none(),
        };
        now.route().is_some() && proof.is_none_or(|rule| rule.cuts(now)) && is_alone
    })
}

fn has_a_fight(prison: &Rescue, level: usize) -> bool {
    let kinds = Vec::from_iter(Bfs::new(prison, Strategy::Delay).map(|event| event.kind));
    let least = 4 + level.min(SIZES.len()) / 2;
    kinds.contains(&BfsKind::Fight) && (least..=2 * least).contains(&kinds.len())
}
