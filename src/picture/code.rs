//! The code panel, which scrolls to keep the running line in view.

use ratatui::layout::Rect;

use super::canvas::{Canvas, take_right};
use crate::catalogue::say;
use crate::picture::{Role, Tone};
use crate::text::{broken, clipped, width};
use crate::words::code::{Code, CodeLine};

const MARKER: &str = "> ";

/// The width and height at which nothing is cut off, with a line for the values.
pub(crate) fn size(code: &Code) -> (u16, u16) {
    const WIDEST: usize = 50;
    let longest = code.lines.iter().map(|line| width(&line.text)).max().unwrap_or(0);
    ((MARKER.len() + longest).min(WIDEST) as u16, 2 + code.lines.len() as u16)
}

/// Where lines would be cut off, the function's body gives up some of its indent.
fn with_less_indent(mut code: Code, cells: usize) -> Code {
    if code.is_ours && code.lines.iter().any(|line| width(&line.text) > cells) {
        // With no indent at all, several functions would run together.
        let has_several = code.lines.iter().any(|line| line.text.is_empty());
        for line in &mut code.lines {
            let indent = line.text.len() - line.text.trim_start_matches(' ').len();
            line.text.drain(..if has_several { indent / 2 } else { indent.min(2) });
        }
    }
    code
}

/// A running line that is too long goes on in the next, since it may hold several statements.
fn with_lit_line_wrapped(mut code: Code, cells: usize) -> Code {
    let is_too_long = |line: &CodeLine| line.is_lit && width(&line.text) > cells;
    if let Some(index) = code.lines.iter().position(is_too_long) {
        let parts = broken(&code.lines[index].text, cells).into_iter();
        code.lines.splice(
            index..=index,
            parts.map(|text| CodeLine { text, is_lit: true, is_off: false }),
        );
    }
    code
}

/// `hint` stands beside the title while the code shows whole.
pub(crate) fn draw(canvas: &mut Canvas<'_>, area: Rect, code: Code, hint: &str) {
    let cells = usize::from(area.width).saturating_sub(MARKER.len());
    let code = with_lit_line_wrapped(with_less_indent(code, cells), cells);
    let first_lit = code.lines.iter().position(|line| line.is_lit);
    let values = format!(" {} ", code.values);
    let end_of_lit =
        |first: usize| first + code.lines[first..].iter().take_while(|it| it.is_lit).count();
    let valued = first_lit.map(|first| end_of_lit(first) - 1).filter(|_| !code.values.is_empty());
    let is_beside = valued.is_some_and(|line| {
        MARKER.len() + width(&code.lines[line].text) + 1 + width(&values) <= area.width.into()
    });
    // Where the values have no room beside their line, they take the one below it.
    let room = usize::from(area.height.saturating_sub(1))
        .saturating_sub((!is_beside && valued.is_some()).into());
    let count = room.min(code.lines.len());
    let first = first_lit.map_or(0, |line| (end_of_lit(line) + 2).saturating_sub(count).min(line));
    let first = first.min(code.lines.len() - count);
    let aside = match count < code.lines.len() {
        _ if !code.is_ours => String::new(),
        true => {
            say!("code-some-lines", first = first + 1, last = first + count, all = code.lines.len())
        }
        false => hint.into(),
    };
    let mut rows = canvas.panel(area, &code.title, &aside).rows();
    for (number, line) in code.lines.iter().enumerate().skip(first).take(count) {
        let Some(mut row) = rows.next() else { break };
        let (marker, style) = match (line.is_lit, line.is_off) {
            (true, _) => (MARKER, canvas.look.tone(Tone::Bar)),
            (false, true) => ("- ", canvas.look.tone(Tone::Faint)),
            (false, false) => ("  ", canvas.look.tone(Tone::Plain)),
        };
        canvas.fill(row, ' ', style);
        canvas.write(row, &clipped(&format!("{marker}{}", line.text), row.width.into()), style);
        if valued == Some(number) {
            row = if is_beside { row } else { rows.next().unwrap_or_default() };
            let style = canvas.look.block(Role::Current);
            canvas.write(take_right(&mut row, width(&values) as u16), &values, style);
        }
    }
}
