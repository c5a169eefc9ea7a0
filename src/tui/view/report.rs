//! The verdict on somebody's program: as a screen, and as one line over the viewer.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{Canvas, flowed, padded, take_bottom, take_right, take_top};
use super::frame;
use crate::catalogue::say;
use crate::files::Title;
use crate::picture::Tone;
use crate::search::Replay;
use crate::student::Review;
use crate::student::check::{Failure, Fault, Part, Report, headline};
use crate::text::{clipped, joined, width};
use crate::tui::state::{App, Watching};

type Lines = Vec<Line<'static>>;

pub(super) fn draw(canvas: &mut Canvas<'_>, mut area: Rect, app: &App, watching: &Watching) {
    let review = watching.review.as_ref();
    let problem =
        review.and_then(|it| it.verdict.as_ref()?.outcome()).map(|it| it.problem.to_string());
    let title = Title::new(watching.assignment.solution.name());
    frame::header_with(
        canvas,
        take_top(&mut area, 1),
        &title,
        &[Vec::from_iter(problem)],
        &promise(watching),
    );
    frame::footer(canvas, take_bottom(&mut area, 1), &app.modes());
    let mut area = padded(area);
    let news = app
        .notice()
        .map(|it| canvas.span(it, Tone::Note).into())
        .or_else(|| news(canvas, watching));
    canvas.line(take_top(&mut area, 1), news.unwrap_or_default());
    let Some(review) = review else { return };
    let mut below = remarks(canvas, area.width, review);
    let mut lines = review.verdict.as_ref().map_or(Vec::new(), |verdict| {
        let height = usize::from(area.height).saturating_sub(below.len());
        let timeout = watching.assignment.terms.timeout;
        verdict_lines(canvas, &Report { verdict, timeout, width: area.width.into(), height })
    });
    lines.append(&mut below);
    canvas.zones.most_scroll = lines.len().saturating_sub(area.height.into());
    let shown = lines.split_off(watching.scroll.min(canvas.zones.most_scroll));
    canvas.paragraph(area, shown);
}

/// A pasted program has no file to be saved to.
fn promise(watching: &Watching) -> String {
    if watching.files.is_empty() { String::new() } else { say!("watch-at-each-save") }
}

/// It says what is being done, or else what has become of the last failure.
fn news(canvas: &Canvas<'_>, watching: &Watching) -> Option<Line<'static>> {
    let (text, tone) = match (&watching.doing, watching.review.as_ref().and_then(|it| it.is_fixed))
    {
        (Some(doing), _) => (say!("watch-checking", doing), Tone::Note),
        (None, Some(true)) => (say!("watch-fixed"), Tone::Good),
        (None, Some(false)) => (say!("watch-not-fixed"), Tone::Note),
        (None, None) => return None,
    };
    Some(canvas.span(text, tone).bold().into())
}

fn verdict_lines(canvas: &Canvas<'_>, report: &Report<'_>) -> Lines {
    let is_pass = report.verdict.is_pass();
    let line = |(part, text): (Part, String)| match part {
        Part::Heading => {
            canvas.span(text, if is_pass { Tone::Good } else { Tone::Bad }).bold().into()
        }
        Part::Name => canvas.span(text, Tone::Accent).bold().into(),
        Part::Body => canvas.span(text, Tone::Plain).into(),
        Part::Note => canvas.span(text, Tone::Note).into(),
    };
    let mut lines = Vec::from_iter(report.lines().into_iter().map(line));
    let Some(outcome) = report.verdict.outcome().filter(|_| is_pass) else { return lines };
    let (word, cells) = (say!("watch-passed"), report.width);
    let margin = " ".repeat(cells.saturating_sub(width(&word)) / 2);
    let rest = " ".repeat(cells.saturating_sub(width(&word) + margin.len()));
    let banner = [" ".repeat(cells), margin + &word + &rest, " ".repeat(cells)];
    let banner = banner.map(|text| canvas.span(text, Tone::Good).bold().reversed().into());
    let tick = |(name, _): &(_, bool)| {
        Line::from(vec![canvas.span("✓ ", Tone::Good), canvas.span(format!("{name}"), Tone::Quiet)])
    };
    let groups = flowed(outcome.groups.iter().map(tick), cells as u16, 3);
    lines.splice(
        ..0,
        [
            vec![Line::default()],
            banner.into(),
            vec![Line::default()],
            groups,
            vec![Line::default()],
        ]
        .concat(),
    );
    lines
}

/// They are what the trace adds to the verdict, or why there is no trace.
fn remarks(canvas: &Canvas<'_>, cells: u16, review: &Review) -> Lines {
    let has_said_why = |it: &Fault| it.failure == Failure::Crash && it.diagnosis.seen.is_some();
    let is_explained = review.verdict.as_ref().is_some_and(|it| {
        it.is_pass() || it.mistake().is_some() || it.fault().is_some_and(has_said_why)
    });
    let text = match &review.trace {
        _ if is_explained => return Vec::new(),
        Ok(trace) => joined(
            [&trace.facts().finding.words]
                .into_iter()
                .chain(&trace.facts().remarks)
                .map(ToString::to_string),
        ),
        Err(why) if why.is_empty() => return Vec::new(),
        Err(why) => why.to_string(),
    };
    let tone = if review.verdict.is_some() { Tone::Quiet } else { Tone::Plain };
    [Line::default()]
        .into_iter()
        .chain(text.lines().flat_map(|it| canvas.wrapped(it, cells, tone)))
        .collect()
}

pub(super) fn status(canvas: &mut Canvas<'_>, area: Rect, watching: &Watching) {
    let (mut area, mut line) = (padded(area), news(canvas, watching).unwrap_or_default());
    let verdict = watching.review.as_ref().and_then(|it| it.verdict.as_ref());
    if let Some(verdict) = verdict.filter(|_| watching.doing.is_none()) {
        let (timeout, has_news) = (watching.assignment.terms.timeout, line.width() > 0);
        let (words, tone) = match verdict.mistake().map(|it| it.describe().name) {
            _ if verdict.is_pass() => (say!("watch-passed"), Tone::Good),
            Some(name) if has_news => (say!("watch-mistake-now", name), Tone::Bad),
            Some(name) => (say!("check-likely-mistake", name), Tone::Bad),
            None => (headline(verdict, timeout), Tone::Bad),
        };
        let words = if has_news { format!(" {words}") } else { words };
        let room = usize::from(area.width).saturating_sub(line.width());
        line.push_span(canvas.span(clipped(&words, room), tone).bold());
    }
    let promise = promise(watching);
    if line.width() + width(&promise) + 2 <= area.width.into() {
        canvas.text(take_right(&mut area, width(&promise) as u16), &promise, Tone::Quiet);
    }
    canvas.line(area, line);
}
