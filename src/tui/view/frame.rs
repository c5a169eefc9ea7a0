//! The header and the footer, which every screen has.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{Canvas, flowed, padded, take_right};
use crate::catalogue::say;
use crate::files::Title;
use crate::picture::Tone;
use crate::run::AnswerStatus;
use crate::text::{clipped, width};
use crate::tui::key_guide;
use crate::tui::keymap::{Binding, Mode};

pub(super) fn judge(answer: AnswerStatus) -> String {
    match answer {
        AnswerStatus::Known(answer) => say!("judge", answer),
        AnswerStatus::Unknown => say!("judge", answer = "?"),
        AnswerStatus::Undecided => say!("judge-undecided"),
    }
}

pub(crate) fn header(
    canvas: &mut Canvas<'_>,
    area: Rect,
    title: &Title,
    facts: &[String],
    answer: Option<AnswerStatus>,
) {
    header_with(canvas, area, title, &[facts.into()], &answer.map(judge).unwrap_or_default());
}

/// Draws the title, the first of the `wordings` of its facts that fits, and `judge` at the right.
/// If none fits, the title is clipped, and then facts are dropped from the first on.
pub(super) fn header_with(
    canvas: &mut Canvas<'_>,
    area: Rect,
    title: &Title,
    wordings: &[Vec<String>],
    judge: &str,
) {
    const SHORTEST_TITLE: usize = 12;
    let mut area = padded(area);
    let (cells, title_width) = (usize::from(area.width), width(&title.to_string()));
    let in_a_row = |facts: &[String]| String::from_iter(facts.iter().map(|it| format!("  {it}")));
    let briefest = wordings.last().map_or(&[][..], Vec::as_slice);
    let wanted = title_width + width(&in_a_row(briefest));
    let least_for_judge = width(&say!("judge-undecided")).min(cells / 2 + 1);
    let judge = clipped(judge, cells.saturating_sub(wanted + 2).max(least_for_judge));
    canvas.text(take_right(&mut area, width(&judge) as u16), &judge, Tone::Quiet);
    take_right(&mut area, 2);
    let room = usize::from(area.width);
    // Where the facts have already been shortened, they are worth more of the title.
    let share = if wordings.len() > 1 { 0 } else { room / 2 };
    let least_for_title = title_width.min(SHORTEST_TITLE.max(share));
    let whole = wordings.iter().map(|facts| (in_a_row(facts), title_width));
    let fewer = (0..briefest.len()).map(|first| (in_a_row(&briefest[first..]), least_for_title));
    let fitting = whole.chain(fewer).find(|(facts, for_title)| width(facts) + for_title <= room);
    let (facts, _) = fitting.unwrap_or_default();
    let title = canvas.span(title.clipped(room - width(&facts)), Tone::Plain).bold();
    canvas.line(area, vec![title, canvas.span(facts, Tone::Quiet)]);
}

/// Names a binding's keys, with arrows for the arrow keys where they can be drawn.
pub(crate) fn key_names(canvas: &Canvas<'_>, binding: &Binding, every_key: bool) -> String {
    let arrows = [("Left", "←"), ("Right", "→"), ("Up", "↑"), ("Down", "↓")];
    let names = binding.key_names(every_key);
    let drawn = |word: &str| {
        let name = word.trim_end_matches([' ', '/']);
        let arrow = arrows.iter().find(|(key, _)| *key == name && !canvas.look.ascii);
        arrow.map_or(word.to_owned(), |(key, arrow)| word.replace(key, arrow))
    };
    names.split_inclusive([' ', '/']).map(drawn).collect()
}

/// Shows the most useful hints that fit, in the keymap's order.
pub(crate) fn footer(canvas: &mut Canvas<'_>, area: Rect, modes: &[Mode]) {
    const GAP: usize = 3;
    let area = padded(area);
    let mut hints: Vec<(Option<u8>, Line<'static>)> = key_guide::hints(modes)
        .filter_map(|binding| {
            let word = Some(binding.footer_word()).filter(|word| canvas.look.shows(word))?;
            let keys = canvas.span(key_names(canvas, binding, false), Tone::Plain).bold();
            let hint = Line::from(vec![keys, canvas.span(format!(" {word}"), Tone::Quiet)]);
            Some((key_guide::dispensability(binding), hint))
        })
        .collect();
    while hints.len() > key_guide::MOST_HINTS
        || hints.iter().map(|(_, hint)| hint.width() + GAP).sum::<usize>()
            > usize::from(area.width) + GAP
    {
        hints.remove((0..hints.len()).max_by_key(|&index| hints[index].0).unwrap_or(0));
    }
    canvas.lines(area, flowed(hints.into_iter().map(|(_, hint)| hint), area.width, GAP));
}
