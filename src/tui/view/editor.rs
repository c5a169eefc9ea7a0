//! The editor: the maze with its cursor, and the keys beside it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, padded, take_bottom, take_right, take_top};
use super::{FULL_SIZE, frame, maze};
use crate::format::symbol;
use crate::maze::{Block, Problem};
use crate::scene::{self, Tone};
use crate::tui::action::Action;
use crate::tui::state::{App, Editor};

pub(crate) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, app: &App, editor: &Editor) {
    let (summary, title) =
        (editor.puzzle.summary(), format!("Editing {}", app.library.title(editor.item)));
    let facts: &[&str] = if editor.is_unsaved() { &[&summary, "unsaved"] } else { &[&summary] };
    let has_side = area.width >= FULL_SIZE.0;
    frame::header(
        canvas,
        take_top(&mut area, 1),
        &title,
        facts,
        &frame::judge(&editor.answer, editor.asking),
    );
    frame::footer(canvas, take_bottom(&mut area, 1), &app.modes());
    let mut area = padded(area);
    let lines = match &app.notice {
        Some(notice) => canvas.wrapped(notice, area.width, Tone::Note),
        None => {
            let text = format!(
                "The cursor is on {}. Move it with the arrows; Shift and an arrow resizes the maze.",
                editor.cursor
            );
            canvas.wrapped(&text, area.width, Tone::Plain)
        }
    };
    canvas.lines(take_bottom(&mut area, (lines.len() as u16).max(2)), lines);
    if has_side {
        brushes(canvas, take_right(&mut area, 24), editor);
        take_right(&mut area, 2);
    }
    let scene = scene::of_maze(editor.puzzle.problem(), editor.puzzle.grid());
    maze::draw(canvas, area, &scene, editor.camera, Some(editor.cursor));
}

fn brushes(canvas: &mut Canvas<'_>, area: Rect, editor: &Editor) {
    let problem = editor.puzzle.problem();
    let brushes: &[(Block, &str)] = match problem {
        Problem::Tempter => &[
            (Block::Wall, "wall"),
            (Block::Floor, "floor"),
            (Block::Start, "start"),
            (Block::Goal, "door"),
        ],
        Problem::Rescue => &[
            (Block::Wall, "wall"),
            (Block::Floor, "road"),
            (Block::Guard, "guard"),
            (Block::Start, "friend"),
            (Block::Goal, "Angel"),
        ],
    };
    let mut area = canvas.panel(area, "Place", "");
    for &(block, name) in brushes {
        let row = take_top(&mut area, 1);
        let (marker, tone) =
            if block == editor.brush { ('>', Tone::Bar) } else { (' ', Tone::Plain) };
        let key =
            if block == Block::Wall { '#' } else { symbol(problem, block).to_ascii_lowercase() };
        canvas.fill(row, ' ', canvas.look.tone(tone));
        canvas.text(row, &format!("{marker} {key}  {name}"), tone);
        canvas.zones.buttons.push((row, Action::Brush(block)));
    }
    let time = if problem == Problem::Tempter { " [ and ] change T." } else { "" };
    let advice = canvas.wrapped(
        &format!("The mouse paints with the marked one.{time}"),
        area.width,
        Tone::Quiet,
    );
    canvas.lines(area, [Line::default()].into_iter().chain(advice));
}
