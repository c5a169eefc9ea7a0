//! The flags that several commands share.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};

use crate::maze::Problem;
use crate::search::{Rules, Strategy};
use crate::teach::Setup;

/// Which case, read how.
#[derive(Args, Clone, Copy)]
pub(crate) struct CaseFlags {
    /// Read the maze under this problem's rules [default: as detected]
    #[arg(long = "as", value_name = "PROBLEM", value_parser = one_of(&Problem::ALL, Problem::name))]
    problem: Option<Problem>,
    /// Take this case of the file, counting from 1
    #[arg(long, value_name = "N", value_parser = from_one)]
    pub case: Option<usize>,
    /// Tempter: the second at which the door opens [default: as in the file]
    #[arg(long, value_name = "T")]
    time: Option<u64>,
}

/// How to search it.
#[derive(Args, Clone, Copy)]
pub(crate) struct SearchFlags {
    /// Tempter: none, all, or a list of parity, count, distance, route, room [default: parity,distance]
    #[arg(long, value_name = "RULES", value_parser = Rules::parse, value_hint = ValueHint::Other)]
    prune: Option<Rules>,
    /// Rescue: how a guard is treated; naive is wrong on purpose [default: delay]
    #[arg(long, value_name = "NAME", value_parser = one_of(&Strategy::ALL, Strategy::name))]
    strategy: Option<Strategy>,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct TimeoutFlag {
    /// How long to try each Tempter case larger than 12x12
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub timeout: Duration,
}

impl CaseFlags {
    pub(crate) fn setup(self) -> Setup {
        Setup { problem: self.problem, time: self.time, ..Setup::default() }
    }
}

impl SearchFlags {
    pub(crate) fn setup(self, case: CaseFlags) -> Setup {
        Setup { rules: self.prune, strategy: self.strategy, ..case.setup() }
    }
}

/// Parses the name of one of `all`, and gives the names to the help and the completions.
pub(crate) fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&each| name(each))).try_map(move |given| {
        all.iter().copied().find(|&each| name(each) == given).ok_or("unknown name")
    })
}

pub(crate) fn from_one(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&number| number > 0).ok_or("give a whole number, 1 or more")
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("give a positive number of seconds, such as 2 or 0.5")
}
