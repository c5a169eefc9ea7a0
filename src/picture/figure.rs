//! Those who stand in a maze, each as a picture, a name and a letter.

use super::Theme;
use crate::catalogue::say;
use crate::format::symbol;
use crate::maze::{Block, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Dog,
    Door,
    Friend,
    Angel,
    Guard,
}

/// A figure's pixels, as large as fits. Each letter is a colour.
pub(super) struct Sprite {
    rows: &'static [&'static str],
    scale: u16,
    /// The middle column is drawn twice, so that the figure is centred on an even width.
    is_widened: bool,
}

impl Figure {
    pub(super) fn on(problem: Problem, block: Block) -> Option<Self> {
        match (problem, block) {
            (_, Block::Floor | Block::Wall) => None,
            (_, Block::Guard) => Some(Self::Guard),
            (Problem::Tempter, Block::Start) => Some(Self::Dog),
            (Problem::Tempter, Block::Goal) => Some(Self::Door),
            (Problem::Rescue, Block::Start) => Some(Self::Friend),
            (Problem::Rescue, Block::Goal) => Some(Self::Angel),
        }
    }

    pub(super) fn name(self) -> String {
        match self {
            Self::Dog => say!("figure-dog"),
            Self::Door => say!("block-door"),
            Self::Friend => say!("block-friend"),
            Self::Angel => say!("block-angel"),
            Self::Guard => say!("block-guard"),
        }
    }

    /// It is the letter that a maze file has.
    pub(super) fn letter(self) -> char {
        match self {
            Self::Dog => symbol(Problem::Tempter, Block::Start),
            Self::Door => symbol(Problem::Tempter, Block::Goal),
            Self::Friend => symbol(Problem::Rescue, Block::Start),
            Self::Angel => symbol(Problem::Rescue, Block::Goal),
            Self::Guard => symbol(Problem::Rescue, Block::Guard),
        }
    }

    #[rustfmt::skip]
    fn drawings(self) -> [&'static [&'static str]; 2] {
        match self {
            Self::Dog => [
                &[".BWWWB.",
                  "BBWWWBB",
                  "BWKWKWB",
                  "BWWWWWB",
                  ".WWKWW.",
                  "..WPW.."],
                &["BBWBB",
                  "WKWKW",
                  ".WWW.",
                  "..K.."],
            ],
            Self::Door => [
                &[".VVVVV.",
                  ".VBBBV.",
                  ".VBBBV.",
                  ".VBBYV.",
                  ".VBBBV.",
                  ".VBBBV."],
                &[".VVV.",
                  ".VVV.",
                  ".VVY.",
                  ".VVV."],
            ],
            Self::Friend => [
                &["...B...",
                  "...S...",
                  ".GGGGG.",
                  ".S.G.S.",
                  "..K.K..",
                  "..K.K.."],
                &["..S..",
                  "GGGGG",
                  "..G..",
                  ".K.K."],
            ],
            Self::Angel => [
                &["..YYY..",
                  "W..S..W",
                  "WWVVVWW",
                  ".WVVVW.",
                  "..VVV..",
                  ".VVVVV."],
                &[".YYY.",
                  "W.S.W",
                  "WVVVW",
                  ".VVV."],
            ],
            Self::Guard => [
                &["...K..W",
                  "...S..K",
                  ".RRRRRS",
                  "..RRR.K",
                  "..K.K.K",
                  "..K.K.K"],
                &["..S.W",
                  "RRRRK",
                  ".RR.K",
                  ".K.KK"],
            ],
        }
    }

    /// Returns the largest picture that fits in so many pixels.
    pub(super) fn sprite(self, width: u16, height: u16) -> Option<Sprite> {
        self.drawings().into_iter().find_map(|rows| {
            let scale = (width / rows[0].len() as u16).min(height / rows.len() as u16);
            (scale > 0).then_some(Sprite {
                rows,
                scale,
                is_widened: scale == 1 && width.is_multiple_of(2),
            })
        })
    }
}

impl Sprite {
    pub(super) fn width(&self) -> u16 {
        self.rows[0].len() as u16 * self.scale + u16::from(self.is_widened)
    }

    pub(super) fn height(&self) -> u16 {
        self.rows.len() as u16 * self.scale
    }

    /// Returns `None` where the ground shows.
    pub(super) fn colour(&self, x: u16, y: u16, theme: Theme) -> Option<u8> {
        let x = x - u16::from(self.is_widened && x >= self.width() / 2);
        let row = self.rows.get(usize::from(y / self.scale))?;
        let [colour, grey] = match row.as_bytes().get(usize::from(x / self.scale))? {
            b'W' => [231, 231],
            b'K' => [16, 16],
            b'B' => [130, 241],
            b'P' => [211, 246],
            b'S' => [216, 247],
            b'Y' => [226, 249],
            b'G' => [if theme == Theme::Dark { 84 } else { 28 }, 240],
            b'V' => [if theme == Theme::Dark { 177 } else { 92 }, 237],
            b'R' => [88, 237],
            _ => return None,
        };
        Some(theme.pick([colour, colour, grey]))
    }
}
