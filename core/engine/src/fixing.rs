//! Explanations and then the search for fixes, which start only after a job's ranking has been reported.

use faultline_machine::Machine;
use faultline_program::{Library, Need};
use faultline_repair::Task;
use faultline_report::{Explanation, Repair, Report, Step};

use crate::analysis::Analysis;

#[derive(Default)]
pub struct Fixing {
    /// The analysis's last report, once it is known that more is to follow.
    report: Option<Box<Report>>,
    explaining: Option<Task<Vec<Explanation>>>,
    is_explained: bool,
    repairing: Option<Task<Repair>>,
}

impl Fixing {
    pub fn advance(&mut self, analysis: &mut Analysis, library: &Library, machine: &mut Machine, fuel: u64) -> Step {
        let Some(report) = &mut self.report else {
            let mut step = analysis.advance(machine, fuel);
            if let Step::Report(report) = &mut step
                && report.finished
                && (analysis.job.fix_sites > 0 || analysis.job.method.tries_edits())
                && analysis.scene().tests.failing().next().is_some()
            {
                report.finished = false;
                self.report = Some(report.clone());
            }
            return step;
        };
        let (job, program, tests) = (&analysis.job, &analysis.program, analysis.scene().tests);
        if !self.is_explained {
            match resume(&mut self.explaining, || faultline_repair::explain(library, job, program, tests), fuel) {
                Ok(explanations) => (report.explanations, report.finished) = (explanations, job.fix_sites == 0),
                Err(step) => return step,
            }
            self.is_explained = true;
        } else if !report.finished {
            match resume(&mut self.repairing, || faultline_repair::repair(library, job, program, tests), fuel) {
                Ok(repair) => (report.repair, report.finished) = (Some(repair), true),
                Err(step) => return step,
            }
        }
        Step::Report(report.clone())
    }
}

/// A task's result, or what to answer until there is one.
fn resume<T>(task: &mut Option<Task<T>>, start: impl FnOnce() -> Task<T>, fuel: u64) -> Result<T, Step> {
    let progress = task.get_or_insert_with(start).advance(fuel);
    task.take_if(|_| !matches!(progress, Ok(None)));
    progress.map_err(|Need(names)| Step::Need(names))?.ok_or(Step::Working)
}
