//! What stands on a block and is written on it. A number there is always a second.

use super::{Figure, Role};
use crate::catalogue::say;
use crate::text::width;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Label {
    pub figure: Option<Figure>,
    /// The figure has come to this one's block.
    pub host: Option<Figure>,
    pub second: Option<u32>,
    /// It says what is happening to the block. Where it has no room, the sign does.
    pub word: String,
    pub sign: &'static str,
    /// A proof gives the block this colour, besides that of its role.
    pub tint: Option<Role>,
}

impl Label {
    pub(super) fn at(self, second: u32) -> Self {
        Self { second: Some(second), ..self }
    }

    pub(super) fn saying(self, word: String, sign: &'static str) -> Self {
        Self { word, sign, ..self }
    }

    pub(super) fn signed(self, sign: &'static str) -> Self {
        Self { sign, ..self }
    }

    /// Returns the line under a figure's picture.
    pub(super) fn caption(&self, figure: Figure, cells: usize) -> String {
        let (name, time, word) =
            (self.host.unwrap_or(figure).name(), self.time_with_unit(), &self.word);
        let (signed, sign) = (format!("{time}{}", self.sign), self.sign);
        let forms = match (word.is_empty(), self.host.is_some()) {
            (true, _) => [spaced(&name, &signed), spaced(&name, &time), String::new()],
            (_, true) => [spaced(word, &name), spaced(&name, &signed), format!("{name}{sign}")],
            _ if time.is_empty() => [spaced(&name, word), spaced(&name, sign), word.clone()],
            _ if figure == Figure::Dog => [word.clone(), String::new(), String::new()],
            _ => [spaced(word, &time), spaced(word, &self.time()), signed],
        };
        // The dog's second can be read off his trail, and a start's is always 0.
        let is_name_enough = self.second.is_none_or(|it| it == 0) || figure == Figure::Dog;
        let rest = if is_name_enough { [name, time] } else { [time, name] };
        first_to_fit(forms.into_iter().chain(rest), cells)
    }

    /// Returns as much as fits in one line or two, where no picture does. The second may be empty.
    pub(super) fn lines(&self, cells: usize, has_two: bool) -> [String; 2] {
        let (time, signed, word, sign) = (self.time(), self.signed_time(), &self.word, self.sign);
        let Some(figure) = self.figure else {
            return match time.is_empty() {
                true => match word.split_once(' ').filter(|_| has_two && width(word) > cells) {
                    Some((first, rest)) if width(first).max(width(rest)) <= cells => {
                        [first.into(), rest.into()]
                    }
                    _ => [first_to_fit([word.clone(), signed], cells), String::new()],
                },
                false if has_two && (1..=cells).contains(&width(word)) => [time, word.clone()],
                false => [first_to_fit([signed, time, sign.into()], cells), String::new()],
            };
        };
        let (name, letter) = (figure.name(), figure.letter().to_string());
        let host = self.host.map(|host| host.letter().to_string()).unwrap_or_default();
        if has_two {
            let unit = self.time_with_unit();
            let forms = match self.host.map(Figure::name) {
                Some(name) if width(&name) == cells => [name, String::new()],
                Some(name) => [format!("{name} {unit}{sign}"), format!("{name}{sign}")],
                None if word.is_empty() => Default::default(),
                None if figure == Figure::Dog || time.is_empty() => {
                    [spaced(word, &unit), word.clone()]
                }
                None => [spaced(word, &unit), String::new()],
            };
            let short =
                [&format!("{unit}{sign}"), &signed, sign, ""].map(|rest| format!("{host}{rest}"));
            let rest = forms.into_iter().chain(short).chain([time]);
            return [first_to_fit([name, letter], cells), first_to_fit(rest, cells)];
        }
        let named = [spaced(&name, &format!("{host}{signed}")), format!("{name}{host}{sign}")];
        let named = named.into_iter().take(if figure == Figure::Dog { 2 } else { 1 });
        let lettered = [&signed, sign, ""].map(|rest| format!("{letter}{host}{rest}"));
        [first_to_fit(named.chain(lettered).chain([letter]), cells), String::new()]
    }

    fn time(&self) -> String {
        self.second.map(|second| second.to_string()).unwrap_or_default()
    }

    /// Beside a word, a bare number would read as "the third".
    fn time_with_unit(&self) -> String {
        self.second.map(|second| say!("caption-second", second)).unwrap_or_default()
    }

    fn signed_time(&self) -> String {
        format!("{}{}", self.sign, self.time())
    }
}

fn spaced(first: &str, second: &str) -> String {
    format!("{first} {second}").trim().into()
}

fn first_to_fit(texts: impl IntoIterator<Item = String>, cells: usize) -> String {
    texts.into_iter().find(|text| (1..=cells).contains(&width(text))).unwrap_or_default()
}
