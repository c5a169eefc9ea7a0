//! The screens. Exactly one is open, with at most one dialog over it.

use super::{Bookmark, Context, Editor, Subject, Viewer};
use crate::catalogue::say;
use crate::files::{Item, Library, Title, find_case, has_twin};
use crate::maze::Puzzle;
use crate::tui::keymap::Mode;

#[derive(Default)]
pub(crate) enum Screen {
    #[default]
    Browser,
    Viewer(Box<Viewer>),
    Editor(Box<Editor>),
    /// A trial shows the search on the maze that is being edited.
    Trial(Box<Editor>, Box<Viewer>),
}

impl Screen {
    pub(crate) fn viewer(&self) -> Option<&Viewer> {
        match self {
            Self::Viewer(viewer) | Self::Trial(_, viewer) => Some(viewer),
            Self::Browser | Self::Editor(_) => None,
        }
    }

    pub(crate) fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        match self {
            Self::Viewer(viewer) | Self::Trial(_, viewer) => Some(viewer),
            Self::Browser | Self::Editor(_) => None,
        }
    }

    pub(super) fn editor(&self) -> Option<&Editor> {
        match self {
            Self::Editor(editor) | Self::Trial(editor, _) => Some(editor),
            Self::Browser | Self::Viewer(_) => None,
        }
    }

    pub(super) fn editor_mut(&mut self) -> Option<&mut Editor> {
        match self {
            Self::Editor(editor) | Self::Trial(editor, _) => Some(editor),
            Self::Browser | Self::Viewer(_) => None,
        }
    }

    /// Returns what is open, and its maze as the screen has it.
    pub(super) fn maze(&self) -> Option<(Item, Puzzle)> {
        match self {
            Self::Browser => None,
            Self::Editor(editor) => Some((editor.file.item, editor.puzzle.clone())),
            Self::Viewer(viewer) | Self::Trial(_, viewer) => {
                Some((viewer.subject.item, viewer.puzzle()))
            }
        }
    }

    pub(super) fn modes(&self, is_presenting: bool) -> Vec<Mode> {
        let mut modes = match self {
            Self::Browser if is_presenting => vec![Mode::Presenting, Mode::Browser],
            Self::Browser => vec![Mode::Browser],
            Self::Editor(_) => vec![Mode::Editor],
            Self::Viewer(viewer) => viewer.modes(is_presenting),
            Self::Trial(_, viewer) => viewer.modes(false),
        };
        modes.push(Mode::Screen);
        modes
    }

    pub(super) fn start_trial(&mut self, library: &Library, context: &mut Context) {
        *self = match std::mem::take(self) {
            Self::Editor(editor) => {
                let (item, case) = (editor.file.item, editor.puzzle.clone());
                let title = Title { is_edited: editor.is_unsaved(), ..library.title(item) };
                let subject = Subject { item, title, case, lesson: None, warning: None };
                let bookmark = Bookmark::new(editor.overrides.clone(), 0, None);
                let viewer = Viewer::new(subject, bookmark, editor.asking, context);
                Self::Trial(editor, viewer.into())
            }
            other => other,
        };
    }

    /// Goes from a trial back to its editor. Any other screen stays.
    pub(super) fn end_trial(&mut self) {
        *self = match std::mem::take(self) {
            Self::Trial(editor, _) => Self::Editor(editor),
            other => other,
        };
    }

    /// Shows what another program has made of a file, which had the cases `before`.
    pub(super) fn follow_file(
        &mut self,
        file: usize,
        before: &[Puzzle],
        library: &Library,
        context: &mut Context,
    ) {
        let (item, old) = match self {
            Self::Browser => return,
            Self::Viewer(viewer) => (viewer.subject.item, viewer.subject.case.clone()),
            Self::Editor(it) | Self::Trial(it, _) => (it.file.item, it.file.on_disk.clone()),
        };
        let Some((_, was_at)) = library.place(item).filter(|place| place.0 == file) else { return };
        // A case that has only moved is followed. A lesson in the viewer goes by its number.
        let cases = library.files[file].cases();
        let follows = self.editor().is_some() || library.lesson(item).is_none();
        let moved = find_case(cases, &old, was_at).filter(|&case| case != was_at && follows);
        let subject = Subject::of(library, moved.map_or(item, |case| Item::Case { file, case }));
        if let Some(Editor { file, .. }) = self.editor_mut() {
            file.is_ambiguous |=
                before != cases && (has_twin(before, &old) || has_twin(cases, &old));
            // If the file has lost the case, the editor holds the only copy.
            file.unedited.take_if(|_| subject.is_none());
        }
        let Some(subject) = subject else {
            return context.say(match library.files[file].fault() {
                Some(fault) => say!("changed-file-is-faulty", fault = fault.brief()),
                None => say!("changed-file-lacks-case"),
            });
        };
        match self {
            Self::Browser => return,
            Self::Viewer(viewer) if subject.case == old => return viewer.subject = subject,
            Self::Viewer(viewer) => {
                let bookmark = viewer.bookmark().for_changed_case();
                **viewer = Viewer::new(subject, bookmark, viewer.is_asking(), context);
            }
            Self::Editor(editor) | Self::Trial(editor, _) => {
                if subject.case == old {
                    return editor.file.item = subject.item;
                } else if editor.is_unsaved() {
                    return context.say(say!("changed-file-not-reloaded"));
                }
                editor.reload(subject.case);
                self.end_trial();
            }
        }
        context.say(say!("changed-file-reloaded"));
    }
}
