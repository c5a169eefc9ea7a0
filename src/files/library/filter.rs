//! Finding the items that have every word of a filter in their title or their summary.
//!
//! A file may have a million cases. Their titles differ only in a number, and so do the summaries of
//! those of one size. So each text is made once, with a gap for its number, and searched once.

use std::iter::successors;

use rustc_hash::FxHashMap;

use super::{Item, Library};

/// No name has this character, as names are printable.
const GAP: char = '\0';

impl Library {
    pub(crate) fn items_matching(&self, filter: &str) -> Vec<Item> {
        let filter = filter.to_lowercase();
        let mut words: Vec<&str> = filter.split_whitespace().collect();
        words.sort_unstable();
        words.dedup();
        let find_words = |text: String| {
            let text = text.to_lowercase();
            words.iter().map(|word| WordMatch::of(word, &text)).collect::<Vec<_>>()
        };
        let in_nothing = find_words(String::new());
        let (mut in_title, mut in_summaries) = (Vec::new(), FxHashMap::default());
        let mut items = self.items();
        items.retain(|&item| {
            let number = if let Item::Case { case, .. } = item { case as u64 + 1 } else { 0 };
            // A file's later cases follow its first, and share its title.
            if number <= 1 {
                let title = self.title(item);
                in_title = find_words(title.with(&title.name, Some(GAP)));
            }
            let (in_summary, time) = self.case(item).map_or((&in_nothing, 0), |case| {
                let size = (case.problem(), case.grid().rows(), case.grid().cols());
                let in_summary = in_summaries.entry(size);
                let in_summary = in_summary.or_insert_with(|| find_words(case.summary_with(GAP)));
                (in_summary, case.time().unwrap_or(0))
            });
            let mut each_word = in_title.iter().zip(in_summary);
            each_word.all(|(title, summary)| title.holds_for(number) || summary.holds_for(time))
        });
        items
    }
}

/// Whether a word is in a text.
enum WordMatch {
    Always,
    /// It is if the number in the gap has any of these.
    With(Vec<Digits>),
}

impl WordMatch {
    fn of(word: &str, text: &str) -> Self {
        let Some((before, after)) = text.split_once(GAP) else {
            return if text.contains(word) { Self::Always } else { Self::With(Vec::new()) };
        };
        if before.contains(word) || after.contains(word) {
            return Self::Always;
        }
        // Some of the word must be in the gap, and what sticks out must match the text around it.
        let mut ways = Vec::new();
        for (start, _) in word.char_indices().filter(|&(at, _)| before.ends_with(&word[..at])) {
            let digits = word[start..].bytes().take_while(u8::is_ascii_digit).count();
            for end in (start + 1..=start + digits).filter(|&at| after.starts_with(&word[at..])) {
                ways.push(Digits {
                    backwards: word[start..end].bytes().rev().map(|digit| digit - b'0').collect(),
                    come_first: start > 0,
                    come_last: end < word.len(),
                });
            }
        }
        Self::With(ways)
    }

    fn holds_for(&self, number: u64) -> bool {
        match self {
            Self::Always => true,
            Self::With(ways) => ways.iter().any(|digits| digits.are_in(number)),
        }
    }
}

/// Digits that a number must have in a row.
struct Digits {
    backwards: Vec<u8>,
    come_first: bool,
    come_last: bool,
}

impl Digits {
    fn are_in(&self, number: u64) -> bool {
        match self.come_last {
            true => self.end(number),
            false => beginnings(number).any(|beginning| self.end(beginning)),
        }
    }

    fn end(&self, number: u64) -> bool {
        let mut digits = beginnings(number).map(|beginning| (beginning % 10) as u8);
        self.backwards.iter().all(|&wanted| digits.next() == Some(wanted))
            && (!self.come_first || digits.next().is_none())
    }
}

/// For 123, these are 123, 12 and 1.
fn beginnings(number: u64) -> impl Iterator<Item = u64> {
    successors(Some(number), |&number| (number >= 10).then_some(number / 10))
}
