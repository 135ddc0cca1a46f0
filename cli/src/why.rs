//! `why`: one of the views of a test's run.

use anyhow::{Context, Result, ensure};
use faultline_engine::Engine;
use faultline_report::{Inquiry, Method, Report, TestLine, View};

use crate::analyse::{analyse, present};
use crate::arguments::{Options, Why};
use crate::input::Input;
use crate::json::Document;
use crate::{Status, panel};

pub const VIEWS: [(&str, View); 4] =
    [("values", View::Values), ("calls", View::Calls), ("questions", View::Questions), ("steps", View::Steps)];

pub fn why(arguments: &Why, options: Options) -> Result<Status> {
    let mut input = Input::of_tests(&arguments.tests, options)?;
    let mut chosen = arguments.test;
    if let Some(text) = &arguments.expression {
        input.note_expression(text);
        input.job.tests.push(TestLine { text: text.clone(), ..TestLine::default() });
    }
    // Verdicts need no edits to be tried.
    input.job.method = Method::Ochiai;
    let mut engine = Engine::new();
    let report = analyse(&mut engine, &input)?;
    if arguments.expression.is_some() {
        let source = faultline_report::Source::TestLine(input.job.tests.len() - 1);
        chosen = report.tests.iter().position(|test| test.source == source).map(|index| index + 1);
    }
    let test = test_index(&report, chosen)?;
    let mut shown = engine.inquire(&Inquiry { view: arguments.view, test, at: arguments.at, state: Vec::new() });
    for choice in &arguments.press {
        let (_, next) = panel::choose(&shown, choice).with_context(|| format!("there is no link `{choice}` here"))?;
        shown = engine.inquire(&next.clone());
    }
    let source = &input.job.files[0].text;
    let mut document = Document::new(&input, &report);
    document.panel = Some(&shown);
    let status = present(&input, &report, options.json.then_some(document), || panel::text(&shown, source));
    if !options.json {
        panel::browse(&mut engine, shown, source);
    }
    Ok(status)
}

/// The test with this number, from 1; without one, the first that fails.
pub fn test_index(report: &Report, number: Option<usize>) -> Result<usize> {
    let Some(number) = number.filter(|_| report.ran) else {
        return Ok(report.tests.iter().position(|test| test.outcome.is_failure()).unwrap_or(0));
    };
    ensure!((1..=report.tests.len()).contains(&number), "the tests are numbered 1 to {}", report.tests.len());
    Ok(number - 1)
}
