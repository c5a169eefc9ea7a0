//! What the exact solver is asked about a run: which cuts are wrong, and whether this walk can work.

use crate::search::Method;
use crate::teach::{Findings, Hope, Inquiry, Overlay, WrongCut, wrong_cuts};
use crate::timeline::{MAX_STEPS, Timeline};
use crate::tui::state::Context;
use crate::tui::state::derived::Derived;
use crate::tui::task::Task;

#[derive(Default)]
pub(super) struct Scrutiny {
    /// The wrong cuts, and whether those are all.
    audit: Option<Task<(Vec<WrongCut>, bool)>>,
    hope: Derived<Inquiry, Hope>,
}

impl Scrutiny {
    pub(super) fn follow(
        &mut self,
        method: &Method,
        timeline: &Timeline,
        overlay: Option<Overlay>,
        context: &mut Context,
    ) {
        let timeout = context.timeout_for(&method.puzzle());
        let audit = self.audit.get_or_insert_with(|| {
            let method = method.clone();
            Task::start(&mut context.effects, move |budget, report| {
                budget.end_within(timeout);
                let mut found = Vec::new();
                let mut so_far = |cuts: &[WrongCut]| report((cuts.into(), false));
                let outcome = wrong_cuts(&method, MAX_STEPS, &mut found, budget, &mut so_far);
                outcome.inspect_err(|_| so_far(&found)).map(|()| (found, true))
            })
        });
        audit.poll();
        let Some(inquiry) = Inquiry::at(timeline, overlay) else {
            return self.hope = Derived::default();
        };
        self.hope.follow(inquiry.clone(), |_| {
            Task::start(&mut context.effects, move |budget, _| {
                budget.end_within(timeout);
                inquiry.answer(budget)
            })
        });
    }

    pub(super) fn findings(&self) -> Findings<'_> {
        let audit = self.audit.as_ref().and_then(Task::get);
        Findings {
            hope: self.hope.task().and_then(Task::get),
            wrong_cuts: audit.map_or(&[], |(cuts, _)| cuts),
            has_every_wrong_cut: matches!(audit, Some((_, true))),
        }
    }
}
