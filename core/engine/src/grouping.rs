//! Sorting tests into questions, and deciding which of them the ranking counts.

use faultline_program::Program;
use faultline_report::{Job, Outcome};
use faultline_suite::{Case, Run, Runner};
use faultline_types::ValueSort;
use rustc_hash::{FxHashMap, FxHashSet};

/// The group of the tests that name none of the student's functions.
const OTHER_TESTS: &str = "Other tests";

#[derive(Default)]
pub struct Grouping {
    pub ranked: Vec<bool>,
    pub names: Vec<String>,
    /// For each test, an index into `names`.
    pub groups: Vec<usize>,
}

impl Grouping {
    pub fn of(job: &Job, program: &Program, runner: &Runner) -> Self {
        let (names, groups) = groups(&runner.cases, program);
        Self { ranked: ranked(job, &runner.cases, &runner.runs), names, groups }
    }
}

/// Which tests the ranking counts. One that reaches a stub counts only when nothing else fails, as it would drown the rest.
fn ranked(job: &Job, cases: &[Case], runs: &[Run]) -> Vec<bool> {
    let off: FxHashSet<_> = job.switched_off.iter().collect();
    let outcomes = || {
        cases.iter().zip(runs).map(|(case, run)| if off.contains(&case.name) { Outcome::Skipped } else { run.outcome })
    };
    let is_fault =
        |outcome: Outcome| outcome.is_failure() && !matches!(outcome, Outcome::NotWritten | Outcome::Blocked);
    let only_stubs = !outcomes().any(|outcome| is_fault(outcome) || outcome == Outcome::Running);
    outcomes()
        .map(|outcome| outcome == Outcome::Pass || is_fault(outcome) || outcome == Outcome::NotWritten && only_stubs)
        .collect()
}

/// The groups' names, and each test's group: the one its author gave, or the first function that it names.
fn groups(cases: &[Case], program: &Program) -> (Vec<String>, Vec<usize>) {
    let subjects = program.modules.iter().filter(|module| module.is_subject);
    let values = subjects.flat_map(|module| &program.env.module(module.checked.module).values);
    let functions: FxHashSet<_> =
        values.filter(|value| value.sort == ValueSort::Plain).map(|value| value.name.as_str()).collect();
    let (mut names, mut places) = (Vec::new(), FxHashMap::default());
    let place = |case: &Case| {
        let words = || {
            case.name
                .split(|c: char| !c.is_alphanumeric() && c != '_' && c != '\'')
                .map(|word| word.trim_start_matches("prop_"))
        };
        let name = case
            .group
            .as_deref()
            .or_else(|| words().find(|word| functions.contains(word)))
            .unwrap_or(OTHER_TESTS)
            .to_string();
        *places.entry(name.clone()).or_insert_with(|| {
            names.push(name);
            names.len() - 1
        })
    };
    let places = cases.iter().map(place).collect();
    (names, places)
}
