//! Drawing. It reads the state, and reports where it put what the mouse can act on.

mod browser;
mod canvas;
mod clock;
mod compared;
mod dialog;
mod editor;
mod formula_prompt;
mod frame;
mod messages;
mod panels;
mod playing;
mod report;
mod single;
mod stop_form;
mod timeline;
mod viewer;

use ratatui::buffer::Buffer;

use self::canvas::Canvas;
use super::state::App;
use super::zones::Zones;
use crate::picture::{Look, Tone};

/// Below this size the viewer turns to its projector form, and the other screens drop a pane.
const FULL_SIZE: (u16, u16) = (80, 24);

pub(crate) fn draw(app: &App, look: Look, buffer: &mut Buffer) -> Zones {
    let area = buffer.area;
    buffer.set_style(area, look.tone(Tone::Plain));
    let mut canvas = Canvas { buffer, look, zones: Zones::default() };
    match (&app.screen.viewer, &app.screen.editor) {
        _ if let Some(game) = &app.screen.playing => playing::draw(&mut canvas, area, app, game),
        (Some(viewer), _) => viewer::draw(&mut canvas, area, app, &viewer.page()),
        (None, Some(editor)) => editor::draw(&mut canvas, area, app, editor),
        _ if let Some(program) = &app.screen.watching => {
            report::draw(&mut canvas, area, app, program)
        }
        (None, None) => browser::draw(&mut canvas, area, app),
    }
    if let Some(dialog) = &app.dialog {
        dialog::draw(&mut canvas, area, app, dialog);
    }
    canvas.finish()
}
