//! The learner does the search. Every move is judged by a rule's own test or by the exact solver.
//!
//! ```text
//! Input --> Practice --> a walk or a queue --> events --> Runs --> Board
//! ```

mod fresh;
mod hints;
mod queue;
#[cfg(test)]
mod tests;
mod walk;

use std::collections::VecDeque;

pub(crate) use fresh::Topic;

use self::fresh::FreshMazes;
use self::queue::QueueGame;
use self::walk::WalkGame;
use crate::catalogue::say;
use crate::maze::{Direction, Pos, Puzzle};
use crate::picture::Scene;
use crate::run::{ShownRun, Worker};
use crate::search::{Method, Rules};
use crate::words::Mood;

/// A lesson's practice has so many mazes, with its own.
const MAZES_IN_A_LESSON: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Arrow(Direction),
    Click(Pos),
    Digit(u8),
    TakeBack,
    Hint,
    /// It opens the list of reasons, or closes it.
    Impossible,
    /// It hands in what has been typed. With nothing typed, it asks for the answer.
    Enter,
    GiveUp,
}

/// What the learner is doing, which decides the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Walking,
    GivingReason,
    Queueing,
    Over { is_won: bool },
}

/// All that is drawn of a game.
pub(crate) struct Board<'a> {
    pub title: String,
    pub run: ShownRun<'a>,
    pub scene: Box<dyn Scene + 'a>,
    pub cursor: Option<Pos>,
    pub side: Side,
    pub remark: Remark,
}

/// What stands beside the maze.
pub(crate) enum Side {
    ClockAndTree,
    /// Each reason has its digit.
    Reasons(Vec<(u8, String)>),
    /// The waiting blocks are in the order of the page, unless a hint shows the queue itself.
    Entry {
        waiting: Vec<Pos>,
        entry: String,
        shows_queue: bool,
    },
}

pub(crate) struct Remark {
    pub mood: Mood,
    pub lead: String,
    pub text: String,
}

impl Remark {
    fn new(mood: Mood, lead: String, text: String) -> Self {
        Self { mood, lead, text }
    }

    fn your_move(text: String) -> Self {
        Self::new(Mood::Calm, say!("play-lead-move"), text)
    }

    fn right(text: String) -> Self {
        Self::new(Mood::Success, say!("play-lead-right"), text)
    }

    fn not_so(text: String) -> Self {
        Self::new(Mood::Failure, say!("lead-not-so"), text)
    }

    fn hint(stage: u8, text: String) -> Self {
        Self::new(Mood::Delay, say!("play-lead-hint", stage), text)
    }

    fn answer(text: String) -> Self {
        Self::new(Mood::Delay, say!("play-lead-answer"), text)
    }
}

enum Game {
    Walk(Box<WalkGame>),
    Queue(Box<QueueGame>),
}

impl Game {
    fn new(puzzle: Puzzle, on_offer: Rules, worker: &mut Worker) -> Self {
        match puzzle {
            Puzzle::Tempter(maze) => Self::Walk(WalkGame::new(maze, on_offer, worker).into()),
            Puzzle::Rescue(_) => Self::Queue(QueueGame::new(&puzzle, worker).into()),
        }
    }
}

/// One slip in four is forgiven.
fn is_enough(right: usize, all: usize) -> bool {
    4 * right >= 3 * all
}

/// One maze after another.
pub(crate) struct Practice {
    game: Game,
    /// These come before any fresh one.
    mazes: VecDeque<Puzzle>,
    fresh: Option<FreshMazes>,
    on_offer: Rules,
    /// There is none if it goes on without end.
    pub total: Option<usize>,
    /// It says whether each of the earlier mazes was won.
    pub results: Vec<bool>,
    pub is_untouched: bool,
}

impl Practice {
    /// Returns `None` if there are no mazes.
    pub(crate) fn of(mazes: Vec<Puzzle>, worker: &mut Worker) -> Option<Self> {
        let (total, mut mazes) = (Some(mazes.len()), mazes.into_iter());
        let first = Self::starting(mazes.next()?, Rules::ALL, worker);
        Some(Self { total, mazes: mazes.collect(), ..first })
    }

    pub(crate) fn endless(topic: Topic, seed: u64, worker: &mut Worker) -> Self {
        let mut fresh = FreshMazes::new(topic, seed);
        let first = Self::starting(fresh.next(0), topic.rules_on_offer(), worker);
        Self { fresh: Some(fresh), ..first }
    }

    /// A lesson's own maze comes first. With a topic, a few fresh ones follow.
    pub(crate) fn in_lesson(
        own: &Method,
        topic: Option<Topic>,
        seed: u64,
        worker: &mut Worker,
    ) -> Self {
        // A lesson that uses no rule may come before any has been taught.
        let usual = if own.is_plain_walk() { Topic::Walks } else { Topic::Cuts };
        let first = Self::starting(own.puzzle(), topic.unwrap_or(usual).rules_on_offer(), worker);
        let total = Some(if topic.is_some() { MAZES_IN_A_LESSON } else { 1 });
        Self { total, fresh: topic.map(|topic| FreshMazes::new(topic, seed)), ..first }
    }

    fn starting(first: Puzzle, on_offer: Rules, worker: &mut Worker) -> Self {
        let (game, (mazes, fresh, total, results)) =
            (Game::new(first, on_offer, worker), Default::default());
        Self { game, mazes, fresh, on_offer, total, results, is_untouched: true }
    }

    pub(crate) fn stage(&self) -> Stage {
        match &self.game {
            Game::Walk(game) => game.stage(),
            Game::Queue(game) => game.stage(),
        }
    }

    pub(crate) fn act(&mut self, input: Input) {
        self.is_untouched = false;
        match &mut self.game {
            Game::Walk(game) => game.act(input),
            Game::Queue(game) => game.act(input),
        }
    }

    /// Goes on to the next maze. Returns false if there is none.
    pub(crate) fn go_on(&mut self, worker: &mut Worker) -> bool {
        if self.total == Some(self.results.len() + 1) {
            return false;
        }
        let level = self.won();
        let fresh = || Some(self.fresh.as_mut()?.next(level));
        let Some(next) = self.mazes.pop_front().or_else(fresh) else { return false };
        self.results.push(self.stage() == Stage::Over { is_won: true });
        self.game = Game::new(next, self.on_offer, worker);
        true
    }

    /// It counts the present maze too.
    pub(crate) fn won(&self) -> usize {
        let is_won = self.stage() == Stage::Over { is_won: true };
        self.results.iter().filter(|&&it| it).count() + usize::from(is_won)
    }

    pub(crate) fn is_passed(&self) -> bool {
        self.total.is_some_and(|total| is_enough(self.won(), total))
    }

    /// Takes in what background work has found, and starts what the board still needs.
    pub(crate) fn settle(&mut self, worker: &mut Worker) {
        match &mut self.game {
            Game::Walk(game) => game.settle(worker),
            Game::Queue(game) => game.settle(worker),
        }
    }

    pub(crate) fn board(&self) -> Board<'_> {
        match &self.game {
            Game::Walk(game) => game.board(),
            Game::Queue(game) => game.board(),
        }
    }
}
