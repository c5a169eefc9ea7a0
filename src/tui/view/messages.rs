//! The words under the maze. One voice speaks: a question, a verdict, the lesson or the narration.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, flowed, take_left};
use super::compared;
use crate::catalogue::say;
use crate::picture::{Role, Tone};
use crate::run::ShownRun;
use crate::run::timeline::MAX_STEPS;
use crate::text::{joined, left_aligned, wrapped};
use crate::tui::action::Action;
use crate::tui::state::{App, Page};
use crate::words::{self, Mood, Question, Reply};

type Paragraph = Vec<Line<'static>>;

/// Returns the lines that are kept for words at every step and page, so that the maze keeps still.
/// A question may also take so many `spare` lines.
pub(super) fn steady_height(canvas: &Canvas<'_>, area: Rect, page: &Page<'_>, spare: u16) -> u16 {
    const USUAL_CHARACTERS: u16 = 170;
    let lines = |cells: u16| USUAL_CHARACTERS.div_ceil(cells.max(1));
    let usual = match compared::is_on(page) || page.panels_when_comparing().is_some() {
        true => lines(compared::width_of_a_side(area.width)),
        false => lines(area.width),
    };
    let [said, asked] = page.most_lines_of_lesson(area.width, |question| {
        let tries = question
            .choices
            .iter()
            .map(|it| ask(canvas, area.width, None, question, &[it.key]).len());
        tries.max().unwrap_or_else(|| ask(canvas, area.width, None, question, &[]).len())
    });
    let of_lesson =
        said.max(asked.saturating_sub(spare.into())).min((area.height / 2).into()) as u16;
    usual.max(3).min(area.height / 3 + 1).max(of_lesson)
}

/// Returns all that has to be said, and then whatever else fits in `lines`.
pub(super) fn lines(
    canvas: &Canvas<'_>,
    (cells, lines): (u16, u16),
    app: &App,
    page: &Page<'_>,
) -> Paragraph {
    let (shown, run) = (&page.shown, page.shown.run());
    let news = page
        .progress
        .clone()
        .or(app.notice())
        .or(page.switch_report.clone())
        .or(page.winning_walk.clone());
    let news = news.map(|news| canvas.wrapped(&news, cells, Tone::Note));
    let is_mistake = !page.is_gliding && shown.runs.iter().any(ShownRun::is_mistake);
    let lesson = page.lesson.as_ref().filter(|it| !it.is_question && page.switch_report.is_none());
    let said = lesson.map(|it| it.text.clone());
    let narration = narration(canvas, cells, page);

    // Each paragraph comes with whether it has to be said.
    let mut paragraphs: Vec<(Paragraph, bool)> = Vec::new();
    if page.is_gliding && page.question.is_some() {
        // A question is about its own step, so it waits for the picture.
        return Vec::new();
    } else if let Some(question) = &page.question {
        paragraphs.push((ask(canvas, cells, said, question, page.wrong), true));
        paragraphs.extend(news.map(|news| (news, true)));
    } else {
        let is_alone = news.is_none();
        paragraphs.extend(news.map(|news| (news, true)));
        match (page.feedback, said) {
            (Some(feedback), _) => {
                let text = feedback.text.to_string();
                paragraphs.push((verdict(canvas, &text, feedback.is_right, cells), is_alone));
                // A verdict leaves it to the narration to explain a cut or a fight.
                let explains = is_mistake || words::lead(run).is_some();
                paragraphs.extend(explains.then_some((narration, is_mistake)));
            }
            (None, Some(said)) => {
                paragraphs.extend(is_mistake.then_some((narration, true)));
                let said =
                    match page.verdict.filter(|_| lesson.is_some_and(|it| it.place.is_some())) {
                        Some(is_right) => verdict(canvas, &said, is_right, cells),
                        None => canvas.wrapped(&said, cells, Tone::Plain),
                    };
                paragraphs.push((said, is_alone));
            }
            (None, None) => paragraphs.push((narration, is_mistake || is_alone)),
        }
        let mut asides = Vec::from_iter(words::running_caption(run, shown.overlay));
        asides.extend(words::comparison(shown));
        asides.extend((shown.step == MAX_STEPS).then(|| say!("timeline-ends")));
        if let Some(replay) = run.method().replay().filter(|_| shown.step == 0) {
            asides.extend(replay.remarks.iter().map(ToString::to_string));
        }
        paragraphs
            .extend(asides.iter().map(|it| (canvas.wrapped(it, cells, Tone::Quiet), is_alone)));
    }
    let warning = page.warning.filter(|_| shown.step == 0);
    paragraphs.extend(warning.map(|it| (canvas.wrapped(&it.to_string(), cells, Tone::Bad), true)));

    let mut used: usize = paragraphs.iter().filter(|it| it.1).map(|it| it.0.len()).sum();
    paragraphs.retain(|(paragraph, is_needed)| {
        let is_added = !is_needed && used + paragraph.len() <= lines.into();
        used += if is_added { paragraph.len() } else { 0 };
        *is_needed || is_added
    });
    // The end may be cut off on a tiny screen, and that must not be the mistake.
    if is_mistake && page.question.is_none() && used > lines.into() {
        let banner = canvas.look.block(Role::Cut);
        let is_banner = |line: &Line<'_>| line.spans.iter().any(|span| span.style == banner);
        paragraphs.sort_by_key(|(paragraph, _)| !paragraph.iter().any(is_banner));
    }
    paragraphs.into_iter().flat_map(|(paragraph, _)| paragraph).collect()
}

/// Two runs have theirs side by side.
fn narration(canvas: &Canvas<'_>, cells: u16, page: &Page<'_>) -> Paragraph {
    let shown = &page.shown;
    let [left, right] = match &shown.runs[..] {
        [left, right] if compared::is_on(page) => [left, right],
        _ => return narration_of(canvas, shown.run(), cells),
    };
    let side = compared::width_of_a_side(cells);
    let [left, right] = [left, right].map(|run| narration_of(canvas, run, side));
    let joined = |index: usize| {
        let mut line = left.get(index).cloned().unwrap_or_default();
        line.push_span(" ".repeat(usize::from(cells - side).saturating_sub(line.width())));
        line.extend(right.get(index).cloned().unwrap_or_default());
        line
    };
    (0..left.len().max(right.len())).map(joined).collect()
}

/// A mistake is told on a banner, which nobody can overlook.
fn narration_of(canvas: &Canvas<'_>, run: &ShownRun<'_>, cells: u16) -> Paragraph {
    let Some(text) = words::narration(run) else { return Vec::new() };
    if run.is_mistake() {
        return banner(&text, cells, canvas.look.block(Role::Cut));
    }
    led(canvas, &text, &words::lead(run).unwrap_or_default(), Mood::of(run).into(), cells)
}

/// `text` begins with `lead`, which is set in bold and in this tone.
pub(super) fn led(
    canvas: &Canvas<'_>,
    text: &str,
    lead: &str,
    tone: Tone,
    cells: u16,
) -> Paragraph {
    let line = |(index, line): (usize, String)| match line.strip_prefix(lead) {
        Some(rest) if index == 0 => {
            Line::from(vec![canvas.span(lead, tone).bold(), canvas.span(rest, Tone::Plain)])
        }
        _ => canvas.span(line, Tone::Plain).into(),
    };
    wrapped(text, cells.into()).into_iter().enumerate().map(line).collect()
}

fn banner(text: &str, cells: u16, style: Style) -> Paragraph {
    let cells = usize::from(cells);
    let padded =
        |line: &String| Span::styled(left_aligned(&format!(" {line}"), cells), style).into();
    wrapped(text, cells.saturating_sub(2).max(1)).iter().map(padded).collect()
}

fn verdict(canvas: &Canvas<'_>, text: &str, is_right: bool, cells: u16) -> Paragraph {
    let lead = text.split_inclusive([':', '.', '：', '。']).next().unwrap_or_default();
    led(canvas, text, lead, if is_right { Tone::Good } else { Tone::Accent }, cells)
}

/// What a quiz's lesson has `said` is part of the question. The last `wrong` choice gets its reason.
pub(super) fn ask(
    canvas: &Canvas<'_>,
    cells: u16,
    said: Option<String>,
    question: &Question,
    wrong: &[u8],
) -> Paragraph {
    if question.choices.is_empty() {
        let lead = say!("lead-question");
        return led(canvas, &joined([&lead, &question.prompt]), &lead, Tone::Accent, cells);
    }
    let choices = question.choices.iter().flat_map(|Reply { key, text, .. }| {
        let (sign, tones) = match wrong.contains(key) {
            true => ("×".into(), [Tone::Bad, Tone::Quiet]),
            false => (key.to_string(), [Tone::Accent, Tone::Plain]),
        };
        let signs = [sign].into_iter().chain(std::iter::repeat(" ".into()));
        let lines = signs.zip(wrapped(text, cells.saturating_sub(2).max(1).into()));
        lines.map(move |(sign, line)| {
            Line::from(vec![canvas.span(sign, tones[0]), canvas.span(format!(" {line}"), tones[1])])
        })
    });
    let prompt = joined(said.iter().chain([&question.prompt]));
    let prompt = canvas.wrapped(&prompt, cells, Tone::Plain).into_iter().map(Stylize::bold);
    let objection = wrong.last().and_then(|&key| question.choice(key)?.objection());
    let objection = objection.map(|it| led(canvas, &it, &say!("lead-not-so"), Tone::Bad, cells));
    prompt.chain(flowed(choices, cells, 3)).chain(objection.into_iter().flatten()).collect()
}

/// Makes a button of each choice among these lines, which begins with its digit in a span of its own.
pub(super) fn note_choices(canvas: &mut Canvas<'_>, area: Rect, lines: &[Line<'_>]) {
    for (mut row, line) in area.rows().zip(lines) {
        for [digit, text] in line.spans.array_windows() {
            let cells = (digit.width() + text.width()) as u16;
            if let Ok(key) = digit.content.parse() {
                canvas
                    .zones
                    .buttons
                    .push((Rect { width: cells.min(row.width), ..row }, Action::Answer(key)));
            }
            take_left(&mut row, digit.width() as u16);
        }
    }
}
