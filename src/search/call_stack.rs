//! Making a walk's events from somebody else's moves.

use super::{DfsEvent, DfsKind};
use crate::maze::Pos;

/// It keeps the depth and numbers the branches, so a source only has to say what happens.
#[derive(Clone, Default)]
pub(crate) struct CallStack {
    /// These are the events that entered the open nodes.
    open: Vec<DfsEvent>,
    /// The next node to be entered gets this number.
    next_branch: u32,
}

impl CallStack {
    pub(crate) fn enter(&mut self, block: Pos, second: u32) -> DfsEvent {
        let (depth, branch) = (self.open.len() as u32, std::mem::take(&mut self.next_branch));
        let event = DfsEvent::new(DfsKind::Enter, block, second, depth, branch);
        self.open.push(event);
        event
    }

    /// Passes judgement on the node that has just been entered.
    pub(crate) fn judge(&self, kind: DfsKind) -> Option<DfsEvent> {
        Some(DfsEvent { kind, ..*self.open.last()? })
    }

    pub(crate) fn bounce(&self, block: Pos, second: u32) -> DfsEvent {
        let (depth, branch) = (self.open.len().saturating_sub(1) as u32, self.next_branch);
        DfsEvent::new(DfsKind::Bounce, block, second, depth, branch)
    }

    pub(crate) fn back(&mut self) -> Option<DfsEvent> {
        let entered = self.open.pop()?;
        self.next_branch = entered.branch + 1;
        Some(DfsEvent { kind: DfsKind::Back, ..entered })
    }
}
