//! The part of the engine that gives the first ranking: it compiles a job, runs its tests and ranks by coverage.
//!
//! Invariant: nothing here calls what comes later. The page downloads this type alone before its first ranking, and the
//! linker drops all that only `Engine` reaches, so new work belongs there.

use faultline_machine::Machine;
use faultline_program::{Library, Need};
use faultline_report::{Job, Report, Step};

use crate::analysis::{Analysis, Stage};

/// It passes over a job's `filter`, `reference` and `fix_sites`, and tries no edits.
pub struct FirstEngine {
    pub(crate) library: Library,
    pub(crate) machine: Machine,
    pub(crate) state: State,
}

pub enum State {
    Waiting(Box<Job>),
    /// Nothing could run, and the report says why.
    Refused(Box<Report>),
    Analysing(Box<Analysis>),
}

impl Default for FirstEngine {
    fn default() -> Self {
        let state = State::Waiting(Box::default());
        Self { library: Library::default(), machine: Machine::new(Default::default()), state }
    }
}

impl FirstEngine {
    /// Takes a library snapshot, asked for or not.
    pub fn supply(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.library.supply(name, bytes)
    }

    /// Abandons any job under way.
    pub fn begin(&mut self, job: Job) {
        self.state = State::Waiting(Box::new(job));
    }

    /// Does about `fuel` steps of work on the job.
    pub fn advance(&mut self, fuel: u64) -> Step {
        self.with_analysis(|analysis, _, machine| {
            if matches!(analysis.stage, Stage::Testing) && !analysis.test(machine, fuel) {
                return Step::Working;
            }
            let finished = !matches!(analysis.stage, Stage::Testing);
            Step::Report(Box::new(Report { finished, ..crate::report::by_coverage(analysis) }))
        })
    }

    /// Compiles the job if that is still to do, and takes a step with it if it can run.
    pub(crate) fn with_analysis(&mut self, step: impl FnOnce(&mut Analysis, &Library, &mut Machine) -> Step) -> Step {
        loop {
            self.state = match &mut self.state {
                State::Analysing(analysis) => return step(analysis, &self.library, &mut self.machine),
                State::Refused(report) => return Step::Report(report.clone()),
                State::Waiting(job) => match Analysis::start(&self.library, &mut self.machine, job) {
                    Ok(Ok(analysis)) => State::Analysing(Box::new(analysis)),
                    Ok(Err(report)) => State::Refused(report),
                    Err(Need(names)) => return Step::Need(names),
                },
            };
        }
    }
}
