//! The editor: the maze with its cursor, and the keys beside it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, padded, take_bottom, take_right, take_top};
use super::{FULL_SIZE, frame};

use crate::catalogue::say;
use crate::files::Title;
use crate::format::symbol;
use crate::maze::Block;
use crate::picture::{self, Tone};
use crate::tui::action::Action;
use crate::tui::state::{App, Editor};
use crate::words::problems::block_name;

pub(crate) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, app: &App, editor: &Editor) {
    let title = app.library.title(editor.file.item);
    let title = Title { name: say!("editing", name = title.name).into(), ..title };
    let mut facts = vec![editor.puzzle.summary()];
    facts.extend(editor.is_unsaved().then(|| say!("unsaved")));
    let has_side = area.width >= FULL_SIZE.0;
    frame::header(canvas, take_top(&mut area, 1), &title, &facts, Some(editor.judge.status()));
    frame::footer(canvas, take_bottom(&mut area, 1), &app.modes());
    let mut area = padded(area);
    let lines = match app.notice() {
        Some(notice) => canvas.wrapped(&notice, area.width, Tone::Note),
        None => {
            canvas.wrapped(&say!("edit-cursor", block = editor.cursor), area.width, Tone::Plain)
        }
    };
    canvas.lines(take_bottom(&mut area, (lines.len() as u16).max(2)), lines);
    if has_side {
        brushes(canvas, take_right(&mut area, 24), editor);
        take_right(&mut area, 2);
    }
    let scene = picture::of_maze(editor.puzzle.problem(), editor.puzzle.grid());
    canvas.maze(area, &scene, editor.camera, Some(editor.cursor));
}

fn brushes(canvas: &mut Canvas<'_>, area: Rect, editor: &Editor) {
    let problem = editor.puzzle.problem();
    let mut area = canvas.panel(area, &say!("panel-brushes"), "");
    for &block in problem.blocks() {
        let row = take_top(&mut area, 1);
        let (marker, tone) =
            if block == editor.brush { ('>', Tone::Bar) } else { (' ', Tone::Plain) };
        let key =
            if block == Block::Wall { '#' } else { symbol(problem, block).to_ascii_lowercase() };
        canvas.fill(row, ' ', canvas.look.tone(tone));
        canvas.text(row, &format!("{marker} {key}  {}", block_name(problem, block)), tone);
        canvas.zones.buttons.push((row, Action::Brush(block)));
    }
    let advice = say!("edit-advice", timed = editor.puzzle.time().is_some());
    let advice = canvas.wrapped(&advice, area.width, Tone::Quiet);
    canvas.lines(area, [Line::default()].into_iter().chain(advice));
}
