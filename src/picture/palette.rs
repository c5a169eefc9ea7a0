//! The themes. Colours are numbers of the 256-colour palette, above the 16 that users redefine.

use std::sync::LazyLock;

use super::Role;
use crate::words::Mood;

pub(super) const BLACK: u8 = 16;
pub(super) const WHITE: u8 = 231;

/// Black or white, whichever stands out more on each colour.
static TEXT_ON: LazyLock<[u8; 256]> = LazyLock::new(|| {
    std::array::from_fn(|fill| {
        if contrast(fill as u8, WHITE) >= contrast(fill as u8, BLACK) { WHITE } else { BLACK }
    })
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Theme {
    #[default]
    Dark,
    /// For projectors.
    Light,
    /// On screen, no colour at all. In a picture, greys.
    Mono,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ink {
    pub text: u8,
    pub fill: u8,
}

/// What a piece of text outside the maze is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Quiet,
    /// What is switched off: as pale as can still be read.
    Faint,
    /// Titles and keys.
    Accent,
    Good,
    Bad,
    /// A lesson's words, and notices.
    Note,
    /// The header, and whatever is selected.
    Bar,
}

impl From<Mood> for Tone {
    fn from(mood: Mood) -> Self {
        match mood {
            Mood::Calm => Self::Accent,
            Mood::Success => Self::Good,
            Mood::Failure => Self::Bad,
            Mood::Delay => Self::Note,
        }
    }
}

impl Theme {
    pub(crate) const ALL: [Self; 3] = [Self::Dark, Self::Light, Self::Mono];

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn pick(self, [dark, light, mono]: [u8; 3]) -> u8 {
        match self {
            Self::Dark => dark,
            Self::Light => light,
            Self::Mono => mono,
        }
    }

    pub(crate) fn tone(self, tone: Tone) -> Ink {
        let text = self.pick(match tone {
            Tone::Plain => [254, BLACK, BLACK],
            Tone::Quiet => [247, 240, 240],
            Tone::Faint => [244, 243, 243],
            Tone::Accent => [81, 25, BLACK],
            Tone::Good => [84, 22, BLACK],
            Tone::Bad => [210, 124, BLACK],
            Tone::Note => [222, 130, BLACK],
            Tone::Bar => [WHITE; 3],
        });
        Ink {
            text,
            fill: self.pick(if tone == Tone::Bar { [24, 24, BLACK] } else { [233, WHITE, WHITE] }),
        }
    }

    pub(super) fn filled(self, fills: [u8; 3]) -> Ink {
        let fill = self.pick(fills);
        Ink { text: TEXT_ON[usize::from(fill)], fill }
    }

    pub(crate) fn block(self, role: Role) -> Ink {
        const WATER: [u8; 3] = [17, 153, WHITE];
        const SHADES: [[u8; 3]; Role::SHADES as usize] = [
            [17, 195, 252],
            [18, 195, 251],
            [19, 153, 250],
            [25, 153, 249],
            [26, 117, 248],
            [32, 117, 247],
        ];
        let on = |fills, pens| Ink { text: self.pick(pens), fill: self.pick(fills) };
        self.filled(match role {
            Role::Floor => [101, 187, 253],
            Role::Rubble => [59, 144, 248],
            // A wall's second colour is that of its bricks.
            Role::Wall => return on([235, 237, 238], [239, 242, 243]),
            Role::Beyond => [60, 110, 248],
            Role::Noted => [146, 189, 251],
            Role::Even => [230, 230, 255],
            Role::Odd => [103, 103, 246],
            Role::Proof => [72, 151, 250],
            Role::Useless => [174, 217, 244],
            Role::Risen => [144, 230, 255],
            Role::Settled(shade) => SHADES[usize::from(shade)],
            Role::BeatenGuard => [25, 153, 249],
            Role::Guard => [173, 173, 245],
            Role::Sunk => return on(WATER, [117, 19, BLACK]),
            Role::Hopeless => return on(WATER, [214, 88, 240]),
            Role::SunkOnRoute => return on(WATER, [84, 22, BLACK]),
            Role::TooLate => [132, 218, 245],
            Role::Frontier => [87, 45, 238],
            Role::Fighting | Role::Failed => [214, 214, 244],
            Role::WrongRoute => [203, 203, 245],
            Role::Route | Role::Found => [41, 41, 240],
            Role::Start => [157, 157, 251],
            Role::Goal => [177, 92, 237],
            Role::Current => [220, 220, 242],
            Role::Cut => [160, 160, 239],
        })
    }

    /// Returns a block's colour where it is one pixel, and has no room for a trail.
    pub(super) fn pixel(self, role: Role) -> u8 {
        if role.is_sunk() { self.block(role).text } else { self.block(role).fill }
    }
}

/// Returns a colour of the palette as a terminal with true colour shows it, and a picture. The
/// palette has no calm blues or browns, so the nearest ones stand for them.
pub(crate) fn rgb(colour: u8) -> [u8; 3] {
    match colour {
        17 => [16, 44, 70],
        18 => [27, 58, 94],
        19 => [30, 70, 122],
        25 => [24, 88, 156],
        26 => [36, 104, 184],
        32 => [48, 128, 204],
        41 => [70, 200, 120],
        59 => [84, 76, 60],
        87 => [130, 226, 244],
        101 => [134, 122, 100],
        130 => [150, 90, 36],
        144 => [186, 170, 138],
        153 => [200, 224, 245],
        160 => [204, 48, 44],
        187 => [230, 216, 190],
        195 => [226, 238, 250],
        220 => [246, 200, 72],
        _ => standard_rgb(colour),
    }
}

fn standard_rgb(colour: u8) -> [u8; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match colour.saturating_sub(16) {
        cube @ 0..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        grey => [8 + 10 * (grey - 216); 3],
    }
}

/// Returns the colour of a slab's side.
pub(super) fn darker(colour: u8) -> u8 {
    match colour.saturating_sub(16) {
        // One step less of each would turn the floor's brown into olive.
        _ if colour == 101 => 59,
        cube @ 0..216 => {
            let [red, green, blue] =
                [cube / 36, cube / 6 % 6, cube % 6].map(|it| it.saturating_sub(1));
            16 + 36 * red + 6 * green + blue
        }
        grey => 16 + grey.saturating_sub(4).max(216),
    }
}

/// Returns the contrast ratio of the Web Content Accessibility Guidelines, on the worse of a
/// terminal with true colour and one without.
fn contrast(one: u8, other: u8) -> f32 {
    let luminance = |colour: [u8; 3]| {
        let [red, green, blue] = colour.map(|channel| match f32::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    let ratio = |rgb: fn(u8) -> [u8; 3]| {
        let ratio = luminance(rgb(one)) / luminance(rgb(other));
        ratio.max(1.0 / ratio)
    };
    ratio(rgb).min(ratio(standard_rgb))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_matches_known_ratios() {
        assert!((contrast(BLACK, WHITE) - 21.0).abs() < 0.01);
        assert_eq!(rgb(243), [0x76; 3]);
        assert!((contrast(243, WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn all_text_has_a_contrast_of_four_and_a_half() {
        use Tone::*;
        for theme in Theme::ALL {
            for tone in [Plain, Quiet, Faint, Accent, Good, Bad, Note, Bar] {
                let Ink { text, fill } = theme.tone(tone);
                assert!(contrast(text, fill) >= 4.5, "{theme:?} {tone:?}");
            }
            for role in [Role::Sunk, Role::Hopeless, Role::SunkOnRoute] {
                let Ink { text, fill } = theme.block(role);
                assert!(contrast(text, fill) >= 4.5, "{theme:?} {role:?}");
            }
        }
        for fill in 16..=255 {
            assert!(contrast(fill, TEXT_ON[usize::from(fill)]) >= 4.5, "{fill}");
        }
    }
}
