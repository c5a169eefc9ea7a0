//! The viewer: one maze, its settings, and one run or two. Moving in time is in `travel`.

use super::playback::Playback;
use super::{Bookmark, Context, Panel, Quiz, Run, Subject};
use crate::library::Lesson;
use crate::maze::{Pos, Problem, Puzzle};
use crate::scene;
use crate::search::{Rule, Rules, Strategy};
use crate::solve::Answer;
use crate::teach::{Count, Question, Savings, Setup, times_that_work};

use crate::timeline::{Target, Timeline};
use crate::tui::action::Action;
use crate::tui::task::Task;
use crate::tui::viewport::Camera;

/// Each row of the savings is counted this far. A longer run shows as "more than N".
const SAVINGS_STEPS: u64 = 100_000_000;

/// A rule that has just been switched.
pub(crate) struct Switch {
    pub rule: Rule,
    /// The blocks that the run entered before.
    pub entered_before: Count,
    /// What to return to, if finding the same walk takes too long and is cancelled.
    pub(super) way_back: (Setup, Timeline),
}

pub(crate) struct Viewer {
    pub subject: Subject,
    /// The case as it is being searched.
    pub puzzle: Puzzle,
    /// One run, or two when comparing. They share the problem and T.
    pub runs: Vec<Run>,
    /// The run that the digits change.
    pub active: usize,
    pub answer: Task<Answer>,
    /// Whether each T from 1 on works.
    pub times: Option<Task<Vec<Option<bool>>>>,
    pub savings: Option<Task<Vec<Savings>>>,
    pub(super) difference: Option<Task<Option<u64>>>,
    pub switched: Option<Switch>,
    pub overlay: Option<Rule>,
    pub panel: Panel,
    pub camera: Camera,
    pub playback: Playback,
    pub quiz: Option<Quiz>,
    /// The step of the last stop that was visited.
    pub(super) last_stop: Option<u64>,
}

impl Viewer {
    pub(crate) fn new(
        subject: Subject,
        bookmark: Bookmark,
        asking: bool,
        context: &mut Context,
    ) -> Self {
        let Bookmark { mut setups, step, overlay, panel, camera, playback, .. } = bookmark;
        let puzzle = setups[0].puzzle(&subject.case).unwrap_or_else(|why| {
            context.say(format!("Shown as {}: {why}.", subject.case.problem()));
            setups.iter_mut().for_each(|setup| setup.problem = None);
            subject.case.clone()
        });
        let mut runs: Vec<Run> =
            setups.iter().map(|&setup| Run::new(&puzzle, setup, &mut context.effects)).collect();
        runs.iter_mut().for_each(|run| run.head_for(Target::Step(step)));
        Self {
            subject,
            answer: context.solve(&puzzle),
            puzzle,
            active: runs.len() - 1,
            runs,
            times: None,
            savings: None,
            difference: None,
            switched: None,
            overlay,
            panel,
            camera,
            playback,
            quiz: asking.then(Quiz::default),
            last_stop: None,
        }
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        let mut playback = self.playback;
        playback.playing = false;
        Bookmark {
            case: Some(self.subject.case.clone()),
            setups: self.runs.iter().map(|run| run.setup).collect(),
            step: self.intended_step(),
            overlay: self.overlay,
            panel: self.panel,
            camera: self.camera,
            playback,
        }
    }

    pub(crate) fn run(&self) -> &Run {
        &self.runs[self.active]
    }

    pub(crate) fn is_comparing(&self) -> bool {
        self.runs.len() > 1
    }

    pub(crate) fn lesson(&self) -> Option<&Lesson> {
        self.subject.lesson.as_ref()
    }

    pub(crate) fn question(&self) -> Option<&Question> {
        self.quiz.as_ref()?.question.as_ref()
    }

    /// In ask mode, all that gives the answer away is hidden until the run has ended.
    pub(crate) fn hides_answer(&self) -> bool {
        self.quiz.is_some() && !self.runs.iter().all(|run| run.timeline.is_at_end())
    }

    pub(crate) fn focus(&self) -> Pos {
        scene::of_step(&self.runs[0].timeline, scene::Options::default())
            .focus()
            .unwrap_or_default()
    }

    pub(crate) fn set_asking(&mut self, asking: bool) {
        self.quiz = asking.then(Quiz::default);
        self.switched = None;
    }

    pub(crate) fn act(&mut self, action: Action, context: &mut Context) {
        let is_tempter = self.puzzle.problem() == Problem::Tempter;
        match action {
            // A second press of an answer must not change the run.
            Action::Switch(_) if self.quiz.as_ref().is_some_and(|quiz| quiz.verdict.is_some()) => {}
            Action::Switch(key) if is_tempter => {
                self.switch_rule(Rule::ALL[usize::from(key) - 1], context)
            }
            Action::Switch(key) => {
                let strategy = Strategy::ALL.get(usize::from(key) - 1).copied();
                if strategy != Some(self.run().setup.strategy()) {
                    self.set_method(
                        Setup { strategy, ..self.run().setup },
                        Target::Step(0),
                        context,
                    );
                }
            }
            Action::TimeDown | Action::TimeUp => {
                let by = if action == Action::TimeUp { 1 } else { -1 };
                let time = self.puzzle.time().map(|time| time.saturating_add_signed(by));
                self.restart(|setup| Setup { time, ..setup }, context);
            }
            Action::Overlay if is_tempter => {
                self.overlay =
                    Rule::ALL.get(self.overlay.map_or(0, |rule| rule as usize + 1)).copied();
            }
            Action::Overlay => self.overlay = self.overlay.xor(Some(Rule::Distance)),
            Action::Savings if self.hides_answer() && self.panel != Panel::Savings => {
                context.say("The savings would give the answer away. Press a to stop asking.");
            }
            Action::Savings => self.toggle(Panel::Savings),
            Action::Tree => self.toggle(Panel::Tree),
            Action::Compare => self.toggle_comparing(context),
            Action::OtherSide => {
                self.active = self.runs.len() - 1 - self.active;
                (self.savings, self.switched) = (None, None);
                self.quiz.iter_mut().for_each(Quiz::start_new_run);
            }
            _ => self.travel(action, context),
        }
    }

    fn toggle(&mut self, panel: Panel) {
        self.panel = if self.panel == panel { Panel::Code } else { panel };
    }

    /// Closes the innermost thing that is open. False if nothing is.
    pub(crate) fn close_something(&mut self, context: &mut Context) -> bool {
        let jumping = self.runs.iter().any(|run| run.is_moving()) && !self.playback.playing;
        if jumping || self.difference.is_some() {
            self.cancel_jump(context);
        } else if self.panel != Panel::Code {
            self.panel = Panel::Code;
        } else if self.is_comparing() {
            self.toggle_comparing(context);
        } else {
            return false;
        }
        true
    }

    fn toggle_comparing(&mut self, context: &mut Context) {
        let setup = self.runs[0].setup;
        if self.is_comparing() {
            self.runs.truncate(1);
        } else {
            let rules = if setup.rules() == Rules::NONE { Rules::default() } else { Rules::NONE };
            let strategy =
                if setup.strategy() == Strategy::Naive { Strategy::Delay } else { Strategy::Naive };
            let mut rival = Run::new(
                &self.puzzle,
                Setup { rules: Some(rules), strategy: Some(strategy), ..setup },
                &mut context.effects,
            );
            rival.head_for(Target::Step(self.intended_step()));
            self.runs.push(rival);
            self.panel = Panel::Code;
        }
        self.active = self.runs.len() - 1;
        self.forget_about_the_run();
    }

    fn switch_rule(&mut self, rule: Rule, context: &mut Context) {
        let run = self.run();
        let Timeline::Tempter(timeline) = &run.timeline else { return };
        let rules = run.setup.rules().toggled(rule);
        let switch = Switch {
            rule,
            entered_before: run.entered_in_all(),
            way_back: (run.setup, run.timeline.clone()),
        };
        let same_walk = Target::Walk(timeline.now().place_under(rules));
        self.set_method(Setup { rules: Some(rules), ..run.setup }, same_walk, context);
        self.switched = Some(switch);
    }

    /// Changes the active run's rules or strategy. Beside another run, it keeps in step instead.
    fn set_method(&mut self, setup: Setup, target: Target, context: &mut Context) {
        let target = if self.is_comparing() { Target::Step(self.intended_step()) } else { target };
        self.runs[self.active] = Run::new(&self.puzzle, setup, &mut context.effects);
        self.runs[self.active].head_for(target);
        self.forget_about_the_run();
    }

    /// False if the maze cannot be read under that problem's rules.
    pub(crate) fn pick_problem(&mut self, problem: Problem, context: &mut Context) -> bool {
        problem == self.puzzle.problem()
            || self.restart(|setup| Setup { problem: Some(problem), ..setup }, context)
    }

    /// Starts every run again with a changed setup, unless the maze cannot be read that way.
    pub(super) fn restart(
        &mut self,
        change: impl Fn(Setup) -> Setup,
        context: &mut Context,
    ) -> bool {
        let Ok(puzzle) = change(self.runs[0].setup).puzzle(&self.subject.case) else {
            return false;
        };
        if puzzle.problem() != self.puzzle.problem() {
            (self.times, self.overlay, self.panel) = (None, None, Panel::Code);
        }
        for run in &mut self.runs {
            *run = Run::new(&puzzle, change(run.setup), &mut context.effects);
        }
        self.answer = context.solve(&puzzle);
        self.puzzle = puzzle;
        self.forget_about_the_run();
        true
    }

    fn forget_about_the_run(&mut self) {
        (self.savings, self.difference, self.switched) = (None, None, None);
        self.playback.playing = false;
        self.quiz.iter_mut().for_each(Quiz::start_new_run);
    }

    /// Takes in what background work has found, and starts what the screen still needs.
    pub(crate) fn settle(&mut self, context: &mut Context) {
        self.settle_travel(context);
        self.answer.poll();
        if let Puzzle::Tempter(maze) = &self.puzzle {
            let maze = maze.clone();
            let count = || {
                Task::start(&mut context.effects, move |budget, report| {
                    times_that_work(&maze, budget, report)
                })
            };
            self.times.get_or_insert_with(count).poll();
        }
        if self.panel == Panel::Savings {
            let (puzzle, setup) = (self.puzzle.clone(), self.run().setup);
            let count = move |budget: &mut _, report: &mut dyn FnMut(_)| {
                Savings::count(&puzzle, &setup, SAVINGS_STEPS, budget, report)
            };
            self.savings
                .get_or_insert_with(|| Task::in_background(&mut context.effects, count))
                .poll();
        } else {
            self.savings.take_if(|task| task.is_running());
        }
    }
}
