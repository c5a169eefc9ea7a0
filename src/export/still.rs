//! One step of the runs that are being exported, as the parts of a picture.

use std::time::Duration;

use super::cells::Cells;
use super::maze;
use super::shape::{Area, Picture, Shape};
use crate::catalogue::say;
use crate::maze::Puzzle;
use crate::picture::{self, Scene, Theme};
use crate::run::{
    Hidden, Needs, Overlay, Overrides, Panel, Panels, Part, Runs, Setup, Shown, ShownRun, Worker,
};
use crate::search::{Method, SearchKind};
use crate::words::aside::Aside;
use crate::words::{self, code, menu};

/// These are the viewer's own runs. The only difference is that slow work is awaited.
pub(crate) struct ExportedRuns {
    pub runs: Runs,
    worker: Worker,
}

/// How a step is drawn.
#[derive(Clone, Copy)]
pub(crate) struct StillOptions {
    pub theme: Theme,
    pub overlay: Option<Overlay>,
    pub panels: Panels,
    pub hidden: Hidden,
}

impl StillOptions {
    pub(crate) fn of_lesson(&Setup { overlay, panels, .. }: &Setup, theme: Theme) -> Self {
        Self { theme, overlay, panels, hidden: Hidden::LaterMistakes }
    }

    pub(crate) fn hiding(self, hidden: Hidden) -> Self {
        Self { hidden: self.hidden.max(hidden), ..self }
    }

    /// The picture of an idea stands above the tree, so it brings that with it.
    fn has_tree(self, method: &Method) -> bool {
        let is_wanted = self.panels.parts.has(Part::Tree) || Aside::can_come_up(method);
        self.panels.lead.map_or(is_wanted, |lead| lead == Panel::Tree)
    }
}

impl ExportedRuns {
    /// What a cut skips is counted up to `most_saved` nodes.
    pub(crate) fn new(
        puzzle: &Puzzle,
        overrides: Vec<Overrides>,
        timeout: Duration,
        most_saved: u64,
    ) -> Self {
        let mut worker = Worker::awaited(Some(timeout), most_saved);
        Self { runs: Runs::new(puzzle, overrides, &mut worker), worker }
    }

    pub(crate) fn of_setup(
        setup: &Setup,
        case: &Puzzle,
        timeout: Duration,
        most_saved: u64,
    ) -> Self {
        // A lesson whose case cannot be read as it asks has been refused already.
        let puzzle = setup.overrides.puzzle(case).unwrap_or_else(|_| case.clone());
        Self::new(&puzzle, setup.runs(), timeout, most_saved)
    }

    pub(super) fn shown(&mut self, options: StillOptions) -> Shown<'_> {
        let StillOptions { hidden, overlay, panels, .. } = options;
        let is_alone = !self.runs.is_comparing();
        let needs = Needs {
            hidden,
            overlay,
            answer: !hidden.hides_outcome(),
            times: false,
            earlier: is_alone,
            costs: is_alone && panels.lead == Some(Panel::Savings),
            tree: (is_alone && options.has_tree(&self.runs.first().method)).then_some(0),
        };
        self.runs.prepare(needs, &mut self.worker);
        self.runs.shown(hidden, overlay)
    }

    /// Lends out the still of the first run.
    pub(super) fn with_still<T>(
        &mut self,
        options: StillOptions,
        draw: impl FnOnce(&Still<'_>) -> T,
    ) -> T {
        let shown = self.shown(options);
        draw(&Still::of(&shown, &shown.runs[0], options))
    }
}

/// It reads like "judge: YES".
pub(super) fn judge_line(shown: &Shown<'_>) -> String {
    let answer = shown.outcome.as_ref().and_then(|outcome| outcome.answer.known());
    say!("judge", answer = answer.map_or("?".into(), |answer| answer.to_string()))
}

/// One run at one step.
pub(super) struct Still<'a> {
    pub shown: &'a Shown<'a>,
    pub run: &'a ShownRun<'a>,
    scene: Box<dyn Scene + 'a>,
    options: StillOptions,
}

/// What stands beside the maze.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Beside {
    Tree,
    Queue,
    Code,
    Menu,
}

impl<'a> Still<'a> {
    pub(super) fn of(shown: &'a Shown<'a>, run: &'a ShownRun<'a>, options: StillOptions) -> Self {
        Self { shown, run, scene: picture::of_step(run, shown.overlay), options }
    }

    /// It is empty at a question.
    pub(super) fn narration(&self) -> String {
        match (words::narration(self.run), words::running_caption(self.run, self.shown.overlay)) {
            (Some(first), Some(second)) => say!("two-sentences", first, second),
            (narration, _) => narration.unwrap_or_default(),
        }
    }

    pub(super) fn maze(&self, room: Area) -> Vec<Shape> {
        maze::on_slide(&*self.scene, room, self.options.theme)
    }

    pub(super) fn maze_alone(&self) -> Picture {
        maze::alone(&*self.scene, self.options.theme)
    }

    pub(super) fn what_is_beside(&self) -> Option<Beside> {
        match (self.options.panels.lead, self.run.method().kind()) {
            (_, SearchKind::Wave) if self.shown.is_comparing() => Some(Beside::Queue),
            _ if self.shown.is_comparing() => None,
            (Some(Panel::Code), _) => Some(Beside::Code),
            (Some(Panel::Savings), _) if menu::of(self.shown).is_some() => Some(Beside::Menu),
            (_, SearchKind::Wave) => Some(Beside::Queue),
            _ => self.options.has_tree(self.run.method()).then_some(Beside::Tree),
        }
    }

    /// A small maze has a short queue.
    pub(super) fn has_room_for_code(&self) -> bool {
        let grid = self.scene.grid();
        self.options.panels.parts.has(Part::Code)
            && grid.rows().max(grid.cols()) <= 12
            && self.run.method().replay().is_none()
    }

    pub(super) fn beside(&self, what: Beside, cells: Cells) -> Vec<Shape> {
        cells.paint(self.options.theme, |canvas, mut pane| match what {
            Beside::Tree => {
                if let Some(aside) =
                    Aside::of(self.run, true).filter(|_| self.options.panels.lead.is_none())
                {
                    picture::aside::draw(canvas, &mut pane, &aside, &self.shown.puzzle);
                }
                if !pane.is_empty() {
                    picture::tree::draw(canvas, pane, self.run, false);
                }
            }
            Beside::Queue => picture::queue::draw(canvas, pane, self.run),
            Beside::Code => picture::code::draw(
                canvas,
                pane,
                code::of(self.run, self.options.panels.language),
                "",
            ),
            Beside::Menu => {
                if let Some(menu) = menu::of(self.shown) {
                    picture::menu::draw(canvas, &mut pane, &menu, None, &[]);
                }
            }
        })
    }

    pub(super) fn counters(&self) -> String {
        let counters = words::counters(self.run).into_iter();
        Vec::from_iter(counters.map(|it| say!("counter", name = it.name, value = it.value)))
            .join("  ")
    }
}
