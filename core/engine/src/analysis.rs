//! One job on its way from sources to its last report.

use faultline_locate::{Elements, Scene, Search, Tests};
use faultline_machine::Machine;
use faultline_program::{Library, Need, Program, Purpose};
use faultline_report::{Job, Report, Step};
use faultline_ski::Basis;
use faultline_suite::{Progress, Runner};

use crate::grouping::Grouping;

pub struct Analysis {
    pub job: Job,
    pub program: Program,
    pub elements: Elements,
    pub runner: Runner,
    /// As of the latest verdicts.
    pub grouping: Grouping,
    pub stage: Stage,
}

pub enum Stage {
    Testing,
    /// The verdicts are in and have been reported.
    Tested,
    Searching(Box<Search>),
    /// With the search, if there was one.
    Done(Option<Box<Search>>),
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
        Ok(Ok(Self {
            job: job.clone(),
            program,
            elements,
            runner,
            grouping: Grouping::default(),
            stage: Stage::Testing,
        }))
    }

    /// Runs tests, and gives whether there are new verdicts.
    pub fn test(&mut self, machine: &mut Machine, fuel: u64) -> bool {
        let progress = self.runner.advance(&self.program, machine, fuel);
        if progress == Progress::Working {
            return false;
        }
        self.grouping = Grouping::of(&self.job, &self.program, &self.runner);
        if progress == Progress::Finished {
            let has_search = self.job.method.tries_edits() && self.scene().tests.failing().next().is_some();
            self.stage = if has_search { Stage::Tested } else { Stage::Done(None) };
        }
        true
    }

    pub fn advance(&mut self, machine: &mut Machine, fuel: u64) -> Step {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Testing) {
            Stage::Testing if self.test(machine, fuel) => return self.report(),
            Stage::Testing => return Step::Working,
            Stage::Tested => {
                self.stage = Stage::Searching(Box::new(Search::new(self.scene(), self.job.method)));
                return Step::Working;
            }
            Stage::Searching(mut search) => {
                if !search.advance(self.scene(), machine, fuel) {
                    self.stage = Stage::Searching(search);
                    return Step::Working;
                }
                Stage::Done(Some(search))
            }
            done @ Stage::Done(_) => done,
        };
        self.report()
    }

    fn report(&self) -> Step {
        Step::Report(Box::new(Report { finished: matches!(self.stage, Stage::Done(_)), ..crate::report::full(self) }))
    }

    pub fn scene(&self) -> Scene<'_> {
        let Self { program, elements, runner, grouping, .. } = self;
        Scene {
            program,
            elements,
            tests: Tests {
                cases: &runner.cases,
                runs: &runner.runs,
                ranked: &grouping.ranked,
                groups: &grouping.groups,
            },
        }
    }
}
