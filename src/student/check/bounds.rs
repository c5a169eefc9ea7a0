//! Finding the line at which a program uses an index outside its array.

use std::{fs, io};

use super::inputs::{Input, rescue};
use super::{Candidate, Outcome, Trial};
use crate::catalogue::{Text, keep};
use crate::maze::Problem;
use crate::student::build::Built;
use crate::student::process::private_folder;
use crate::text::{clipped, printable};

const HANDLER: &str = include_str!("bounds.c");
const CLANG: [&str; 2] = ["-fsanitize=array-bounds", "-fno-sanitize-link-runtime"];
/// GCC insists on its library, which many a system lacks. An empty one will do.
const EMPTY_LIBRARY: &str = "!<arch>\n";

pub(super) struct BadIndex {
    pub line: usize,
    pub is_negative: bool,
    pub words: Text,
}

impl Candidate<'_> {
    /// Returns a copy that reports such indices, if the source is C or C++ and compiles that way.
    pub(crate) fn with_bounds_checks(&self) -> Option<&Built> {
        let build = || {
            let (source, toolchains) = self.source.filter(|it| it.0.is_compiled_c())?;
            let (folder, mut copy) = (private_folder().ok()?, source.clone());
            let handler = folder.path().join("bounds.c");
            fs::write(&handler, HANDLER).ok()?;
            fs::write(folder.path().join("libubsan.a"), EMPTY_LIBRARY).ok()?;
            copy.readable.push(folder.path().into());
            let gcc = ["-fsanitize=bounds", &format!("-L{}", folder.path().to_str()?)];
            let both = ["-O0", handler.to_str()?];
            [CLANG, gcc].iter().find_map(|own| copy.build(toolchains, &[both, *own].concat()).ok())
        };
        self.bounded.get_or_init(build).as_ref()
    }

    /// Each line comes once, in the order of the run.
    pub(super) fn bad_indices(&self, cases: Input) -> io::Result<Vec<BadIndex>> {
        let Some(built) = self.with_bounds_checks() else { return Ok(Vec::new()) };
        let said = Trial::run(&built.program, cases, self.timeout / 2)?.output.complaints;
        let read = |report: &str| {
            let mut fields = report.strip_prefix("mazestep-bounds")?.trim().splitn(3, ' ');
            let (line, index): (usize, i64) =
                (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
            let array = clipped(&printable(fields.next()?.split('\'').nth(1)?), 40);
            let words = keep!("proof-bad-index", line, index, array);
            Some(BadIndex { line, is_negative: index < 0, words })
        };
        Ok(said.lines().filter_map(read).collect())
    }

    /// Such an index may do no harm here and some on the judge, so it gets a note whatever the verdict.
    pub(crate) fn note_bad_index(&self, outcome: &mut Outcome) -> io::Result<()> {
        if outcome
            .fault
            .as_ref()
            .is_some_and(|it| it.diagnosis.makes_indices_no_news() || it.trial.is_too_slow())
        {
            return Ok(());
        }
        let mut cases = self.inputs.telling.clone();
        if self.inputs.problem == Problem::Rescue {
            cases.push(rescue::wide_open());
        }
        let first = self.bad_indices(cases)?.into_iter().next();
        outcome.notes.extend(first.map(|it| keep!("note-bad-index", place = it.words)));
        Ok(())
    }
}
