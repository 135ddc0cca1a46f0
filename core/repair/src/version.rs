//! The job to repair, and what is known of one version of its first file.

use std::ops::Range;

use faultline_edits::Loan;
use faultline_locate::{Elements, Scene, Tests};
use faultline_program::Program;
use faultline_report::{Answer, Job, Outcome, Source, TestLine};
use faultline_suite::Runner;

use crate::inputs::{self, Input};
use crate::lab::{Behaviour, Built, Lab, file_errors, with_source};

/// How many inputs are generated to see how the versions behave.
const INPUTS: usize = 48;
/// An edited program's test may take this many times the steps of the slowest that finished before.
const SLOWDOWN: u64 = 10;
const LEAST_CAP: u64 = 2_000_000;

#[derive(Clone)]
pub struct Problem {
    pub job: Job,
    /// The tests that a fix has to pass: those that the ranking counts, but for any that reach a stub.
    pub wanted: Vec<bool>,
    groups: Vec<usize>,
    /// The tests that the search has added, which come after the job's own lines.
    pub added: Range<usize>,
    pub cap: u64,
    pub inputs: Vec<Input>,
    /// The steps that one input may take.
    pub input_budget: u64,
    /// The reference's behaviour on each input, if there is a reference.
    pub expected: Vec<Behaviour>,
    pub loan: Loan,
}

pub struct Version {
    pub program: Program,
    pub elements: Elements,
    pub runner: Runner,
    ranked: Vec<bool>,
    pub passed: Vec<bool>,
    /// One for each of the problem's inputs.
    pub behaviours: Vec<Behaviour>,
    /// How many expressions no test or input evaluates.
    pub unreached: usize,
}

impl Problem {
    pub fn new(job: &Job, program: &Program, tests: Tests) -> Self {
        let mut job = Job { untyped: program.untyped, ..job.clone() };
        // An answer is about the value that the job's own program gives.
        for (case, run) in tests.cases.iter().zip(tests.runs) {
            let Source::TestLine(line) = case.source else { continue };
            match &mut job.tests[line].answer {
                Answer::Right(value @ None) => *value = run.actual.clone(),
                Answer::Wrong(value @ None) => *value = Some(run.actual.clone().unwrap_or_default()),
                _ => {}
            }
        }
        let finished = tests.runs.iter().filter(|run| !matches!(run.outcome, Outcome::Looped | Outcome::DidNotFinish));
        let slowest = finished.map(|run| run.work).max().unwrap_or(0);
        let wanted =
            tests.ranked.iter().zip(tests.runs).map(|(ranked, run)| *ranked && run.outcome != Outcome::NotWritten);
        let count = if job.reference.is_some() { crate::reference::INPUTS } else { INPUTS };
        let line = |test: usize| if let Source::TestLine(line) = tests.cases[test].source { Some(line) } else { None };
        let failing: Vec<_> = tests.failing().filter_map(line).collect();
        let lines = (0..tests.cases.len()).filter_map(line).count();
        Self {
            added: lines..lines,
            wanted: wanted.collect(),
            groups: tests.groups.to_vec(),
            cap: slowest.saturating_mul(SLOWDOWN).max(LEAST_CAP),
            inputs: inputs::generate(program, &job, count, &|_| true, &failing),
            input_budget: (3 * slowest).clamp(30_000, 300_000),
            expected: Vec::new(),
            loan: Loan::default(),
            job,
        }
    }

    /// Compiles a text and runs every test on it. A test module may list other tests for it, and then there is no result.
    pub async fn version(&self, lab: &mut Lab, source: &str) -> Option<Version> {
        let Built { program, plan } = lab.build(&with_source(&self.job, source), &inputs::texts(&self.inputs)).await?;
        let runner = lab.test(&program, plan, self.cap).await;
        if runner.runs.len() != self.wanted.len() {
            return None;
        }
        let seen = lab.observe(&program, self.inputs.len(), self.input_budget).await;
        let elements = Elements::of(&program, &self.job.locked);
        let mut is_reached = vec![false; elements.all.len()];
        let counts = seen.counts.iter().chain(runner.runs.iter().map(|run| &run.counts));
        counts.flat_map(|counts| elements.among(counts)).for_each(|(index, _)| is_reached[index] = true);
        let outcomes = || runner.runs.iter().map(|run| run.outcome).zip(&self.wanted);
        Some(Version {
            // A value that was marked wrong and has changed is unanswered, which is as near to passing as it can get.
            ranked: outcomes().map(|(outcome, wanted)| *wanted && outcome != Outcome::Unanswered).collect(),
            passed: outcomes()
                .map(|(outcome, wanted)| *wanted && matches!(outcome, Outcome::Pass | Outcome::Unanswered))
                .collect(),
            behaviours: seen.behaviours,
            unreached: is_reached.iter().filter(|is_reached| !**is_reached).count(),
            program,
            elements,
            runner,
        })
    }

    pub fn scene<'a>(&'a self, version: &'a Version) -> Scene<'a> {
        let Version { program, elements, runner, ranked, .. } = version;
        Scene {
            program,
            elements,
            tests: Tests { cases: &runner.cases, runs: &runner.runs, ranked, groups: &self.groups },
        }
    }

    /// Makes a test of an input, with the reference's value.
    pub fn add_test(&mut self, input: usize) {
        let answer = Answer::Right(self.expected[input].value().cloned());
        self.job.tests.push(TestLine { text: self.inputs[input].text.clone(), answer, group: None });
        self.wanted.insert(self.added.end, true);
        self.groups.insert(self.added.end, 0);
        self.added.end += 1;
    }

    pub fn is_solved_by(&self, version: &Version) -> bool {
        version.passed == self.wanted
    }

    /// The inputs on which a version differs from the reference.
    pub fn differences<'a>(&'a self, version: &'a Version) -> impl Iterator<Item = usize> + 'a {
        (0..self.expected.len())
            .filter(|input| crate::reference::differs(&self.expected[*input], &version.behaviours[*input]))
    }
}

impl Version {
    pub fn source(&self) -> &str {
        &self.program.texts[0].content
    }

    pub fn passes(&self) -> usize {
        self.passed.iter().filter(|passed| **passed).count()
    }

    /// Whether it keeps every test that another passes, and gains one.
    pub fn improves_on(&self, other: &Self) -> bool {
        self.passed != other.passed && self.passed.iter().zip(&other.passed).all(|(now, then)| *now || !*then)
    }

    /// Whether any test comes out differently than for another.
    pub fn is_told_from(&self, other: &Self) -> bool {
        let mut runs = self.runner.runs.iter().zip(&other.runner.runs);
        runs.any(|(now, then)| (now.outcome, &now.actual) != (then.outcome, &then.actual))
    }

    /// Whether it has no more errors than another, and leaves its stubs for the student to write.
    pub fn is_fair_after(&self, other: &Self) -> bool {
        let stubs = |version: &Self| version.program.module_of(0).map(|module| module.checked.hir.stubs.len());
        let mut runs = self.runner.runs.iter().zip(&other.runner.runs);
        file_errors(&self.program).count() <= file_errors(&other.program).count()
            && stubs(self) == stubs(other)
            && !runs.any(|(now, then)| then.outcome == Outcome::NotWritten && now.outcome == Outcome::Pass)
    }
}
