//! Why each rule and each choice works, in a sentence.

use super::tree::way_name;
use crate::catalogue::say;
use crate::search::{Bound, Choice, Memo, Order, Origin, RescueStrategy, Rule, Strategy};

pub(super) fn of_rule(rule: Rule) -> String {
    match rule {
        Rule::Parity => say!("parity-reason"),
        Rule::Count => say!("count-reason"),
        Rule::Distance => say!("distance-reason"),
        Rule::Route => say!("route-reason"),
        Rule::Room => say!("room-reason"),
        _ => say!("typed-reason"),
    }
}

pub(super) fn of_choice(choice: Choice) -> String {
    match choice {
        Choice::Strategy(RescueStrategy::Wave(Strategy::Delay)) => say!("delay-reason"),
        Choice::Strategy(RescueStrategy::Wave(Strategy::Dijkstra)) => say!("dijkstra-reason"),
        Choice::Strategy(RescueStrategy::Wave(Strategy::AStar)) => say!("astar-reason"),
        Choice::Strategy(RescueStrategy::Wave(Strategy::Naive)) => say!("naive-reason"),
        Choice::Strategy(RescueStrategy::Dfs) => say!("dfs-reason"),
        Choice::Strategy(RescueStrategy::Deepening) => say!("deepening-reason"),
        Choice::From(Origin::Friends) => say!("from-friends-reason"),
        Choice::From(Origin::Angel) => say!("from-angel-reason"),
        Choice::Bound(Bound::None) => say!("bound-none-reason"),
        Choice::Bound(Bound::Best) => say!("bound-best-reason"),
        Choice::Bound(Bound::Estimate) => say!("bound-estimate-reason"),
        Choice::Order(Order::Letters(ways)) => {
            say!("order-letters-reason", ways = ways.map(way_name).join(&say!("list-comma")))
        }
        Choice::Order(Order::FewestExits) => say!("order-fewest-exits-reason"),
        Choice::Order(Order::Nearest) => say!("order-nearest-reason"),
        Choice::Order(Order::Farthest) => say!("order-farthest-reason"),
        Choice::Memo(Memo::None) => say!("memo-none-reason"),
        Choice::Memo(Memo::Room) => say!("memo-room-reason"),
        Choice::Memo(Memo::Second) => say!("memo-second-reason"),
        Choice::Memo(Memo::Soonest) => say!("memo-soonest-reason"),
        Choice::Mirror(false) => say!("mirror-off-reason"),
        Choice::Mirror(true) => say!("mirror-on-reason"),
    }
}
