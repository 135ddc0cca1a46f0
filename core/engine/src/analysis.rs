//! One job on its way from sources to its last report.

use faultline_locate::Elements;
use faultline_machine::Machine;
use faultline_program::{Library, Need, Program, Purpose};
use faultline_report::{Job, Report, Step};
use faultline_ski::Basis;
use faultline_suite::{Progress, Runner};

pub struct Analysis {
    pub job: Job,
    pub program: Program,
    pub elements: Elements,
    pub runner: Runner,
}

impl Analysis {
    pub fn start(library: &Library, machine: &mut Machine, job: &Job) -> Result<Result<Self, Box<Report>>, Need> {
        let sources = match crate::parse(library, job)? {
            Ok(sources) => sources,
            Err(report) => return Ok(Err(report)),
        };
        let plan = faultline_suite::plan(job, &sources);
        let program = Program::build(library, job, &sources, &plan.lines, Purpose::Analyse(Basis::Wide))?;
        machine.set_objects(program.objects.clone());
        let (elements, runner) = (Elements::of(&program, &job.locked), Runner::new(&program, plan, job.patience));
        Ok(Ok(Self { job: job.clone(), program, elements, runner }))
    }

    pub fn advance(&mut self, machine: &mut Machine, fuel: u64) -> Step {
        match self.runner.advance(&self.program, machine, fuel) {
            Progress::Working => Step::Working,
            progress => {
                Step::Report(Box::new(Report { finished: progress == Progress::Finished, ..crate::report::full(self) }))
            }
        }
    }
}
