//! HaskellFL's own command line: `CODE PASS FAIL [METHOD]` and `CODE PASS FAIL run NAME`.
//!
//! Invariant: standard output has the lines that HaskellFL prints, quotes included, so scripts written for it work.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use clap::Parser;
use faultline_engine::Engine;
use faultline_report::{Answer, Method, Report, Source};

use crate::analyse::analyse;
use crate::arguments::{self, Options, Tests};
use crate::input::Input;
use crate::json::{self, Document};
use crate::terminal::{self, plain};
use crate::{Status, diagnostics, run};

#[derive(Parser)]
#[command(name = "faultline", no_binary_name = true)]
struct Arguments {
    code: PathBuf,
    pass: PathBuf,
    fail: PathBuf,
    /// A method, or `run` to print each test's value
    action: Option<String>,
    /// HaskellFL takes a function's name after `run`, and does nothing with it
    name: Option<String>,
    #[command(flatten)]
    options: Options,
}

pub fn main(words: Vec<OsString>, options: Options) -> Result<Status> {
    let first = PathBuf::from(&words[0]);
    if first.extension().is_none() && !first.is_file() {
        bail!("`{}` is neither a command nor a file; `faultline --help` lists the commands", first.display());
    }
    let Arguments { code, pass, fail, action, options: own, .. } = Arguments::try_parse_from(words)?;
    let options =
        Options { json: options.json || own.json, untyped: true, patience: options.patience.max(own.patience) };
    let mut input = Input::of_tests(
        &Tests { module: code, tests: None, pass: Some(pass), fail: Some(fail), reference: None },
        options,
    )?;
    input.job.method = match action.as_deref() {
        None | Some("run") => Method::Ochiai,
        Some(name) => {
            arguments::method(name).map_err(|known| anyhow!("`{name}` is neither `run` nor a method; {known}"))?
        }
    };
    let report = analyse(&mut Engine::new(), &input)?;
    if options.json {
        json::print(&Document::new(&input, &report));
    } else {
        diagnostics::print(&input, report.diagnostics.iter().filter(|diagnostic| diagnostic.is_error));
        if report.ran {
            answer(&mut input, &report, action.as_deref())?;
        }
    }
    Ok(if report.ran { Status::Done } else { Status::BadInput })
}

fn answer(input: &mut Input, report: &Report, action: Option<&str>) -> Result<()> {
    terminal::out("\"## HaskellFL ##\"\n");
    match action {
        None => menu(input, report)?,
        Some("run") => terminal::out(&values(input, report)),
        Some(_) => terminal::out(&format!("\"{}: \"\n{}\n", report.method.name(), rows(report))),
    }
    Ok(())
}

/// With nobody there to choose, it prints the ranking that it has.
fn menu(input: &mut Input, ochiai: &Report) -> Result<()> {
    let mut was_answered = false;
    loop {
        terminal::out("\"Enter 1 for Tarantula, 2 for Ochiai or 3 to quit: \"\n");
        let choice = run::read_line();
        match choice.as_deref().map(str::trim) {
            Some("1") => {
                input.job.method = Method::Tarantula;
                terminal::out(&(rows(&analyse(&mut Engine::new(), input)?) + "\n"));
            }
            Some("2") => terminal::out(&(rows(ochiai) + "\n")),
            None if !was_answered => terminal::out(&format!("\"Ochiai: \"\n{}\n", rows(ochiai))),
            Some("3") | None => return Ok(()),
            Some(_) => {}
        }
        if choice.is_none() {
            return Ok(());
        }
        was_answered = true;
    }
}

/// Every line that a test reaches. Among equal scores, later lines come first.
fn rows(report: &Report) -> String {
    // Some formulas go below zero, and a line that only passing tests reach must still come last.
    let least = report.ranking.last().map_or(0.0, |last| if last.score < 0.0 { last.score - 1.0 } else { 0.0 });
    let reached =
        report.tests.iter().flat_map(|test| &test.covered).map(|&(index, _)| (report.lines[index as usize], least));
    let scores: BTreeMap<_, _> =
        reached.chain(report.ranking.iter().map(|suspect| (suspect.at, suspect.score))).collect();
    let mut rows: Vec<_> = scores.into_iter().filter(|(at, _)| at.file == 0).collect();
    rows.sort_by(|a, b| b.1.total_cmp(&a.1).then(b.0.cmp(&a.0)));
    rows.iter().map(|(at, score)| format!("Line = {}, Score = {:?}\n", at.line, (score * 1e3).round() / 1e3)).collect()
}

fn values(input: &Input, report: &Report) -> String {
    let outputs = |answer: Answer| -> String {
        let is_listed = |source| matches!(source, Source::TestLine(index) if input.job.tests[index].answer == answer);
        let listed = report.tests.iter().filter(|test| is_listed(test.source));
        listed
            .map(|test| {
                format!("Output: {}\n", plain(test.actual.as_ref().or(test.detail.as_ref()).map_or("", |it| it)))
            })
            .collect()
    };
    format!(
        "\"Passing Tests:\"\n{}\n\"Failing Tests:\"\n{}\n",
        outputs(Answer::Right(None)),
        outputs(Answer::Wrong(None))
    )
}
