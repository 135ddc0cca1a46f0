//! `check` of an exercise.

use std::path::Path;

use anyhow::{Context, Result};
use faultline_engine::Engine;
use faultline_exercise::{Exercise, FILE_EXTENSION, Finding};
use faultline_library::snapshot;
use faultline_report::{Job, Report};

use crate::arguments::Options;
use crate::input::read_text;
use crate::json::{self, Document};
use crate::terminal::{self, count};
use crate::{Status, diagnostics};

pub fn is_exercise(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(FILE_EXTENSION))
}

pub fn check(path: &Path, options: Options) -> Result<Status> {
    let exercise = read(path)?;
    let (starter, reference) = reports(&exercise, options.patience);
    let findings = exercise.findings(&starter, reference.as_ref());
    let errors = findings.iter().filter(|finding| finding.is_error).count();
    if options.json {
        json::print(&Document::of_messages("exercise", findings.iter().map(|it| (it.is_error, it.message.as_str()))));
    } else {
        findings.iter().for_each(|Finding { is_error, message }| diagnostics::print_message(*is_error, message));
        terminal::out(&format!("{}, {}\n", count(errors, "error"), count(findings.len() - errors, "warning")));
    }
    Ok(if errors > 0 { Status::BadInput } else { Status::Done })
}

pub fn read(path: &Path) -> Result<Exercise> {
    read_text(path)?.parse().with_context(|| format!("cannot read the exercise `{}`", path.display()))
}

/// Of the starter, and of the reference if there is one.
pub fn reports(exercise: &Exercise, patience: u8) -> (Report, Option<Report>) {
    let analyse = |job| Engine::new().analyse(Job { patience, ..job }, &snapshot);
    (analyse(exercise.starter_job()), exercise.reference_job().map(analyse))
}
