//! Testing a program against its job's reference solution.
//!
//! Invariant: the job's own tests are reported first. If any are generated, the job then starts again with them.

use faultline_program::Need;
use faultline_repair::{Generated, Task};
use faultline_report::{Job, Step};

use crate::first::{FirstEngine, State};

#[derive(Default)]
pub enum Comparing {
    /// The job has no reference, or its tests have been generated.
    #[default]
    Done,
    AfterFirstReport,
    UnderWay(Option<Task<Generated>>),
}

impl Comparing {
    pub fn of(job: &Job) -> Self {
        if job.reference.is_some() { Self::AfterFirstReport } else { Self::Done }
    }

    /// Sees each step of the analysis before the shell does.
    pub fn follow(&mut self, step: &mut Step) {
        if let (Self::AfterFirstReport, Step::Report(report)) = (&self, step)
            && report.ran
        {
            report.finished = false;
            *self = Self::UnderWay(None);
        }
    }

    /// Nothing unless it is the comparison's turn.
    pub fn advance(&mut self, first: &mut FirstEngine, fuel: u64) -> Option<Step> {
        let (Self::UnderWay(task), State::Analysing(analysis)) = (&mut *self, &first.state) else { return None };
        let job = &analysis.job;
        match task.get_or_insert_with(|| faultline_repair::compare(&first.library, job)).advance(fuel) {
            Ok(None) => return Some(Step::Working),
            Ok(Some(Ok(tests))) if tests.is_empty() => {}
            Ok(Some(Ok(tests))) => first.begin(Job { tests: [job.tests.clone(), tests].concat(), ..job.clone() }),
            Ok(Some(Err(diagnostics))) => first.state = State::Refused(crate::refusal(job, diagnostics)),
            Err(Need(names)) => {
                *task = None;
                return Some(Step::Need(names));
            }
        }
        *self = Self::Done;
        Some(Step::Working)
    }
}
