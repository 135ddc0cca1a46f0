//! Tests in, verdicts and spectra out.
//!
//! Invariant: every test starts from the same state, so the order of the tests can change only how soon one that is
//! slow is given up. Budgets count the machine's work, never time.

mod discover;
mod doctest;
mod execution;
mod judge;
mod runner;
mod trial;

use faultline_ids::GlobalId;
use faultline_report::{Answer, Outcome, Source, TestKind};

pub use discover::{Plan, plan};
pub use execution::{Execution, Limits, Trace, channel, counts};
pub use judge::stop_reason;
pub use runner::{CAP, Progress, Runner};
pub use trial::{Attempt, Bench, Verdict};

/// A run that did not finish was looping through what it evaluated this often.
pub const LOOPING: u32 = 1_000;

/// The sites that keep a long run going, with their counts.
pub fn looping(counts: &[(u32, u32)]) -> impl Iterator<Item = (u32, u32)> {
    counts.iter().copied().filter(|(_, count)| *count >= LOOPING)
}

/// One test.
#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub source: Source,
    pub kind: TestKind,
    /// The question it belongs to, when its author said.
    pub group: Option<String>,
    pub target: Target,
    pub oracle: Oracle,
}

/// What to run.
#[derive(Clone, Debug)]
pub enum Target {
    Line(GlobalId),
    /// The test of this number among those that a module's `main` submits.
    Submitted {
        main: GlobalId,
        number: usize,
    },
    /// Nothing: the outcome is known, for this reason.
    Settled(Outcome, String),
}

/// What decides whether a test that finishes has passed.
#[derive(Clone, Debug)]
pub enum Oracle {
    /// It passes unless it throws.
    Itself,
    /// The user's word on its value.
    Answer(Answer),
    /// What it should print.
    Text(String),
}

/// What came of running a test.
#[derive(Clone, Debug)]
pub struct Run {
    pub outcome: Outcome,
    pub actual: Option<String>,
    pub expected: Option<String>,
    pub detail: Option<String>,
    pub output: String,
    /// How often each site was evaluated, by ascending site, leaving out zeros.
    pub counts: Vec<(u32, u32)>,
    pub work: u64,
}

impl Run {
    pub fn settled(outcome: Outcome, detail: Option<String>) -> Self {
        Self { outcome, actual: None, expected: None, detail, output: String::new(), counts: Vec::new(), work: 0 }
    }
}
