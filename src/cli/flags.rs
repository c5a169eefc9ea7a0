//! The flags that several commands share.

use std::ffi::OsStr;
use std::sync::Arc;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, ValueHint};

use super::failure::CommandError;
use crate::catalogue::say;
use crate::format::{Diagnostic, TextLines};
use crate::maze::Problem;
use crate::run::Overrides;
use crate::search::{Choice, Choices, Formula, FormulaError, Formulas, Rule, Rules, Setting};

// Which case, read how.
#[derive(Args, Clone, Copy)]
pub(crate) struct CaseFlags {
    #[arg(long = "as", value_name = "PROBLEM", value_parser = one_of(&Problem::ALL, Problem::name))]
    pub problem: Option<Problem>,
    #[arg(long, value_name = "N", value_parser = from_one)]
    pub case: Option<usize>,
    #[arg(long, value_name = "T")]
    pub time: Option<u64>,
}

// How to search it.
#[derive(Args)]
pub(crate) struct SearchFlags {
    #[arg(long, value_name = "RULES", value_parser = RuleList, hide_possible_values = true)]
    prune: Option<Rules>,
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true, value_hint = ValueHint::Other)]
    rule: Vec<String>,
    #[command(flatten)]
    settings: SettingFlags,
}

/// There is one flag for each setting.
pub(crate) struct SettingFlags(pub Choices);

impl Args for SettingFlags {
    fn augment_args(command: Command) -> Command {
        command.args(Setting::ALL.map(|setting| {
            let flag = Arg::new(setting.name()).long(setting.name());
            let parsed = flag.value_parser(ChoiceParser(setting));
            match setting {
                Setting::Mirror => {
                    parsed.num_args(0).action(ArgAction::Set).default_missing_value("true")
                }
                Setting::Order => parsed.value_name("ORDER").hide_possible_values(true),
                _ => parsed.value_name("NAME"),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SettingFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = Setting::ALL.into_iter().filter_map(|it| matches.get_one::<Choice>(it.name()));
        Ok(Self(given.copied().collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

/// Parses a setting's choice, and gives the names of all to the help and the completions.
#[derive(Clone)]
struct ChoiceParser(Setting);

impl TypedValueParser for ChoiceParser {
    type Value = Choice;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Choice, clap::Error> {
        let setting = self.0;
        // clap's own message suggests the name that was meant, but orders are too many to list.
        if setting != Setting::Order {
            PossibleValuesParser::new(self.possible_values().into_iter().flatten())
                .parse_ref(command, flag, value)?;
        }
        (move |text: &str| setting.parse(text)).parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            self.0.every_choice().into_iter().map(|it| PossibleValue::new(it.to_string())),
        ))
    }
}

#[derive(Args, Clone, Copy)]
pub(crate) struct TimeoutFlag {
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub timeout: Duration,
}

impl CaseFlags {
    pub(crate) fn read_as(problem: Problem) -> Self {
        Self { problem: Some(problem), case: None, time: None }
    }

    pub(crate) fn overrides(self) -> Overrides {
        Overrides { problem: self.problem, time: self.time, ..Overrides::default() }
    }
}

impl SearchFlags {
    pub(crate) fn overrides(&self, case: CaseFlags) -> Result<Overrides, CommandError> {
        let formulas: Vec<_> =
            self.rule.iter().map(|text| formula(text)).collect::<Result<_, _>>()?;
        let typed =
            Formulas::of(formulas).ok_or_else(|| CommandError::Usage(say!("typed-too-many")))?;
        let typed = typed.is_any_on().then_some(typed);
        Ok(Overrides { rules: self.prune, typed, choices: self.settings.0, ..case.overrides() })
    }
}

/// Parses a list of rules, and gives their names to the completions.
#[derive(Clone)]
pub(crate) struct RuleList;

impl TypedValueParser for RuleList {
    type Value = Rules;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Rules, clap::Error> {
        Rules::parse.parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = ["none", "all"].into_iter().chain(Rule::ALL.map(Rule::name));
        Some(Box::new(names.map(PossibleValue::new)))
    }
}

/// clap would quote a faulty rule without a caret, so rules are parsed after it.
pub(crate) fn formula(text: &str) -> Result<Arc<Formula>, CommandError> {
    Formula::parse(text).map(Arc::new).map_err(|FormulaError { span, message, hint }| {
        let diagnostic = Diagnostic::in_text(&TextLines::new(text.into()), span, &message, &hint);
        CommandError::BadRule(diagnostic.render("rule"))
    })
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
