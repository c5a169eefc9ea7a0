//! A scene in a pane: as blocks with labels, or scaled down to pixels.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::big_text;
use super::canvas::{Canvas, flowed, take_bottom};
use crate::catalogue::say;
use crate::format::symbol;
use crate::maze::{Direction, Grid, Pos};
use crate::scene::{Label, Miniature, Role, Scene, Tone};
use crate::text::width;
use crate::tui::viewport::{Camera, Scale, Viewport, gap};

/// `cursor` is the editor's.
pub(crate) fn draw(
    canvas: &mut Canvas<'_>,
    pane: Rect,
    scene: &dyn Scene,
    camera: Camera,
    cursor: Option<Pos>,
) {
    if pane.is_empty() {
        return;
    }
    let viewport =
        Viewport::new(pane, scene.grid(), camera, cursor.or(scene.focus()).unwrap_or_default());
    match viewport.scale {
        Scale::Shrunk(by) => pixels(canvas, &viewport, scene, by, cursor),
        Scale::Pitch(width, height) => {
            blocks(canvas, &viewport, scene, (width, height), cursor);
            if viewport.has_rulers {
                rulers(canvas, &viewport, (width, height));
            }
        }
    }
    canvas.zones.mazes.push(viewport);
}

/// What to know about a view that is scaled down, or shows only a part.
pub(crate) fn bearings(viewport: &Viewport, grid: &Grid) -> Option<String> {
    let Viewport { rows, cols, scale, .. } = viewport;
    if rows.len() < grid.rows() || cols.len() < grid.cols() {
        let (top, left) = (rows.start + 1, cols.start + 1);
        return Some(say!("bearings", top, bottom = rows.end, left, right = cols.end));
    }
    matches!(scale, Scale::Shrunk(_)).then(|| say!("scaled-down"))
}

/// Takes `lines` from the bottom of `pane` for the legend.
pub(crate) fn legend(canvas: &mut Canvas<'_>, pane: &mut Rect, scene: &dyn Scene, lines: u16) {
    let area = take_bottom(pane, lines);
    let entries = scene.legend().into_iter().map(|(role, symbol, meaning)| {
        let symbol = if role == Role::Sunk && !canvas.look.has_colour() { "~" } else { symbol };
        Line::from(vec![
            Span::styled(symbol, canvas.look.block(role)),
            canvas.span(format!(" {meaning}"), Tone::Quiet),
        ])
    });
    let lines = flowed(entries, area.width, 2);
    canvas.lines(area, lines.into_iter().map(Line::centered));
}

fn blocks(
    canvas: &mut Canvas<'_>,
    viewport: &Viewport,
    scene: &dyn Scene,
    (width, height): (u16, u16),
    cursor: Option<Pos>,
) {
    let (gap_width, gap_height) = gap(height);
    for (y, row) in (viewport.picture.y..).step_by(height.into()).zip(viewport.rows.clone()) {
        for (x, col) in (viewport.picture.x..).step_by(width.into()).zip(viewport.cols.clone()) {
            let (pos, area) =
                (Pos::new(row, col), Rect::new(x, y, width - gap_width, height - gap_height));
            let role = scene.role(pos);
            let style = match cursor == Some(pos) {
                true if area.width < 3 => canvas.look.block(Role::Current),
                _ if gap_width == 0 && pos.is_dark() => canvas.look.alternate_block(role),
                _ => canvas.look.block(role),
            };
            // Where blocks touch, a column is kept free so that their labels do not.
            let cells = area.width - u16::from(gap_width == 0);
            block(canvas, area, (role, style), &scene.label(pos), cells);
            if cursor == Some(pos) && area.width >= 3 {
                brackets(canvas, area);
            }
            for (direction, bridge) in bridges(area, gap(height)) {
                let next = pos.moved(direction);
                let is_shown = !bridge.is_empty()
                    && viewport.rows.contains(&next.row())
                    && viewport.cols.contains(&next.col());
                if let Some(role) = is_shown.then(|| scene.link(pos, next)).flatten() {
                    canvas.fill(bridge, pattern(canvas, role), canvas.look.block(role));
                }
            }
        }
    }
}

/// Where a walk would cross the gaps to the right of a block and below it.
fn bridges(block: Rect, (gap_width, gap_height): (u16, u16)) -> [(Direction, Rect); 2] {
    let (thick, tall) = (2 + block.width % 2, 2 - block.height % 2);
    let top = block.y + (block.height - tall.min(block.height)) / 2;
    let left = block.x + block.width.saturating_sub(thick) / 2;
    let lines = if block.height > 2 { tall } else { 1 };
    [
        (Direction::Right, Rect::new(block.right(), top, gap_width, lines)),
        (Direction::Down, Rect::new(left, block.bottom(), thick, gap_height)),
    ]
}

/// What fills a block: colour where there is any, else a pattern.
fn pattern(canvas: &Canvas<'_>, role: Role) -> char {
    let is_bare = canvas.look.has_colour()
        || role.stands_out()
        || matches!(
            role,
            Role::Start | Role::Goal | Role::Guard | Role::Settled(_) | Role::BeatenGuard
        );
    if is_bare { ' ' } else { role.pattern() }
}

fn block(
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
        let top = area.y + (area.height - lines) / 2;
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

/// The editor's cursor.
fn brackets(canvas: &mut Canvas<'_>, area: Rect) {
    let style = canvas.look.block(Role::Current);
    canvas.fill(Rect { width: 1, ..area }, '[', style);
    canvas.fill(Rect { x: area.right() - 1, width: 1, ..area }, ']', style);
}

fn centred(canvas: &mut Canvas<'_>, line: Rect, text: &str, style: Style) {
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
    let can_draw = !canvas.look.ascii && canvas.look.has_colour();
    let Some(large) = label.large.as_ref().filter(|_| can_draw) else { return false };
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

fn rulers(canvas: &mut Canvas<'_>, viewport: &Viewport, (width, height): (u16, u16)) {
    let (picture, style) = (viewport.picture, canvas.look.tone(Tone::Quiet));
    let (gap_width, gap_height) = gap(height);
    // Where the numbers would touch, only every fifth is written.
    let every = if viewport.cols.end.to_string().len() < width.into() { 1 } else { 5 };
    for (x, col) in (picture.x..)
        .step_by(width.into())
        .zip(viewport.cols.clone())
        .filter(|(_, col)| (col + 1) % every == 0)
    {
        let number = (col + 1).to_string();
        let room = Rect::new(x, picture.y - 1, (width - gap_width).max(number.len() as u16), 1);
        if room.right() <= picture.right() {
            centred(canvas, room, &number, style);
        }
    }
    for (y, row) in (picture.y + (height - gap_height - 1) / 2..)
        .step_by(height.into())
        .zip(viewport.rows.clone())
    {
        let number = (row + 1).to_string();
        centred(
            canvas,
            Rect::new(picture.x - 1 - number.len() as u16, y, number.len() as u16, 1),
            &number,
            style,
        );
    }
}

fn pixels(
    canvas: &mut Canvas<'_>,
    viewport: &Viewport,
    scene: &dyn Scene,
    by: f32,
    cursor: Option<Pos>,
) {
    let (rows, cols, picture) = (viewport.rows.clone(), viewport.cols.clone(), viewport.picture);
    let height = ((rows.len() as f32 / by).ceil() as usize).min(2 * usize::from(picture.height));
    let mut miniature = Miniature::new(scene, rows, cols, picture.width.into(), height);
    if let Some(block) = cursor {
        miniature.show(block, Role::Current);
    }
    let look = canvas.look;
    for at in picture.positions() {
        let (x, y) = (usize::from(at.x - picture.x), 2 * usize::from(at.y - picture.y));
        let (upper, lower) = (miniature.pixel(y, x), miniature.pixel(y + 1, x));
        let Some((role, block)) = upper.max(lower) else { continue };
        if matches!(role, Role::Start | Role::Goal) {
            canvas.put(at.x, at.y, symbol(scene.problem(), scene.grid()[block]), look.block(role));
        } else if look.ascii || !look.has_colour() {
            // One character has to do for two pixels, and a thin wall must not be lost in the wave.
            let has_wall = [upper, lower].iter().flatten().any(|&(role, _)| role == Role::Wall);
            let role = if has_wall && role < Role::Guard { Role::Wall } else { role };
            canvas.put(at.x, at.y, role.pattern(), look.block(role));
        } else {
            let fill = |pixel: Option<(Role, Pos)>| {
                Color::Indexed(
                    pixel
                        .map_or(look.theme.tone(Tone::Plain), |(role, _)| look.theme.block(role))
                        .fill,
                )
            };
            let symbol = if fill(upper) == fill(lower) { ' ' } else { '▀' };
            canvas.put(at.x, at.y, symbol, Style::new().fg(fill(upper)).bg(fill(lower)));
        }
    }
}
