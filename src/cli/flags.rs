//! The flags that several commands share.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};

use crate::catalogue::say;
use crate::maze::Problem;
use crate::search::{Rules, Strategy};
use crate::teach::Overrides;

// Which case, read how.
#[derive(Args, Clone, Copy)]
pub(crate) struct CaseFlags {
    #[arg(long = "as", value_name = "PROBLEM", value_parser = one_of(&Problem::ALL, Problem::name))]
    problem: Option<Problem>,
    #[arg(long, value_name = "N", value_parser = from_one)]
    pub case: Option<usize>,
    #[arg(long, value_name = "T")]
    time: Option<u64>,
}

// How to search it.
#[derive(Args, Clone, Copy)]
pub(crate) struct SearchFlags {
    #[arg(long, value_name = "RULES", value_parser = Rules::parse, value_hint = ValueHint::Other)]
    prune: Option<Rules>,
    #[arg(long, value_name = "NAME", value_parser = one_of(&Strategy::ALL, Strategy::name))]
    strategy: Option<Strategy>,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct TimeoutFlag {
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub timeout: Duration,
}

impl CaseFlags {
    pub(crate) fn overrides(self) -> Overrides {
        Overrides { problem: self.problem, time: self.time, ..Overrides::default() }
    }
}

impl SearchFlags {
    pub(crate) fn overrides(self, case: CaseFlags) -> Overrides {
        Overrides { rules: self.prune, strategy: self.strategy, ..case.overrides() }
    }
}

/// Parses the name of one of `all`, and gives the names to the help and the completions.
pub(crate) fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&each| name(each))).try_map(move |given| {
        all.iter()
            .copied()
            .find(|&each| name(each) == given)
            .ok_or_else(|| say!("flag-unknown-name"))
    })
}

pub(crate) fn from_one(text: &str) -> Result<usize, String> {
    text.parse().ok().filter(|&number| number > 0).ok_or_else(|| say!("flag-needs-number"))
}

pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or_else(|| say!("flag-needs-seconds"))
}
