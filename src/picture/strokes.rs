//! The character whose lines leave a cell in the given directions.

use crate::maze::Direction;

#[derive(Clone, Copy, Default)]
pub(super) struct Strokes(u8);

impl Strokes {
    pub(super) fn add(&mut self, direction: Direction) {
        self.0 |= 1 << direction as u8;
    }

    pub(super) fn light(self) -> char {
        self.pick("·───│┘└┴│┐┌┬│┤├┼")
    }

    pub(super) fn heavy(self) -> char {
        self.pick("·╸╺━╹┛┗┻╻┓┏┳┃┫┣╋")
    }

    /// `symbols` are in the order of the bits: left, right, up, down.
    fn pick(self, symbols: &str) -> char {
        symbols.chars().nth(self.0.into()).unwrap_or(' ')
    }
}

impl FromIterator<Direction> for Strokes {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        let mut strokes = Self::default();
        directions.into_iter().for_each(|direction| strokes.add(direction));
        strokes
    }
}
