//! The search for fixes, which starts only after a job's ranking has been reported.

use faultline_machine::Machine;
use faultline_program::{Library, Need};
use faultline_repair::Task;
use faultline_report::{Repair, Report, Step};

use crate::analysis::Analysis;

#[derive(Default)]
pub struct Fixing {
    /// The analysis's last report, once it is known that fixes are to follow.
    report: Option<Box<Report>>,
    task: Option<Task<Repair>>,
}

impl Fixing {
    pub fn advance(&mut self, analysis: &mut Analysis, library: &Library, machine: &mut Machine, fuel: u64) -> Step {
        let Some(report) = &mut self.report else {
            let mut step = analysis.advance(machine, fuel);
            if let Step::Report(report) = &mut step
                && report.finished
                && analysis.job.fix_sites > 0
                && analysis.scene().tests.failing().next().is_some()
            {
                report.finished = false;
                self.report = Some(report.clone());
            }
            return step;
        };
        if !report.finished {
            let start = || faultline_repair::repair(library, &analysis.job, &analysis.program, analysis.scene().tests);
            let progress = self.task.get_or_insert_with(start).advance(fuel);
            self.task.take_if(|_| !matches!(progress, Ok(None)));
            match progress {
                Ok(None) => return Step::Working,
                Ok(repair) => (report.repair, report.finished) = (repair, true),
                Err(Need(names)) => return Step::Need(names),
            }
        }
        Step::Report(report.clone())
    }
}
