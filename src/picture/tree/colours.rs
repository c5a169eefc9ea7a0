//! The colours and signs of the search tree.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::picture::look::inked;
use crate::picture::{Ink, Look};
use crate::run::tree::NodeState::{self, *};

/// The colour of a triangle, or of a part of the bar.
pub(super) fn area(look: Look, state: NodeState) -> u8 {
    look.theme.pick(match state {
        ToCome => [242, 250, 251],
        Skipped | Cut(_) | WrongCut => [167, 210, 246],
        Searched | Walk => [68, 110, 240],
        Works | WouldWork => [71, 71, 236],
    })
}

/// The style of the edge that leads to a node.
pub(super) fn edge(look: Look, state: NodeState) -> Style {
    look.pen(look.theme.pick(match state {
        ToCome => [241, 248, 248],
        Skipped => [131, 174, 246],
        Searched | Cut(_) | WrongCut => [67, 67, 240],
        Walk => [75, 25, 16],
        Works | WouldWork => [78, 28, 16],
    }))
}

pub(super) fn text_colour(look: Look, state: NodeState) -> u8 {
    look.theme.pick(match state {
        ToCome => [247, 241, 241],
        Skipped | Cut(_) | WrongCut => [203, 160, 16],
        Searched | Walk => [75, 25, 16],
        Works | WouldWork => [78, 28, 16],
    })
}

/// Words or a figure about nodes in this state.
pub(super) fn text(look: Look, state: NodeState, text: impl Into<String>) -> Span<'static> {
    Span::styled(text.into(), look.pen(text_colour(look, state)))
}

pub(super) fn sign(look: Look, state: NodeState) -> Span<'static> {
    match state {
        Searched => Span::styled("●", edge(look, state)),
        Walk | Works => text(look, state, "●"),
        Skipped => Span::styled("○", look.pen(look.theme.pick([167, 167, 242]))),
        WouldWork if !look.has_colour() => text(look, state, "*"),
        ToCome | WouldWork => text(look, state, "○"),
        Cut(_) => text(look, state, "×").patch_style(Style::new().bold()),
        WrongCut => text(look, state, "!").patch_style(Style::new().bold()),
    }
}

pub(super) fn chip_ink(look: Look, state: NodeState) -> Ink {
    let [text, fill] = match state {
        Cut(_) | WrongCut => [[16, 231, 231], [203, 160, 16]],
        Works => [[16, 231, 231], [78, 28, 16]],
        _ => [[16, 16, 231], [220, 220, 16]],
    };
    Ink { text: look.theme.pick(text), fill: look.theme.pick(fill) }
}

/// The present node is the loudest thing in the tree.
pub(super) fn chip(look: Look, state: NodeState, text: impl Into<String>) -> Span<'static> {
    let style =
        if look.has_colour() { inked(chip_ink(look, state)) } else { Style::new().reversed() };
    Span::styled(text.into(), style.bold())
}
