//! A bit set of a fixed number of words. With one word it compiles to plain `u64` code.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub(crate) const EMPTY: Self = Self([0; WORDS]);

    pub(crate) fn only(bit: usize) -> Self {
        Self(from_fn(|word| u64::from(word == bit / 64) << (bit % 64)))
    }

    pub(crate) fn from_word(lowest: u64) -> Self {
        Self(from_fn(|word| if word == 0 { lowest } else { 0 }))
    }

    /// The lowest bit of a set that is not empty.
    pub(crate) fn first(self) -> usize {
        let word = self.0[..WORDS - 1].iter().take_while(|&&word| word == 0).count();
        64 * word + self.0[word].trailing_zeros() as usize
    }

    pub(crate) fn or_if_empty(self, other: Self) -> Self {
        std::hint::select_unpredictable(self.is_empty(), other, self)
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Every bit moved up by `1..64` places.
    pub(crate) fn raised(self, by: usize) -> Self {
        Self(from_fn(|i| self.0[i] << by | if i > 0 { self.0[i - 1] >> (64 - by) } else { 0 }))
    }

    /// Every bit moved down by `1..64` places.
    pub(crate) fn lowered(self, by: usize) -> Self {
        Self(from_fn(|i| self.0[i] >> by | self.0.get(i + 1).map_or(0, |next| next << (64 - by))))
    }
}

impl<const WORDS: usize> BitAnd for Bits<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl<const WORDS: usize> Not for Bits<WORDS> {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
