//! The engine's answer to a job.

use serde::{Deserialize, Serialize};

use crate::{Explanation, Method, Repair, Tally};

/// What the engine did with one helping of fuel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    /// It cannot go on until the shell supplies these library snapshots.
    Need(Vec<String>),
    /// Nothing new to show yet.
    Working,
    /// Each report replaces the one before. The last has `finished` set.
    Report(Box<Report>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub finished: bool,
    /// False when a module could not be parsed or an import could not be found. Then only `diagnostics` is filled.
    pub ran: bool,
    /// The program did not check and ran regardless, so its results are no sign of success.
    pub ran_untyped: bool,
    pub module_name: Option<String>,
    pub diagnostics: Vec<Diagnostic>,
    pub definitions: Vec<Definition>,
    /// Every line on which an expression that could be a suspect starts, in order. These are the matrix's rows.
    pub lines: Vec<Line>,
    /// Test lines in their order, then the tests inside the module, then those of test modules.
    pub tests: Vec<Test>,
    pub method: Method,
    /// Whether the rankings come from trying edits. Until then a method that tries edits shows Ochiai's.
    pub refined: bool,
    pub edits_tried: u32,
    /// Over all tests: each line that a failing test reaches, once, best first. Empty when nothing fails.
    pub ranking: Vec<Suspect>,
    /// Present when the job has a filter.
    pub remaining: Option<Remaining>,
    /// In order of their first test.
    pub groups: Vec<Group>,
    /// The largest expressions that no test evaluates.
    pub unreached: Vec<Region>,
    /// Best first. They follow the last ranking, and there are none unless a test fails.
    pub explanations: Vec<Explanation>,
    /// Present in the last report of a job that asked for fixes, if a test fails.
    pub repair: Option<Repair>,
    /// The test lines made from the reference, which are numbered after the job's own.
    pub generated: Vec<crate::TestLine>,
}

/// How many of the expressions that the ranked tests evaluate a filter keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remaining {
    pub kept: u32,
    pub total: u32,
}

/// A stretch of text. Lines and columns start at 1, columns count characters, and the end is exclusive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Region {
    pub line: u32,
    pub column: u32,
    pub end_line: u32,
    pub end_column: u32,
}

/// A line of one of the job's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Line {
    pub file: usize,
    pub line: u32,
}

/// One of the job's texts, by its index in `files` or `tests`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Source {
    File(usize),
    TestLine(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub is_error: bool,
    /// `unsupported` means that the limit is Faultline's and the code may be right.
    pub code: String,
    pub source: Source,
    pub region: Region,
    /// Code in it stands between backticks.
    pub message: String,
    pub labels: Vec<(Region, String)>,
    pub help: Option<String>,
}

/// A top-level value of one of the student's modules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Definition {
    pub name: String,
    pub file: usize,
    /// Its equations.
    pub region: Region,
    pub is_stub: bool,
    pub has_error: bool,
    /// Whether any test evaluates some of it.
    pub tested: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Test {
    pub name: String,
    /// Where it is written.
    pub source: Source,
    pub kind: TestKind,
    /// Its index in `groups`.
    pub group: usize,
    pub outcome: Outcome,
    /// Whether the ranking counts it.
    pub ranked: bool,
    /// The value that came out, cut short if long. A bare expression has one even when it passes.
    pub actual: Option<String>,
    pub expected: Option<String>,
    /// More on the outcome, as a sentence: the crash's message, what was looping, a counterexample.
    pub detail: Option<String>,
    /// What it printed.
    pub output: String,
    /// Indices into `lines`, ascending, each with the most times that one of the line's expressions was evaluated.
    pub covered: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TestKind {
    /// A `Bool` or an assertion.
    Unit,
    Property,
    /// A bare expression, which the user judges.
    Value,
    /// Printed output against the expected text, as in a `>>>` comment.
    Golden,
}

impl TestKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Unit => "unit",
            Self::Property => "property",
            Self::Value => "value",
            Self::Golden => "golden",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Pass,
    /// It finished with the wrong result.
    Wrong,
    Crashed,
    /// It needs its own value, or overflowed the stack or the heap.
    Looped,
    /// It reached the cap on work. More `patience` may let it finish.
    DidNotFinish,
    /// It reached a stub.
    NotWritten,
    /// It has an error, or reached a definition that has one.
    Blocked,
    /// A bare expression whose value nobody has judged.
    Unanswered,
    /// Marked as pending by its author.
    Skipped,
    Running,
}

impl Outcome {
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Pass | Self::Unanswered | Self::Skipped | Self::Running)
    }
}

/// The tests of one question or function.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub name: String,
    /// From this group's failing tests and every passing one.
    pub ranking: Vec<Suspect>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suspect {
    pub at: Line,
    /// From 1. Suspects that tie share it.
    pub rank: u32,
    pub score: f64,
    /// The line's most suspicious expression.
    pub expression: Region,
    pub tally: Tally,
    /// One plain sentence on why it is suspected.
    pub evidence: String,
    /// Where a case may be missing: the value that came there.
    pub witness: Option<Witness>,
}

/// Values from one test's run. They can give a hidden test away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Witness {
    /// Its index in `tests`.
    pub test: usize,
    pub text: String,
}
