//! Finds labelled faulty programs, or correct ones to put faults into.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use faultline_report::Job;
use serde::Deserialize;
use walkdir::WalkDir;

use super::sample::{self, Sample};
use crate::arguments::{Evaluate, Options, Tests};
use crate::author;
use crate::input::{Input, read_text};

/// A program with a known fault in its first file.
pub struct Case {
    pub name: String,
    pub job: Job,
    pub fault_lines: Vec<u32>,
}

/// A program that should pass its tests.
pub struct Subject {
    pub name: String,
    pub job: Job,
}

#[derive(Deserialize)]
struct Label {
    fault_lines: Vec<u32>,
}

pub fn gather(arguments: &Evaluate, options: Options) -> Result<Sample> {
    let path = &arguments.tests.module;
    let subjects = if path.is_dir() {
        let Tests { tests, pass, fail, .. } = &arguments.tests;
        ensure!([tests, pass, fail].iter().all(|file| file.is_none()), "each case in a folder brings its own tests");
        let labels = files(path, |file| file.ends_with("case.json"))?;
        if !arguments.seeded && !labels.is_empty() {
            return labels.iter().map(|label| labelled(label, options)).collect::<Result<_>>().map(Sample::labelled);
        }
        let found = files(path, |file| file.ends_with("Fixed.hs") || author::is_exercise(file))?;
        ensure!(!found.is_empty(), "`{}` holds no `case.json`, `Fixed.hs` or exercise", path.display());
        found.iter().map(|file| subject(&with_tests(file), options)).collect::<Result<_>>()?
    } else {
        vec![subject(&arguments.tests, options)?]
    };
    sample::draw(&subjects, arguments.sample, arguments.seed)
}

fn files(folder: &Path, wanted: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().collect::<Result<Vec<_>, _>>()?;
    Ok(entries.into_iter().map(walkdir::DirEntry::into_path).filter(|path| wanted(path)).collect())
}

fn with_tests(module: &Path) -> Tests {
    Tests {
        module: module.into(),
        tests: Some(module.with_file_name("tests.txt")),
        pass: None,
        fail: None,
        reference: None,
    }
}

fn labelled(label: &Path, options: Options) -> Result<Case> {
    let parsed = serde_json::from_str(&read_text(label)?);
    let Label { mut fault_lines } = parsed.with_context(|| format!("cannot read `{}`", label.display()))?;
    let Subject { name, job } = subject(&with_tests(&label.with_file_name("Buggy.hs")), options)?;
    fault_lines.sort_unstable();
    fault_lines.dedup();
    let lines = 1..=job.files[0].text.lines().count() as u32;
    let are_lines = !fault_lines.is_empty() && fault_lines.iter().all(|line| lines.contains(line));
    ensure!(are_lines, "`fault_lines` in `{}` must list lines of `{name}`", label.display());
    Ok(Case { name, job, fault_lines })
}

fn subject(paths: &Tests, options: Options) -> Result<Subject> {
    let name = paths.module.display().to_string();
    let job = if author::is_exercise(&paths.module) {
        author::read(&paths.module)?.reference_job().with_context(|| format!("`{name}` has no reference solution"))?
    } else {
        Input::of_tests(paths, options)?.job
    };
    Ok(Subject { name, job: Job { patience: options.patience, ..job } })
}
