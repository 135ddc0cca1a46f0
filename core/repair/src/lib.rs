//! Searching for fixes, and testing a program against a reference solution.
//!
//! Invariant: a fix that is offered was compiled from its text and run against every test. It keeps each test that
//! passed and gains at least one.

mod change;
mod climb;
mod explain;
mod inputs;
mod lab;
mod offer;
mod reference;
mod signs;
mod suggest;
mod task;
mod tidy;
mod version;
mod weights;

use faultline_locate::Tests;
use faultline_program::{Library, Program};
use faultline_report::{Diagnostic, Explanation, Job, Repair, Report, TestLine};

pub use offer::CONVINCING;
pub use signs::Sign;
pub use task::Task;

/// The tests to add to a job, or what is wrong with its reference.
pub type Generated = Result<Vec<TestLine>, Vec<Diagnostic>>;

/// Looks for fixes to a job whose tests have been run.
pub fn repair(library: &Library, job: &Job, program: &Program, tests: Tests) -> Task<Repair> {
    let problem = version::Problem::new(job, program, tests);
    Task::new(library, async move |lab| climb::repair(lab, problem).await.unwrap_or_default())
}

/// Says what is wrong with a job whose tests have been run, where a near miss or a broken precondition shows it.
pub fn explain(library: &Library, job: &Job, program: &Program, tests: Tests) -> Task<Vec<Explanation>> {
    let inquest = explain::Inquest::new(job, program, tests);
    Task::new(library, async move |lab| inquest.explanations(lab).await)
}

/// Compares a job with its reference.
pub fn compare(library: &Library, job: &Job) -> Task<Generated> {
    let job = job.clone();
    Task::new(library, async move |lab| reference::tests(lab, &job).await)
}

/// Inputs that are worth judging, given a job's last report.
pub fn suggest(library: &Library, job: &Job, report: Report) -> Vec<String> {
    let job = job.clone();
    let mut task = Task::new(library, async move |lab| suggest::suggestions(lab, &job, &report).await);
    task.advance(u64::MAX).ok().flatten().flatten().unwrap_or_default()
}
