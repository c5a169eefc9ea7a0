//! The interactive program.
//!
//! ```text
//! keys, mouse --keymap--> Action --state::update--> Effects --> jobs on other threads
//!                                       |                             |
//!                                  view::draw  <--- Action::Wake <----+
//! ```

mod action;
mod event_loop;
mod keymap;
mod state;
mod task;
mod terminal;
#[cfg(test)]
mod tests;
mod view;
mod viewport;
mod zones;

pub use event_loop::run;
pub use keymap::key_tables;
pub use state::Launch;
pub use view::Look;
