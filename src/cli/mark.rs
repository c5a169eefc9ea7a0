//! `mazestep mark`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::check::{TestFlags, language_of_verdicts};
use super::failure::{CommandError, tell};
use super::solution::problem_named;
use super::spinner::Meter;
use crate::catalogue::say;
use crate::files::FileFault;
use crate::maze::Problem;
use crate::platform::Platform;
use crate::student::build::Toolchains;
use crate::student::mark::{Class, Marker, Reports, Row, Sheet, is_report, is_sheet, table};
use crate::student::process::{
    can_confine, die_if_interrupted, is_interrupted, is_system, watch_for_interrupts,
};
use crate::text::printable_path;

#[derive(Args)]
pub(crate) struct MarkCommand {
    #[arg(value_name = "[PROBLEM] PATH", required = true)]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "DIR")]
    reports: Option<PathBuf>,
    #[arg(long)]
    force: bool,
    #[arg(long)]
    unconfined: bool,
    #[command(flatten)]
    terms: TestFlags,
}

impl MarkCommand {
    pub(crate) fn run(self) -> Result<(), CommandError> {
        let (problem, path) = self.problem_and_path()?;
        self.require_confinement(path)?;
        let class = self.read(path)?;
        let (sheet, reports) = self.claim_outputs(&class, problem)?;
        watch_for_interrupts()?;
        let toolchains = Toolchains::new(class.students.len(), !self.unconfined);
        let marker = Marker::new(problem, self.terms.timeout, self.terms.seed, toolchains);
        let meter = Meter::start(&say!("mark-marking"), class.students.len());
        let rows = language_of_verdicts(self.json)
            .during(|| marker.mark_all(&class.students, &|| meter.add_one()));
        drop((meter, marker));
        // A closed pipe must not cost the files, nor a full disk the table.
        let sheet = sheet.map_or(Ok(()), |it| it.write(&rows));
        let reports = reports.map_or(Ok(()), |it| it.write(&rows, self.terms.timeout));
        let (written, printed) = (reports.and(sheet), self.print(&rows));
        let (marked, all) = (rows.iter().filter(|row| row.is_finished()).count(), rows.len());
        let unfinished = (marked < all).then(|| match &written {
            Ok(()) => say!("mark-unfinished", marked, all),
            Err(refusal) => format!("{}\n{refusal}", say!("mark-unfinished", marked, all)),
        });
        unfinished.iter().filter(|_| is_interrupted()).for_each(|it| tell(it));
        die_if_interrupted();
        unfinished.map_or(Ok(()), |it| Err(CommandError::Usage(it)))?;
        written?;
        Ok(printed?)
    }

    fn problem_and_path(&self) -> Result<(Option<Problem>, &Path), CommandError> {
        let problem = |word: &Path| problem_named(word.as_os_str());
        match &self.paths[..] {
            [path] if path.exists() || problem(path).is_none() => Ok((None, path)),
            [first, path] if problem(first).is_some() => Ok((problem(first), path)),
            _ => Err(CommandError::Usage(say!("mark-usage"))),
        }
    }

    fn require_confinement(&self, class: &Path) -> Result<(), CommandError> {
        let exposed = [class.to_owned(), std::env::temp_dir()].into_iter().find(|it| is_system(it));
        if self.unconfined {
            Ok(())
        } else if !can_confine() {
            Err(CommandError::Usage(say!(
                "mark-cannot-confine",
                platform = Platform::CURRENT.name()
            )))
        } else if let Some(path) = exposed {
            Err(CommandError::Usage(say!("mark-in-system-folder", name = printable_path(&path))))
        } else {
            Ok(())
        }
    }

    fn read(&self, path: &Path) -> Result<Class, CommandError> {
        let reports = self.reports.as_ref().and_then(|it| it.canonicalize().ok());
        let is_output = |it: &Path| {
            is_report(it) || is_sheet(it) || reports.is_some() && it.canonicalize().ok() == reports
        };
        let class = language_of_verdicts(self.json).during(|| Class::read(path, &is_output));
        let class = class.map_err(|error| fault(path, &error))?;
        class.wrappers.iter().for_each(|name| tell(&say!("mark-wrapped", name)));
        class.passed_over.iter().for_each(|name| tell(&say!("mark-passed-over", name)));
        if class.students.is_empty() {
            return Err(CommandError::Usage(say!("mark-nothing", name = printable_path(path))));
        }
        Ok(class)
    }

    /// A slip in a name should show now, and not after all the work.
    fn claim_outputs(
        &self,
        class: &Class,
        problem: Option<Problem>,
    ) -> Result<(Option<Sheet>, Option<Reports>), CommandError> {
        let sheet =
            self.csv.as_ref().map(|it| Sheet::claim(it, class, problem, self.force)).transpose()?;
        let reports = self
            .reports
            .as_ref()
            .map(|it| Reports::claim(it, class, problem, self.force))
            .transpose()?;
        if let Some(folder) = &self.reports {
            fs::create_dir_all(folder).map_err(|error| fault(folder, &error))?;
        }
        if let Some(folder) =
            self.csv.as_ref().and_then(|it| it.parent()).filter(|it| *it != Path::new(""))
        {
            folder.read_dir().map_err(|error| fault(folder, &error))?;
        }
        Ok((sheet, reports))
    }

    fn print(&self, rows: &[Row<'_>]) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if self.json {
            let mut lines = language_of_verdicts(true)
                .during(|| Vec::from_iter(rows.iter().flat_map(Row::json_lines)))
                .into_iter();
            lines.try_for_each(|line| writeln!(out, "{line}"))
        } else {
            out.write_all(table(rows).as_bytes())
        }
    }
}

fn fault(path: &Path, error: &io::Error) -> FileFault {
    FileFault::of_error(&printable_path(path), error)
}
