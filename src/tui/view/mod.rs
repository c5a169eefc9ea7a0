//! Drawing. It reads the state, and reports where it put what the mouse can act on.

mod big_text;
mod browser;
mod canvas;
mod code;
mod compared;
mod composer;
mod dialog;
mod editor;
mod frame;
mod maze;
mod messages;
mod panels;
mod queue;
mod savings;
mod single;
mod stop_form;
mod strokes;
mod timeline;
mod tree;
mod viewer;

use ratatui::buffer::Buffer;

pub(crate) use canvas::Look;

use self::canvas::Canvas;
use super::state::{App, Screen};
use super::zones::Zones;
use crate::picture::Tone;

/// Below this size the viewer turns to its projector form, and the other screens drop a pane.
const FULL_SIZE: (u16, u16) = (80, 24);

pub(crate) fn draw(app: &App, look: Look, buffer: &mut Buffer) -> Zones {
    let area = buffer.area;
    buffer.set_style(area, look.tone(Tone::Plain));
    let mut canvas = Canvas { buffer, look, zones: Zones::default() };
    match &app.screen {
        Screen::Browser => browser::draw(&mut canvas, area, app),
        Screen::Editor(editor) => editor::draw(&mut canvas, area, app, editor),
        Screen::Viewer(viewer) | Screen::Trial(_, viewer) => {
            viewer::draw(&mut canvas, area, app, &viewer.shown())
        }
    }
    if let Some(dialog) = &app.dialog {
        dialog::draw(&mut canvas, area, app, dialog);
    }
    canvas.finish()
}
