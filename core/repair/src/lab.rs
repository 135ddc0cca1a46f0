//! Building and running whole programs, with the work counted.

use std::rc::Rc;

use faultline_edits::Loan;
use faultline_locate::{Effort, Scene, Search};
use faultline_machine::{Argument, Machine};
use faultline_program::{Entry, Library, Line, Program, Purpose, Sources};
use faultline_report::{Diagnostic, Job, Method, Source};
use faultline_ski::Basis;
use faultline_suite::{Execution, Limits, Plan, Progress, Runner};
use faultline_types::hir::TestForm;

use crate::task::Meter;

/// The steps between two looks at the fuel.
const SLICE: u64 = 100_000;
/// What checking a byte of source costs in the machine's steps, and what compiling it too does.
const CHECK_WORK: u64 = 20;
const BUILD_WORK: u64 = 60;
/// A value longer than this counts as not finishing.
const LONGEST_VALUE: usize = 2_000;

pub struct Lab {
    library: Library,
    machine: Machine,
    meter: Rc<Meter>,
    pub work: u64,
}

/// A program with its tests and some generated inputs.
pub struct Built {
    pub program: Program,
    pub plan: Plan,
}

/// What came of one generated input.
#[derive(Clone, Debug, PartialEq)]
pub enum Behaviour {
    Value(String),
    Crash,
    Endless,
    /// It does not compile.
    Invalid,
}

pub struct Observations {
    pub behaviours: Vec<Behaviour>,
    /// The sites that each input evaluated.
    pub counts: Vec<Vec<(u32, u32)>>,
}

impl Behaviour {
    pub fn value(&self) -> Option<&String> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }
}

impl Lab {
    pub fn new(library: Library, meter: Rc<Meter>) -> Self {
        Self { library, machine: Machine::new(Default::default()), meter, work: 0 }
    }

    async fn spend(&mut self, work: u64) {
        self.work += work;
        self.meter.spend(work).await
    }

    /// Checks a job's files and none of its tests.
    pub async fn check(&mut self, job: &Job) -> Result<Program, Vec<Diagnostic>> {
        let sources = self.parse(job).await?;
        self.spend(CHECK_WORK * size(&sources, &[])).await;
        Ok(self.meter.supplied(Program::build(&self.library, job, &sources, &[], Purpose::Check)).await)
    }

    /// The inputs' entries come last in the program.
    pub async fn build(&mut self, job: &Job, inputs: &[String]) -> Option<Built> {
        let sources = self.parse(job).await.ok()?;
        let plan = faultline_suite::plan(job, &sources);
        let line = |(index, text): (usize, &String)| Line {
            text: text.clone(),
            inside: 0,
            source: Source::TestLine(job.tests.len() + index),
            span: None,
            form: TestForm::Shown,
            given: Vec::new(),
        };
        let lines: Vec<_> = plan.lines.iter().cloned().chain(inputs.iter().enumerate().map(line)).collect();
        self.spend(BUILD_WORK * size(&sources, &lines)).await;
        let program = Program::build(&self.library, job, &sources, &lines, Purpose::Analyse(Basis::Wide));
        Some(Built { program: self.meter.supplied(program).await, plan })
    }

    async fn parse(&self, job: &Job) -> Result<Sources, Vec<Diagnostic>> {
        let sources = self.meter.supplied(Sources::parse(&self.library, job)).await;
        if sources.has_errors() { Err(sources.diagnostics) } else { Ok(sources) }
    }

    pub async fn test(&mut self, program: &Program, plan: Plan, cap: u64) -> Runner {
        self.machine.set_objects(program.objects.clone());
        let mut runner = Runner::with_cap(program, plan, cap);
        while runner.advance(program, &mut self.machine, SLICE) != Progress::Finished {
            self.spend(SLICE).await;
        }
        self.spend(SLICE / 2).await;
        runner
    }

    /// Runs the last `count` lines of a program, each for at most `budget` steps.
    pub async fn observe(&mut self, program: &Program, count: usize, budget: u64) -> Observations {
        self.machine.set_objects(program.objects.clone());
        let mut seen = Observations { behaviours: Vec::new(), counts: Vec::new() };
        for entry in &program.entries[program.entries.len() - count..] {
            let Entry::Test(global, _) = *entry else {
                seen.behaviours.push(Behaviour::Invalid);
                seen.counts.push(Vec::new());
                continue;
            };
            self.machine.reset();
            let limits = Limits { output_bytes: LONGEST_VALUE, ..Runner::limits(budget) };
            let trace =
                Execution::start(&mut self.machine, program.runner("runTest"), &[Argument::Global(global)], limits)
                    .complete(&mut self.machine);
            seen.counts.push(trace.counts);
            seen.behaviours.push(match (trace.stop, trace.status.as_str()) {
                (Some(_), _) => Behaviour::Endless,
                (None, "P") => Behaviour::Value(trace.output + &trace.value),
                (None, _) => Behaviour::Crash,
            });
            self.spend(trace.work).await;
        }
        seen
    }

    /// Builds a job only to see what it makes of some inputs.
    pub async fn behaviours(&mut self, job: &Job, inputs: &[String], budget: u64) -> Option<Vec<Behaviour>> {
        let program = self.build(job, inputs).await?.program;
        Some(self.observe(&program, inputs.len(), budget).await.behaviours)
    }

    pub async fn search(&mut self, scene: Scene<'_>, method: Method, effort: Effort, loan: &Loan) -> Search {
        self.machine.set_objects(scene.program.objects.clone());
        let mut search = Search::with_effort(scene, method, effort, loan);
        loop {
            let before = search.work();
            let is_over = search.advance(scene, &mut self.machine, SLICE);
            self.spend(search.work() - before).await;
            if is_over {
                return search;
            }
        }
    }
}

fn size(sources: &Sources, lines: &[Line]) -> u64 {
    let files = sources.texts.iter().map(|text| text.content.len());
    files.chain(lines.iter().map(|line| line.text.len())).sum::<usize>() as u64
}

/// A job with another text for its first file.
pub fn with_source(job: &Job, source: &str) -> Job {
    let mut job = job.clone();
    job.files[0].text = source.into();
    job
}

/// The errors in a program's files, as against its test lines.
pub fn file_errors(program: &Program) -> impl Iterator<Item = &Diagnostic> {
    program.diagnostics.iter().filter(|found| found.is_error && matches!(found.source, Source::File(_)))
}
