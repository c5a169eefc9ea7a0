//! Changing the language on screen. Whatever has been put into words already is said again.

use super::{App, Context};
use crate::catalogue::Lang;
use crate::files::{Contents, MazeFile, Origin};
use crate::tui::task::Task;

/// The files that have a message, as they read in the new language.
pub(super) type Retelling = Option<Task<Vec<(usize, Contents)>>>;

impl App {
    pub(super) fn change_language(&mut self, context: &mut Context) {
        Lang::current().next().speak();
        if let Some(viewer) = self.screen.viewer_mut() {
            viewer.forget_words();
        }
        // What came through a pipe cannot be read again.
        let has_message = |(_, file): &(usize, &MazeFile)| {
            (file.fault().is_some() || file.warning().is_some()) && file.can_be_read_again()
        };
        let files = self.library.files.iter().enumerate().filter(has_message);
        let files: Vec<(usize, String, Origin)> =
            files.map(|(number, file)| (number, file.name.clone(), file.origin.clone())).collect();
        self.retelling = Some(Task::in_background(&mut context.effects, move |_, _| {
            Ok(files
                .iter()
                .map(|(number, name, origin)| (*number, Contents::read(name, origin)))
                .collect())
        }));
        self.retell_courses(context);
    }

    pub(super) fn settle_language(&mut self, context: &mut Context) {
        for (file, contents) in
            self.retelling.as_mut().and_then(|it| it.poll().take()).unwrap_or_default()
        {
            self.reloaded(file, contents, context);
        }
    }
}
