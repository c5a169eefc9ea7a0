//! A count that may not have reached its end.

use std::fmt;
use std::ops::Add;

use crate::catalogue::say;
use crate::text::grouped;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Count {
    pub value: u64,
    pub complete: bool,
}

impl Count {
    pub(crate) fn exactly(value: u64) -> Self {
        Self { value, complete: true }
    }
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { value: self.value + other.value, complete: self.complete && other.complete }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = grouped(self.value);
        f.write_str(&if self.complete { number } else { say!("more-than", number) })
    }
}
