//! Reading the terminal, on a thread of its own.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, MouseEventKind};

use super::keystroke::typed_character;
use crate::platform::Platform;

/// Keys that follow each other this closely were not typed.
const WITHIN_A_PASTE: Duration = Duration::from_millis(4);
const LEAST_PASTED: usize = 3;

/// Waits for the next event. On Windows, it also takes all that follow at once.
pub(super) fn read(held: &mut HeldKeys) -> io::Result<Vec<Event>> {
    let mut events = vec![event::read()?];
    while Platform::CURRENT == Platform::Windows && event::poll(WITHIN_A_PASTE)? {
        events.push(event::read()?);
    }
    events.retain(
        |event| !matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved),
    );
    if Platform::CURRENT == Platform::Windows {
        held.press_alt_codes(&mut events);
    }
    Ok(with_paste_joined(Platform::CURRENT, events))
}

/// Windows pastes a character that the keyboard lacks, such as `–`, as an Alt code, and crossterm
/// reports only its release. A real key's release is told from that by the press before it.
#[derive(Default)]
pub(super) struct HeldKeys {
    /// They are in lower case, as Shift may be let go first.
    beyond_ascii: Vec<char>,
    /// A release straight after a press is that key's, even if AltGr has changed its character.
    was_last_a_press: bool,
}

impl HeldKeys {
    fn press_alt_codes(&mut self, events: &mut [Event]) {
        for event in events {
            let Event::Key(key) = event else { continue };
            let is_press = key.kind != KeyEventKind::Release;
            let follows_press = std::mem::replace(&mut self.was_last_a_press, is_press);
            let Some(c) = key.code.as_char().filter(|c| !c.is_ascii()) else { continue };
            let lower = c.to_lowercase().next().unwrap_or(c);
            let was_held = self.beyond_ascii.contains(&lower);
            self.beyond_ascii.retain(|&held| held != lower);
            if is_press {
                self.beyond_ascii.push(lower);
            } else if !was_held && !follows_press {
                *key = key.code.into();
            }
        }
    }
}

/// Windows has no event for a paste, which arrives as a burst of keys. One key, repeated, is no paste.
fn with_paste_joined(platform: Platform, events: Vec<Event>) -> Vec<Event> {
    let presses = events.iter().filter_map(|event| event.as_key_press_event());
    let character = |key: KeyEvent| match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => typed_character(platform, key),
    };
    match presses.map(character).collect::<Option<Vec<char>>>() {
        Some(text)
            if platform == Platform::Windows
                && text.len() >= LEAST_PASTED
                && text.iter().any(|&c| c != text[0]) =>
        {
            let others = events.into_iter().filter(|event| !event.is_key());
            [Event::Paste(text.into_iter().collect())].into_iter().chain(others).collect()
        }
        _ => events,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyModifiers;

    use super::*;

    /// Windows reports each key twice.
    fn keys(text: &str) -> Vec<Event> {
        let key = |c| match c {
            '\n' => (KeyCode::Enter, KeyModifiers::NONE),
            '→' => (KeyCode::Right, KeyModifiers::NONE),
            '@' => (KeyCode::Char(c), KeyModifiers::CONTROL | KeyModifiers::ALT),
            '\x03' => (KeyCode::Char('c'), KeyModifiers::CONTROL),
            c => (KeyCode::Char(c), KeyModifiers::NONE),
        };
        let both = |(code, modifiers)| {
            [KeyEventKind::Press, KeyEventKind::Release]
                .map(|kind| Event::Key(KeyEvent::new_with_kind(code, modifiers, kind)))
        };
        text.chars().map(key).flat_map(both).collect()
    }

    #[test]
    fn only_on_windows_is_a_burst_of_text_a_paste() {
        for text in ["1 2\nra\n", "secs < 2", "a@迷"] {
            assert_eq!(
                with_paste_joined(Platform::Windows, keys(text)),
                [Event::Paste(text.into())]
            );
            assert_eq!(with_paste_joined(Platform::Linux, keys(text)), keys(text));
        }
        for typed in ["q", "g5", "llllll", "ab→c", "ab\x03"] {
            assert_eq!(with_paste_joined(Platform::Windows, keys(typed)), keys(typed));
        }
    }

    #[test]
    fn a_pasted_alt_code_is_kept_and_no_typed_key_is_doubled() {
        let [press, release] = [0, 1].map(|half| move |c: &str| keys(c).remove(half));
        let mut held = HeldKeys::default();
        let mut pasted = [keys("é "), vec![release("–")], keys(" 1")].concat();
        held.press_alt_codes(&mut pasted);
        assert_eq!(with_paste_joined(Platform::Windows, pasted), [Event::Paste("é – 1".into())]);
        let typed = [press("Ж"), press("a"), release("a"), release("ж"), press("~"), release("é")];
        for event in typed {
            let mut alone = [event.clone()];
            held.press_alt_codes(&mut alone);
            assert_eq!(alone, [event]);
        }
    }

    #[test]
    fn altgr_types_a_character_on_windows() {
        let altgr = keys("@")[0].as_key_event().unwrap();
        assert_eq!(
            [Platform::Windows, Platform::Linux].map(|it| typed_character(it, altgr)),
            [Some('@'), None]
        );
    }
}
