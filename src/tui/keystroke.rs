//! What a key press is called in the keymap, and what it types, on any terminal or keyboard.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::format::half_width;
use crate::platform::Platform;

/// Windows reports AltGr as Control with Alt.
pub(super) fn typed_character(platform: Platform, key: KeyEvent) -> Option<char> {
    let is_altgr = platform == Platform::Windows && key.modifiers.contains(KeyModifiers::ALT);
    key.code.as_char().filter(|_| is_altgr || !key.modifiers.contains(KeyModifiers::CONTROL))
}

pub(super) fn name(key: KeyEvent) -> String {
    match key.code {
        // Some terminals send Backspace as 0x08, which crossterm reads as Ctrl-H.
        KeyCode::Char('h') if key.modifiers == KeyModifiers::CONTROL => "Backspace".into(),
        KeyCode::Char(c) if key.modifiers == KeyModifiers::CONTROL => {
            format!("Ctrl-{}", c.to_ascii_uppercase())
        }
        KeyCode::Char(' ' | '\u{3000}') => "Space".into(),
        KeyCode::Char('【') => "[".into(),
        KeyCode::Char('】') => "]".into(),
        KeyCode::Char('《') => "<".into(),
        KeyCode::Char('》') => ">".into(),
        KeyCode::Char('、') => "/".into(),
        KeyCode::Char(c) => half_width(c).into(),
        KeyCode::BackTab => "Shift-Tab".into(),
        KeyCode::F(number) => format!("F{number}"),
        KeyCode::PageUp => "PgUp".into(),
        KeyCode::PageDown => "PgDn".into(),
        code if key.modifiers.contains(KeyModifiers::SHIFT) => format!("Shift-{code:?}"),
        code => format!("{code:?}"),
    }
}
