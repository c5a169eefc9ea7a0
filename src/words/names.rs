//! What rules, settings and methods are called on screen. Flags and JSON have their `name`.

use super::tree::way_name;
use crate::catalogue::say;
use crate::maze::Problem;
use crate::search::{
    Bound, Choice, Memo, Method, Order, Origin, Pruning, RescueStrategy, Rule, Rules, Setting,
    Strategy,
};
use crate::text::{clipped, joined};

pub(crate) fn rule(rule: Rule) -> String {
    match rule {
        Rule::Parity => say!("parity-name"),
        Rule::Count => say!("count-name"),
        Rule::Distance => say!("distance-name"),
        Rule::Route => say!("route-name"),
        Rule::Room => say!("room-name"),
        Rule::Typed(slot) => say!("typed-name", key = slot.key()),
        Rule::Mirror => say!("mirror-name"),
        Rule::Memo | Rule::LooseMemo => say!("memo-name"),
        Rule::Bound => say!("bound-name"),
        Rule::Limit => say!("limit-name"),
    }
}

/// It reads like "parity,distance+6".
pub(crate) fn pruning(pruning: &Pruning) -> String {
    let rules = match pruning.rules {
        Rules::NONE => say!("rules-none"),
        Rules::ALL => say!("rules-all"),
        rules => rules.iter().map(rule).collect::<Vec<_>>().join(&say!("rules-comma")),
    };
    pruning.typed.switched_on().fold(rules, |name, (slot, _)| format!("{name}+{}", slot.key()))
}

pub(crate) fn strategy(strategy: Strategy) -> String {
    match strategy {
        Strategy::Delay => say!("delay-name"),
        Strategy::Dijkstra => say!("dijkstra-name"),
        Strategy::AStar => say!("astar-name"),
        Strategy::Naive => say!("naive-name"),
    }
}

pub(super) fn setting(setting: Setting) -> String {
    match setting {
        Setting::Strategy => say!("menu-strategy"),
        Setting::From => say!("menu-from"),
        Setting::Bound => say!("menu-bound"),
        Setting::Order => say!("menu-order"),
        Setting::Memo => say!("menu-memo"),
        Setting::Mirror => say!("menu-mirror"),
    }
}

fn bare_choice(choice: Choice) -> String {
    match choice {
        Choice::Strategy(RescueStrategy::Wave(it)) => strategy(it),
        Choice::Strategy(RescueStrategy::Dfs) => say!("dfs-name"),
        Choice::Strategy(RescueStrategy::Deepening) => say!("deepening-name"),
        Choice::From(Origin::Friends) => say!("friends-name"),
        Choice::From(Origin::Angel) => say!("block-angel"),
        Choice::Bound(Bound::None) | Choice::Memo(Memo::None) => say!("rules-none"),
        Choice::Bound(Bound::Best) => say!("best-name"),
        Choice::Bound(Bound::Estimate) => say!("estimate-name"),
        Choice::Order(Order::Letters(ways)) => {
            ways.into_iter().filter_map(|way| way_name(way).chars().next()).collect()
        }
        Choice::Order(Order::FewestExits) => say!("fewest-exits-name"),
        Choice::Order(Order::Nearest) => say!("nearest-name"),
        Choice::Order(Order::Farthest) => say!("farthest-name"),
        Choice::Memo(Memo::Room) => say!("room-name"),
        Choice::Memo(Memo::Second) => say!("second-name"),
        Choice::Memo(Memo::Soonest) => say!("soonest-name"),
        Choice::Mirror(on) => say!("mirror-choice", on),
    }
}

pub(super) fn choice(it: Choice) -> String {
    let name = bare_choice(it);
    if it.is_wrong_on_purpose() { say!("method-wrong", strategy = name) } else { name }
}

/// It reads like "memo: room".
pub(super) fn setting_and_choice(it: Choice) -> String {
    match it {
        Choice::Mirror(true) => say!("mirror-name"),
        _ => say!(
            "method-setting",
            setting = setting(it.setting()).to_lowercase(),
            choice = choice(it)
        ),
    }
}

fn with_refinements(first: String, method: &Method) -> String {
    let refinements = method.refinements().map(setting_and_choice);
    Vec::from_iter([first].into_iter().chain(refinements)).join(&say!("list-comma"))
}

/// It names the settings that all rows of a table share, if they are not the defaults.
pub(crate) fn shared_by_rows(method: &Method) -> Option<String> {
    let shared = Vec::from_iter(method.refinements().map(setting_and_choice));
    (method.bounding().is_none() && !shared.is_empty())
        .then(|| say!("stats-in-every-row", settings = shared.join(&say!("list-comma"))))
}

/// It reads like "rules: parity,distance, memo: room", or begins with the strategy.
pub(crate) fn method(method: &Method) -> String {
    let first = match (method.pruning(), method.choices().get(Setting::Strategy)) {
        (Some(rules), _) => say!("method-rules", rules = pruning(rules)),
        (_, Some(it)) if it.is_wrong_on_purpose() => {
            say!("method-wrong-on-purpose", strategy = bare_choice(it))
        }
        (_, Some(it)) => choice(it),
        (None, None) => say!("method-yours"),
    };
    with_refinements(first, method)
}

/// It has each typed rule as it is written, or the name of a program.
pub(crate) fn method_in_full(it: &Method) -> String {
    let typed = it.typed().into_iter().flat_map(|typed| typed.switched_on());
    let typed = typed.map(|(slot, formula)| say!("savings-typed", key = slot.key(), formula));
    let name = it.replay().map_or_else(|| method(it), |replay| replay.name.clone());
    [name].into_iter().chain(typed).collect::<Vec<_>>().join("  ")
}

/// It says what is switched on, in full and in brief. Nothing is, in somebody's own program.
pub(crate) fn method_in_header(it: &Method) -> Option<[String; 2]> {
    let (full, brief) = match it.pruning() {
        Some(set) => {
            let typed = set.typed.switched_on().map(|(slot, _)| rule(Rule::Typed(slot)));
            let built_in = say!("method-rules", rules = pruning(&set.rules.into()));
            let built_in =
                Some(built_in).filter(|_| set.rules != Rules::NONE || !set.typed.is_any_on());
            let brief = match set.rules {
                Rules::NONE if !set.typed.is_any_on() => say!("menu-no-rule"),
                Rules::NONE | Rules::ALL => say!("method-rules", rules = pruning(set)),
                _ => pruning(set),
            };
            let full = Vec::from_iter(built_in.into_iter().chain(typed)).join(&say!("list-comma"));
            (with_refinements(full, it), brief)
        }
        None => (
            say!("method-strategy", strategy = method(it)),
            choice(it.choices().get(Setting::Strategy)?),
        ),
    };
    let added = it.refinements().map(|choice| match choice {
        Choice::From(_) => format!(" {}", setting_and_choice(choice)),
        _ if choice.is_wrong_on_purpose() => format!(
            " +{}",
            say!("method-wrong", strategy = setting(choice.setting()).to_lowercase())
        ),
        _ => format!(" +{}", setting(choice.setting()).to_lowercase()),
    });
    Some([full, brief + &String::from_iter(added)])
}

/// It names a row of the table that compares methods, by what differs between the rows.
pub(crate) fn row(method: &Method) -> String {
    const LONGEST_FORMULA: usize = 24;
    let Some(set) = method.pruning() else {
        let choices = method.choices().iter().filter(|it| match it {
            Choice::Strategy(_) => method.bounding().is_none(),
            _ => method.bounding().is_some(),
        });
        return Vec::from_iter(choices.map(bare_choice)).join(&say!("list-comma"));
    };
    match (set.rules, &Vec::from_iter(set.typed.switched_on())[..]) {
        (Rules::NONE, [(slot, formula)]) => {
            let formula = clipped(&formula.to_string(), LONGEST_FORMULA);
            say!("savings-typed", key = slot.key(), formula)
        }
        _ => pruning(set),
    }
}

/// It tells how to follow a search by hand.
pub(crate) fn how_to_trace(method: &Method) -> String {
    let start = match method.choices().get(Setting::From) {
        Some(Choice::From(Origin::Angel)) => "a",
        _ if method.problem() == Problem::Rescue => "r",
        _ => "S",
    };
    let order = match method.choices().get(Setting::Order) {
        _ if method.replay().is_some() => return say!("sheet-trace-program"),
        Some(Choice::Order(order)) => order_in_full(order, method.problem()),
        _ => return say!("sheet-trace-wave", start),
    };
    let rounds = method.bounding().filter(|it| it.deepens).map(|_| say!("sheet-trace-rounds"));
    joined([say!("sheet-trace-walk", start, order)].into_iter().chain(rounds))
}

fn order_in_full(order: Order, problem: Problem) -> String {
    let first = match order {
        Order::Letters(ways) => return ways.map(way_name).join(&say!("list-comma")),
        Order::FewestExits => say!("sheet-order-fewest-exits"),
        Order::Nearest => say!("sheet-order-nearest"),
        Order::Farthest => say!("sheet-order-farthest"),
    };
    say!("sheet-order-ties", first, ways = order_in_full(Order::usual(problem), problem))
}
