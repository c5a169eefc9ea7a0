//! A limit on work, with a cancel flag.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::catalogue::say;

/// Reading the clock costs more than a unit of work, so it is read only this often.
const UNITS_BETWEEN_CHECKS: u64 = 1 << 14;

/// How long a computation may go on before it gives up.
#[derive(Debug)]
pub struct Budget {
    /// A unit is about the cost of one plain search step.
    units: u64,
    units_since_check: u64,
    deadline: Option<Instant>,
    cancelled: Option<Arc<AtomicBool>>,
}

/// The [`Budget`] ran out before the computation ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutOfBudget;

impl fmt::Display for OutOfBudget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!("out-of-budget"))
    }
}

impl std::error::Error for OutOfBudget {}

impl Budget {
    /// A budget that never runs out.
    pub fn unlimited() -> Self {
        Self::units(u64::MAX)
    }

    /// A budget that runs out once `timeout` has passed, counted from now.
    pub fn timeout(timeout: Duration) -> Self {
        let mut budget = Self::unlimited();
        budget.end_within(Some(timeout));
        budget
    }

    /// A budget that needs no clock, so it runs out at the same point on every machine.
    pub(crate) fn units(units: u64) -> Self {
        Self { units, units_since_check: 0, deadline: None, cancelled: None }
    }

    pub(crate) fn end_within(&mut self, timeout: Option<Duration>) {
        self.deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
    }

    pub(crate) fn cancelled_by(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancelled: Some(flag), ..self }
    }

    #[inline]
    pub(crate) fn spend(&mut self, units: u64) -> Result<(), OutOfBudget> {
        self.units = self.units.checked_sub(units).ok_or(OutOfBudget)?;
        self.units_since_check += units;
        if self.units_since_check >= UNITS_BETWEEN_CHECKS { self.check() } else { Ok(()) }
    }

    /// Fails if the time is up or the work was cancelled.
    pub(crate) fn check(&mut self) -> Result<(), OutOfBudget> {
        let cancelled = self.cancelled.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed));
        if cancelled || self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(OutOfBudget);
        }
        self.units_since_check = 0;
        Ok(())
    }

    /// Lends `work` at most `units`. `Ok(None)` means that the loan ran out but this budget did not.
    pub(crate) fn lend<T>(
        &mut self,
        units: u64,
        work: impl FnOnce(&mut Self) -> Result<T, OutOfBudget>,
    ) -> Result<Option<T>, OutOfBudget> {
        let kept = self.units.saturating_sub(units);
        self.units -= kept;
        let result = work(self);
        self.units += kept;
        match result {
            Ok(value) => Ok(Some(value)),
            Err(out) if kept == 0 => Err(out),
            Err(_) => self.check().map(|()| None),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn endless(budget: &mut Budget) -> Result<(), OutOfBudget> {
        loop {
            budget.spend(1)?;
        }
    }

    #[test]
    fn a_loan_is_charged_to_the_lender() {
        let mut budget = Budget::units(100);
        assert_eq!(budget.lend(60, endless), Ok(None));
        assert_eq!(budget.lend(60, |loan| loan.spend(30)), Ok(Some(())));
        assert_eq!(budget.lend(60, endless), Err(OutOfBudget));
    }

    #[test]
    fn a_flag_or_a_deadline_stops_endless_work() {
        let flag = Arc::new(AtomicBool::new(true));
        assert!(endless(&mut Budget::unlimited().cancelled_by(flag)).is_err());
        assert!(Budget::timeout(Duration::ZERO).lend(10, endless).is_err());
    }
}
