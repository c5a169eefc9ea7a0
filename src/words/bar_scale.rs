//! The lengths of bars. They are linear, so that a quarter looks like a quarter.

use crate::catalogue::forms;

/// The longest bar is broken if it is this many times the next.
const DWARFING: u64 = 10;

pub(crate) struct BarScale {
    longest: u64,
    /// The longest that is drawn whole.
    longest_whole: u64,
}

impl BarScale {
    pub(crate) fn of(values: impl IntoIterator<Item = u64>) -> Self {
        let mut values: Vec<u64> = values.into_iter().collect();
        values.sort_unstable();
        values.dedup();
        match values[..] {
            // A break helps only if there are different bars under it to compare.
            [.., _, next, longest] if longest / DWARFING >= next => {
                Self { longest, longest_whole: next }
            }
            [.., longest] => Self { longest, longest_whole: longest },
            [] => Self { longest: 0, longest_whole: 0 },
        }
    }

    /// What there is to say of a break, from the longest form to the shortest.
    pub(crate) fn remarks(&self) -> Vec<String> {
        match self.longest > self.longest_whole {
            true => forms!("bar-is-broken", times = self.longest / self.longest_whole.max(1)),
            false => Vec::new(),
        }
    }

    /// The bar in characters: `full` for each cell, `sliver` for less than one, and `//` for a break.
    pub(crate) fn drawn(&self, value: u64, width: usize, [full, sliver]: [&str; 2]) -> String {
        if value > self.longest_whole {
            let after = (width / 6).max(1);
            return full.repeat(width.saturating_sub(2 + after)) + "//" + &full.repeat(after);
        }
        let width = if self.longest > self.longest_whole { width * 2 / 3 } else { width };
        match (value as f64 / self.longest_whole.max(1) as f64 * width as f64).round() as usize {
            0 => sliver.into(),
            cells => full.repeat(cells),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bars<const N: usize>(values: [u64; N]) -> [String; N] {
        values.map(|value| BarScale::of(values).drawn(value, 12, ["#", "|"]))
    }

    #[test]
    fn bars_are_linear_and_only_one_that_dwarfs_the_rest_is_broken() {
        assert_eq!(bars([663, 152, 21]), ["############", "###", "|"]);
        assert_eq!(
            bars([9000, 9000, 100, 50]),
            ["########//##", "########//##", "########", "####"]
        );
        assert_eq!(bars([9000, 1]), ["############", "|"]);
        assert!(BarScale::of([9000, 100, 50]).remarks()[0].contains("90 times"));
        assert!(BarScale::of([663, 152, 21]).remarks().is_empty());
    }
}
