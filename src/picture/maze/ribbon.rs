//! The walk where a block has only one line, and no gaps: a thick line, with the seconds beside it.
//!
//! ```text
//! ┏9━━┓10
//! ┃8  ┗11━@12
//! ```

use ratatui::layout::Rect;

use crate::maze::{Direction, Pos};
use crate::picture::canvas::Canvas;
use crate::picture::strokes::Strokes;
use crate::picture::{Role, Scene, Tone};

/// False if the block is not one that the walk has passed through.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, scene: &dyn Scene, block: Pos) -> bool {
    let tone = match scene.role(block) {
        Role::Sunk => Tone::Accent,
        Role::Hopeless => Tone::Note,
        Role::Route => Tone::Good,
        _ => return false,
    };
    let is_linked = |way: &Direction| scene.link(block, block.moved(*way)).is_some();
    let strokes: Strokes = Direction::ALL.into_iter().filter(is_linked).collect();
    let style = canvas.look.tone(tone);
    canvas.fill(area, if is_linked(&Direction::Right) { '━' } else { ' ' }, style);
    canvas.put(area.x, area.y, strokes.heavy(), style);
    let beside = Rect { x: area.x + 1, width: area.width - 1, ..area };
    if beside.width > 1 {
        canvas.write(beside, scene.label(block).fitted(beside.width.into(), 1).0, style);
    }
    true
}
