//! The screen on which the learner does the search. It lies over the viewer or the browser.

use super::{App, Context};
use crate::catalogue::{Text, say};
use crate::course::{Answering, Deed};
use crate::files::Item;
use crate::maze::{Direction, Puzzle};
use crate::play::{Input, Practice, Stage, Topic};
use crate::tui::action::Action;
use crate::tui::keymap::Mode;

/// What the command line asks to play.
pub(crate) enum Game {
    Mazes(Vec<Puzzle>),
    Fresh(Topic),
}

pub(crate) struct Playing {
    pub practice: Practice,
    /// A lesson's stop has set it, with these words.
    pub stop: Option<(Item, usize, Text)>,
}

impl Playing {
    pub(super) fn modes(&self) -> Vec<Mode> {
        let own = match self.practice.stage() {
            Stage::Walking => Mode::Walking,
            Stage::GivingReason => Mode::GivingReason,
            Stage::Queueing => Mode::Queueing,
            Stage::Deciding => Mode::Deciding,
            Stage::Over { .. } => Mode::GameOver,
        };
        vec![own, Mode::Game]
    }

    fn is_over(&self) -> bool {
        matches!(self.practice.stage(), Stage::Over { .. })
    }
}

impl App {
    pub(super) fn start_game(&mut self, game: Game, context: &mut Context) {
        let practice = match game {
            Game::Mazes(mazes) => Practice::of(mazes, &mut context.worker),
            Game::Fresh(topic) => {
                Some(Practice::endless(topic, self.next_seed(), &mut context.worker))
            }
        };
        self.screen.playing = practice.map(|practice| Playing { practice, stop: None });
    }

    fn next_seed(&mut self) -> u64 {
        self.dice.below(1 << 30) as u64
    }

    /// A game is open for as long as a stop that is answered by playing puts its question.
    pub(super) fn settle_game(&mut self, context: &mut Context) {
        let wanted = self.screen.viewer().and_then(|viewer| {
            let (number, stop) = viewer.asking()?;
            let Answering::Playing(topic) = stop.answering else { return None };
            Some((
                (viewer.subject.item, number, stop.ask.clone()?),
                topic,
                viewer.runs().first().method.clone(),
            ))
        });
        let open = self.screen.playing.as_ref().and_then(|it| it.stop.as_ref());
        if open != wanted.as_ref().map(|it| &it.0) {
            self.screen.playing = wanted.map(|(stop, topic, own)| Playing {
                practice: Practice::in_lesson(&own, topic, self.next_seed(), &mut context.worker),
                stop: Some(stop),
            });
        }
        let Some(Playing { practice, stop }) = &mut self.screen.playing else { return };
        practice.settle(&mut context.worker);
        if let Some(&(item, number, _)) = stop.as_ref().filter(|_| practice.is_passed()) {
            self.note_deed(item, Deed::Passed(number));
        }
    }

    pub(super) fn act_on_game(&mut self, action: Action, context: &mut Context) {
        let Some(playing) = &mut self.screen.playing else { return };
        let (is_over, is_in_lesson) = (playing.is_over(), playing.stop.is_some());
        let input = match action {
            // A clicker does not stay for the rest of a lesson's mazes.
            Action::TurnPage(Direction::Down) if is_over && is_in_lesson => {
                return self.end_game(context);
            }
            Action::Confirm | Action::TurnPage(Direction::Down) if is_over => {
                if !playing.practice.go_on(&mut context.worker) {
                    self.end_game(context);
                }
                return;
            }
            Action::TurnPage(Direction::Up) if is_in_lesson => {
                return self.turn_page(false, context);
            }
            Action::Back if is_in_lesson => return self.leave_viewer(context),
            Action::Back => return self.screen.playing = None,
            Action::TurnPage(Direction::Down) => Input::GiveUp,
            Action::Confirm => Input::Enter,
            Action::Walk(way) => Input::Arrow(way),
            Action::Point(block) => Input::Click(block),
            Action::Answer(digit) => Input::Digit(digit),
            Action::Undo => Input::TakeBack,
            Action::Hint => Input::Hint,
            Action::Impossible => Input::Impossible,
            _ => return,
        };
        playing.practice.act(input);
    }

    fn end_game(&mut self, context: &mut Context) {
        match (self.screen.playing.take(), &mut self.screen.viewer) {
            (Some(Playing { stop: Some(_), .. }), Some(viewer)) => viewer.show_answer(false),
            (Some(Playing { practice, .. }), None) => {
                context.say(say!(
                    "play-score",
                    won = practice.won(),
                    mazes = practice.results.len() + 1
                ));
            }
            _ => {}
        }
    }
}
