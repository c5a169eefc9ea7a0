//! The header and the footer, which every screen has.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, flowed, padded, take_right};
use crate::scene::Tone;
use crate::solve::Answer;
use crate::text::clipped;
use crate::tui::keymap::{self, Binding, Mode};
use crate::tui::task::Task;

/// The judge's line, or `?` while it is hidden or undecided.
pub(crate) fn judge(answer: &Task<Answer>, hidden: bool) -> String {
    match answer.get() {
        _ if hidden => "judge: ?".into(),
        Some(answer) => format!("judge: {answer}"),
        None if answer.is_running() => "judge: ?".into(),
        None => "judge: ? (undecided)".into(),
    }
}

/// Clips a title before its case number, which is what tells a file's cases apart.
pub(crate) fn clipped_title(title: &str, width: usize) -> String {
    match title.rfind("  case ").map(|split| title.split_at(split)) {
        Some((name, case)) if case.len() + 4 <= width => clipped(name, width - case.len()) + case,
        _ => clipped(title, width),
    }
}

/// When space is short, the facts are dropped from the first on, and only then is the title clipped.
pub(crate) fn header(
    canvas: &mut Canvas<'_>,
    area: Rect,
    title: &str,
    facts: &[&str],
    judge: &str,
) {
    const SHORTEST_TITLE: usize = 12;
    canvas.fill(area, ' ', canvas.look.tone(Tone::Bar));
    let mut area = padded(area);
    let width = usize::from(area.width);
    let wanted = title.width() + facts.iter().map(|fact| fact.width() + 2).sum::<usize>();
    let judge = clipped(
        judge,
        width.saturating_sub(wanted + 2).max("judge: ? (undecided)".len().min(width / 2 + 1)),
    );
    canvas.text(take_right(&mut area, judge.width() as u16), &judge, Tone::Bar);
    take_right(&mut area, 2);
    let room = usize::from(area.width);
    let suffixes = (0..=facts.len())
        .map(|first| facts[first..].iter().map(|fact| format!("  {fact}")).collect::<String>());
    let mut fitting = suffixes
        .filter(|suffix| suffix.width() + title.width().min(SHORTEST_TITLE.max(room / 2)) <= room);
    let suffix = fitting.next().unwrap_or_default();
    canvas.text(area, &(clipped_title(title, room - suffix.width()) + &suffix), Tone::Bar);
}

/// A binding's keys, with arrows for the arrow keys where they can be drawn.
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

/// As many hints as fit, the most important first, shown in the keymap's order.
pub(crate) fn footer(canvas: &mut Canvas<'_>, area: Rect, modes: &[Mode]) {
    const GAP: usize = 2;
    let area = padded(area);
    let mut hints: Vec<(u8, Line<'static>)> = keymap::bindings(modes)
        .filter_map(|binding| {
            let (rank, word) = binding.hint?;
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
