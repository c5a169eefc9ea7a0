//! The viewer: one maze, and one run on it or two.
//!
//! ```text
//! keys --travel--> Move --gate--> Stage --shown--> what the screen may draw
//! ```

mod authoring;
mod bookmark;
mod branches;
mod formulas;
mod gate;
mod playback;
mod quiz;
mod run;
mod scrutiny;
mod shown;
mod stage;
mod stops;
mod subject;
mod travel;

pub(super) use bookmark::Bookmark;
pub(crate) use bookmark::Outlook;
pub(crate) use formulas::Badge;
pub(crate) use shown::{LessonWords, Shown, Side};
pub(super) use subject::Subject;

use std::sync::Arc;

use self::branches::Branches;
use self::playback::Playback;
use self::quiz::{Quiz, Score};
use self::run::Run;
use self::stage::Stage;
use self::stops::Visit;
use super::derived::Derived;
use super::{Context, Judge};
use crate::catalogue::say;
use crate::course::Lesson;
use crate::maze::{Problem, Puzzle};
use crate::picture;
use crate::safety::Verdict;
use crate::search::{Formula, Kind, Method, PerSlot, Trace};
use crate::teach::method::{self, Change};
use crate::teach::{Overlay, Overrides, Panel, Part, Savings, times_that_work};
use crate::timeline::Target;
use crate::tui::action::Action;
use crate::tui::keymap::Mode;
use crate::tui::task::Task;
use crate::tui::zones::Zones;

/// Each row of the savings is counted this far. A longer run shows as "more than N".
const SAVINGS_STEPS: u64 = 100_000_000;

pub(crate) struct Viewer {
    pub(super) subject: Subject,
    stage: Stage,
    outlook: Outlook,
    pub(super) playback: Playback,
    /// `Some` in ask mode.
    score: Option<Score>,
    visit: Visit,
    branches: Branches,
    judge: Judge,
    times: Derived<Puzzle, Vec<Option<bool>>>,
    savings: Derived<Method, Vec<Savings>>,
    perfect: Derived<Puzzle, Option<u64>>,
    verdicts: PerSlot<Derived<Arc<Formula>, Verdict>>,
}

impl Viewer {
    pub(super) fn new(
        subject: Subject,
        bookmark: Bookmark,
        asking: bool,
        context: &mut Context,
    ) -> Self {
        let is_fresh = bookmark.case.is_none();
        let Bookmark { mut overrides, step, mut outlook, playback, visit, .. } = bookmark;
        let puzzle = overrides[0].puzzle(&subject.case).unwrap_or_else(|why| {
            context.say(say!("shown-as", problem = subject.case.problem(), why));
            overrides.iter_mut().for_each(|overrides| overrides.problem = None);
            subject.case.clone()
        });
        let run = |overrides| {
            Run::new(&puzzle, overrides, &mut context.effects).heading_for(Target::Step(step))
        };
        let runs: Vec<Run> = overrides.into_iter().map(run).collect();
        outlook.overlay = outlook.overlay.and_then(|overlay| overlay.on(runs[0].method.kind()));
        let active = runs.len() - 1;
        let mut viewer = Self {
            subject,
            outlook,
            playback,
            score: (asking && runs[0].method.trace().is_none()).then(Score::default),
            stage: Stage::new(runs, active),
            visit,
            branches: Branches::default(),
            judge: Judge::default(),
            times: Derived::default(),
            savings: Derived::default(),
            perfect: Derived::default(),
            verdicts: PerSlot::default(),
        };
        if viewer.trace().is_some_and(|trace| !trace.listing.is_empty())
            && viewer.lesson().is_none()
        {
            viewer.outlook.lead = Some(Panel::Code);
        }
        if is_fresh
            && viewer
                .lesson_as_written()
                .is_some_and(|it| it.opens_on_stop() && step == it.opening.step)
        {
            viewer.present(Some(0), true, context);
        }
        if viewer.lesson_as_written().is_none() {
            viewer.outlook.view.add(Part::Switches);
        }
        viewer
    }

    /// Shows other events in place of the method's own.
    #[cfg(test)]
    pub(crate) fn play(&mut self, search: crate::search::Search) {
        let (old, timeline) = (self.stage.run(), crate::timeline::Timeline::new(search));
        let effects = &mut Default::default();
        let run = Run::resume(old.overrides.clone(), old.method.clone(), timeline, effects);
        self.stage.replace(run, None);
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        let mut playback = self.playback;
        playback.playing = false;
        Bookmark {
            case: Some(self.subject.case.clone()),
            overrides: self.stage.overrides(),
            step: self.stage.intended_step(),
            outlook: self.outlook,
            playback,
            visit: self.visit,
        }
    }

    fn kind(&self) -> Kind {
        self.stage.run().method.kind()
    }

    /// The case as it is being searched.
    pub(super) fn puzzle(&self) -> Puzzle {
        self.stage.run().method.puzzle()
    }

    pub(super) fn overrides(&self) -> &Overrides {
        &self.stage.runs()[0].overrides
    }

    fn lesson(&self) -> Option<&Lesson> {
        self.subject.lesson.as_ref()
    }

    /// If the first run is of somebody's own program.
    fn trace(&self) -> Option<&Trace> {
        self.stage.runs()[0].method.trace()
    }

    fn has_question(&self) -> bool {
        self.stage.quiz.question.is_some()
    }

    pub(super) fn is_asking(&self) -> bool {
        self.score.is_some()
    }

    pub(super) fn set_asking(&mut self, asking: bool) {
        self.score = asking.then(Score::default);
        self.stage.quiz = Quiz::default();
        self.stage.follows_winning_walk = false;
        self.stage.forget_switch();
    }

    pub(super) fn forget_words(&mut self) {
        (self.savings, self.stage.quiz.verdict) = (Derived::default(), None);
    }

    /// The modes of the keymap that the viewer puts in force, the most special first.
    pub(super) fn modes(&self, is_presenting: bool) -> Vec<Mode> {
        let stop = self.lesson().map(|lesson| lesson.stop(self.visit.number));
        let modes = [
            (self.is_at_question_of_stop(), Mode::Holding),
            (self.has_question(), Mode::Question),
            (is_presenting, Mode::Presenting),
            // Where the lesson itself compares, Tab stays the lesson's.
            (stop.is_some_and(|stop| stop.setting.beside.is_some()), Mode::Lesson),
            (self.stage.is_comparing(), Mode::Comparing),
            (self.outlook.lead == Some(Panel::Tree), Mode::Climbing),
            (self.lesson().is_some_and(|lesson| !lesson.stops.is_empty()), Mode::Lesson),
            (self.trace().is_some(), Mode::Traced),
            (self.stage.run().method.trace().is_some(), Mode::OnTrace),
            (self.formulas().next().is_some(), Mode::Formulas),
            (true, Mode::Search(self.kind())),
            (true, Mode::Viewer),
        ];
        modes.into_iter().filter_map(|(is_on, mode)| is_on.then_some(mode)).collect()
    }

    /// `drawn` is where the last frame had the maze and the tree.
    pub(super) fn act(&mut self, action: Action, drawn: &Zones, context: &mut Context) {
        match action {
            // A second press of an answer must not change the run.
            Action::Switch(_) if self.stage.quiz.verdict.is_some() => {}
            Action::Switch(key) => self.switch(key, context),
            Action::TimeDown | Action::TimeUp => {
                self.outlook.view.add(Part::Times);
                let by = if action == Action::TimeUp { 1 } else { -1 };
                let time = self.puzzle().time().map(|time| time.saturating_add_signed(by));
                self.restart(|overrides| Overrides { time, ..overrides.clone() }, context);
            }
            Action::Overlay => {
                self.outlook.overlay = Overlay::after(self.outlook.overlay, self.kind());
                if let Some(overlay) = self.outlook.overlay.filter(|it| !it.narrates()) {
                    context.say(overlay.caption(&self.shown().side().step));
                }
            }
            Action::Hopeless => {
                let overlay = Some(Overlay::Hopeless);
                self.outlook.overlay = overlay.filter(|_| self.outlook.overlay != overlay);
            }
            Action::Savings
                if self.outlook.lead != Some(Panel::Savings) && self.shown().spoilers.is_none() =>
            {
                context.say(say!("savings-would-tell"));
            }
            Action::Savings => self.toggle(Panel::Savings),
            Action::Tree => self.toggle(Panel::Tree),
            Action::Details => self.toggle(Panel::Details),
            Action::Code if self.stage.run().method.trace().is_some() => self.toggle(Panel::Code),
            Action::Code => {
                self.outlook.language = self.outlook.language.next();
                self.outlook.lead = Some(Panel::Code);
            }
            Action::Node(_) | Action::Climb(_) | Action::TreeIn | Action::TreeOut => {
                self.climb(action, drawn.tree.as_ref(), context)
            }
            Action::Compare => self.toggle_comparing(context),
            Action::OtherSide => self.stage.rebuild(|runs, active| runs.len() - 1 - active),
            Action::ZoomIn | Action::ZoomOut | Action::Pan(_) => {
                let focus = picture::of_step(&self.shown().sides[0].step, None).focus();
                let grid = self.puzzle().grid().clone();
                self.outlook.camera.adjust(
                    action,
                    drawn.mazes.first(),
                    &grid,
                    focus.unwrap_or_default(),
                );
            }
            _ => self.travel(action, context),
        }
    }

    fn toggle(&mut self, panel: Panel) {
        self.outlook.lead = Some(panel).filter(|_| self.outlook.lead != Some(panel));
    }

    /// Closes the innermost thing that is open. False if nothing is.
    pub(super) fn close_something(&mut self, context: &mut Context) -> bool {
        if self.stage.is_moving() && !self.playback.playing || self.stage.is_finding_difference() {
            self.stage.cancel_jump(context);
        } else if self.stage.follows_winning_walk {
            self.stage.follows_winning_walk = false;
        } else if self.outlook.lead.is_some() {
            self.outlook.lead = None;
        } else if self.stage.is_comparing() {
            self.toggle_comparing(context);
        } else {
            return false;
        }
        true
    }

    fn toggle_comparing(&mut self, context: &mut Context) {
        let (puzzle, here) = (self.puzzle(), Target::Step(self.stage.intended_step()));
        self.stage.rebuild(|runs, _| {
            if runs.len() > 1 {
                runs.truncate(1);
            } else {
                let rival = Run::new(&puzzle, runs[0].overrides.rival(), &mut context.effects);
                runs.push(rival.heading_for(here));
                self.outlook.lead.take_if(|lead| *lead != Panel::Tree);
            }
            runs.len() - 1
        });
        self.playback.playing = false;
    }

    fn switch(&mut self, key: u8, context: &mut Context) {
        let old = self.stage.run();
        if let Some(change) = method::switch(&old.method, &old.timeline, key) {
            self.change_method(change, context);
        }
    }

    /// Changes the active run's method. Beside another run, it keeps in step with that.
    fn change_method(&mut self, change: Change, context: &mut Context) {
        let target = match self.stage.is_comparing() {
            true => Target::Step(self.stage.intended_step()),
            false => change.target,
        };
        self.outlook.view.add(Part::Switches);
        let overrides = self.stage.run().overrides.asking_for(&change.method);
        let run = Run::new(&self.puzzle(), overrides, &mut context.effects);
        self.stage.replace(run.heading_for(target), change.toggle);
        self.playback.playing = false;
    }

    /// False if the maze cannot be read that way.
    pub(super) fn pick_problem(&mut self, problem: Problem, context: &mut Context) -> bool {
        problem == self.puzzle().problem()
            || self.restart(|old| Overrides { problem: Some(problem), ..old.clone() }, context)
    }

    /// Starts every run again with changed overrides, unless the maze cannot be read that way.
    fn restart(&mut self, change: impl Fn(&Overrides) -> Overrides, context: &mut Context) -> bool {
        let Ok(puzzle) = change(self.overrides()).puzzle(&self.subject.case) else {
            return false;
        };
        if puzzle.problem() != self.puzzle().problem() {
            (self.outlook.overlay, self.outlook.lead) = (None, None);
        }
        self.stage.rebuild(|runs, active| {
            for run in runs {
                *run = Run::new(&puzzle, change(&run.overrides), &mut context.effects);
            }
            active
        });
        self.playback.playing = false;
        true
    }

    /// Takes in what background work has found, and starts what the screen still needs.
    pub(super) fn settle(&mut self, context: &mut Context) {
        self.settle_travel(context);
        self.stage.scrutinise(self.outlook.overlay, context);
        self.settle_verdicts(context);
        self.settle_branches(context);
        let puzzle = self.puzzle();
        self.judge.follow(&puzzle, context);
        // The strip is the same whatever T is.
        self.times.follow(puzzle.with_time(0), |maze| {
            let maze = maze.clone();
            Task::start(&mut context.effects, move |budget, report| {
                times_that_work(&maze, budget, report)
            })
        });
        if self.outlook.lead != Some(Panel::Savings) {
            self.perfect.pause();
            return self.savings.pause();
        }
        self.perfect.follow(puzzle.clone(), |_| {
            let timeout = context.timeout_for(&puzzle);
            Task::start(&mut context.effects, move |budget, _| {
                budget.end_within(timeout);
                Savings::perfect(&puzzle, budget)
            })
        });
        self.savings.follow(self.stage.run().method.clone(), |method| {
            let method = method.clone();
            Task::in_background(&mut context.effects, move |budget, report| {
                Savings::count(&method, SAVINGS_STEPS, budget, report)
            })
        });
    }
}
