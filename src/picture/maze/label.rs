//! One block with its label.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::big_text;
use crate::picture::canvas::Canvas;
use crate::picture::{Label, Role};
use crate::text::width;

/// What fills a block: colour where there is any, else a pattern.
pub(super) fn pattern(canvas: &Canvas<'_>, role: Role) -> char {
    let is_bare = canvas.look.has_colour()
        || role.stands_out()
        || matches!(
            role,
            Role::Start | Role::Goal | Role::Guard | Role::Settled(_) | Role::BeatenGuard
        );
    if is_bare { ' ' } else { role.pattern() }
}

/// The label takes at most `cells` of a line.
pub(super) fn block(
    canvas: &mut Canvas<'_>,
    area: Rect,
    (role, style): (Role, Style),
    label: &Label,
    cells: u16,
) {
    let fill = pattern(canvas, role);
    canvas.fill(area, fill, style);
    let is_floor = matches!(role, Role::Floor | Role::Odd);
    let (main, caption) = match label.fitted(cells.into(), area.height.into()) {
        ("", _) if is_floor && !canvas.look.has_colour() => (".", ""),
        _ if role == Role::Wall && fill != ' ' => ("", ""),
        fitted => fitted,
    };
    if !big_label(canvas, area, label, caption, style) {
        let lines = if caption.is_empty() { 1 } else { 2 };
        let top = area.y + (area.height - 1) / 2;
        let top = top.min(area.bottom() - lines);
        for (y, text) in (top..).zip([main, caption]).filter(|(_, text)| !text.is_empty()) {
            // A space each side keeps the words apart from a pattern.
            let margin = if fill != ' ' && width(text) + 4 <= area.width.into() { " " } else { "" };
            centred(
                canvas,
                Rect { y, height: 1, ..area },
                &format!("{margin}{text}{margin}"),
                style,
            );
        }
    }
}

pub(super) fn centred(canvas: &mut Canvas<'_>, line: Rect, text: &str, style: Style) {
    let left = line.x + line.width.saturating_sub(width(text) as u16) / 2;
    canvas.write(Rect { x: left, width: line.right() - left, ..line }, text, style);
}

/// Draws the label's number or letter large, with the rest in a line under it. False if it cannot.
fn big_label(
    canvas: &mut Canvas<'_>,
    area: Rect,
    label: &Label,
    caption: &str,
    style: Style,
) -> bool {
    let Some(large) = label.large.as_ref().filter(|_| canvas.look.has_halves()) else {
        return false;
    };
    let above_caption = Rect { height: area.height - 1, ..area };
    let Some(taken) = big_text::draw(canvas, above_caption, &large.figure, style) else {
        return false;
    };
    let lines = [format!("{} {caption}", large.rest).trim().to_owned(), caption.to_owned()];
    let line = lines.iter().find(|line| width(line) <= area.width.into());
    centred(
        canvas,
        Rect { y: taken.bottom(), height: 1, ..area },
        line.map_or("", String::as_str),
        style,
    );
    true
}
