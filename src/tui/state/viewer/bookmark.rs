//! How a viewer was left.

use super::Visit;
use super::playback::Playback;
use crate::course::Lesson;
use crate::maze::Puzzle;
use crate::search::Kind;
use crate::teach::{Language, Overlay, Overrides, Panel, Panels, View};
use crate::tui::viewport::Camera;

/// How a step is looked at. None of it depends on the run.
#[derive(Clone, Copy, Default)]
pub(crate) struct Outlook {
    pub overlay: Option<Overlay>,
    pub view: View,
    pub lead: Option<Panel>,
    pub language: Language,
    pub camera: Camera,
}

impl Outlook {
    pub(super) fn panels(&self) -> Panels {
        Panels { view: self.view, lead: self.lead, language: self.language }
    }

    pub(super) fn set(&mut self, overlay: Option<Overlay>, panels: Panels, kind: Kind) {
        let (overlay, Panels { view, lead, language }) =
            (overlay.and_then(|it| it.on(kind)), panels);
        *self = Self { overlay, view, lead, language, camera: self.camera };
    }
}

/// Enough to open a case again as it was left, without keeping its runs in memory.
#[derive(Default)]
pub(crate) struct Bookmark {
    pub case: Option<Puzzle>,
    /// One for each run.
    pub overrides: Vec<Overrides>,
    pub step: u64,
    pub outlook: Outlook,
    pub playback: Playback,
    pub visit: Visit,
}

impl Bookmark {
    pub(crate) fn new(overrides: Overrides, step: u64, lesson: Option<&Lesson>) -> Self {
        let setting = lesson.map(|lesson| &lesson.opening.setting);
        let (overlay, Panels { view, lead, language }) =
            setting.map(|it| (it.overlay, it.panels)).unwrap_or_default();
        let outlook = Outlook { overlay, view, lead, language, ..Outlook::default() };
        Self { overrides: vec![overrides], step, outlook, ..Self::default() }
    }

    pub(crate) fn is_for(&self, case: &Puzzle) -> bool {
        self.case.as_ref() == Some(case)
    }

    /// The same method and outlook, from the start, with the problem and T that the file now has.
    pub(crate) fn for_changed_case(self) -> Self {
        let overrides = self.overrides.iter().map(Overrides::for_another_case).collect();
        Self { overrides, step: 0, visit: Visit::default(), ..self }
    }
}
