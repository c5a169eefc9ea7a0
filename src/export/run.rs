//! A run that is being drawn, and one step of it as a still.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::shape::{Area, LINE, Picture, Shape};
use super::{agenda, maze, panels};
use crate::budget::Budget;
use crate::catalogue::say;
use crate::picture::{self, Scene, Theme};
use crate::search::{Kind, Method};
use crate::solve::{Answer, budget_for, solve};
use crate::teach::panels::Bars;
use crate::teach::tree::{self, Survey, Tree};
use crate::teach::{
    Findings, Inquiry, Overlay, Panel, Panels, Part, Question, Revealed, Savings, Secrecy, Setting,
    Spared,
};
use crate::timeline::Timeline;

/// Each row of the savings is counted this far.
const SAVINGS_STEPS: u64 = 50_000_000;

pub(crate) struct Run {
    pub method: Method,
    pub timeline: Timeline,
    /// The judge's, unless it is undecided.
    pub answer: Option<Answer>,
    /// A cut's saving is counted up to this many blocks.
    most_saved: u64,
    /// Each is counted for the first step that needs it.
    tree: OnceLock<Option<Arc<tree::Shape>>>,
    savings: OnceLock<Bars>,
}

/// How a step is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub theme: Theme,
    pub overlay: Option<Overlay>,
    pub panels: Panels,
    pub secrecy: Secrecy,
    /// A stop's question is open, so the step's verdict is held back with all else.
    pub is_held: bool,
    /// A lesson tells its story in order, so it shows no mistake that lies ahead.
    pub is_lesson: bool,
}

pub(super) struct Still<'a> {
    pub step: &'a Revealed<'a>,
    pub scene: &'a dyn Scene,
    /// Empty at a question, which it would answer.
    pub narration: String,
    tree: Option<Tree<'a>>,
    run: &'a Run,
    look: Look,
}

impl Look {
    pub(crate) fn of_lesson(setting: &Setting, theme: Theme) -> Self {
        let (Setting { overlay, panels, .. }, secrecy) = (setting.clone(), Secrecy::None);
        Self { theme, overlay, panels, secrecy, is_held: false, is_lesson: true }
    }

    pub(crate) fn held(self) -> Self {
        Self { overlay: None, secrecy: self.secrecy.max(Secrecy::Future), is_held: true, ..self }
    }

    pub(super) fn is_open(self) -> bool {
        self.secrecy == Secrecy::None
    }

    fn has_tree(self) -> bool {
        self.panels.lead.map_or(self.panels.view.has(Part::Tree), |lead| lead == Panel::Tree)
    }
}

impl Run {
    pub(crate) fn new(method: Method, answer: Option<Answer>, most_saved: u64) -> Self {
        let (timeline, (tree, savings)) = (Timeline::new(method.search()), Default::default());
        Self { method, timeline, answer, most_saved, tree, savings }
    }

    /// With the judge's answer, if that is found in time.
    pub(crate) fn judged(method: Method, timeout: Duration, most_saved: u64) -> Self {
        let puzzle = method.puzzle();
        Self::new(method, solve(&puzzle, &mut budget_for(&puzzle, timeout)).ok(), most_saved)
    }

    /// Counts as far as a step, and then on for so many units of work.
    pub(crate) fn count(&mut self, step: u64, units: u64) {
        self.timeline.count_to(step);
        // Running out only leaves the total unknown.
        let _ = self.timeline.count(&mut Budget::units(units), &mut |_| {});
    }

    /// The steps of the longest, once all have been counted.
    pub(crate) fn total(runs: &[Self]) -> Option<u64> {
        runs.iter().try_fold(0, |most, run| Some(run.timeline.total()?.max(most)))
    }

    /// "judge: YES"
    pub(super) fn ruling(&self, look: Look) -> String {
        let answer = self.answer.filter(|_| look.is_open());
        say!("judge", answer = answer.map_or("?".into(), |answer| answer.to_string()))
    }

    /// Slow on a cut, whose saving has to be counted.
    pub(super) fn with_still<T>(&self, look: Look, draw: impl FnOnce(&Still<'_>) -> T) -> T {
        let (method, overlay) =
            (&self.method, look.overlay.and_then(|it| it.on(self.method.kind())));
        let before =
            look.is_held.then(|| Question::before_verdict(method, &self.timeline)).flatten();
        let timeline = before.as_ref().unwrap_or(&self.timeline);
        let hope = look.is_open().then(|| Inquiry::answer_now(timeline, overlay)).flatten();
        let step = &Revealed::of(method, timeline, look.secrecy)
            .with(Findings { hope: hope.as_ref(), ..Findings::default() });
        let mut narration = String::new();
        if !look.is_held && look.secrecy != Secrecy::Question {
            narration = step.narration(Spared::count_now(method, timeline, self.most_saved));
            if let Some(overlay) = overlay.filter(|overlay| overlay.narrates()) {
                narration =
                    say!("two-sentences", first = narration, second = overlay.caption(step));
            }
        }
        let survey = || Survey::carry_out_now(method, timeline, !look.is_open());
        let shape = match look.has_tree() {
            true if look.is_open() => self.tree.get_or_init(survey).clone(),
            true => survey(),
            false => None,
        };
        let tree = shape.as_ref().and_then(|shape| Tree::new(shape, step, !look.is_lesson));
        let scene = picture::of_step(step, overlay);
        draw(&Still { step, scene: &*scene, narration, tree, run: self, look })
    }

    fn savings(&self) -> &Bars {
        self.savings.get_or_init(|| {
            let table =
                Savings::count(&self.method, SAVINGS_STEPS, &mut Budget::unlimited(), &mut |_| {});
            let perfect =
                Savings::perfect(&self.method.puzzle(), &mut Budget::units(SAVINGS_STEPS));
            Savings::bars(&table.unwrap_or_default(), false, self.answer, perfect.ok().flatten())
        })
    }
}

/// What stands beside the maze.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Tree,
    Queue,
    Code,
    Savings,
    Legend,
}

impl Still<'_> {
    pub(super) fn maze(&self, room: Area) -> Vec<Shape> {
        maze::shapes(self.scene, room, self.look.theme)
    }

    pub(super) fn maze_alone(&self) -> Picture {
        Picture::around(self.maze(maze::snug_room(self.scene.grid())))
    }

    pub(super) fn side(&self) -> Side {
        match self.look.panels.lead {
            Some(Panel::Code) => Side::Code,
            Some(Panel::Savings) if self.look.is_open() && self.step.trace().is_none() => {
                Side::Savings
            }
            _ if self.tree.is_some() => Side::Tree,
            _ if self.run.method.kind() == Kind::Wave => Side::Queue,
            _ => Side::Legend,
        }
    }

    pub(super) fn beside(&self, room: Area) -> Vec<Shape> {
        let Look { theme, panels: Panels { language, .. }, .. } = self.look;
        match self.side() {
            Side::Tree => self.tree.iter().flat_map(|it| agenda::tree(it, room, theme)).collect(),
            Side::Code => {
                panels::code(&self.step.code(language).held_if(self.look.is_held), room, theme)
            }
            Side::Savings => {
                let title = Savings::title(self.run.method.kind());
                panels::savings(title, self.run.savings(), room, theme)
            }
            Side::Queue => {
                let for_queue = room.height / 2;
                let mut shapes = self.queue(Area { height: for_queue, ..room });
                shapes.extend(panels::legend(
                    self.scene,
                    Area { y: room.y + for_queue, ..room },
                    2,
                    theme,
                ));
                shapes
            }
            Side::Legend => panels::legend(self.scene, Area { y: room.y + LINE, ..room }, 1, theme),
        }
    }

    /// Nothing for a walk.
    pub(super) fn queue(&self, room: Area) -> Vec<Shape> {
        agenda::queue(self.step, room, self.look.theme)
    }

    pub(super) fn counters(&self) -> String {
        let counters = self.step.counters().into_iter();
        counters
            .map(|it| say!("counter", name = it.name, value = it.value))
            .collect::<Vec<_>>()
            .join("  ")
    }
}

/// "step 5/13". Of two runs, the longer counts.
pub(super) fn position(runs: &[Run], look: Look) -> String {
    let step = runs.iter().map(|run| run.timeline.step()).max().unwrap_or(0);
    let total = Run::total(runs).filter(|_| look.is_open());
    say!("step-of", step, total = total.map_or("?".into(), |total| total.to_string()))
}
