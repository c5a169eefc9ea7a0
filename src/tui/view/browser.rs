//! The browser: the list on the left, and a preview of the selected maze on the right.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, padded, take_bottom, take_right, take_top};
use super::{frame, maze};
use crate::catalogue::say;
use crate::library::{Item, Library, Title};
use crate::scene::{self, Tone};
use crate::text::{printable, width};
use crate::tui::action::Action;
use crate::tui::state::App;
use crate::tui::viewport::Camera;

const NARROWEST_WITH_PREVIEW: u16 = 60;

pub(crate) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, app: &App) {
    let ruling = app.browser.preview.as_ref().map(|preview| preview.judge.ruling());
    let facts = Vec::from_iter(app.asking.then(|| say!("answers-are-hidden")));
    frame::header(canvas, take_top(&mut area, 1), &Title::new("mazestep"), &facts, ruling);
    frame::footer(canvas, take_bottom(&mut area, 1), &app.modes());
    let mut area = padded(area);
    if let Some(notice) = &app.notice() {
        canvas.text(take_bottom(&mut area, 1), notice, Tone::Note);
    }
    let fault = app.browser.item().and_then(|item| fault_text(&app.library, item));
    if let Some(fault) = fault {
        // The message needs the whole width, to keep its caret under the fault.
        let lines: Vec<_> =
            fault.lines().flat_map(|line| canvas.wrapped(line, area.width, Tone::Plain)).collect();
        let height = (lines.len() as u16 + 1).min(area.height * 2 / 3);
        let room = canvas.panel(take_bottom(&mut area, height), &say!("cannot-be-read"), "");
        canvas.lines(room, lines);
    }
    if area.width >= NARROWEST_WITH_PREVIEW {
        let cells = area.width - (area.width * 2 / 5).clamp(41, 64).min(area.width * 3 / 5);
        preview(canvas, take_right(&mut area, cells - 2), app);
        take_right(&mut area, 2);
    }
    list(canvas, area, app);
}

fn fault_text(library: &Library, item: Item) -> Option<&str> {
    match item {
        Item::Fault(index) => Some(&library.faults[index].full),
        _ if library.case(item).is_some() => None,
        _ => library.files[library.file_of(item)?].fault().map(|fault| fault.full.as_str()),
    }
}

fn list(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    let (browser, library) = (&app.browser, &app.library);
    let title = match (browser.filter.is_empty(), library.lessons.is_empty()) {
        (false, _) => say!("list-filtered", filter = printable(&browser.filter)),
        (true, true) => say!("list-of-mazes"),
        (true, false) => say!("list-of-lessons"),
    };
    let position =
        format!("{}/{}", (browser.selected + 1).min(browser.items.len()), browser.items.len());
    let area = canvas.panel(area, &title, &position);
    if browser.items.is_empty() {
        let text = if browser.filter.is_empty() {
            say!("list-is-empty")
        } else {
            say!("list-has-no-match")
        };
        return canvas.text(area, &text, Tone::Quiet);
    }
    // Whole pages, so that a line stays under the mouse between two clicks.
    let first = browser.selected - browser.selected % usize::from(area.height.max(1));
    for (mut row, (line, &item)) in area.rows().zip(browser.items.iter().enumerate().skip(first)) {
        canvas.zones.buttons.push((row, Action::Choose(line)));
        let (remark, remark_tone) = match (library.case(item), item) {
            (Some(case), _) => {
                let problem = library.overrides(item).problem.unwrap_or(case.problem());
                (
                    if area.width >= 56 && library.lesson(item).is_none() {
                        case.summary()
                    } else {
                        problem.to_string()
                    },
                    Tone::Quiet,
                )
            }
            _ if fault_text(library, item).is_some() => (say!("file-is-faulty"), Tone::Bad),
            (None, Item::File(file)) if library.files[file].contents.is_none() => {
                (String::new(), Tone::Quiet)
            }
            _ => (say!("file-is-empty"), Tone::Quiet),
        };
        let is_selected = line == browser.selected;
        let tone = |usual| if is_selected { Tone::Bar } else { usual };
        canvas.fill(row, ' ', canvas.look.tone(tone(Tone::Plain)));
        canvas.text(
            take_right(&mut row, width(&remark) as u16 + 1),
            &format!(" {remark}"),
            tone(remark_tone),
        );
        let indent = if matches!(item, Item::Lesson(..9)) { " " } else { "" };
        let lead = format!("{}{indent}", if is_selected { "> " } else { "  " });
        let title = library.title(item).clipped(usize::from(row.width).saturating_sub(lead.len()));
        let is_beside_lessons = library.lesson(item).is_none() && !library.lessons.is_empty();
        canvas.text(
            row,
            &(lead + &title),
            tone(if is_beside_lessons { Tone::Quiet } else { Tone::Plain }),
        );
    }
}

fn preview(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    let (Some(preview), Some(item)) = (&app.browser.preview, app.browser.item()) else {
        return;
    };
    let puzzle = &preview.puzzle;
    let mut area = canvas.panel(area, &puzzle.summary(), "");
    let mut words: Vec<Line<'static>> = Vec::new();
    if let Some(note) = &preview.note {
        words.extend(canvas.wrapped(note, area.width, Tone::Note));
    }
    if let Some(warning) =
        app.library.file_of(item).and_then(|file| app.library.files[file].warning())
    {
        words.extend(canvas.wrapped(&warning, area.width, Tone::Bad));
    }
    let height = (words.len() as u16).max(5).min(area.height / 2);
    canvas.lines(take_bottom(&mut area, height), words);
    let scene = scene::of_maze(puzzle.problem(), puzzle.grid());
    maze::legend(canvas, &mut area, &scene, 2);
    maze::draw(canvas, area, &scene, Camera::default(), None);
}
