//! The styles of a theme, on a terminal that may lack colour or Unicode.

use ratatui::style::{Color, Style};

use super::{Ink, Role, Theme, Tone};
use crate::catalogue::Lang;
use crate::text::has_ambiguous_width;

#[derive(Clone, Copy, Default)]
pub(crate) struct Look {
    pub theme: Theme,
    pub ascii: bool,
    /// It draws in ASCII only because the terminal draws lines two cells wide, so text is kept as it is.
    pub ambiguous_is_wide: bool,
    pub has_true_colour: bool,
    /// No step moves.
    pub is_still: bool,
    /// While a step moves, this says how far it has come, from 0 to 1.
    pub moving: Option<f32>,
    /// Mono is drawn in greys, as a picture has them wherever it is shown.
    pub has_greys: bool,
}

impl Look {
    pub(crate) fn for_wide_ambiguous(self) -> Self {
        Self { ascii: true, ambiguous_is_wide: true, ..self }
    }

    /// Whether a character reaches the screen as it is. Whoever asks for Chinese can display it.
    pub(crate) fn shows(self, symbol: &str) -> bool {
        let keeps_text = self.ambiguous_is_wide || Lang::current() != Lang::English;
        !self.ascii
            || symbol.is_ascii()
            || keeps_text
                && (!has_ambiguous_width(symbol) || symbol.chars().all(char::is_alphabetic))
    }

    pub(crate) fn has_colour(self) -> bool {
        self.theme != Theme::Mono || self.has_greys
    }

    /// Whether a character can be two pixels.
    pub(crate) fn has_halves(self) -> bool {
        self.has_colour() && !self.ascii
    }

    /// A line or a sign in this colour, on the background.
    pub(crate) fn pen(self, colour: u8) -> Style {
        let plain = self.tone(Tone::Plain);
        if self.has_colour() { plain.fg(Color::Indexed(colour)) } else { plain }
    }

    pub(crate) fn tone(self, tone: Tone) -> Style {
        let style = match (self.has_colour(), tone) {
            (true, _) => inked(self.theme.tone(tone)),
            (false, Tone::Bar) => Style::new().reversed(),
            (false, Tone::Faint) => Style::new().dim(),
            (false, _) => Style::new(),
        };
        if matches!(tone, Tone::Plain | Tone::Quiet | Tone::Faint | Tone::Note) {
            style
        } else {
            style.bold()
        }
    }

    /// Returns how much of the step has been made, from 0 to 1.
    pub(super) fn progress(self) -> f32 {
        self.moving.unwrap_or(1.0)
    }

    /// Returns the place of something that the step moves.
    pub(super) fn between(self, from: u16, to: u16) -> u16 {
        (f32::from(from) + (f32::from(to) - f32::from(from)) * self.progress()).round() as u16
    }

    pub(super) fn ripples(self) -> Style {
        let ink = Ink { text: self.theme.pick([25, 111, 250]), ..self.theme.block(Role::Sunk) };
        if self.has_colour() { inked(ink) } else { self.tone(Tone::Faint) }
    }

    /// Returns the style of a line that a walk, a route or a proof draws over this colour.
    pub(super) fn trail(self, role: Role, over: Option<u8>) -> Style {
        let pen = self.theme.block(if role.is_sunk() { role } else { Role::SunkOnRoute });
        match over {
            Some(fill) if fill == pen.fill => inked(pen).bold(),
            Some(fill) => inked(self.theme.filled([fill; 3])),
            None => Style::new(),
        }
    }

    pub(crate) fn block(self, role: Role) -> Style {
        let style = match self.has_colour() {
            true => inked(self.theme.block(role)),
            false if role.stands_out() => Style::new().reversed(),
            false => Style::new(),
        };
        if role >= Role::Guard { style.bold() } else { style }
    }
}

pub(super) fn inked(Ink { text, fill }: Ink) -> Style {
    Style::new().fg(Color::Indexed(text)).bg(Color::Indexed(fill))
}
