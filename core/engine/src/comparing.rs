//! Testing a program against its job's reference solution.
//!
//! Invariant: the job's own tests are reported before any is generated. If the generated tests are not those that the
//! job came with, it then starts again with them, so its last report never depends on those.

use faultline_program::Need;
use faultline_repair::{Generated, Task};
use faultline_report::{Job, Step, TestLine};

use crate::first::{FirstEngine, State};

#[derive(Default)]
pub struct Comparing {
    /// The job as it was given, until the comparison is over.
    job: Option<Job>,
    has_reported: bool,
    task: Option<Task<Generated>>,
    /// Those that are being run.
    tests: Vec<TestLine>,
}

impl Comparing {
    /// Begins the job in `first`.
    pub fn begin(first: &mut FirstEngine, mut job: Job) -> Self {
        if job.reference.is_none() {
            first.begin(job);
            return Self::default();
        }
        let tests = std::mem::take(&mut job.generated);
        first.begin(with_tests(&job, &tests));
        Self { job: Some(job), tests, ..Self::default() }
    }

    pub fn is_over(&self) -> bool {
        self.job.is_none()
    }

    /// Sees each step of the analysis before the shell does.
    pub fn follow(&mut self, step: &mut Step) {
        if let Step::Report(report) = step
            && report.ran
        {
            report.generated.clone_from(&self.tests);
            report.finished &= self.is_over();
            self.has_reported = true;
        }
    }

    /// Nothing unless it is the comparison's turn.
    pub fn advance(&mut self, first: &mut FirstEngine, fuel: u64) -> Option<Step> {
        let job = self.job.as_ref().filter(|_| self.has_reported)?;
        match self.task.get_or_insert_with(|| faultline_repair::compare(&first.library, job)).advance(fuel) {
            Ok(None) => return Some(Step::Working),
            Ok(Some(Ok(tests))) if tests == self.tests => {}
            Ok(Some(Ok(tests))) => {
                first.begin(with_tests(job, &tests));
                self.tests = tests;
            }
            Ok(Some(Err(diagnostics))) => first.state = State::Refused(crate::refusal(job, diagnostics)),
            Err(Need(names)) => {
                self.task = None;
                return Some(Step::Need(names));
            }
        }
        (self.job, self.task) = (None, None);
        Some(Step::Working)
    }
}

fn with_tests(job: &Job, generated: &[TestLine]) -> Job {
    Job { tests: [&job.tests, generated].concat(), ..job.clone() }
}
