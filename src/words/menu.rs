//! The menu of a search's settings: each choice with its cost, its line of code and its reason.

use std::time::Duration;

use super::{code, names, reasons, rules};
use crate::catalogue::say;
use crate::maze::{Blocks, Puzzle};
use crate::run::{Cost, Count, Shown, ShownWalk};
use crate::search::{Choice, Memo, Method, Pruning, Rule, Rules, Setting, Situation};
use crate::solve::Answer;
use crate::text::{grouped, joined};

pub(crate) struct Menu {
    pub groups: Vec<Group>,
}

pub(crate) struct Group {
    pub title: String,
    pub note: String,
    /// It says what the costs count, or why there are none.
    pub unit: String,
    /// It says what is chosen, while the group is folded to one line.
    pub summary: String,
    pub is_default: bool,
    pub rows: Vec<Row>,
}

pub(crate) struct Row {
    pub name: String,
    /// There is none while the outcome is hidden.
    pub price: Option<Price>,
    /// A row that has none is there to be compared with.
    pub item: Option<Item>,
}

/// What the whole search costs with a row's choice.
#[derive(Default)]
pub(crate) struct Price {
    /// There is none until it has been counted.
    pub work: Option<u64>,
    pub figure: String,
    pub time: String,
    pub is_current: bool,
    pub is_wrong: bool,
}

/// How an item is picked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Press {
    Digit(u8),
    Choice(Choice),
}

pub(crate) struct Item {
    pub press: Press,
    pub is_on: bool,
    /// The user has written it, so its name is all that tells what it does.
    pub is_typed: bool,
    /// These few words stand beside the name where no cost does.
    pub remark: String,
    pub code: String,
    /// It has this step's numbers, each under its name in the code.
    pub values: String,
    /// It has acted at this very step.
    pub has_fired: bool,
    pub reason: String,
}

/// A word beside a formula's switch.
pub(crate) struct Badge {
    pub key: u8,
    pub word: String,
    pub is_bad: bool,
}

impl Item {
    pub(crate) fn digit(&self) -> Option<u8> {
        if let Press::Digit(digit) = self.press { Some(digit) } else { None }
    }
}

impl Menu {
    pub(crate) fn rows(&self) -> impl Iterator<Item = &Row> {
        self.groups.iter().flat_map(|group| &group.rows)
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = &Item> {
        self.rows().filter_map(|row| row.item.as_ref())
    }
}

/// A replay has none.
pub(crate) fn of(shown: &Shown<'_>) -> Option<Menu> {
    let (run, method) = (shown.run(), shown.run().method());
    let rules = run.walk().zip(method.pruning()).map(|(step, it)| of_rules(shown, step, it));
    let settings = method.choices().iter().map(|current| of_setting(shown, current));
    let groups = Vec::from_iter(rules.into_iter().chain(settings));
    (!groups.is_empty()).then_some(Menu { groups })
}

fn unit(shown: &Shown<'_>, setting: Option<Setting>) -> String {
    match setting {
        _ if shown.outcome.is_none() => say!("hidden-while-asking"),
        Some(Setting::Strategy) => say!("menu-steps-or-nodes"),
        Some(Setting::From) => say!("menu-steps"),
        _ => say!("menu-nodes"),
    }
}

fn of_rules(shown: &Shown<'_>, step: &ShownWalk<'_>, pruning: &Pruning) -> Group {
    let cost_of = |set: &Pruning| cost(shown, &Method::Dfs(step.now.maze()?.clone(), set.clone()));
    let none = pruning.with_only(Rules::NONE);
    let alone = |rule: Rule| {
        let (formula, cost) = (pruning.formula(rule), cost_of(&none.toggled(rule)));
        let code = match formula {
            Some(formula) => format!("if ({formula}) return false;"),
            None => code::line_of_rule(step.method, rule),
        };
        let values = step.now.with_situation(|now| match formula {
            Some(formula) => format!("    {}", rules::numbers(formula, now)),
            None if rule.cuts(now) => values_of_rule(&code, now) + "  " + &say!("menu-holds"),
            None => values_of_rule(&code, now) + "  " + &say!("menu-fails"),
        });
        let idle = rules::why_it_never_cuts(rule, step).map(|[_, brief]| brief);
        let item = Item {
            press: Press::Digit(rule.key()),
            is_on: pruning.is_on(rule),
            is_typed: formula.is_some(),
            remark: idle.filter(|_| formula.is_none()).unwrap_or_else(|| rules::test(rule)),
            values: values.filter(|_| !step.hidden.is_question()).unwrap_or_default(),
            has_fired: step.now.cut() == Some(rule),
            reason: with_mistake(reasons::of_rule(rule), shown, cost),
            code,
        };
        Row {
            name: formula.map_or_else(|| names::rule(rule), ToString::to_string),
            price: price(shown, cost).map(|it| Price { is_current: false, ..it }),
            item: Some(item),
        }
    };
    let together = |name, set: &Pruning, is_current| {
        let price = Price { is_current, ..price(shown, cost_of(set))? };
        Some(Row { name, price: Some(price), item: None })
    };
    let perfect = shown.outcome.as_ref().and_then(|outcome| outcome.costs.as_ref()?.perfect);
    let perfect = perfect.map(|work| {
        let price = Price { work: Some(work), figure: grouped(work), ..Price::default() };
        Row { name: say!("savings-perfect"), price: Some(price), item: None }
    });
    let totals = [
        together(say!("menu-as-set"), pruning, true),
        together(say!("menu-no-rule"), &none, false),
        together(say!("menu-all-rules"), &pruning.with_only(Rules::ALL), false),
        perfect,
    ];
    Group {
        title: say!("menu-rules"),
        note: say!("menu-each-rule"),
        unit: unit(shown, None),
        summary: names::pruning(pruning),
        is_default: true,
        rows: pruning.all().map(alone).chain(totals.into_iter().flatten()).collect(),
    }
}

fn of_setting(shown: &Shown<'_>, current: Choice) -> Group {
    let (setting, step) = (current.setting(), shown.run().walk());
    let fired = step.and_then(|step| step.now.cut()).and_then(|rule| match rule {
        Rule::Mirror => Some(Setting::Mirror),
        Rule::Memo | Rule::LooseMemo => Some(Setting::Memo),
        Rule::Bound => Some(Setting::Bound),
        Rule::Limit => Some(Setting::Strategy),
        _ => None,
    });
    let row = |(digit, (choice, method)): (u8, (Choice, Method))| {
        let (cost, code) = (cost(shown, &method), code::line_of_choice(choice, &method));
        let values =
            step.filter(|it| !it.hidden.is_question()).and_then(|it| values_of_bound(&code, it));
        let item = Item {
            press: if setting == Setting::Strategy {
                Press::Digit(digit)
            } else {
                Press::Choice(choice)
            },
            is_on: choice == current,
            is_typed: false,
            remark: String::new(),
            values: values.unwrap_or_default(),
            has_fired: choice == current && fired == Some(setting),
            reason: with_mistake(reason_of(choice, shown), shown, cost),
            code,
        };
        Row { name: names::choice(choice), price: price(shown, cost), item: Some(item) }
    };
    Group {
        title: names::setting(setting),
        note: String::new(),
        unit: unit(shown, Some(setting)),
        summary: names::choice(current),
        is_default: setting == Setting::Strategy || current.is_default(shown.puzzle.problem()),
        rows: (1..).zip(shown.overrides.alternatives(&shown.puzzle, setting)).map(row).collect(),
    }
}

fn reason_of(choice: Choice, shown: &Shown<'_>) -> String {
    let is_no =
        shown.outcome.as_ref().and_then(|it| it.answer.known()) == Some(Answer::Tempter(false));
    let is_in_vain = is_no && shown.run().method().has(Choice::Memo(Memo::None));
    match choice {
        Choice::Order(_) if is_in_vain => say!("order-in-vain"),
        _ => reasons::of_choice(choice),
    }
}

fn cost<'a>(shown: &Shown<'a>, method: &Method) -> Option<&'a Cost> {
    shown.outcome.as_ref()?.costs.as_ref()?.rows.iter().find(|row| row.method.runs_like(method))
}

fn price(shown: &Shown<'_>, cost: Option<&Cost>) -> Option<Price> {
    let outcome = shown.outcome.as_ref()?;
    let has_ended = outcome.costs.as_ref().is_some_and(|table| table.is_complete);
    let work = cost.map(|cost| cost.work).filter(|work| work.complete || has_ended);
    let figure = match work {
        Some(Count { value, complete: true }) => grouped(value),
        Some(Count { value, .. }) => format!(">{}", grouped(value)),
        None => say!("counting"),
    };
    Some(Price {
        work: work.map(|work| work.value),
        figure,
        time: cost.and_then(|cost| cost.time).map(duration).unwrap_or_default(),
        is_current: cost.is_some_and(|cost| cost.is_current),
        is_wrong: mistake(shown, cost).is_some(),
    })
}

/// A time differs from one run to the next, so it has two or three digits at most.
fn duration(time: Duration) -> String {
    let figure = |value: f64| format!("{value:.*}", usize::from(value < 9.95));
    match time.as_secs_f64() {
        seconds @ ..0.000_999_5 => say!("menu-microseconds", figure = figure(seconds * 1e6)),
        seconds @ ..0.999_5 => say!("menu-milliseconds", figure = figure(seconds * 1e3)),
        seconds => say!("menu-seconds", figure = figure(seconds)),
    }
}

/// It says that a choice gets this maze wrong.
fn mistake(shown: &Shown<'_>, cost: Option<&Cost>) -> Option<String> {
    let (found, answer) = (cost?.found?, shown.outcome.as_ref()?.answer.known()?);
    (found != answer).then(|| say!("menu-is-wrong", found, answer))
}

fn with_mistake(reason: String, shown: &Shown<'_>, cost: Option<&Cost>) -> String {
    joined([reason].into_iter().chain(mistake(shown, cost)))
}

/// Gives the condition of an `if`, in its place, with each name replaced by its number.
fn values_under(code: &str, values: &[(&str, String)]) -> String {
    let condition = code.trim_start_matches("if (").rsplit_once(") ").map_or("", |it| it.0);
    let fill = |line: String, (name, value): &(&str, String)| {
        line.replace(name, &format!("{value:^0$}", name.len()))
    };
    values.iter().fold(format!("    {condition}"), fill)
}

fn values_of_rule(code: &str, now: &Situation<'_>) -> String {
    let route = now.route().map_or(say!("route-measure-sealed"), |it| it.to_string());
    let values = [
        ("secs", now.secs.to_string()),
        ("dist", now.dist().to_string()),
        ("standing", now.count().to_string()),
        ("room(r, c)", now.room().len().to_string()),
        ("route(r, c)", route),
    ];
    values_under(code, &values)
}

fn values_of_bound(code: &str, step: &ShownWalk<'_>) -> Option<String> {
    let (Puzzle::Rescue(prison), now) = (&step.now.puzzle, step.now) else { return None };
    let mark = match code {
        _ if code.contains(">= best") => ("best", now.counters.best?),
        _ if code.contains("> limit") => ("limit", now.round()?.limit),
        _ => return None,
    };
    // Each of the other names has a `t` in it, so that comes last.
    let values = [mark, ("dist", now.dog().manhattan(prison.angel)), ("t", now.second())];
    Some(values_under(code, &values.map(|(name, value)| (name, value.to_string()))))
}
