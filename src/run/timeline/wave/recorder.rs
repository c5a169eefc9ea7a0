//! Writing a wave's events down, and marking the steps that are worth a look.

use rustc_hash::FxHashMap;

use super::record::{PackedStep, Ticket, WaveRecord};
use crate::budget::{Budget, OutOfBudget};
use crate::maze::{Block, Distances, Pos, Rescue, Route};
use crate::search::{BfsEvent, BfsKind, Entry, Origin, Wave};

pub(super) fn record(
    prison: &Rescue,
    Wave { starts, events, checked_from }: Wave,
    budget: &mut Budget,
) -> Result<WaveRecord, OutOfBudget> {
    let mut recorder =
        WaveRecorder { run: WaveRecord::new(prison), waiting: FxHashMap::default(), inversions: 0 };
    for start in starts {
        recorder.join(start);
    }
    for event in events {
        budget.spend(6)?;
        recorder.note(&event);
    }
    let mut run = recorder.run;
    run.route = found_route(&run);
    if let Some([start, goal]) = checked_from.map(Origin::ends) {
        let truth = Distances::from(&prison.grid, prison.grid.find(start));
        let goals = prison.grid.find(goal).filter_map(|it| Some((truth.to(it)?, it)));
        run.outcome.best_route = goals.min().and_then(|(_, nearest)| truth.route_to(nearest));
        run.outcome.true_seconds = Some(truth.into_seconds());
    }
    Ok(run)
}

struct WaveRecorder {
    run: WaveRecord,
    /// It has the tickets that their blocks cannot hold. Only somebody's own program has any.
    waiting: FxHashMap<Entry, Vec<Ticket>>,
    /// So many entries of a plain queue stand directly behind one with a later second.
    inversions: u32,
}

impl WaveRecorder {
    /// A step is marked if it deals with a guard, or leaves a plain queue out of order.
    fn note(&mut self, event: &BfsEvent) {
        let (kind, taken) = (event.kind, event.taken());
        let ticket = self.leave(taken);
        for &slower in &event.replaced {
            let dropped = self.leave(slower);
            self.run.replaced.push((self.run.total() + 1, dropped));
        }
        for &entry in &event.queued {
            self.join(entry);
        }
        let is_guard = self.run.prison.grid[taken.block] == Block::Guard;
        let is_marked =
            kind == BfsKind::Fight || is_guard && !taken.is_plain() || self.inversions > 0;
        // Settling a block overwrites the ticket that it holds.
        if kind != BfsKind::Fight
            && let Some(held) = self.run.take_held_if(taken.block, |_| true)
        {
            self.waiting.entry(self.run.entry(held)).or_default().insert(0, held);
        }
        self.run.push_step(PackedStep::new(is_marked, kind, event.queued.len(), ticket));
    }

    fn join(&mut self, entry: Entry) {
        let ticket = self.run.push_entry(entry);
        // The first of equal entries is the one to leave, so none may overtake those in the map.
        if !(self.waiting.is_empty() && self.run.hold(entry.block, ticket)) {
            self.waiting.entry(entry).or_default().push(ticket);
        }
        self.inversions += u32::from(self.is_behind_later(ticket));
    }

    fn leave(&mut self, entry: Entry) -> Ticket {
        let ticket =
            self.run.take_held_if(entry.block, |held| held == entry).unwrap_or_else(|| {
                let mut equals =
                    self.waiting.remove(&entry).expect("only an entry that is waiting can leave");
                let ticket = equals.remove(0);
                self.waiting.extend((!equals.is_empty()).then_some((entry, equals)));
                ticket
            });
        if self.inversions > 0 {
            let is_ahead_of_it = self.is_inverted(ticket) && self.is_waiting(ticket - 1);
            let is_behind_it = self.is_inverted(ticket + 1) && self.is_waiting(ticket + 1);
            self.inversions -= u32::from(is_ahead_of_it) + u32::from(is_behind_it);
        }
        ticket
    }

    fn is_behind_later(&self, newest: Ticket) -> bool {
        self.is_inverted(newest) && self.is_waiting(newest - 1)
    }

    /// The entry with this ticket is earlier than the one that was queued just before it.
    fn is_inverted(&self, ticket: Ticket) -> bool {
        (1..self.run.tickets()).contains(&ticket)
            && self.run.entry(ticket).is_out_of_order_behind(self.run.entry(ticket - 1))
    }

    fn is_waiting(&self, ticket: Ticket) -> bool {
        let entry = self.run.entry(ticket);
        self.run.holds(entry.block, ticket)
            || self.waiting.get(&entry).is_some_and(|all| all.contains(&ticket))
    }
}

fn found_route(run: &WaveRecord) -> Option<Route> {
    let last = run.step(run.total()).filter(|step| step.kind() == BfsKind::Found)?;
    let tickets = std::iter::successors(Some(last.taken()), |&ticket| run.parent(ticket));
    let mut blocks: Vec<Pos> = tickets.map(|ticket| run.entry(ticket).block).collect();
    // A guard who was fought is his own parent.
    blocks.dedup();
    blocks.reverse();
    Some(Route(blocks))
}
