//! Writing a wave's events down, and marking the steps that are worth a look.

use rustc_hash::FxHashMap;

use super::recording::{Recording, Step, Ticket};
use crate::budget::{Budget, OutOfBudget};
use crate::maze::{Block, Distances, Pos, Rescue, Route};
use crate::search::{BfsKind, Entry, Wave, WaveEvent};

pub(super) fn record(
    prison: &Rescue,
    Wave { friends, events, is_exact }: Wave,
    budget: &mut Budget,
) -> Result<Recording, OutOfBudget> {
    let mut recorder =
        Recorder { run: Recording::new(prison), waiting: FxHashMap::default(), inversions: 0 };
    for friend in friends {
        recorder.join(friend);
    }
    for event in events {
        budget.spend(6)?;
        recorder.note(&event);
    }
    let mut run = recorder.run;
    run.route = found_route(&run);
    if !is_exact {
        let truth = Distances::from(&prison.grid, prison.friends());
        run.hindsight.best_route = truth.route_to(prison.angel);
        run.hindsight.true_seconds = Some(truth.into_seconds());
    }
    Ok(run)
}

struct Recorder {
    run: Recording,
    /// The tickets of the entries in the queue. Equal entries may wait at once.
    waiting: FxHashMap<Entry, Vec<Ticket>>,
    /// How many entries of a plain queue stand directly behind one with a later second.
    inversions: u32,
}

impl Recorder {
    /// A step is marked if it deals with a guard, or leaves a plain queue out of order.
    fn note(&mut self, event: &WaveEvent) {
        let WaveEvent { kind, taken, .. } = *event;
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
        self.run.push_step(Step::new(is_marked, kind, event.queued.len(), ticket));
        self.run.hindsight.latest_second = self.run.hindsight.latest_second.max(taken.second);
    }

    fn join(&mut self, entry: Entry) {
        let ticket = self.run.push_entry(entry);
        self.waiting.entry(entry).or_default().push(ticket);
        self.inversions += u32::from(self.is_behind_later(ticket));
    }

    fn leave(&mut self, entry: Entry) -> Ticket {
        let ticket = self.waiting.get(&entry).expect("only an entry that is waiting can leave")[0];
        self.inversions -= u32::from(self.is_behind_later(ticket));
        self.inversions -= u32::from(self.is_behind_later(ticket + 1));
        if let Some(mut equals) = self.waiting.remove(&entry).filter(|equals| equals.len() > 1) {
            equals.remove(0);
            self.waiting.insert(entry, equals);
        }
        ticket
    }

    fn is_behind_later(&self, ticket: Ticket) -> bool {
        if !(1..self.run.tickets()).contains(&ticket) {
            return false;
        }
        let (ahead, behind) = (self.run.entry(ticket - 1), self.run.entry(ticket));
        let is_waiting =
            |entry, ticket| self.waiting.get(&entry).is_some_and(|all| all.contains(&ticket));
        behind.is_out_of_order_behind(ahead)
            && is_waiting(ahead, ticket - 1)
            && is_waiting(behind, ticket)
    }
}

fn found_route(run: &Recording) -> Option<Route> {
    let last = run.step(run.total()).filter(|step| step.kind() == BfsKind::Found)?;
    let tickets = std::iter::successors(Some(last.taken()), |&ticket| run.parent(ticket));
    let mut blocks: Vec<Pos> = tickets.map(|ticket| run.entry(ticket).block).collect();
    // A guard who was fought is his own parent.
    blocks.dedup();
    blocks.reverse();
    Some(Route(blocks))
}
