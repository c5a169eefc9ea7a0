//! What a picture is made of.

use crate::text::width;

pub(crate) const WIDTH: usize = 960;
pub(crate) const HEIGHT: usize = 540;
/// The height of ordinary text. A character is half as wide as it is high.
pub(crate) const LINE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Area {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

/// Colours are numbers of the 256-colour palette.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Box { area: Area, colour: u8 },
    Dot { area: Area, colour: u8, is_hollow: bool },
    Text(Text),
}

/// `x` and `y` are the top left corner.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Text {
    pub x: usize,
    pub y: usize,
    pub height: usize,
    pub words: String,
    pub colour: u8,
    pub is_bold: bool,
}

/// Shapes with a frame of their own.
pub(crate) struct Picture {
    pub area: Area,
    pub shapes: Vec<Shape>,
}

impl Area {
    pub(crate) const fn of_size(width: usize, height: usize) -> Self {
        Self { x: 0, y: 0, width, height }
    }

    pub(crate) fn right(self) -> usize {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> usize {
        self.y + self.height
    }

    /// An area of this size, which may be the larger, with the same centre.
    pub(crate) fn middle(self, width: usize, height: usize) -> Self {
        let x = (self.x + self.right()).saturating_sub(width) / 2;
        let y = (self.y + self.bottom()).saturating_sub(height) / 2;
        Self { x, y, width, height }
    }
}

impl Picture {
    /// In the smallest frame that holds them.
    pub(crate) fn around(shapes: Vec<Shape>) -> Self {
        let areas = || shapes.iter().map(Shape::area);
        let (x, y) = (areas().map(|it| it.x).min(), areas().map(|it| it.y).min());
        let (x, y) = (x.unwrap_or(0), y.unwrap_or(0));
        let width = areas().map(|it| it.right() - x).max().unwrap_or(0);
        let height = areas().map(|it| it.bottom() - y).max().unwrap_or(0);
        Self { area: Area { x, y, width, height }, shapes }
    }
}

impl Shape {
    fn area(&self) -> Area {
        match self {
            Self::Box { area, .. } | Self::Dot { area, .. } => *area,
            Self::Text(text) => text.area(),
        }
    }
}

impl Text {
    pub(crate) fn centred(area: Area, height: usize, words: &str, colour: u8) -> Self {
        let Area { x, y, .. } = area.middle(width(words) * height / 2, height);
        Self { x, y, height, words: words.into(), colour, is_bold: false }
    }

    pub(crate) fn area(&self) -> Area {
        let Self { x, y, height, .. } = *self;
        Area { x, y, width: width(&self.words) * height / 2, height }
    }
}
