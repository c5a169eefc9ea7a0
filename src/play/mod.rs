//! The learner does the search. Every move is judged by a rule's own test or by the exact solver.
//!
//! ```text
//! Input --> Practice --> a walk, a queue or a decision --> events --> Runs --> Board
//! ```

mod decision;
mod fresh;
mod hints;
mod queue;
mod search;
#[cfg(test)]
mod tests;
mod walk;

use std::collections::VecDeque;

pub(crate) use fresh::Topic;

use self::fresh::FreshMazes;
use self::queue::QueueGame;
use self::search::SearchGame;
use self::walk::WalkGame;
use crate::catalogue::say;
use crate::maze::{Direction, Pos, Puzzle};
use crate::picture::Scene;
use crate::run::{ShownRun, Worker};
use crate::search::{Method, Rules};
use crate::words::aside::Aside;
use crate::words::{Mood, Question};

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
    Deciding,
    Over { is_won: bool },
}

/// All that is drawn of a game.
pub(crate) struct Board<'a> {
    pub title: String,
    pub run: ShownRun<'a>,
    pub scene: Box<dyn Scene + 'a>,
    pub cursor: Option<Pos>,
    pub side: Side<'a>,
    pub remark: Remark,
    /// It stands in place of the remark, with the wrong choices that have been tried.
    pub question: Option<(Question, &'a [u8])>,
}

/// What stands beside the maze.
pub(crate) enum Side<'a> {
    ClockAndTree,
    /// Each reason has its digit.
    Reasons(Vec<(u8, String)>),
    /// The waiting blocks are in the order of the page, unless a hint shows the queue itself.
    Entry {
        waiting: Vec<Pos>,
        entry: String,
        shows_queue: bool,
    },
    /// The law says how the idea that is practised decides.
    Law {
        aside: Option<Aside<'a>>,
        law: String,
    },
    Earlier(Box<dyn Scene + 'a>),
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
    Search(Box<SearchGame>),
}

impl Game {
    fn new(puzzle: Puzzle, on_offer: Rules, worker: &mut Worker) -> Self {
        match puzzle {
            Puzzle::Tempter(maze) => Self::Walk(WalkGame::new(maze, on_offer, worker).into()),
            Puzzle::Rescue(_) => Self::Queue(QueueGame::new(&puzzle, worker).into()),
        }
    }

    fn fresh(mazes: &mut FreshMazes, level: usize, worker: &mut Worker) -> Self {
        match mazes.topic {
            Topic::Deciding(idea) => {
                let (maze, decision) = mazes.next_decision(idea, level);
                Self::Search(SearchGame::new(idea, &maze, decision, worker).into())
            }
            topic => Self::new(mazes.next(level), topic.rules_on_offer(), worker),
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
        let first = Self::starting(Game::new(mazes.next()?, Rules::ALL, worker));
        Some(Self { total, mazes: mazes.collect(), ..first })
    }

    pub(crate) fn endless(topic: Topic, seed: u64, worker: &mut Worker) -> Self {
        let mut fresh = FreshMazes::new(topic, seed);
        let first = Self::starting(Game::fresh(&mut fresh, 0, worker));
        Self { fresh: Some(fresh), ..first }
    }

    /// A lesson's own maze comes first, unless it may have nothing to decide. With a topic, a few fresh ones follow.
    pub(crate) fn in_lesson(
        own: &Method,
        topic: Option<Topic>,
        seed: u64,
        worker: &mut Worker,
    ) -> Self {
        let total = Some(if topic.is_some() { MAZES_IN_A_LESSON } else { 1 });
        if let Some(topic @ Topic::Deciding(_)) = topic {
            return Self { total, ..Self::endless(topic, seed, worker) };
        }
        // A lesson that uses no rule may come before any has been taught.
        let usual = if own.is_plain() { Topic::Walks } else { Topic::Cuts };
        let first = Game::new(own.puzzle(), topic.unwrap_or(usual).rules_on_offer(), worker);
        Self {
            total,
            fresh: topic.map(|topic| FreshMazes::new(topic, seed)),
            ..Self::starting(first)
        }
    }

    fn starting(game: Game) -> Self {
        let (mazes, fresh, total, results) = Default::default();
        Self { game, mazes, fresh, total, results, is_untouched: true }
    }

    pub(crate) fn stage(&self) -> Stage {
        match &self.game {
            Game::Walk(game) => game.stage(),
            Game::Queue(game) => game.stage(),
            Game::Search(game) => game.stage(),
        }
    }

    pub(crate) fn act(&mut self, input: Input) {
        self.is_untouched = false;
        match &mut self.game {
            Game::Walk(game) => game.act(input),
            Game::Queue(game) => game.act(input),
            Game::Search(game) => game.act(input),
        }
    }

    /// Goes on to the next maze. Returns false if there is none.
    pub(crate) fn go_on(&mut self, worker: &mut Worker) -> bool {
        if self.total == Some(self.results.len() + 1) {
            return false;
        }
        let level = self.won();
        let next = match (self.mazes.pop_front(), &mut self.fresh) {
            (Some(maze), _) => Game::new(maze, Rules::ALL, worker),
            (None, Some(fresh)) => Game::fresh(fresh, level, worker),
            (None, None) => return false,
        };
        self.results.push(self.stage() == Stage::Over { is_won: true });
        self.game = next;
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
            Game::Search(game) => game.settle(worker),
        }
    }

    pub(crate) fn board(&self) -> Board<'_> {
        match &self.game {
            Game::Walk(game) => game.board(),
            Game::Queue(game) => game.board(),
            Game::Search(game) => game.board(),
        }
    }
}
