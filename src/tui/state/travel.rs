//! Moving the viewer through time: steps, jumps, play, a lesson's stops and the quiz's pauses.

use super::run::Arrival;
use super::{Context, Quiz, Run, Viewer};
use crate::library::Lesson;
use crate::maze::{Direction, Problem};
use crate::search::Strategy;
use crate::teach::first_difference;
use crate::text::{counted, grouped};
use crate::timeline::{MAX_STEPS, Target};
use crate::tui::action::Action;
use crate::tui::task::Task;

impl Viewer {
    /// The run that has got furthest. Beside a longer run, a finished one waits at its end.
    pub(crate) fn leader(&self) -> &Run {
        self.runs
            .iter()
            .max_by_key(|run| (run.timeline.step(), run.timeline.counted()))
            .unwrap_or(self.run())
    }

    pub(super) fn intended_step(&self) -> u64 {
        self.runs.iter().map(Run::intended_step).max().unwrap_or(0)
    }

    /// The lesson, if the run is the one that its stops were written for.
    pub(crate) fn lesson_as_written(&self) -> Option<&Lesson> {
        let setup = self.runs[0].setup;
        self.lesson().filter(|lesson| {
            let problem = self.puzzle.problem();
            lesson.setup.puzzle(&self.subject.case).as_ref() == Ok(&self.puzzle)
                && lesson.setup.method(problem) == setup.method(problem)
        })
    }

    pub(super) fn travel(&mut self, action: Action, context: &mut Context) {
        let step = self.intended_step();
        let target = match action {
            Action::Answer(digit) => return self.reveal(Some(digit)),
            Action::Forward | Action::Move(Direction::Down) if self.question().is_some() => {
                return self.reveal(None);
            }
            Action::Forward | Action::Move(Direction::Down) => Target::Step(step + 1),
            Action::Backward | Action::Move(_) => Target::Step(step.saturating_sub(1)),
            Action::First => Target::Step(0),
            Action::Last => Target::Step(MAX_STEPS),
            Action::Over => Target::Over,
            Action::Out => Target::Out,
            Action::NextMark if self.hides_answer() => {
                return context.say("That would show what lies ahead. Press a to stop asking.");
            }
            Action::NextMark => Target::NextMark,
            Action::PreviousMark => Target::PreviousMark,
            Action::Point(block) => Target::NextOn(block),
            Action::Scrub(share) => {
                Target::Step((share * self.leader().timeline.counted() as f64).round() as u64)
            }
            Action::NextStop => return self.next_stop(context),
            Action::Difference => return self.find_difference(context),
            Action::Play => return self.play_or_pause(),
            Action::Tick => return self.play_on(),
            Action::Faster => return self.playback.shift(1),
            Action::Slower => return self.playback.shift(-1),
            _ => return,
        };
        self.jump(target, context);
    }

    pub(super) fn jump(&mut self, target: Target, context: &mut Context) {
        if let (&Target::Step(step), Some(total)) = (&target, self.leader().timeline.total())
            && (total + 2..MAX_STEPS).contains(&step)
            && !self.is_comparing()
        {
            context.say(format!("The run has only {}.", counted(total, "step")));
        }
        self.playback.playing = false;
        self.camera.centre = None;
        self.head_for(target);
    }

    /// A step number suits every run. Any other target is the active run's, and the rest follow it.
    fn head_for(&mut self, target: Target) {
        (self.switched, self.difference) = (None, None);
        self.quiz.iter_mut().for_each(Quiz::move_on);
        for (index, run) in self.runs.iter_mut().enumerate() {
            if index == self.active || matches!(target, Target::Step(_)) {
                run.head_for(target.clone());
            }
        }
    }

    pub(super) fn cancel_jump(&mut self, context: &mut Context) {
        if let Some((setup, timeline)) = self.switched.take().map(|switch| switch.way_back) {
            self.runs[self.active] = Run::resume(setup, timeline, &mut context.effects);
            self.savings = None;
        }
        let step = self
            .runs
            .iter()
            .filter(|run| !run.timeline.is_at_end())
            .map(|run| run.timeline.step())
            .min();
        self.head_for(Target::Step(step.unwrap_or(MAX_STEPS)));
        context.say("The jump is cancelled.");
    }

    fn has_ended(&self) -> bool {
        self.runs.iter().all(|run| run.timeline.is_at_end() || run.timeline.step() == MAX_STEPS)
    }

    fn play_or_pause(&mut self) {
        self.playback.playing = !self.playback.playing;
        if self.question().is_some() {
            self.reveal(None);
        } else if self.playback.playing && self.has_ended() {
            self.head_for(Target::Step(0));
        }
    }

    fn play_on(&mut self) {
        if self.playback.playing && !self.runs.iter().any(Run::is_moving) {
            // In ask mode no question may be skipped.
            let steps = if self.quiz.is_some() { 1 } else { self.playback.steps_a_tick() };
            self.head_for(Target::Step(self.intended_step() + steps));
        }
    }

    fn reveal(&mut self, prediction: Option<u8>) {
        let step = self.run().timeline.step();
        self.playback.playing = false;
        if self.quiz.as_mut().is_some_and(|quiz| quiz.reveal(prediction, step)) {
            self.runs.iter_mut().for_each(|run| run.head_for(Target::Step(step + 1)));
        }
    }

    /// If the rules or T have been changed, the lesson's own come back, and it goes on where it was.
    fn next_stop(&mut self, context: &mut Context) {
        let Some(lesson) = self.lesson().cloned() else { return };
        let as_written = self.lesson_as_written().is_some();
        let after = if as_written { Some(self.intended_step()) } else { self.last_stop };
        let next = lesson.stops.iter().find(|stop| Some(stop.step) > after);
        let Some(stop) = next.or(lesson.stops.last().filter(|_| !as_written)) else {
            return context.say("That was the last stop. Press > for the next lesson.");
        };
        if !as_written {
            self.restart(|_| lesson.setup, context);
        }
        self.last_stop = Some(stop.step);
        self.jump(Target::Step(stop.step), context);
    }

    fn find_difference(&mut self, context: &mut Context) {
        let [first, second] = &self.runs[..] else { return };
        let (puzzle, setups) = (self.puzzle.clone(), [first.setup, second.setup]);
        self.difference = Some(Task::start(&mut context.effects, move |budget, _| {
            first_difference(&puzzle, setups, budget)
        }));
    }

    /// What a long jump is doing, for the screen.
    pub(crate) fn jump_progress(&self) -> Option<String> {
        match self.runs.iter().find_map(Run::progress) {
            _ if self.playback.playing => None,
            Some(step) => Some(format!("Jumping: past step {}. Esc cancels.", grouped(step))),
            None => self
                .difference
                .as_ref()
                .map(|_| "Looking for the first difference. Esc cancels.".into()),
        }
    }

    pub(super) fn settle_travel(&mut self, context: &mut Context) {
        if let Some(found) = self.difference.as_mut().and_then(|task| task.poll().take()) {
            self.difference = None;
            match found {
                Some(step) => {
                    self.jump(Target::Step(step), context);
                    context.say(format!("The first difference is at step {step}."));
                }
                None => context.say("These two runs take the same steps."),
            }
        }
        match self.runs[self.active].settle(&mut context.effects) {
            Some(Arrival::Missed(target)) => context.say(self.why_missed(&target)),
            Some(Arrival::At(target))
                if self.is_comparing() && !matches!(target, Target::Step(_)) =>
            {
                self.head_for(Target::Step(self.run().timeline.step()));
            }
            _ => {}
        }
        self.runs.iter_mut().for_each(|run| drop(run.settle(&mut context.effects)));
        if self.runs.iter().any(Run::is_moving) {
            return;
        }
        if let Some(quiz) = &mut self.quiz {
            quiz.pose(&self.runs[self.active].timeline);
        }
        if self.has_ended() || self.question().is_some() {
            self.playback.playing = false;
        }
    }

    fn why_missed(&self, target: &Target) -> String {
        let mark = match (self.puzzle.problem(), self.run().setup.strategy()) {
            (Problem::Tempter, _) => "cut",
            (_, Strategy::Naive) => "moment with the queue out of order",
            _ => "fight",
        };
        let side =
            if self.is_comparing() { " on the marked side; Tab picks the other" } else { "" };
        match target {
            Target::NextOn(block) => format!("Nothing more happens on {block}{side}."),
            Target::PreviousMark => format!("There is no earlier {mark}{side}."),
            _ => format!("There is no later {mark}{side}."),
        }
    }
}
