//! Running a test again: against an edited program, or only as far as its wrong part needs.

use faultline_ids::GlobalId;
use faultline_machine::{Argument, Machine};
use faultline_program::Program;
use faultline_report::{Answer, Outcome, TestKind};

use crate::judge::{Part, explain, judge_value};
use crate::{Case, Execution, Limits, Oracle, Run, Runner, Target, Trace};

/// What starting a run costs, in the machine's steps.
const OVERHEAD: u64 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    /// It finished with a wrong result.
    Wrong,
    /// It crashed, or used up its budget.
    Broke,
    /// It evaluated `Faultline.reached`.
    Reached,
}

/// One test to run against whatever is patched in.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub case: &'a Case,
    /// How the test went before the edit.
    pub before: &'a Run,
    /// The values of `firstChoice` and `secondChoice`.
    pub choices: (usize, usize),
    pub budget: u64,
}

/// Runs attempts, and adds up their work.
#[derive(Default)]
pub struct Bench {
    pub work: u64,
    /// The `main` whose tests the checkpoint holds, if listing them ran none of the student's code.
    listed: Option<GlobalId>,
}

impl Bench {
    pub fn attempt(&mut self, program: &Program, machine: &mut Machine, attempt: Attempt) -> Verdict {
        let [first, second] = [attempt.choices.0, attempt.choices.1].map(|choice| Argument::Int(choice as i64));
        let limits = Runner::limits(attempt.budget);
        let trace = match attempt.case.target {
            Target::Line(test) => {
                self.reset(machine);
                self.run(machine, program.runner("tryTest"), &[first, second, Argument::Global(test)], limits)
            }
            Target::Submitted { main, number } if self.listed == Some(main) => {
                machine.rollback();
                self.run(machine, program.runner("tryCase"), &[first, second, Argument::Int(number as i64)], limits)
            }
            Target::Submitted { main, number } => {
                self.reset(machine);
                let limits = Runner::limits(attempt.budget + crate::CAP / 50);
                if self
                    .run(machine, program.runner("tryListing"), &[first, second, Argument::Global(main)], limits)
                    .stop
                    .is_some()
                {
                    return Verdict::Broke;
                }
                self.run(
                    machine,
                    program.runner("runCase"),
                    &[Argument::Int(number as i64)],
                    Runner::limits(attempt.budget),
                )
            }
            Target::Settled(..) => return Verdict::Broke,
        };
        match trace.status.as_str() {
            _ if trace.stop.is_some() => Verdict::Broke,
            "P" => verdict_on_value(attempt, &trace),
            "F" => Verdict::Wrong,
            "S" => Verdict::Reached,
            _ => Verdict::Broke,
        }
    }

    /// Lists a test module's tests once for all attempts, if no edit can change them. Nothing may be patched.
    pub fn prepare(&mut self, program: &Program, machine: &mut Machine, case: &Case) {
        if let Target::Submitted { main, .. } = case.target
            && self.listed != Some(main)
        {
            self.reset(machine);
            if self.list(program, machine, main).counts.is_empty() {
                machine.checkpoint();
                self.listed = Some(main);
            }
        }
    }

    /// The value that the last attempt gave, if it was a comparison that came out `Wrong`.
    pub fn actual(&mut self, program: &Program, machine: &mut Machine, budget: u64) -> Option<String> {
        self.explain(program, machine, Part::Actual, budget)
    }

    /// What `Faultline.reached` was given in the last attempt.
    pub fn witness(&mut self, program: &Program, machine: &mut Machine, budget: u64) -> Option<String> {
        self.explain(program, machine, Part::Message, budget)
    }

    fn explain(&mut self, program: &Program, machine: &mut Machine, part: Part, budget: u64) -> Option<String> {
        let text = explain(program, machine, part, budget);
        self.work += machine.work() + OVERHEAD;
        text
    }

    /// How often each site is evaluated for just the first wrong part of a failed comparison.
    pub fn slice(
        &mut self,
        program: &Program,
        machine: &mut Machine,
        case: &Case,
        budget: u64,
    ) -> Option<Vec<(u32, u32)>> {
        let (main, entries, test) = match case.target {
            Target::Line(test) => (None, ["findDifference", "followPath"], Argument::Global(test)),
            Target::Submitted { main, number } if case.kind == TestKind::Unit => {
                (Some(main), ["findCaseDifference", "followCasePath"], Argument::Int(number as i64))
            }
            _ => return None,
        };
        let mut run = |entry: &str, input: &str| {
            self.reset(machine);
            main.into_iter().for_each(|main| drop(self.list(program, machine, main)));
            machine.supply_input(input);
            self.run(machine, program.runner(entry), &[test], Runner::limits(budget))
        };
        let found = Some(run(entries[0], "")).filter(|found| found.stop.is_none() && found.value.contains('='))?;
        run(entries[1], &found.value);
        Some(crate::counts(machine))
    }

    fn list(&mut self, program: &Program, machine: &mut Machine, main: GlobalId) -> Trace {
        let limits = Limits { output_bytes: 64 << 20, ..Runner::limits(crate::CAP) };
        self.complete(
            Execution::start(machine, program.runner("discoverTests"), &[Argument::Global(main)], limits),
            machine,
        )
    }

    fn reset(&mut self, machine: &mut Machine) {
        machine.reset();
        self.listed = None;
    }

    fn run(&mut self, machine: &mut Machine, entry: GlobalId, arguments: &[Argument], limits: Limits) -> Trace {
        self.complete(Execution::start(machine, entry, arguments, limits).uncounted(), machine)
    }

    fn complete(&mut self, execution: Execution, machine: &mut Machine) -> Trace {
        let trace = execution.complete(machine);
        self.work += trace.work + OVERHEAD;
        trace
    }
}

/// Nobody has judged the new value of a bare expression, so a right one must stay and a wrong one must change.
fn verdict_on_value(attempt: Attempt, trace: &Trace) -> Verdict {
    let mut run = Run::settled(Outcome::Pass, None);
    judge_value(&mut run, &attempt.case.oracle, trace);
    let passes = match (&attempt.case.oracle, attempt.before.outcome) {
        (Oracle::Answer(Answer::Right(None)), Outcome::Pass) => run.actual == attempt.before.actual,
        (Oracle::Answer(Answer::Wrong(_)), _) => run.actual != attempt.before.actual,
        _ => run.outcome == Outcome::Pass,
    };
    if passes { Verdict::Pass } else { Verdict::Wrong }
}
