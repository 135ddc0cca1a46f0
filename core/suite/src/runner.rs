//! Running all of a job's tests, a little at a time.
//!
//! Each test first gets a short budget, so that one slow test does not hold up the verdicts of the others. Those that
//! use it up start again afterwards with the full cap.

use std::collections::VecDeque;

use faultline_ids::GlobalId;
use faultline_machine::{Argument, Machine, Stop};
use faultline_program::Program;
use faultline_report::{Outcome, TestKind};
use rustc_hash::FxHashMap;

use crate::discover::{Found, Plan};
use crate::judge::judge;
use crate::{Case, Execution, Limits, Oracle, Run, Target, Trace};

/// The steps that a test may take before it has not finished.
pub const CAP: u64 = 50_000_000;
/// A course's test module is written for compiled code, so its tests get this many times the cap, until one uses it all.
const MODULE_CAPS: u64 = 8;
/// When a test has used the whole cap, those that were slow in the same loop get this share of it.
const SAME_LOOP_SHARE: u64 = 5;
const FIRST_BUDGET: u64 = 1_000_000;
/// What starting a test costs in fuel, however little it does.
const OVERHEAD: u64 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Working,
    /// There are new verdicts, and slow tests are still running.
    Changed,
    Finished,
}

pub struct Runner {
    pub cases: Vec<Case>,
    pub runs: Vec<Run>,
    cap: u64,
    module_cap: u64,
    /// Where each slow test spent its first budget, and the places where a test has spent the whole cap.
    loops: FxHashMap<usize, Vec<u32>>,
    endless: Vec<Vec<u32>>,
    waiting: VecDeque<Found>,
    /// The cases to run, each with its budget.
    queue: VecDeque<(usize, u64)>,
    current: Option<(Task, Execution)>,
    /// The `main` whose submitted tests the machine's checkpoint holds.
    checkpoint: Option<GlobalId>,
}

enum Task {
    /// Runs a `main` to list its tests.
    List(Case, GlobalId),
    /// Runs a `main` again, to get its checkpoint back.
    Restore(GlobalId),
    Test(usize, u64),
}

impl Runner {
    /// Each unit of `patience` multiplies the cap by ten.
    pub fn new(program: &Program, plan: Plan, patience: u8) -> Self {
        Self::with_cap(program, plan, CAP.saturating_mul(10_u64.saturating_pow(patience.into())))
    }

    pub fn with_cap(program: &Program, plan: Plan, cap: u64) -> Self {
        let (cases, runs, loops, endless, queue, current, checkpoint) = Default::default();
        Self {
            cases,
            runs,
            cap,
            module_cap: cap.saturating_mul(MODULE_CAPS),
            loops,
            endless,
            waiting: plan.found(program).into(),
            queue,
            current,
            checkpoint,
        }
    }

    pub fn limits(work: u64) -> Limits {
        Limits { work, stack_bytes: 128 << 20, heap_bytes: 256 << 20, output_bytes: 1 << 20 }
    }

    pub fn advance(&mut self, program: &Program, machine: &mut Machine, mut fuel: u64) -> Progress {
        loop {
            let Some((task, mut execution)) = self.current.take().or_else(|| self.next(program, machine)) else {
                return Progress::Finished;
            };
            let Some(trace) = execution.resume(machine, &mut fuel) else {
                self.current = Some((task, execution));
                return Progress::Working;
            };
            fuel = fuel.saturating_sub(OVERHEAD);
            let was_test = matches!(task, Task::Test(..));
            self.record(program, machine, task, trace);
            if was_test && self.queue.front().is_some_and(|(_, budget)| *budget > FIRST_BUDGET) {
                return Progress::Changed;
            }
        }
    }

    fn next(&mut self, program: &Program, machine: &mut Machine) -> Option<(Task, Execution)> {
        let discover = |machine: &mut Machine, main, cap| {
            machine.reset();
            Execution::start(
                machine,
                program.runner("discoverTests"),
                &[Argument::Global(main)],
                Limits { output_bytes: 64 << 20, ..Self::limits(cap) },
            )
        };
        while let Some(found) = self.waiting.pop_front() {
            match found {
                Found::Main(case @ Case { target: Target::Line(main), .. }) => {
                    return Some((Task::List(case, main), discover(machine, main, self.cap)));
                }
                Found::Main(case) | Found::Case(case) => self.add(case, None),
            }
        }
        let &(index, budget) = self.queue.front()?;
        let (entry, argument) = match self.cases[index].target {
            Target::Submitted { main, .. } if self.checkpoint != Some(main) => {
                return Some((Task::Restore(main), discover(machine, main, self.cap)));
            }
            Target::Submitted { number, .. } => {
                machine.rollback();
                ("runCase", Argument::Int(number as i64))
            }
            Target::Line(global) => {
                machine.reset();
                self.checkpoint = None;
                ("runTest", Argument::Global(global))
            }
            Target::Settled(..) => unreachable!("a settled test is never queued"),
        };
        self.queue.pop_front();
        let budget = match self.loops.get(&index) {
            Some(sites) if self.endless.contains(sites) => (self.cap / SAME_LOOP_SHARE).max(FIRST_BUDGET),
            Some(_) if entry == "runCase" => self.module_cap,
            _ => budget,
        };
        Some((
            Task::Test(index, budget),
            Execution::start(machine, program.runner(entry), &[argument], Self::limits(budget)),
        ))
    }

    fn add(&mut self, case: Case, run: Option<Run>) {
        let run = run.unwrap_or_else(|| match &case.target {
            Target::Settled(outcome, reason) => Run::settled(*outcome, Some(reason.clone())),
            _ => {
                self.queue.push_back((self.cases.len(), FIRST_BUDGET.min(self.cap)));
                Run::settled(Outcome::Running, None)
            }
        });
        self.cases.push(case);
        self.runs.push(run);
    }

    fn record(&mut self, program: &Program, machine: &mut Machine, task: Task, trace: Trace) {
        let ran_out = trace.stop == Some(Stop::OutOfWork);
        match task {
            Task::Test(index, budget) if ran_out && budget < self.cap && !self.loops.contains_key(&index) => {
                self.loops.insert(index, crate::looping(&trace.counts).map(|(site, _)| site).collect());
                self.queue.push_back((index, self.cap))
            }
            Task::Test(index, budget) => {
                if ran_out && budget == self.module_cap {
                    self.module_cap = self.cap;
                }
                self.endless.extend(self.loops.remove(&index).filter(|sites| ran_out && !sites.is_empty()));
                self.runs[index] = judge(program, machine, &self.cases[index], trace, self.cap)
            }
            Task::Restore(main) => self.keep(machine, main),
            Task::List(case, main) => {
                self.keep(machine, main);
                let submitted = submitted(&case, main, &trace.list);
                // A `main` that submits nothing is one test, judged by how it exits.
                let run = Some(judge(program, machine, &case, trace, self.cap))
                    .filter(|run| submitted.is_empty() || run.outcome != Outcome::Pass);
                submitted.into_iter().for_each(|case| self.add(case, None));
                run.into_iter().for_each(|run| self.add(case.clone(), Some(run)));
            }
        }
    }

    fn keep(&mut self, machine: &mut Machine, main: GlobalId) {
        machine.checkpoint();
        self.checkpoint = Some(main);
    }
}

/// The tests in `discoverTests`' list. Each belongs to its outermost group that tells any tests apart.
fn submitted(parent: &Case, main: GlobalId, list: &str) -> Vec<Case> {
    let records: Vec<Vec<&str>> = list
        .split_inclusive('\u{1e}')
        .filter_map(|record| record.strip_suffix('\u{1e}'))
        .map(|record| record.split('\u{1f}').collect())
        .collect();
    let is_shared =
        |depth: &usize| records.iter().all(|record| record.len() > depth + 2 && record[*depth] == records[0][*depth]);
    let depth = (1..).take_while(|depth| !records.is_empty() && is_shared(depth)).count() + 1;
    let case = |(number, record): (usize, &Vec<&str>)| Case {
        name: record[depth..].join(" / "),
        source: parent.source,
        kind: match record[0] {
            "P" => TestKind::Property,
            "G" => TestKind::Golden,
            _ => TestKind::Unit,
        },
        group: record[..record.len() - 1].get(depth).map(|group| group.to_string()),
        target: Target::Submitted { main, number },
        oracle: Oracle::Itself,
    };
    records.iter().enumerate().map(case).collect()
}
