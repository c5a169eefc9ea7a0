//! What lies over the browser: the editor, the viewer, or both.

use super::{Bookmark, Context, Editor, Playing, Subject, Viewer, Watching};
use crate::catalogue::say;
use crate::files::{Item, Library, Title, find_case, has_twin};
use crate::maze::Puzzle;
use crate::tui::keymap::Mode;

/// The viewer is in front. Over an editor it is a *trial*, which searches the maze that is being edited.
#[derive(Default)]
pub(crate) struct Screen {
    pub editor: Option<Editor>,
    pub viewer: Option<Viewer>,
    /// A game lies over all else.
    pub playing: Option<Playing>,
    /// Its report lies under all else.
    pub watching: Option<Watching>,
}

impl Screen {
    pub(crate) fn viewer(&self) -> Option<&Viewer> {
        self.viewer.as_ref()
    }

    pub(crate) fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        self.viewer.as_mut()
    }

    /// Returns what is open, and its maze as the screen has it.
    pub(super) fn maze(&self) -> Option<(Item, Puzzle)> {
        let viewed = self.viewer().map(|viewer| (viewer.subject.item, viewer.puzzle()));
        viewed.or_else(|| self.editor.as_ref().map(|it| (it.file.item, it.puzzle.clone())))
    }

    /// Returns the program whose search the viewer shows.
    pub(crate) fn watched(&self) -> Option<&Watching> {
        self.watching
            .as_ref()
            .filter(|it| self.viewer().is_some_and(|viewer| it.is_shown_as(viewer.subject.item)))
    }

    pub(super) fn modes(&self, is_presenting: bool, has_course: bool) -> Vec<Mode> {
        let mut modes = match (&self.viewer, &self.editor) {
            _ if let Some(playing) = &self.playing => playing.modes(),
            (Some(viewer), editor) => viewer.modes(is_presenting && editor.is_none()),
            (None, Some(_)) => vec![Mode::Editor],
            _ if let Some(watching) = &self.watching => watching.modes(has_course),
            (None, None) if is_presenting => vec![Mode::Presenting, Mode::Browser],
            (None, None) => vec![Mode::Browser],
        };
        modes.extend(self.watched().filter(|_| self.playing.is_none()).map(|_| Mode::Watched));
        modes.push(Mode::Screen);
        modes
    }

    pub(super) fn start_trial(&mut self, library: &Library, context: &mut Context) {
        let Some(editor) = &self.editor else { return };
        let (item, case) = (editor.file.item, editor.puzzle.clone());
        let title = Title { is_edited: editor.is_unsaved(), ..library.title(item) };
        let subject = Subject { item, title, case, lesson: None, warning: None };
        let bookmark = Bookmark::new(editor.overrides.clone(), 0, None);
        self.viewer = Some(Viewer::new(subject, bookmark, editor.asking, context));
    }

    /// Shows what another program has made of a file, which had the cases `before`.
    pub(super) fn follow_file(
        &mut self,
        file: usize,
        before: &[Puzzle],
        library: &Library,
        context: &mut Context,
    ) {
        let (item, old) = match (&self.editor, &self.viewer) {
            (Some(editor), _) => (editor.file.item, editor.file.on_disk.clone()),
            (None, Some(viewer)) => (viewer.subject.item, viewer.subject.case.clone()),
            (None, None) => return,
        };
        let Some((_, was_at)) = library.place(item).filter(|place| place.0 == file) else { return };
        // A case that has only moved is followed. A lesson in the viewer goes by its number.
        let cases = library.files[file].cases();
        let follows = self.editor.is_some() || library.lesson(item).is_none();
        let moved = find_case(cases, &old, was_at).filter(|&case| case != was_at && follows);
        let subject = Subject::of(library, moved.map_or(item, |case| Item::Case { file, case }));
        if let Some(Editor { file, .. }) = &mut self.editor {
            let has_twin = has_twin(before, &old) || has_twin(cases, &old);
            file.is_ambiguous |= has_twin && before != cases;
            // If the file has lost the case, the editor holds the only copy.
            file.unedited.take_if(|_| subject.is_none());
        }
        match (subject, &mut self.editor, &mut self.viewer) {
            (None, ..) => context.say(match library.files[file].fault() {
                Some(fault) => say!("changed-file-is-faulty", fault = fault.brief()),
                None => say!("changed-file-lacks-case"),
            }),
            (Some(new), Some(editor), _) if new.case == old => editor.file.item = new.item,
            (_, Some(editor), _) if editor.is_unsaved() => {
                context.say(say!("changed-file-not-reloaded"));
            }
            (Some(new), Some(editor), trial) => {
                editor.reload(new.case);
                *trial = None;
                context.say(say!("changed-file-reloaded"));
            }
            (Some(new), None, Some(viewer)) if new.case == old => viewer.subject = new,
            (Some(new), None, Some(viewer)) => {
                let bookmark = viewer.bookmark().for_changed_case();
                *viewer = Viewer::new(new, bookmark, viewer.player.quiz.is_on(), context);
                context.say(say!("changed-file-reloaded"));
            }
            (_, None, None) => {}
        }
    }
}
