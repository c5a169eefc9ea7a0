//! Reading in the background the files that were left unread before the first frame.

use super::{App, Context};
use crate::library::{Findings, Survey};
use crate::tui::task::Task;

/// The batch that is being read. It hands back the survey, for the next.
pub(super) type Surveying = Option<Task<(Findings, Survey)>>;

impl App {
    pub(super) fn continue_survey(&mut self, mut survey: Survey, context: &mut Context) {
        self.surveying = (!survey.is_done()).then(|| {
            Task::in_background(&mut context.effects, move |_, _| Ok((survey.read_batch(), survey)))
        });
    }

    pub(super) fn settle_survey(&mut self, context: &mut Context) {
        if let Some((findings, survey)) = self.surveying.as_mut().and_then(|it| it.poll().take()) {
            self.library.take_in(findings);
            self.browser.refresh(&self.library);
            self.continue_survey(survey, context);
        }
    }
}
