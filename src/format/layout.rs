//! Where in its file a case lies.

use std::ops::Range;

/// A line's number, and a span of its text.
pub(super) type Stretch = (u64, Range<usize>);

#[derive(Default)]
pub(super) struct Layout {
    pub header: Stretch,
    pub rows: Vec<Stretch>,
}

impl Layout {
    pub(super) fn under(header: Stretch) -> Self {
        Self { header, rows: Vec::new() }
    }
}
