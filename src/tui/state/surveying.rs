//! Reading in the background the files that were left unread before the first frame.

use super::{App, Context};
use crate::files::{Contents, FolderScan};
use crate::tui::task::Task;

/// The batch that is being read. It hands back the survey, for the next.
pub(super) type Surveying = Option<Task<(Vec<(usize, Contents)>, FolderScan)>>;

impl App {
    pub(super) fn continue_survey(&mut self, mut survey: FolderScan, context: &mut Context) {
        self.surveying = (!survey.is_done()).then(|| {
            Task::in_background(&mut context.effects, move |_, _| Ok((survey.read_batch(), survey)))
        });
    }

    pub(super) fn settle_survey(&mut self, context: &mut Context) {
        if let Some((findings, survey)) = self.surveying.as_mut().and_then(|it| it.poll().take()) {
            self.library.add_scanned(findings);
            self.browser.refresh(&self.library);
            self.continue_survey(survey, context);
        }
    }
}
