//! Being the queue. The learner names the block that leaves next and its second, and the wave follows.

use super::{Board, Input, Remark, Side, Stage, is_enough};
use crate::catalogue::say;
use crate::maze::{Direction, Pos, Puzzle};
use crate::picture;
use crate::run::timeline::{MAX_STEPS, Target, Timeline, WaveMoment};
use crate::run::{Hidden, Overrides, Runs, Worker};
use crate::search::{BfsKind, Entry};
use crate::text::joined;
use crate::words::{Mood, why_not_next};

const LAST_HINT: u8 = 3;

pub(super) struct QueueGame {
    runs: Runs,
    /// With none, the first waiting block on the page is chosen.
    chosen: Option<Pos>,
    second: Option<u32>,
    last: Said,
    hints: u8,
    /// The learner has named so many entries.
    named: usize,
}

/// What the learner has last done.
#[derive(Clone, Copy, PartialEq)]
enum Said {
    Nothing,
    Right,
    Wrong(Pos, u32),
    NotWaiting(Pos),
    Hint,
    GiveUp,
}

impl QueueGame {
    pub(super) fn new(prison: &Puzzle, worker: &mut Worker) -> Self {
        let runs = Runs::new(prison, vec![Overrides::default()], worker);
        Self { runs, chosen: None, second: None, last: Said::Nothing, hints: 0, named: 0 }
    }

    /// There is none while a large wave is being counted.
    fn now(&self) -> Option<&WaveMoment> {
        if let Timeline::Wave(wave) = &self.runs.first().timeline { wave.now() } else { None }
    }

    fn next(&self) -> Option<Entry> {
        if let Timeline::Wave(wave) = &self.runs.first().timeline { wave.upcoming() } else { None }
    }

    /// They are in the order of the page, which tells nothing of the queue's.
    fn waiting(&self) -> Vec<Pos> {
        let queue = self.now().into_iter().flat_map(WaveMoment::queue);
        let mut blocks = Vec::from_iter(queue.map(|waiting| waiting.entry.block));
        blocks.sort_by_key(|block| (block.row(), block.col()));
        blocks
    }

    fn cursor(&self) -> Option<Pos> {
        self.chosen.or_else(|| self.waiting().first().copied())
    }

    pub(super) fn stage(&self) -> Stage {
        match self.runs.have_ended() {
            true => Stage::Over { is_won: is_enough(self.named, self.runs.step() as usize) },
            false => Stage::Queueing,
        }
    }

    pub(super) fn act(&mut self, input: Input) {
        let (Some(next), Some(cursor)) = (self.next(), self.cursor()) else { return };
        match (input, self.second) {
            (Input::Arrow(way), _) => self.chosen = self.neighbour(cursor, way),
            (Input::Click(block), _) if self.waiting().contains(&block) => {
                self.chosen = Some(block)
            }
            (Input::Click(block), _) => self.last = Said::NotWaiting(block),
            (Input::Digit(digit), typed) => {
                self.second = typed
                    .unwrap_or(0)
                    .checked_mul(10)
                    .and_then(|it| it.checked_add(digit.into()))
                    .or(typed);
            }
            (Input::TakeBack, typed) => self.second = typed.map(|it| it / 10).filter(|&it| it > 0),
            (Input::Hint, _) => {
                (self.last, self.hints) = (Said::Hint, LAST_HINT.min(self.hints + 1))
            }
            (Input::Enter, Some(second)) if (cursor, second) != (next.block, next.second) => {
                (self.last, self.second) = (Said::Wrong(cursor, second), None);
            }
            (Input::Enter, typed) => {
                self.named += usize::from(typed.is_some());
                self.last = if typed.is_some() { Said::Right } else { Said::GiveUp };
                (self.chosen, self.second, self.hints) = (None, None, 0);
                self.runs.advance();
            }
            (Input::GiveUp, _) => {
                self.last = Said::GiveUp;
                self.runs.head_for(&Target::Step(MAX_STEPS));
            }
            (Input::Impossible, _) => {}
        }
    }

    /// Each arrow goes through all the waiting blocks, in its own direction.
    fn neighbour(&self, cursor: Pos, way: Direction) -> Option<Pos> {
        let mut blocks = self.waiting();
        if matches!(way, Direction::Left | Direction::Right) {
            blocks.sort_by_key(|block| block.col());
        }
        if matches!(way, Direction::Left | Direction::Up) {
            blocks.reverse();
        }
        let place = blocks.iter().position(|&block| block == cursor)?;
        Some(blocks[(place + 1) % blocks.len()])
    }

    pub(super) fn settle(&mut self, worker: &mut Worker) {
        self.runs.settle(worker);
    }

    pub(super) fn board(&self) -> Board<'_> {
        let is_over = self.runs.have_ended();
        let shows_queue = is_over || self.hints == LAST_HINT;
        let hidden = if shows_queue { Hidden::Outcome } else { Hidden::NextStep };
        let run = self.runs.shown(hidden, None).runs.swap_remove(0);
        let cursor = self.cursor().filter(|_| !is_over);
        let second = self.second.map(|it| it.to_string()).unwrap_or_default() + "_";
        let entry = cursor.map(|block| say!("play-entry", block, second)).unwrap_or_default();
        Board {
            title: say!("play-title-queue"),
            scene: picture::of_step(&run, None),
            run,
            cursor,
            side: Side::Entry { waiting: self.waiting(), entry, shows_queue },
            remark: self.remark(),
            question: None,
        }
    }

    fn remark(&self) -> Remark {
        let Some(now) = self.now() else { return Remark::your_move(say!("play-thinking")) };
        match (self.last, self.next()) {
            (Said::Wrong(block, second), Some(next)) => {
                Remark::not_so(why_not_next(now, next, block, second).unwrap_or_default())
            }
            (Said::NotWaiting(block), _) => Remark::not_so(say!("play-not-waiting", block)),
            (Said::Hint, Some(Entry { second, .. })) => Remark::hint(
                self.hints,
                match self.hints {
                    1 => say!("play-hint-oldest"),
                    2 => say!("play-hint-second", second),
                    _ => say!("play-hint-queue"),
                },
            ),
            (Said::Right, _) => Remark::right(self.what_happened(now)),
            (Said::GiveUp, _) => Remark::answer(self.what_happened(now)),
            (_, Some(_)) => Remark::your_move(say!("play-name-entry")),
            (_, None) => Remark::new(Mood::Failure, say!("lead-no-way"), say!("routes-no-friend")),
        }
    }

    fn what_happened(&self, now: &WaveMoment) -> String {
        let Some((kind, Entry { block, second, .. })) = now.event() else { return String::new() };
        let joined_now = Vec::from_iter(now.queued().map(|entry| entry.block.to_string()));
        let step = match kind {
            BfsKind::Found => return say!("play-found", second),
            BfsKind::Fight => say!("play-fight", block, second),
            _ if joined_now.is_empty() => say!("play-leaves-alone", block, second),
            _ => say!("play-leaves", block, second, blocks = joined_now.join(&say!("list-comma"))),
        };
        joined([
            step,
            if self.runs.have_ended() { say!("play-queue-empty") } else { say!("play-who-next") },
        ])
    }
}
