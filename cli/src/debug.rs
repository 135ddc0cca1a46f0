//! `debug`: guided debugging, answered by the user or by a reference solution.

use anyhow::Result;
use faultline_engine::{Culprit, Engine};
use faultline_report::{Answer, Outcome, Panel, Report, Source, Test, TestLine};
use serde::Serialize;

use crate::analyse::{present, with_tests};
use crate::arguments::{Debug, Options};
use crate::input::Input;
use crate::json::Document;
use crate::{Status, panel, terminal, why};

/// The function that guided debugging ends in.
#[derive(Serialize)]
pub struct Ending<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    line: u32,
    end_line: u32,
    questions: usize,
    equation: faultline_report::Region,
}

pub fn debug(arguments: &Debug, options: Options) -> Result<Status> {
    let input = Input::of_tests(&arguments.tests, options)?;
    let mut engine = Engine::new();
    let report = with_tests(&input, engine.analyse(input.job.clone(), &faultline_library::snapshot))?;
    let test = if arguments.test.is_some() {
        Some(why::test_index(&report, arguments.test)?)
    } else {
        simplest(&input, &report)
    };
    let (mut shown, culprit) = match test {
        Some(test) => engine.debug(test),
        None => (Panel::saying("No test fails, so there is nothing to debug."), None),
    };
    let source = &input.job.files[0].text;
    let mut document = Document::new(&input, &report);
    (document.panel, document.culprit) = (Some(&shown), culprit.map(|culprit| ending(&input, culprit)));
    let heading = test
        .and_then(|test| report.tests.get(test))
        .map(|test| format!("Starting from {}\n\n", terminal::plain(&test.name)));
    let text = || heading.unwrap_or_default() + &panel::text(&shown, source);
    let status = present(&input, &report, options.json.then_some(document), text);
    if !options.json {
        shown = panel::browse(&mut engine, shown, source);
        terminal::out(&as_tests(&shown.tests));
    }
    Ok(status)
}

fn ending(input: &Input, Culprit { file, function, equation, questions }: Culprit) -> Ending<'_> {
    let file = (file > 0).then(|| input.job.files[file].name.as_str());
    Ending { file, line: function.line, end_line: function.end_line, questions, equation }
}

/// The failing test that does least, as its calls are the easiest to judge. The user's own come before generated ones.
fn simplest(input: &Input, report: &Report) -> Option<usize> {
    let effort = |test: &Test| {
        let is_generated = matches!(test.source, Source::TestLine(line) if line >= input.job.tests.len());
        let evaluations: u64 = test.covered.iter().map(|(_, count)| u64::from(*count)).sum();
        (!test.ranked, test.outcome == Outcome::Blocked, is_generated, evaluations)
    };
    let failing = report.tests.iter().enumerate().filter(|(_, test)| test.outcome.is_failure());
    failing.min_by_key(|(_, test)| effort(test)).map(|(index, _)| index)
}

fn as_tests(tests: &[TestLine]) -> String {
    let line = |test: &TestLine| match &test.answer {
        Answer::Right(Some(value)) => format!("  {} == {value}\n", test.text),
        Answer::Wrong(Some(value)) if !value.is_empty() => format!("  {} /= {value}\n", test.text),
        _ => format!("  {}\n", test.text),
    };
    let lines: String = tests.iter().map(line).collect();
    if lines.is_empty() { lines } else { format!("\nYour answers, as tests:\n{}", terminal::plain(&lines)) }
}
