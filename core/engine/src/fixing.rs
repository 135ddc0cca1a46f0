//! The search for fixes, which starts only after a job's ranking has been reported.

use faultline_locate::Tests;
use faultline_machine::Machine;
use faultline_program::{Library, Need, Program};
use faultline_repair::{Generated, Task};
use faultline_report::{Job, Repair, Report, Step};

use crate::analysis::Analysis;

/// The only way into the repair crate, so the linker drops that from an engine that has none of these.
#[derive(Clone, Copy)]
pub struct Repairer {
    pub compare: fn(&Library, &Job) -> Task<Generated>,
    repair: fn(&Library, &Job, &Program, Tests) -> Task<Repair>,
}

impl Repairer {
    pub const WHOLE: Self = Self { compare: faultline_repair::compare, repair: faultline_repair::repair };
}

#[derive(Default)]
pub struct Fixing {
    /// The analysis's last report, once it is known that fixes are to follow.
    report: Option<Box<Report>>,
    task: Option<Task<Repair>>,
}

impl Fixing {
    pub fn advance(
        &mut self,
        repairer: Repairer,
        analysis: &mut Analysis,
        library: &Library,
        machine: &mut Machine,
        fuel: u64,
    ) -> Step {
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
            let start = || (repairer.repair)(library, &analysis.job, &analysis.program, analysis.scene().tests);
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
