//! A wave's queue, as data.

use crate::catalogue::say;
use crate::maze::Pos;
use crate::run::ShownRun;
use crate::run::timeline::{Waiting, WaveMoment};
use crate::search::{BfsKind, Rank, Strategy};

pub(crate) struct Queue {
    pub length: usize,
    pub is_out_of_order: bool,
    /// The entries of somebody's heap are listed by their second, as its own order is not known.
    pub is_order_known: bool,
    /// The entry that this step took, and whether it has gone to the back to fight.
    pub taken: Option<(Pos, bool)>,
    /// Its first entries, and those that must show wherever they are; or why there is nothing to show.
    pub chips: Result<(Vec<Chip>, Vec<Chip>), String>,
}

impl Queue {
    pub(crate) fn is_fighting(&self) -> bool {
        matches!(self.taken, Some((_, true)))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Chip {
    /// The front's is 0.
    pub place: usize,
    pub block: Pos,
    pub key: QueueKey,
    pub state: ChipState,
}

/// What neighbouring entries are grouped by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum QueueKey {
    Second(u32),
    /// The second, plus the distance to Angel.
    Estimate(u32),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ChipState {
    Waiting,
    Fighting,
    /// A guard whose second has been added already.
    Delayed,
    /// Earlier than the entry ahead of it.
    OutOfOrder,
}

/// It lists at most the `most` entries at the front. A walk has no queue.
pub(crate) fn of(run: &ShownRun<'_>, most: usize) -> Option<Queue> {
    let ShownRun::Wave(step) = run else { return None };
    let (length, now) = (step.queue_length(), step.moment());
    let chips = match now {
        _ if !step.is_counted() => Err(say!("counting")),
        None => Err(say!("queue-hidden")),
        Some(_) if length == 0 => Err(say!("queue-empty")),
        Some(now) => Ok(chips(now, step.method.strategy() == Some(Strategy::Delay), most)),
    };
    Some(Queue {
        length,
        is_out_of_order: now.is_some_and(|now| now.disorder().is_some()),
        is_order_known: step.method.replay().is_none_or(|it| it.is_queue_order_known),
        taken: step.event().map(|(kind, entry)| (entry.block, kind == BfsKind::Fight)),
        chips,
    })
}

fn chips(now: &WaveMoment, has_fights: bool, most: usize) -> (Vec<Chip>, Vec<Chip>) {
    let chip = |place, Waiting { entry, is_delayed, .. }, ahead: Option<Waiting>| Chip {
        place,
        block: entry.block,
        key: match entry.rank {
            Rank::Estimate(_) => QueueKey::Estimate(entry.priority().0),
            Rank::Arrival | Rank::Second => QueueKey::Second(entry.second),
        },
        state: match ahead {
            Some(ahead) if entry.is_out_of_order_behind(ahead.entry) => ChipState::OutOfOrder,
            _ if is_delayed && has_fights => ChipState::Fighting,
            _ if is_delayed => ChipState::Delayed,
            _ => ChipState::Waiting,
        },
    };
    let ahead = [None].into_iter().chain(now.queue().map(Some));
    let chips =
        (0..).zip(now.queue()).zip(ahead).map(|((place, it), ahead)| chip(place, it, ahead));
    let front = chips.clone().take(most).collect();
    let is_out_of_order = now.disorder().is_some();
    let mut pairs = chips.clone().zip(chips.skip(1)).take_while(|_| is_out_of_order);
    let disorder = pairs.find(|(_, behind)| behind.state == ChipState::OutOfOrder);
    let mut pinned: Vec<Chip> = disorder.into_iter().flat_map(<[Chip; 2]>::from).collect();
    let mut from_the_back = now.queue().rev();
    pinned.extend(
        from_the_back.next().map(|last| chip(now.queue().len() - 1, last, from_the_back.next())),
    );
    pinned.dedup_by_key(|chip| chip.place);
    (front, pinned)
}
