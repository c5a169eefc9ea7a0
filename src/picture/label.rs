//! What is written on a block.

use crate::text::width;

/// A painter shows as much of it as the block has room for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Label {
    /// For a block with room for two lines: a symbol or number, and under it the first caption that fits.
    main: String,
    captions: Vec<String>,
    /// For a block with one line: the whole meaning, then its number alone, then the least that will do.
    brief: String,
    number: String,
    tiny: String,
    /// For a block that can be read from the back row.
    pub large: Option<Large>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Large {
    /// A number or a letter.
    pub figure: String,
    /// What the figure leaves out, to go before the caption.
    pub rest: String,
}

impl Label {
    /// `tiny` takes at most two cells.
    pub(crate) fn new(main: impl Into<String>, tiny: impl Into<String>) -> Self {
        let main = main.into();
        Self { brief: main.clone(), main, tiny: tiny.into(), ..Self::default() }
    }

    pub(crate) fn symbol(symbol: &str) -> Self {
        Self::new(symbol, symbol).large(symbol, "")
    }

    /// A second, with a sign before it.
    pub(crate) fn timed(sign: &str, second: u32, tiny: impl Into<String>) -> Self {
        let label = Self::new(format!("{sign}{second}"), tiny).large(second.to_string(), "");
        Self { number: second.to_string(), ..label }
    }

    /// The dog, or the block that has just left the queue.
    pub(crate) fn current(second: u32, tiny: &str) -> Self {
        Self::new(format!("@{second}"), tiny).large(second.to_string(), "@")
    }

    /// A block in the queue, whose second may be a secret.
    pub(crate) fn queued(letter: &str, second: Option<u32>) -> Self {
        let number = second.map(|second| second.to_string()).unwrap_or_default();
        let tiny = if letter.is_empty() { "+" } else { letter };
        let label = Self::new(format!("[{letter}{number}]"), tiny).large(&number, letter);
        Self { number: format!("{letter}{number}"), ..label }
    }

    /// The longest form first.
    pub(crate) fn caption(self, captions: Vec<String>) -> Self {
        Self { captions, ..self }
    }

    pub(crate) fn brief(self, brief: impl Into<String>) -> Self {
        Self { brief: brief.into(), ..self }
    }

    pub(crate) fn large(self, figure: impl Into<String>, rest: impl Into<String>) -> Self {
        Self { large: Some(Large { figure: figure.into(), rest: rest.into() }), ..self }
    }

    /// The main line and the caption for a block of this many cells and lines.
    /// The main line may take two cells, whatever the width.
    pub(crate) fn fitted(&self, cells: usize, lines: usize) -> (&str, &str) {
        let fits = |text: &&String| (1..=cells).contains(&width(text));
        let caption = self.captions.iter().find(fits).filter(|_| lines > 1);
        let main = if caption.is_some() { &self.main } else { &self.brief };
        (
            [main, &self.number].into_iter().find(fits).unwrap_or(&self.tiny),
            caption.map_or("", String::as_str),
        )
    }
}
