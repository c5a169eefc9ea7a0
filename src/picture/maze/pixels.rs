//! A maze scaled down, so that a character is two pixels.

use super::miniature::Miniature;
use super::viewport::Viewport;
use crate::format::symbol;
use crate::maze::Pos;
use crate::picture::canvas::Canvas;
use crate::picture::{Role, Scene};

pub(super) fn draw(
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
            let fill = |pixel: Option<(Role, Pos)>| Some(look.theme.pixel(pixel?.0));
            canvas.halves(at.x, at.y, fill(upper), fill(lower));
        }
    }
    // One pixel is too small to catch the eye, so the action stands between two pointers.
    if let Some(block) = scene.focus()
        && let role @ (Role::Fighting | Role::Current | Role::Found | Role::Failed | Role::Cut) =
            scene.role(block)
        && let Some((y, x)) = miniature.place_of(block)
    {
        let (x, y) = (picture.x + x as u16, picture.y + y as u16 / 2);
        for (x, symbol) in [(x.wrapping_sub(1), '>'), (x, role.pattern()), (x + 1, '<')] {
            if picture.contains((x, y).into()) {
                canvas.put(x, y, symbol, look.block(role));
            }
        }
    }
}
