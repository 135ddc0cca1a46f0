//! One submission to its marks, its failing tests and its suspects.

use std::path::Path;

use anyhow::{Result, ensure};
use faultline_exercise::{Exercise, Mark, Marks, is_undecided};
use faultline_report::{Job, Outcome, Report, Source};
use serde::Serialize;

use super::{submissions, worker};
use crate::json;

const SUSPECTS_KEPT: usize = 3;

pub struct Judge {
    pub exercise: Exercise,
    /// Of the author's own code. A student's run must have as many tests in each question.
    baseline: Marks,
    /// The test lines all of whose names the author's code or the library provides.
    resolved_tests: Vec<String>,
    timeout: u64,
    patience: u8,
}

#[derive(Serialize)]
pub struct Student {
    pub student: String,
    pub status: &'static str,
    /// For each question, unless it is undecided.
    pub marks: Vec<Option<f64>>,
    /// Nothing for a submission that needs review.
    pub total: Option<f64>,
    pub at_least: f64,
    pub notes: Vec<String>,
    pub failing_tests: Vec<String>,
    pub suspects: Vec<Suspect>,
}

#[derive(Serialize)]
pub struct Suspect {
    pub file: String,
    pub line: u32,
    pub rank: u32,
    pub score: f64,
    pub code: String,
}

impl Judge {
    pub fn new(exercise: Exercise, baseline: &Report, timeout: u64, patience: u8) -> Self {
        let resolved = baseline
            .tests
            .iter()
            .filter(|test| matches!(test.source, Source::TestLine(_)) && test.outcome != Outcome::Blocked);
        let resolved_tests = resolved.map(|test| test.name.clone()).collect();
        Self { baseline: exercise.marks(baseline), exercise, resolved_tests, timeout, patience }
    }

    pub fn student(&self, entry: &Path) -> Student {
        let mut student = Student {
            student: submissions::student_name(entry),
            status: "review",
            marks: vec![None; self.exercise.questions.len()],
            total: None,
            at_least: 0.0,
            notes: Vec::new(),
            failing_tests: Vec::new(),
            suspects: Vec::new(),
        };
        match self.run(entry, &mut student.notes) {
            Ok((job, report)) => self.record(&mut student, &job, &report),
            Err(reason) => student.notes.push(format!("{reason:#}")),
        }
        student
    }

    fn run(&self, entry: &Path, notes: &mut Vec<String>) -> Result<(Job, Report)> {
        let mut work = submissions::work(entry, &self.exercise.modules)?;
        let tests: Vec<_> = self.resolved_tests.iter().map(String::as_str).collect();
        for file in &mut work {
            let captured = self.exercise.captured_names(file, &tests);
            ensure!(captured.is_empty(), "it defines its own `{}`, which the tests use", captured.join("`, `"));
            if let Some(restored) = self.exercise.restore_locked(file) {
                notes.push(format!("locked definitions in `{}` were changed, so the author's were used", file.name));
                *file = restored;
            }
        }
        let job = Job { patience: self.patience, ..self.exercise.job(&work) };
        let report = worker::analyse(&job, self.timeout)?;
        Ok((job, report))
    }

    fn record(&self, student: &mut Student, job: &Job, report: &Report) {
        let marks = self.exercise.marks(report);
        let decided = |(mark, baseline): (&Mark, &Mark)| {
            (mark.tests == baseline.tests && (mark.decided || mark.tests == 0)).then_some(rounded(mark.earned))
        };
        student.marks = marks.0.iter().zip(&self.baseline.0).map(decided).collect();
        student.at_least = rounded(marks.0.iter().fold(0.0, |sum, mark| sum + rounded(mark.earned)));
        let failing = report.tests.iter().filter(|test| test.outcome.is_failure());
        student.failing_tests = failing.map(|test| test.name.clone()).collect();
        student.suspects = suspects(job, report);
        match first_error(job, report).or_else(|| student.marks.contains(&None).then(|| why_undecided(report))) {
            Some(reason) => student.notes.push(reason),
            None => (student.status, student.total) = ("marked", Some(student.at_least)),
        }
    }
}

/// To hundredths. Totals add the rounded marks, so a row adds up.
pub fn rounded(marks: f64) -> f64 {
    (marks * 100.0).round() / 100.0
}

fn first_error(job: &Job, report: &Report) -> Option<String> {
    let error = report.diagnostics.iter().find(|diagnostic| diagnostic.is_error)?;
    Some(match error.source {
        Source::File(index) => format!("{}, line {}: {}", job.files[index].name, error.region.line, error.message),
        Source::TestLine(index) => format!("in the test `{}`: {}", job.tests[index].text, error.message),
    })
}

fn why_undecided(report: &Report) -> String {
    match report.tests.iter().find(|test| is_undecided(test.outcome)) {
        Some(test) => format!("`{}`: {}", test.name, json::cause(test.outcome).unwrap_or_default()),
        None => "not all of the exercise's tests ran".into(),
    }
}

fn suspects(job: &Job, report: &Report) -> Vec<Suspect> {
    let top = report.ranking.iter().take(SUSPECTS_KEPT).map(|suspect| {
        let file = &job.files[suspect.at.file];
        let code = file.text.lines().nth(suspect.at.line as usize - 1).unwrap_or_default().trim().to_owned();
        Suspect { file: file.name.clone(), line: suspect.at.line, rank: suspect.rank, score: suspect.score, code }
    });
    top.collect()
}
