//! The interactive program.
//!
//! ```text
//! keys, mouse --keymap--> Action ---App::update---> Effects --> jobs on other threads
//!                                       |                             |
//!                                  view::draw  <--- Action::Wake <----+
//! ```

mod action;
mod ambiguous_width;
mod event_loop;
mod input;
mod keeper;
mod key_guide;
mod keymap;
mod keystroke;
mod motion;
mod state;
mod terminal;
#[cfg(test)]
mod tests;
mod view;
mod zones;

pub(crate) use event_loop::run;
pub(crate) use key_guide::key_tables;
pub(crate) use state::{Game, Launch};
