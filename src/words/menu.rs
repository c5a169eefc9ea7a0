//! The menu of a search's settings: each choice with its cost, its line of code and its reason.

use super::{code, names, rules};
use crate::catalogue::say;
use crate::maze::Blocks;
use crate::run::{Cost, Count, Shown, ShownWalk};
use crate::search::{Method, Pruning, Rule, Rules, Situation, Strategy};
use crate::text::{grouped, joined};

pub(crate) struct Menu {
    /// It says what the costs count, or why there are none.
    pub unit: String,
    pub groups: Vec<Group>,
}

pub(crate) struct Group {
    pub title: String,
    pub rows: Vec<Row>,
}

pub(crate) struct Row {
    pub name: String,
    /// There is none while the outcome is hidden.
    pub price: Option<Price>,
    /// A row that has none is there to be compared with.
    pub choice: Option<Choice>,
}

/// What the whole search costs with a row's choice.
pub(crate) struct Price {
    /// There is none until it has been counted.
    pub work: Option<u64>,
    pub figure: String,
    pub is_current: bool,
    pub is_wrong: bool,
}

#[derive(Default)]
pub(crate) struct Choice {
    pub key: u8,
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

impl Menu {
    pub(crate) fn rows(&self) -> impl Iterator<Item = &Row> {
        self.groups.iter().flat_map(|group| &group.rows)
    }

    pub(crate) fn choices(&self) -> impl Iterator<Item = &Choice> {
        self.rows().filter_map(|row| row.choice.as_ref())
    }
}

/// A replay has none.
pub(crate) fn of(shown: &Shown<'_>) -> Option<Menu> {
    let run = shown.run();
    let (unit, groups) = match run.walk() {
        Some(step) => (say!("menu-nodes"), of_walk(shown, step, step.method.pruning()?)),
        None => (say!("menu-steps"), of_wave(shown, run.method().strategy()?)),
    };
    let unit = if shown.outcome.is_some() { unit } else { say!("hidden-while-asking") };
    Some(Menu { unit, groups })
}

fn of_walk(shown: &Shown<'_>, step: &ShownWalk<'_>, pruning: &Pruning) -> Vec<Group> {
    let cost_of =
        |set: &Pruning| cost(shown, |method| method.pruning().is_some_and(|it| it.cuts_like(set)));
    let none = Pruning { rules: Rules::NONE, typed: pruning.typed.switched_off() };
    let alone = |rule: Rule| {
        let (formula, cost) = (pruning.formula(rule), cost_of(&none.toggled(rule)));
        let code = match formula {
            Some(formula) => format!("if ({formula}) return false;"),
            None => code::line_of_rule(rule),
        };
        let values = step.now.with_situation(|now| match formula {
            Some(formula) => format!("    {}", rules::numbers(formula, now)),
            None if rule.cuts(now) => values_under(&code, now) + "  " + &say!("menu-holds"),
            None => values_under(&code, now) + "  " + &say!("menu-fails"),
        });
        let idle = rules::why_it_never_cuts(rule, step).map(|[_, brief]| brief);
        let choice = Choice {
            key: rule.key(),
            is_on: pruning.is_on(rule),
            is_typed: formula.is_some(),
            remark: idle.filter(|_| formula.is_none()).unwrap_or_else(|| rules::test(rule)),
            values: values.filter(|_| !step.hidden.is_question()).unwrap_or_default(),
            has_fired: step.now.cut() == Some(rule),
            reason: with_mistake(reason_of_rule(rule), shown, cost),
            code,
        };
        Row {
            name: formula.map_or_else(|| names::rule(rule), ToString::to_string),
            price: price(shown, cost).map(|it| Price { is_current: false, ..it }),
            choice: Some(choice),
        }
    };
    let together = |name, set: &Pruning, is_current| {
        let price = price(shown, cost_of(set)).map(|it| Price { is_current, ..it });
        Row { name, price, choice: None }
    };
    let mut totals = vec![
        together(say!("menu-as-set"), pruning, true),
        together(say!("menu-no-rule"), &none, false),
        together(say!("menu-all-rules"), &Rules::ALL.into(), false),
    ];
    let perfect = shown.outcome.as_ref().and_then(|outcome| outcome.costs.as_ref()?.perfect);
    totals.extend(perfect.map(|work| {
        let price =
            Price { work: Some(work), figure: grouped(work), is_current: false, is_wrong: false };
        Row { name: say!("savings-perfect"), price: Some(price), choice: None }
    }));
    let mut groups =
        vec![Group { title: say!("menu-each-rule"), rows: pruning.all().map(alone).collect() }];
    groups.extend(
        shown.outcome.is_some().then(|| Group { title: say!("menu-together"), rows: totals }),
    );
    groups
}

fn of_wave(shown: &Shown<'_>, current: Strategy) -> Vec<Group> {
    let row = |strategy: Strategy| {
        let cost = cost(shown, |method| method.strategy() == Some(strategy));
        let choice = Choice {
            key: strategy.key(),
            is_on: strategy == current,
            code: code::line_of_strategy(strategy),
            reason: with_mistake(reason_of_strategy(strategy), shown, cost),
            ..Choice::default()
        };
        Row {
            name: names::brief_strategy(strategy),
            price: price(shown, cost),
            choice: Some(choice),
        }
    };
    vec![Group { title: say!("menu-strategy"), rows: Strategy::ALL.map(row).into() }]
}

fn cost<'a>(shown: &Shown<'a>, is_wanted: impl Fn(&Method) -> bool) -> Option<&'a Cost> {
    shown.outcome.as_ref()?.costs.as_ref()?.rows.iter().find(|row| is_wanted(&row.method))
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
        is_current: cost.is_some_and(|cost| cost.is_current),
        is_wrong: mistake(shown, cost).is_some(),
    })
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
fn values_under(code: &str, now: &Situation<'_>) -> String {
    let condition = code.trim_start_matches("if (").trim_end_matches(") return false;");
    let mut line = format!("    {condition}");
    let mut fill = |name: &str, value: &dyn Fn() -> String| {
        if line.contains(name) {
            line = line.replace(name, &format!("{:^1$}", value(), name.len()));
        }
    };
    fill("secs", &|| now.secs.to_string());
    fill("dist", &|| now.dist().to_string());
    fill("standing", &|| now.count().to_string());
    fill("room(r, c)", &|| now.room().len().to_string());
    fill("route(r, c)", &|| now.route().map_or(say!("route-measure-sealed"), |it| it.to_string()));
    line
}

fn reason_of_rule(rule: Rule) -> String {
    match rule {
        Rule::Parity => say!("parity-reason"),
        Rule::Count => say!("count-reason"),
        Rule::Distance => say!("distance-reason"),
        Rule::Route => say!("route-reason"),
        Rule::Room => say!("room-reason"),
        Rule::Typed(_) => say!("typed-reason"),
    }
}

fn reason_of_strategy(strategy: Strategy) -> String {
    match strategy {
        Strategy::Delay => say!("delay-reason"),
        Strategy::Dijkstra => say!("dijkstra-reason"),
        Strategy::AStar => say!("astar-reason"),
        Strategy::Naive => say!("naive-reason"),
    }
}
