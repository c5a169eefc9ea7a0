//! The header and the footer, which every screen has.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, flowed, padded, take_right};
use crate::catalogue::say;
use crate::files::Title;
use crate::picture::Tone;
use crate::run::AnswerStatus;
use crate::text::{clipped, width};
use crate::tui::keymap::{self, Binding, Mode};

fn judge(answer: AnswerStatus) -> String {
    match answer {
        AnswerStatus::Known(answer) => say!("judge", answer),
        AnswerStatus::Unknown => say!("judge", answer = "?"),
        AnswerStatus::Undecided => say!("judge-undecided"),
    }
}

/// When space is short, the facts are dropped from the first on, and only then is the title clipped.
pub(crate) fn header(
    canvas: &mut Canvas<'_>,
    area: Rect,
    title: &Title,
    facts: &[String],
    answer: Option<AnswerStatus>,
) {
    header_with(canvas, area, title, facts, answer.map(judge).unwrap_or_default());
}

/// Draws the header with these words at the right.
pub(crate) fn header_with(
    canvas: &mut Canvas<'_>,
    area: Rect,
    title: &Title,
    facts: &[String],
    judge: String,
) {
    const SHORTEST_TITLE: usize = 12;
    canvas.fill(area, ' ', canvas.look.tone(Tone::Bar));
    let mut area = padded(area);
    let (cells, title_width) = (usize::from(area.width), width(&title.to_string()));
    let wanted = title_width + facts.iter().map(|fact| width(fact) + 2).sum::<usize>();
    let least_for_judge = width(&say!("judge-undecided")).min(cells / 2 + 1);
    let judge = clipped(&judge, cells.saturating_sub(wanted + 2).max(least_for_judge));
    canvas.text(take_right(&mut area, width(&judge) as u16), &judge, Tone::Bar);
    take_right(&mut area, 2);
    let room = usize::from(area.width);
    let suffixes = (0..=facts.len())
        .map(|first| facts[first..].iter().map(|fact| format!("  {fact}")).collect::<String>());
    let mut fitting = suffixes
        .filter(|suffix| width(suffix) + title_width.min(SHORTEST_TITLE.max(room / 2)) <= room);
    let suffix = fitting.next().unwrap_or_default();
    canvas.text(area, &(title.clipped(room - width(&suffix)) + &suffix), Tone::Bar);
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

/// Shows as many hints as fit, chosen by rank, in the keymap's order.
pub(crate) fn footer(canvas: &mut Canvas<'_>, area: Rect, modes: &[Mode]) {
    const GAP: usize = 2;
    let area = padded(area);
    let mut hints: Vec<(u8, Line<'static>)> = keymap::bindings(modes)
        .filter_map(|binding| {
            let (rank, word) = binding.footer_word().filter(|(_, word)| canvas.look.shows(word))?;
            let keys = canvas.span(key_names(canvas, binding, false), Tone::Accent);
            Some((rank, Line::from(vec![keys, canvas.span(format!(" {word}"), Tone::Quiet)])))
        })
        .collect();
    while hints.iter().map(|(_, hint)| hint.width() + GAP).sum::<usize>()
        > usize::from(area.width) + GAP
    {
        let least = hints
            .iter()
            .enumerate()
            .max_by_key(|(_, (rank, _))| *rank)
            .map_or(0, |(index, _)| index);
        hints.remove(least);
    }
    canvas.lines(area, flowed(hints.into_iter().map(|(_, hint)| hint), area.width, GAP));
}
