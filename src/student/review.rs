//! All that `watch` does for one version of a program: it checks it, and traces its smallest failure.

use std::io;
use std::sync::Arc;

use super::build::{BuildError, Toolchains};
use super::check::{Trial, Verdict};
use super::solution::{Runnable, Solution, Terms};
use super::trace::{ChosenCases, Trace, Tracer, trace};
use crate::catalogue::{Text, say};
use crate::maze::Puzzle;

#[derive(Clone)]
pub(crate) struct Assignment {
    pub solution: Solution,
    pub terms: Terms,
    /// With a file's cases, the program is run only on those.
    pub cases: Option<Vec<Puzzle>>,
    /// The last of them is to be shown, whether it fails or not.
    pub wants_last: bool,
}

pub(crate) struct Review {
    /// There is none on a file's cases, or if the program cannot be run at all.
    pub verdict: Option<Verdict>,
    /// Where there is no trace, it says why, unless the verdict does.
    pub trace: Result<Arc<Trace>, Text>,
    /// It says whether the program now passes the input that it last failed on.
    pub is_fixed: Option<bool>,
}

impl Assignment {
    pub(crate) fn new(solution: Solution, terms: Terms) -> Self {
        Self { solution, terms, cases: None, wants_last: false }
    }

    /// The source is read anew. `tell` is given what is being done.
    pub(crate) fn review(&self, last_failure: Option<&[Puzzle]>, tell: &dyn Fn(&str)) -> Review {
        let without_trace = |verdict, why| Review { verdict, trace: Err(why), is_fixed: None };
        let solution = match self.solution.read_again() {
            Ok(solution) => solution,
            Err(why) => return without_trace(None, why),
        };
        self.of(&solution, last_failure, tell).unwrap_or_else(|error| match error {
            BuildError::Refused(_) => {
                without_trace(Some(Verdict::NotCompiled(error.to_string())), Text::default())
            }
            _ => without_trace(None, solution.explain(&error).into()),
        })
    }

    fn of(
        &self,
        solution: &Solution,
        last_failure: Option<&[Puzzle]>,
        tell: &dyn Fn(&str),
    ) -> Result<Review, BuildError> {
        tell(&say!("check-compiling"));
        let toolchains = Toolchains::new(1, true);
        let (runnable, probed) = rayon::join(
            || solution.build(&toolchains, self.terms),
            || solution.source().map(|source| Tracer::of_source(source, &toolchains)),
        );
        let runnable = runnable?;
        let (verdict, chosen) = match self.cases.clone() {
            Some(cases) => (None, ChosenCases::of_file(&runnable, cases, self.wants_last)?),
            None => {
                let verdict = runnable.check(tell)?;
                let chosen = ChosenCases::of_verdict(&verdict, runnable.problem);
                (Some(verdict), chosen)
            }
        };
        let is_fixed = passes(&runnable, last_failure)?;
        tell(&say!("watch-tracing"));
        Ok(Review { verdict, trace: trace(&runnable, probed, &chosen)?.map(Arc::new), is_fixed })
    }
}

fn passes(runnable: &Runnable<'_>, cases: Option<&[Puzzle]>) -> io::Result<Option<bool>> {
    let Some(cases) = cases.filter(|it| it[0].problem() == runnable.problem) else {
        return Ok(None);
    };
    Ok(Some(Trial::run(&runnable.program, cases.into(), runnable.terms.timeout)?.failure.is_none()))
}
