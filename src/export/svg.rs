//! Writing shapes as SVG.

use std::io::{self, Write};

use super::Slide;
use super::shape::{Area, HEIGHT, Shape, Text, WIDTH};
use crate::picture::rgb;
use crate::text::{printable, runs_by_width};

const FONTS: &str = "'DejaVu Sans Mono', Menlo, Consolas, monospace";

pub(crate) fn write_svg(out: &mut dyn Write, slide: &mut Slide, step: u64) -> io::Result<()> {
    let (words, shapes) = slide.draw(step);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="{FONTS}" shape-rendering="crispEdges" xml:space="preserve">"#
    )?;
    writeln!(out, "<title>{}</title>\n<desc>{}</desc>", escaped(&slide.title), escaped(&words))?;
    for shape in &shapes {
        writeln!(out, "{}", element(shape))?;
    }
    writeln!(out, "</svg>")
}

pub(super) fn element(shape: &Shape) -> String {
    match *shape {
        Shape::Box { area: Area { x, y, width, height }, colour } => {
            format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#,
                hex(colour)
            )
        }
        Shape::Dot { area: Area { x, y, width, .. }, colour, is_hollow } => {
            let radius = width as f32 / 2.0;
            let (x, y, colour) = (x as f32 + radius, y as f32 + radius, hex(colour));
            match is_hollow {
                true => format!(
                    r#"<circle cx="{x}" cy="{y}" r="{}" fill="none" stroke="{colour}" stroke-width="1.5" shape-rendering="auto"/>"#,
                    radius - 0.75
                ),
                false => format!(
                    r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}" shape-rendering="auto"/>"#
                ),
            }
        }
        Shape::Text(ref text) => text_element(text),
    }
}

fn text_element(text: &Text) -> String {
    let Area { x, y, width, height } = text.area();
    // A monospace character is 0.6 of the font size wide, and ours are half their height.
    let (size, baseline) = (height as f32 / 1.2, y + height * 4 / 5);
    let run = |(run, is_wide): (String, bool)| match is_wide {
        true => format!(r#"<tspan font-size="{height}">{}</tspan>"#, escaped(&run)),
        false => escaped(&run),
    };
    let words = String::from_iter(runs_by_width(&text.words).into_iter().map(run));
    let weight = if text.is_bold { r#" font-weight="bold""# } else { "" };
    // In a narrower font, such as Consolas, a long text would drift off its cells.
    let length =
        if width > 2 * height { format!(r#" textLength="{width}""#) } else { String::new() };
    let fill = hex(text.colour);
    format!(
        r#"<text x="{x}" y="{baseline}" font-size="{size:.1}" fill="{fill}"{weight}{length}>{words}</text>"#
    )
}

pub(super) fn hex(colour: u8) -> String {
    let [red, green, blue] = rgb(colour);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
