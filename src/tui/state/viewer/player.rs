//! The runs on screen, and the keys that move them: steps, jumps, play and answers.

use std::time::Duration;

use super::playback::{Glide, Playback};
use super::quiz::{Move, Quiz};
use crate::catalogue::{Text, say};
use crate::maze::{Direction, Puzzle};
use crate::run::timeline::{MAX_STEPS, Target, Timeline};
use crate::run::{MethodChange, Needs, Overrides, Run, Runs, Task, Toggle, first_difference};
use crate::search::Method;
use crate::tui::action::Action;
use crate::tui::state::Context;
use crate::words;

pub(crate) struct Player {
    /// Only `change_runs` changes them, so nothing here outlives the run that it is about.
    runs: Runs,
    pub playback: Playback,
    pub quiz: Quiz,
    /// While this is set, a step skips all that is not on the walk that works.
    pub(super) follows_winning_walk: bool,
    glide: Glide,
    /// It lasts until the next move.
    pending: Option<Pending>,
    /// A move has been made and not yet noticed. It is true for a jump, and false for play.
    last_move: Option<bool>,
}

enum Pending {
    FindingDifference(Task<Option<u64>>),
    /// It has the run to return to, if finding the same place takes too long and is cancelled.
    Switched(Toggle, Box<(Overrides, Method, Timeline)>),
}

impl Player {
    pub(super) fn new(runs: Runs, playback: Playback, is_asking: bool) -> Self {
        Self {
            runs,
            playback,
            quiz: Quiz::new(is_asking),
            follows_winning_walk: false,
            glide: Glide::default(),
            pending: None,
            last_move: None,
        }
    }

    pub(super) fn runs(&self) -> &Runs {
        &self.runs
    }

    pub(crate) fn set_asking(&mut self, is_asking: bool) {
        (self.quiz, self.follows_winning_walk) = (Quiz::new(is_asking), false);
        self.forget_switch();
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        let step = self.runs.intended_step();
        let is_forward = matches!(action, Action::Forward | Action::Move(Direction::Down));
        let target = match action {
            Action::Answer(digit) => return self.reveal(Some(digit)),
            _ if is_forward && self.quiz.question.is_some() => return self.reveal(None),
            Action::Forward | Action::Backward | Action::Move(_) if self.follows_winning_walk => {
                self.playback.playing = false;
                return self.go_along_winning_walk(is_forward, context);
            }
            Action::WinningWalk => {
                self.playback.playing = false;
                self.follows_winning_walk &= self.runs.can_go_on();
                return self.go_along_winning_walk(true, context);
            }
            _ if is_forward => Target::Step(step + 1),
            Action::Backward | Action::Move(_) => Target::Step(step.saturating_sub(1)),
            Action::First => Target::Step(0),
            Action::Last => Target::Step(MAX_STEPS),
            Action::Over => Target::Over { at_most: MAX_STEPS },
            Action::Out => Target::Out,
            Action::NextMark => Target::NextMark,
            Action::PreviousMark => Target::PreviousMark,
            Action::Point(block) => Target::NextOn(block),
            Action::Scrub(share) => {
                Target::Step((share * self.runs.counted() as f64).round() as u64)
            }
            Action::Difference => return self.go(Move::ToDifference, context),
            Action::NextWrongCut => return self.jump(Move::ToWrongStep, context),
            Action::OtherSide => return self.change_runs(|runs, active| runs.len() - 1 - active),
            Action::Play => return self.play_or_pause(context),
            Action::Tick if let Some(step) = self.glide.next() => {
                return self.runs.head_for(&Target::Step(step));
            }
            Action::Tick => return self.play_on(context),
            Action::Faster => return self.playback.shift(1),
            Action::Slower => return self.playback.shift(-1),
            _ => return,
        };
        self.jump(Move::To(target), context);
    }

    pub(super) fn jump(&mut self, wanted: Move, context: &mut Context) {
        self.playback.playing = false;
        self.go(wanted, context);
        self.last_move = self.last_move.map(|_| true);
    }

    fn go(&mut self, wanted: Move, context: &mut Context) {
        let target = match self.quiz.admit(wanted, &self.runs) {
            Ok(Move::To(target)) => Ok(target),
            Ok(Move::ToStop(step)) => Ok(Target::Step(step)),
            Ok(Move::ToWrongStep) => self.next_wrong_step().map(Target::Step),
            Ok(Move::ToDifference) => return self.find_difference(context),
            Err(refusal) => Err(refusal),
        };
        match target {
            Ok(target) => {
                self.quiz.move_on();
                self.head_for(&target);
            }
            Err(why) => context.say(why),
        }
    }

    fn head_for(&mut self, target: &Target) {
        (self.pending, self.follows_winning_walk, self.last_move) = (None, false, Some(false));
        self.runs.head_for(target);
    }

    pub(crate) fn tick_interval(&self) -> Option<Duration> {
        self.glide.tick_interval().or(self.playback.tick_interval())
    }

    /// Ask mode would put a question at each step on the way, and an uncounted step may be far off.
    pub(super) fn glide_from(&mut self, step: u64) {
        let end = self.runs.intended_step();
        if !self.quiz.is_on() && end > step + 1 && end <= self.runs.counted() {
            self.glide = Glide::between(step, end);
            self.runs.head_for(&Target::Step(step));
        }
    }

    pub(super) fn is_gliding(&self) -> bool {
        self.glide.tick_interval().is_some()
    }

    /// Returns false if there was none.
    pub(super) fn end_glide(&mut self) -> bool {
        let end = std::mem::take(&mut self.glide).last();
        end.inspect(|&step| self.runs.head_for(&Target::Step(step))).is_some()
    }

    /// Returns whether the move since the last call was a jump, if there was one.
    pub(super) fn take_move(&mut self) -> Option<bool> {
        self.last_move.take()
    }

    fn play_or_pause(&mut self, context: &mut Context) {
        self.playback.playing = !self.playback.playing;
        if self.quiz.question.is_some() {
            self.reveal(None);
        } else if self.playback.playing && !self.runs.can_go_on() {
            self.go(Move::To(Target::Step(0)), context);
        }
    }

    fn play_on(&mut self, context: &mut Context) {
        let step = self.runs.intended_step() + self.playback.steps_a_tick();
        match self.follows_winning_walk {
            _ if !self.playback.playing || self.runs.is_moving() => {}
            true => self.go_along_winning_walk(true, context),
            false => self.go(Move::To(Target::Step(step)), context),
        }
    }

    fn reveal(&mut self, prediction: Option<u8>) {
        self.playback.playing = false;
        if let Some(step) = self.quiz.reveal(prediction, &self.runs) {
            self.head_for(&Target::Step(step));
        }
    }

    /// These steps enter the nodes of the walk that works, and the last finds the goal.
    pub(super) fn winning_steps(&self) -> Option<&[u64]> {
        Some(&self.runs.active().timeline.walk()?.end()?.best.as_ref()?.steps)
    }

    /// Starts at the beginning of that walk, and then goes on along it.
    fn go_along_winning_walk(&mut self, forward: bool, context: &mut Context) {
        let Some(steps) = self.winning_steps() else { return context.say(say!("no-winning-walk")) };
        let now = if self.follows_winning_walk { self.runs.intended_step() } else { 0 };
        let mut steps = steps.iter().copied();
        let next =
            if forward { steps.find(|&step| step > now) } else { steps.rfind(|&step| step < now) };
        self.playback.playing &= next.is_some();
        self.go(Move::To(Target::Step(next.unwrap_or(now))), context);
        self.follows_winning_walk = true;
    }

    /// Returns the step of the next wrong cut, or else of the first, or why there is none.
    fn next_wrong_step(&self) -> Result<u64, String> {
        if let Some(replay) = self.runs.first().method.replay() {
            return replay.finding.step.ok_or_else(|| say!("traced-no-wrong-step"));
        }
        let (cuts, now) = (self.runs.active().wrong_cuts(), self.runs.intended_step());
        let first = cuts.found.first().filter(|_| cuts.is_complete);
        match cuts.found.iter().find(|cut| cut.step > now).or(first) {
            Some(cut) => Ok(cut.step),
            None if cuts.is_complete => Err(say!("no-wrong-cut")),
            None => Err(say!("no-wrong-cut-yet")),
        }
    }

    fn find_difference(&mut self, context: &mut Context) {
        let [first, second] = self.runs.all() else { return };
        let methods = [first.method.clone(), second.method.clone()];
        let task =
            Task::start(&mut context.worker, move |budget, _| first_difference(&methods, budget));
        self.pending = Some(Pending::FindingDifference(task));
    }

    /// It says what a long jump is doing.
    pub(super) fn progress(&self) -> Option<String> {
        match (self.runs.all().iter().find_map(Run::progress), &self.pending) {
            _ if self.playback.playing => None,
            (Some(step), _) => Some(say!("jumping", step)),
            (None, Some(Pending::FindingDifference(_))) => Some(say!("finding-difference")),
            (None, _) => None,
        }
    }

    /// Gives up a long jump, or stops following the winning walk. Returns false if there is neither.
    pub(super) fn cancel(&mut self, context: &mut Context) -> bool {
        let is_finding = matches!(self.pending, Some(Pending::FindingDifference(_)));
        if !is_finding && (!self.runs.is_moving() || self.playback.playing) {
            return std::mem::take(&mut self.follows_winning_walk);
        }
        if let Some(Pending::Switched(_, way_back)) = self.pending.take() {
            let (overrides, method, timeline) = *way_back;
            self.replace_active(Run::resume(overrides, method, timeline, &mut context.worker));
        }
        let unfinished = self.runs.all().iter().filter(|run| !run.timeline.is_at_end());
        let step = unfinished.map(|run| run.timeline.step()).min();
        self.head_for(&Target::Step(step.unwrap_or(MAX_STEPS)));
        self.quiz.move_on();
        context.say(say!("jump-cancelled"));
        true
    }

    /// `change` is given the active run's index, and returns the new one.
    pub(super) fn change_runs(&mut self, change: impl FnOnce(&mut Vec<Run>, usize) -> usize) {
        self.runs.change(change);
        self.glide = Glide::default();
        (self.quiz, self.pending, self.follows_winning_walk) =
            (self.quiz.for_other_runs(), None, false);
    }

    /// Shows other events in place of the method's own.
    #[cfg(test)]
    pub(crate) fn play(&mut self, search: crate::search::Search) {
        let (old, worker) = (self.runs.active(), &mut crate::run::Worker::in_background(None));
        self.replace_active(Run::resume(
            old.overrides.clone(),
            old.method.clone(),
            Timeline::new(search),
            worker,
        ));
    }

    fn replace_active(&mut self, run: Run) {
        self.change_runs(|runs, active| {
            runs[active] = run;
            active
        });
    }

    /// Changes the active run's method. Beside another run, it keeps in step with that.
    pub(super) fn change_method(&mut self, change: MethodChange, context: &mut Context) {
        let (old, here) = (self.runs.active(), Target::Step(self.runs.intended_step()));
        let way_back = (old.overrides.clone(), old.method.clone(), old.timeline.clone());
        let run = Run::new(&self.runs.puzzle(), change.overrides, &mut context.worker);
        self.replace_active(run.heading_for(if self.runs.is_comparing() {
            here
        } else {
            change.target
        }));
        self.pending = change.toggle.map(|toggle| Pending::Switched(toggle, way_back.into()));
        self.playback.playing = false;
    }

    pub(super) fn last_switch(&self) -> Option<Toggle> {
        if let Pending::Switched(toggle, _) = self.pending.as_ref()? { Some(*toggle) } else { None }
    }

    pub(super) fn forget_switch(&mut self) {
        self.pending.take_if(|pending| matches!(pending, Pending::Switched(..)));
    }

    /// Starts every run again with changed overrides. Returns false if the case cannot be read that way.
    pub(super) fn restart(
        &mut self,
        case: &Puzzle,
        change: impl Fn(&Overrides) -> Overrides,
        context: &mut Context,
    ) -> bool {
        let Ok(puzzle) = change(&self.runs.first().overrides).puzzle(case) else { return false };
        self.change_runs(|runs, active| {
            runs.iter_mut().for_each(|run| {
                *run = Run::new(&puzzle, change(&run.overrides), &mut context.worker)
            });
            active
        });
        self.playback.playing = false;
        true
    }

    pub(super) fn toggle_comparing(&mut self, context: &mut Context) {
        let (puzzle, here) = (self.runs.puzzle(), Target::Step(self.runs.intended_step()));
        self.change_runs(|runs, _| {
            match runs.len() {
                1 => runs.push(
                    Run::new(&puzzle, runs[0].overrides.rival(&puzzle), &mut context.worker)
                        .heading_for(here),
                ),
                _ => runs.truncate(1),
            }
            runs.len() - 1
        });
        self.playback.playing = false;
    }

    /// Takes in what counting and seeking have found.
    pub(super) fn settle(&mut self, context: &mut Context) {
        if let Some(Pending::FindingDifference(task)) = &mut self.pending
            && let Some(difference) = task.poll().take()
        {
            self.pending = None;
            context.say(
                difference
                    .map_or_else(|| say!("no-difference"), |step| say!("first-difference", step)),
            );
            difference
                .into_iter()
                .for_each(|step| self.jump(Move::To(Target::Step(step)), context));
        }
        if let Some(missed) = self.runs.settle(&mut context.worker) {
            context.say(words::why_missed(
                &self.runs.active().method,
                &missed,
                self.runs.is_comparing(),
            ));
        }
    }

    /// Puts ask mode's question, unless a stop is asking its own. Play stops at either.
    pub(super) fn pose(&mut self, is_stop_asking: bool, held_back: Option<&Text>) {
        let is_at_rest = !self.runs.is_moving();
        if is_stop_asking {
            self.quiz.question = None;
        } else if is_at_rest {
            self.quiz.pose(&self.runs, held_back);
        }
        if is_stop_asking || is_at_rest && (!self.runs.can_go_on() || self.quiz.question.is_some())
        {
            self.playback.playing = false;
        }
    }

    pub(super) fn prepare(&mut self, needs: Needs, context: &mut Context) {
        self.runs.prepare(needs, &mut context.worker);
    }
}
