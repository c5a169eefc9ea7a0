//! The browser: the list on the left, and a preview of the selected maze on the right.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{Canvas, padded, take_bottom, take_right, take_top};
use super::frame;
use crate::catalogue::say;
use crate::files::{FileFault, Item, Library, Offer, Title};
use crate::picture::maze::Camera;
use crate::picture::{self, Tone};
use crate::text::{printable, width};
use crate::tui::action::Action;
use crate::tui::state::{App, language_of};

const NARROWEST_WITH_PREVIEW: u16 = 60;
const NARROWEST_WITH_SUMMARIES: u16 = 56;
/// A longer chapter has a count in place of a dot for each lesson.
const MOST_DOTS: usize = 10;

pub(crate) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, app: &App) {
    header(canvas, &mut area, app);
    frame::footer(canvas, take_bottom(&mut area, 1), &app.modes());
    let mut area = padded(area);
    if let Some(notice) = &app.notice() {
        let lines = canvas.wrapped(notice, area.width, Tone::Note);
        let height = (lines.len() as u16).min(area.height.div_ceil(4));
        canvas.lines(take_bottom(&mut area, height), lines);
    }
    let fault = app.browser.item().and_then(|item| fault_of(&app.library, item));
    if let Some(language) = app.language_on_offer().filter(|_| app.browser.preview.is_none()) {
        let lines = canvas.wrapped(&say!("program-on-offer", language), area.width, Tone::Plain);
        let room = take_bottom(&mut area, lines.len() as u16 + 2);
        let room = canvas.panel(room, &say!("home-program"), "");
        canvas.lines(room, lines);
    } else if let Some(fault) = fault.map(FileFault::to_string) {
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

fn header(canvas: &mut Canvas<'_>, area: &mut Rect, app: &App) {
    let (library, title) = (&app.library, Title::new("mazestep".to_owned()));
    let mut facts = Vec::from_iter(app.options.quiz.then(|| say!("answers-are-hidden")));
    if !library.is_home() {
        let answer = app.browser.preview.as_ref().map(|preview| preview.judge.status());
        return frame::header(canvas, take_top(area, 1), &title, &facts, answer);
    }
    facts.insert(0, say!("home-motto"));
    let done = library.lessons.iter().filter(|it| app.progress.is_done(it)).count();
    let score = say!("home-done", done, lessons = library.lessons.len());
    frame::header_with(canvas, take_top(area, 1), &title, &[facts], &score);
    let lines = canvas.wrapped(&say!("home-problems"), padded(*area).width, Tone::Plain);
    let height = lines.len() as u16 + u16::from(area.height > 20);
    canvas.lines(padded(take_top(area, height)), lines);
}

fn fault_of(library: &Library, item: Item) -> Option<&FileFault> {
    match item {
        Item::Fault(index) => Some(&library.faults[index]),
        _ if library.case(item).is_some() => None,
        _ => library.files[library.file_of(item)?].fault(),
    }
}

fn list(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    let (browser, library) = (&app.browser, &app.library);
    let title = match (browser.is_filtered(), library.lessons.is_empty()) {
        (true, _) => say!("list-filtered", filter = printable(browser.filter.text())),
        (false, true) => say!("list-of-mazes"),
        (false, false) => say!("list-of-lessons"),
    };
    let position =
        format!("{}/{}", (browser.selected + 1).min(browser.items.len()), browser.items.len());
    let is_whole_home =
        library.is_home() && !browser.is_filtered() && browser.items.len() <= area.height.into();
    let area = if is_whole_home { area } else { canvas.panel(area, &title, &position) };
    if browser.items.is_empty() {
        let text =
            if browser.is_filtered() { say!("list-has-no-match") } else { say!("list-is-empty") };
        return canvas.text(area, &text, Tone::Quiet);
    }
    // Whole pages, so that a line stays under the mouse between two clicks.
    let first = browser.selected - browser.selected % usize::from(area.height.max(1));
    let mut rows = area.rows();
    for (line, &item) in browser.items.iter().enumerate().skip(first) {
        if item == Item::Offer(Offer::Practice) && browser.items.len() < area.height.into() {
            rows.next();
        }
        let Some(mut row) = rows.next() else { break };
        canvas.zones.buttons.push((row, Action::Choose(line)));
        let (remark, remark_tone) = remark(app, item, area.width);
        let is_selected = line == browser.selected;
        let tone = |usual| if is_selected { Tone::Bar } else { usual };
        canvas.fill(row, ' ', canvas.look.tone(tone(Tone::Plain)));
        canvas.text(
            take_right(&mut row, width(&remark) as u16 + 1),
            &format!(" {remark}"),
            tone(remark_tone),
        );
        let lead = format!("{}{}", if is_selected { "> " } else { "  " }, indent(app, item, row));
        let title =
            if browser.is_filtered() { library.title(item) } else { library.title_in_fold(item) };
        let title = title.clipped(usize::from(row.width).saturating_sub(width(&lead)));
        let is_of_course =
            library.lesson(item).is_some() || matches!(item, Item::Chapter(_) | Item::Offer(_));
        let is_beside_lessons = !is_of_course && !library.lessons.is_empty();
        let is_quiet = is_beside_lessons || item == Item::Mazeless || holds_no_maze(library, item);
        let name =
            canvas.span(lead + &title, tone(if is_quiet { Tone::Quiet } else { Tone::Plain }));
        canvas.line(row, if matches!(item, Item::Chapter(_)) { name.bold() } else { name });
    }
}

/// Makes what stands before a title: its depth in the folders, and a fold's marker.
fn indent(app: &App, item: Item, row: Rect) -> String {
    let depth = if app.browser.is_filtered() { 0 } else { app.library.folds_around(item).count() };
    let marker = match item {
        Item::Chapter(index) => return format!("{} ", index + 1),
        _ if matches!(app.library.lesson_index(item), Some(..9)) => " ",
        _ if app.browser.open_folds.contains(&item) => "- ",
        _ if item.is_fold() => "+ ",
        _ => "",
    };
    // However deep the folder, half of the row is left for the name.
    "  ".repeat(depth.min(usize::from(row.width / 4))) + marker
}

/// Makes what stands at the end of a line that is `cells` wide.
fn remark(app: &App, item: Item, cells: u16) -> (String, Tone) {
    let library = &app.library;
    let remark = match (library.case(item), item) {
        (_, Item::Chapter(index)) => {
            let done = Vec::from_iter(
                library
                    .chapters()
                    .nth(index)
                    .into_iter()
                    .flatten()
                    .map(|it| app.progress.is_done(it)),
            );
            let dots = done.iter().map(|&is_done| if is_done { '●' } else { '○' });
            let count = format!("{}/{}", done.iter().filter(|&&it| it).count(), done.len());
            let tone = if done.contains(&true) { Tone::Good } else { Tone::Quiet };
            return (if done.len() <= MOST_DOTS { dots.collect() } else { count }, tone);
        }
        (_, Item::Offer(offer)) => offer.words()[1].clone(),
        _ if library.lesson(item).is_some_and(|it| app.progress.is_done(it)) => {
            return ("✓".into(), Tone::Good);
        }
        _ if library.lesson(item).is_some_and(|it| it.chapter.is_some()) => String::new(),
        (Some(case), Item::Case { .. }) if cells >= NARROWEST_WITH_SUMMARIES => case.summary(),
        (Some(case), _) => library.overrides(item).problem.unwrap_or(case.problem()).to_string(),
        (_, Item::Folder(_)) => {
            say!("folder-size", files = app.browser.fold_sizes.get(&item).unwrap_or(&0))
        }
        (_, Item::Mazeless) => String::new(),
        (_, Item::File(file)) if library.files[file].contents.is_none() => String::new(),
        (_, Item::File(file)) if let Some(language) = language_of(&library.files[file]) => {
            language.to_string()
        }
        _ if fault_of(library, item).is_none() => say!("file-is-empty"),
        _ if holds_no_maze(library, item) => say!("file-has-no-maze"),
        _ => return (say!("file-is-faulty"), Tone::Bad),
    };
    (remark, Tone::Quiet)
}

fn holds_no_maze(library: &Library, item: Item) -> bool {
    library.fold_of(item) == Some(Item::Mazeless)
}

fn preview(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    if let Some(Item::Offer(offer)) = app.browser.item() {
        let [name, _, story] = offer.words();
        let area = canvas.panel(area, &name, "");
        let lines = Vec::from_iter(story.split('\n').flat_map(|line| match line {
            "" => vec![Line::default()],
            _ => canvas.wrapped(
                line,
                area.width,
                if line.starts_with("mazestep") { Tone::Accent } else { Tone::Plain },
            ),
        }));
        return canvas.paragraph(area, lines);
    }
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
        words.extend(canvas.wrapped(&warning.to_string(), area.width, Tone::Bad));
    }
    let height = (words.len() as u16).max(5).min(area.height / 2);
    canvas.lines(take_bottom(&mut area, height), words);
    let scene = picture::of_maze(puzzle.problem(), puzzle.grid());
    canvas.maze(area, &scene, Camera::default(), None);
}
