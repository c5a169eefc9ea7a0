//! The screens. Exactly one is open, with at most one dialog over it.

use super::{Editor, Viewer};
use crate::files::Item;
use crate::maze::Puzzle;

#[derive(Default)]
pub(crate) enum Screen {
    #[default]
    Browser,
    Viewer(Box<Viewer>),
    Editor(Box<Editor>),
    /// The search on the maze that is being edited.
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

    /// What is open, and its maze as the screen has it.
    pub(super) fn maze(&self) -> Option<(Item, Puzzle)> {
        match self {
            Self::Browser => None,
            Self::Editor(editor) => Some((editor.item, editor.puzzle.clone())),
            Self::Viewer(viewer) | Self::Trial(_, viewer) => {
                Some((viewer.subject.item, viewer.puzzle()))
            }
        }
    }

    /// Goes from a trial back to its editor. Any other screen stays.
    pub(super) fn end_trial(&mut self) {
        *self = match std::mem::take(self) {
            Self::Trial(editor, _) => Self::Editor(editor),
            other => other,
        };
    }
}
