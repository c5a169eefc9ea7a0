//! The themes. Colours are numbers of the 256-colour palette, above the 16 that users redefine.

use std::sync::LazyLock;

use super::Role;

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
            Tone::Note => [222, 90, BLACK],
            Tone::Bar => [WHITE; 3],
        });
        Ink {
            text,
            fill: self.pick(if tone == Tone::Bar { [24, 24, BLACK] } else { [233, WHITE, WHITE] }),
        }
    }

    /// A shade apart from `block`, for every other block where blocks touch, so that they can be counted.
    pub(crate) fn alternate_block(self, role: Role) -> Ink {
        match role {
            Role::Floor => self.filled([235, 255, 254]),
            Role::Proof => self.filled([29, 157, 252]),
            _ => self.block(role),
        }
    }

    pub(super) fn filled(self, fills: [u8; 3]) -> Ink {
        let fill = self.pick(fills);
        Ink { text: TEXT_ON[usize::from(fill)], fill }
    }

    pub(crate) fn block(self, role: Role) -> Ink {
        let shade = |shade: u8| {
            let shade = usize::from(shade);
            [
                [25, 25, 26, 26, 27, 27][shade],
                [147, 147, 111, 111, 75, 75][shade],
                [251, 251, 250, 250, 249, 249][shade],
            ]
        };
        let ink = self.filled(match role {
            Role::Floor => [236, 254, 255],
            Role::Rubble => [239, 249, 248],
            Role::Wall => [243, 238, 240],
            Role::Even => [58, 180, 250],
            Role::Odd => [234, 230, 255],
            Role::Proof => [23, 158, 251],
            Role::Risen => [239, 252, 253],
            Role::Settled(number) => shade(number),
            Role::BeatenGuard => [95, 181, 248],
            Role::Guard | Role::GuardOnRoute => [124, 124, 237],
            Role::Sunk => [26, 26, 249],
            Role::Hopeless => [130, 130, 246],
            Role::TooLate => [127, 219, 248],
            Role::Frontier => [51, 51, 233],
            Role::Fighting => [208, 208, BLACK],
            Role::WrongRoute => [203, 203, 246],
            Role::Route => [41, 41, 236],
            Role::Start => [157, 28, 252],
            Role::Goal => [213, 127, 252],
            Role::Current => [226, 220, BLACK],
            Role::DeadEnd => [208, 208, BLACK],
            Role::Cut => [160, 160, BLACK],
        });
        // A wall's # is a texture, not text.
        if role == Role::Wall { Ink { text: self.pick([240, 242, 244]), ..ink } } else { ink }
    }
}

pub(crate) fn rgb(colour: u8) -> [u8; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match colour.saturating_sub(16) {
        cube @ 0..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        grey => [8 + 10 * (grey - 216); 3],
    }
}

/// The contrast ratio of the Web Content Accessibility Guidelines.
fn contrast(one: u8, other: u8) -> f32 {
    let luminance = |colour: u8| {
        let [red, green, blue] = rgb(colour).map(|channel| match f32::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    let ratio = luminance(one) / luminance(other);
    ratio.max(1.0 / ratio)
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
        }
        assert!((16..=255).all(|fill| contrast(fill, TEXT_ON[usize::from(fill)]) >= 4.5));
    }
}
