//! The object that `--json` prints.
//!
//! Invariant: it always has every list, and a place in any file but the module under test carries a `file`.

use faultline_report::{self as report, Explanation, Line, Outcome, Region, Remaining, Report, Source, Tally};
use serde::Serialize;

use crate::fix::json::{Faults, Fix};
use crate::input::Input;
use crate::terminal;

pub const VERSION: u32 = 1;

#[derive(Serialize)]
pub struct Document<'a> {
    version: u32,
    diagnostics: Vec<Diagnostic<'a>>,
    tests: Vec<Test<'a>>,
    ranking: Vec<Suspect<'a>>,
    explanations: &'a [Explanation],
    fixes: Vec<Fix<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repair: Option<Faults<'a>>,
    untyped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    method: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remaining: Option<Remaining>,
    #[serde(skip_serializing_if = "Option::is_none")]
    edits_tried: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spectrum: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub panel: Option<&'a report::Panel>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub culprit: Option<crate::debug::Ending<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggestions: Option<Vec<&'a str>>,
}

#[derive(Serialize)]
struct Diagnostic<'a> {
    severity: &'static str,
    code: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(flatten)]
    region: Region,
    message: &'a str,
    labels: Vec<Label<'a>>,
    help: Option<&'a str>,
}

#[derive(Serialize)]
struct Label<'a> {
    #[serde(flatten)]
    region: Region,
    message: &'a str,
}

#[derive(Serialize)]
struct Test<'a> {
    name: &'a str,
    verdict: &'static str,
    cause: Option<&'static str>,
    kind: &'static str,
    group: Option<&'a str>,
    expected: Option<&'a str>,
    actual: Option<&'a str>,
    detail: Option<&'a str>,
    output: &'a str,
    covered_lines: Vec<u32>,
}

#[derive(Serialize)]
struct Suspect<'a> {
    #[serde(flatten)]
    at: Place<'a>,
    rank: u32,
    score: f64,
    expression: Region,
    #[serde(flatten)]
    tally: Tally,
    evidence: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    witness: Option<&'a str>,
}

#[derive(Serialize)]
pub struct Place<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    line: u32,
}

impl<'a> Place<'a> {
    pub fn new(input: &'a Input, at: Line) -> Self {
        Self { file: (at.file > 0).then(|| input.job.files[at.file].name.as_str()), line: at.line }
    }
}

impl<'a> Document<'a> {
    pub fn new(input: &'a Input, report: &'a Report) -> Self {
        Self {
            diagnostics: report.diagnostics.iter().map(|it| diagnostic(input, it)).collect(),
            tests: report.tests.iter().map(|it| test(report, it)).collect(),
            ranking: report.ranking.iter().map(|it| suspect(input, it)).collect(),
            explanations: &report.explanations,
            fixes: report.repair.as_ref().map_or(Vec::new(), Fix::all),
            repair: report.repair.as_ref().map(Faults::new),
            untyped: report.ran_untyped,
            remaining: report.remaining,
            edits_tried: report.refined.then_some(report.edits_tried),
            method: (!report.tests.is_empty()).then(|| report.method.name().to_lowercase()),
            ..Self::of_messages("", [])
        }
    }

    /// For a command that could not start.
    pub fn refusal(message: &'a str) -> Self {
        Self::of_messages("input", [(true, message.trim_start_matches("error: ").trim_end())])
    }

    /// Errors (true) and warnings that are about a whole file, and so stand at its start.
    pub fn of_messages(code: &'a str, messages: impl IntoIterator<Item = (bool, &'a str)>) -> Self {
        let region = Region { line: 1, column: 1, end_line: 1, end_column: 1 };
        let diagnostics = messages.into_iter().map(|(is_error, message)| Diagnostic {
            severity: severity(is_error),
            code,
            file: None,
            region,
            message,
            labels: Vec::new(),
            help: None,
        });
        Self {
            version: VERSION,
            diagnostics: diagnostics.collect(),
            tests: vec![],
            ranking: vec![],
            explanations: &[],
            fixes: vec![],
            repair: None,
            untyped: false,
            method: None,
            remaining: None,
            edits_tried: None,
            spectrum: None,
            panel: None,
            culprit: None,
            suggestions: None,
        }
    }
}

pub fn text(document: &impl Serialize) -> String {
    serde_json::to_string(document).expect("every key is a string") + "\n"
}

pub fn print(document: &impl Serialize) {
    terminal::out(&text(document));
}

fn severity(is_error: bool) -> &'static str {
    if is_error { "error" } else { "warning" }
}

fn diagnostic<'a>(input: &'a Input, it: &'a report::Diagnostic) -> Diagnostic<'a> {
    let (file, region) = input.place(it.source, it.region);
    let label = |(region, message): &'a (Region, String)| Label { region: input.place(it.source, *region).1, message };
    Diagnostic {
        severity: severity(it.is_error),
        code: &it.code,
        file: (it.source != Source::File(0)).then_some(&file.name),
        region,
        message: &it.message,
        labels: it.labels.iter().map(label).collect(),
        help: it.help.as_deref(),
    }
}

fn test<'a>(report: &'a Report, it: &'a report::Test) -> Test<'a> {
    let lines = it.covered.iter().map(|&(index, _)| report.lines[index as usize]);
    Test {
        name: &it.name,
        verdict: verdict(it.outcome),
        cause: cause(it.outcome),
        kind: it.kind.name(),
        group: report.groups.get(it.group).map(|group| group.name.as_str()),
        expected: it.expected.as_deref(),
        actual: it.actual.as_deref(),
        detail: it.detail.as_deref(),
        output: &it.output,
        covered_lines: lines.filter(|at| at.file == 0).map(|at| at.line).collect(),
    }
}

fn suspect<'a>(input: &'a Input, it: &'a report::Suspect) -> Suspect<'a> {
    let report::Suspect { at, rank, score, expression, tally, ref evidence, .. } = *it;
    Suspect {
        at: Place::new(input, at),
        rank,
        score,
        expression,
        tally,
        evidence,
        witness: it.witness.as_ref().map(|witness| witness.text.as_str()),
    }
}

pub fn verdict(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Pass => "pass",
        _ if outcome.is_failure() => "fail",
        _ => "skip",
    }
}

/// Why a test did not pass.
pub fn cause(outcome: Outcome) -> Option<&'static str> {
    Some(match outcome {
        Outcome::Pass => return None,
        Outcome::Wrong => "wrong",
        Outcome::Crashed => "crashed",
        Outcome::Looped => "looped",
        Outcome::DidNotFinish | Outcome::Running => "did not finish",
        Outcome::NotWritten => "not written yet",
        Outcome::Blocked => "blocked by an error",
        Outcome::Unanswered => "neither true nor false",
        Outcome::Skipped => "pending",
    })
}
