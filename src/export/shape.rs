//! What a picture is made of.

use crate::text::width;

pub(crate) const WIDTH: usize = 960;
pub(crate) const HEIGHT: usize = 540;
/// The height of ordinary text. A character is half as wide as it is high.
pub(crate) const LINE: usize = 20;
pub(crate) const SMALL_TEXT: usize = 12;

#[derive(Clone, Copy)]
pub(crate) struct Area {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

/// Colours are numbers of the 256-colour palette.
pub(crate) enum Shape {
    Box {
        area: Area,
        colour: u8,
    },
    /// `x` and `y` are the top left corner.
    Text {
        x: usize,
        y: usize,
        height: usize,
        text: String,
        colour: u8,
    },
}

pub(crate) fn text_width(text: &str, height: usize) -> usize {
    width(text) * height / 2
}

impl Shape {
    pub(crate) fn text(x: usize, y: usize, text: &str, colour: u8) -> Self {
        Self::Text { x, y, height: LINE, text: text.into(), colour }
    }

    pub(crate) fn centred(area: Area, height: usize, text: &str, colour: u8) -> Self {
        let x = (area.x + area.width / 2).saturating_sub(text_width(text, height) / 2);
        let y = (area.y + area.height / 2).saturating_sub(height / 2);
        Self::Text { x, y, height, text: text.into(), colour }
    }
}
