//! What rules, strategies and methods are called on screen. Flags and JSON have their `name`.

use crate::catalogue::say;
use crate::search::{Method, Pruning, Rule, Rules, Strategy};
use crate::text::clipped;

pub(crate) fn rule(rule: Rule) -> String {
    match rule {
        Rule::Parity => say!("parity-name"),
        Rule::Count => say!("count-name"),
        Rule::Distance => say!("distance-name"),
        Rule::Route => say!("route-name"),
        Rule::Room => say!("room-name"),
        Rule::Typed(slot) => say!("typed-name", key = slot.key()),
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

pub(super) fn brief_strategy(it: Strategy) -> String {
    if it.is_exact() { strategy(it) } else { say!("method-wrong", strategy = strategy(it)) }
}

/// It reads like "rules: parity,distance", or is the strategy.
pub(crate) fn method(method: &Method) -> String {
    match method {
        Method::Dfs(_, rules) => say!("method-rules", rules = pruning(rules)),
        Method::Bfs(_, it) if it.is_exact() => strategy(*it),
        Method::Bfs(_, it) => say!("method-wrong-on-purpose", strategy = strategy(*it)),
        Method::Replay(_) => say!("method-yours"),
    }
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
    let typed = it.typed().into_iter().flat_map(|typed| typed.switched_on());
    let typed = Vec::from_iter(typed.map(|(slot, _)| rule(Rule::Typed(slot))));
    let full = match it {
        Method::Dfs(_, Pruning { rules: Rules::NONE, .. }) if !typed.is_empty() => typed.join(" "),
        Method::Dfs(_, set) => {
            let built_in = say!("method-rules", rules = pruning(&set.rules.into()));
            [built_in].into_iter().chain(typed).collect::<Vec<_>>().join(&say!("list-comma"))
        }
        _ => say!("method-strategy", strategy = method(it)),
    };
    let brief = match it {
        Method::Dfs(_, rules) if !rules.may_cut() => say!("menu-no-rule"),
        Method::Dfs(_, rules) if matches!(rules.rules, Rules::NONE | Rules::ALL) => method(it),
        Method::Dfs(_, rules) => pruning(rules),
        Method::Bfs(_, strategy) => brief_strategy(*strategy),
        Method::Replay(_) => return None,
    };
    Some([full, brief])
}

/// It names a row of the table that compares methods.
pub(crate) fn row(method: &Method) -> String {
    const LONGEST_FORMULA: usize = 24;
    let Some(set) = method.pruning() else {
        return method.strategy().map(strategy).unwrap_or_default();
    };
    match (set.rules, &Vec::from_iter(set.typed.switched_on())[..]) {
        (Rules::NONE, [(slot, formula)]) => {
            let formula = clipped(&formula.to_string(), LONGEST_FORMULA);
            say!("savings-typed", key = slot.key(), formula)
        }
        _ => pruning(set),
    }
}
