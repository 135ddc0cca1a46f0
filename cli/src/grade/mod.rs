//! `grade`: a folder of submissions to marks.
//!
//! Invariant: every entry of the folder gets one row, and what cannot be judged goes to review, never to zero.

mod html;
mod judge;
mod submissions;
mod table;
pub mod worker;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::arguments::{Grade, Options};
use crate::terminal::{self, count, plain};
use crate::{Status, author, diagnostics, json, parallel};
use judge::{Judge, Student};

const OUTPUTS: [&str; 3] = ["marks.csv", "marks.json", "report.html"];

pub fn grade(arguments: &Grade, options: Options) -> Result<Status> {
    ensure!(!options.untyped, "`grade` has no `--untyped`, because a run without types earns no marks");
    let judge = judge_for(&arguments.exercise, arguments.timeout, options.patience)?;
    let entries = submissions::list(&arguments.submissions, &[&arguments.exercise, &arguments.out])?;
    prepare_folder(&arguments.out, arguments.force)?;
    let students = parallel::map(&entries, arguments.jobs, |entry| judge.student(entry))?;

    let exercise = &judge.exercise;
    let document = json::text(&table::document(exercise, &students));
    let contents = [table::csv(exercise, &students)?, document.clone().into(), html::page(exercise, &students).into()];
    for (path, content) in OUTPUTS.map(|name| arguments.out.join(name)).iter().zip(contents) {
        std::fs::write(path, content).with_context(|| format!("cannot write `{}`", path.display()))?;
    }
    terminal::out(&if options.json { document } else { summary(&students, &arguments.out) });
    Ok(Status::Done)
}

/// Runs the author's own code first, to learn which tests there are.
fn judge_for(path: &Path, timeout: u64, patience: u8) -> Result<Judge> {
    let mut exercise = author::read(path)?;
    let (starter, reference) = author::reports(&exercise, patience);
    let baseline = reference.as_ref().unwrap_or(&starter);
    exercise.adopt_groups(baseline);
    for finding in exercise.findings(&starter, reference.as_ref()).iter().filter(|finding| finding.is_error) {
        diagnostics::print_message(false, &finding.message);
    }
    ensure!(!baseline.tests.is_empty(), "no test of `{}` runs, so there is nothing to mark with", path.display());
    Ok(Judge::new(exercise, baseline, timeout, patience))
}

/// Marks may have been edited by hand since they were written.
fn prepare_folder(out: &Path, force: bool) -> Result<()> {
    if let Some(path) = OUTPUTS.iter().map(|name| out.join(name)).find(|path| path.exists() && !force) {
        bail!("`{}` exists; choose another folder with `--out`, or replace it with `--force`", path.display());
    }
    std::fs::create_dir_all(out).with_context(|| format!("cannot make the folder `{}`", out.display()))
}

fn summary(students: &[Student], out: &Path) -> String {
    let marked = students.iter().filter(|student| student.total.is_some()).count();
    format!(
        "{}: {marked} marked, {} for manual review\nWrote {} in {}\n",
        count(students.len(), "submission"),
        students.len() - marked,
        OUTPUTS.join(", "),
        plain(&out.display().to_string()),
    )
}
