//! `check`, `test`, `locate` and `suggest`.

use std::path::Path;

use anyhow::{Result, bail};
use faultline_engine::Engine;
use faultline_library::snapshot;
use faultline_report::{Level, Line, Method, Outcome, Query, Remaining, Report, Source, Suspect, Test};

use crate::arguments::{Locate, Options, Tests};
use crate::input::Input;
use crate::json::{self, Document};
use crate::terminal::{self, BAD, GOOD, STRONG, UNSURE, count, plain};
use crate::{Status, diagnostics};

/// How many suspects the text lists, besides those that tie with the last of them.
const SUSPECTS_SHOWN: u32 = 10;

pub fn check(module: &Path, options: Options) -> Result<Status> {
    let input = Input::of_module(module, options)?;
    let report = Engine::new().check(input.job.clone(), &snapshot);
    let errors = report.diagnostics.iter().filter(|diagnostic| diagnostic.is_error).count();
    let summary = || format!("{}, {}\n", count(errors, "error"), count(report.diagnostics.len() - errors, "warning"));
    Ok(present(&input, &report, options.json.then(|| Document::new(&input, &report)), summary))
}

pub fn test(paths: &Tests, options: Options) -> Result<Status> {
    let mut input = Input::of_tests(paths, options)?;
    // Verdicts need no edits to be tried.
    input.job.method = Method::Ochiai;
    let report = analyse(&mut Engine::new(), &input)?;
    let status =
        present(&input, &report, options.json.then(|| Document::new(&input, &report)), || verdicts(&report, |_| true));
    Ok(if status == Status::Done && has_failure(&report) { Status::Failed } else { status })
}

pub fn locate(arguments: Locate, options: Options) -> Result<Status> {
    let mut input = Input::of_tests(&arguments.tests, options)?;
    input.job.method = arguments.method.unwrap_or_default();
    (input.job.level, input.job.filter) = (arguments.level, arguments.filter.unwrap_or_default());
    let mut engine = Engine::new();
    let report = analyse(&mut engine, &input)?;
    let spectrum = arguments.export.and_then(|layout| engine.query(&Query::Spectrum(layout))).map(|reply| reply.text);
    let mut document = Document::new(&input, &report);
    document.spectrum = spectrum.as_deref();
    let ranking = || {
        verdicts(&report, |test| test.outcome != Outcome::Pass) + &explanations(&report) + &suspects(&input, &report)
    };
    Ok(present(&input, &report, options.json.then_some(document), || spectrum.clone().unwrap_or_else(ranking)))
}

pub fn suggest(paths: &Tests, options: Options) -> Result<Status> {
    let (input, mut engine) = (Input::of_tests(paths, options)?, Engine::new());
    let report = engine.analyse(input.job.clone(), &snapshot);
    let inputs = engine.query(&Query::SuggestedInputs).map(|reply| reply.text).unwrap_or_default();
    let mut document = Document::new(&input, &report);
    document.suggestions = Some(inputs.lines().collect());
    let text = || match inputs.lines().map(|line| plain(line) + "\n").collect::<String>() {
        none if none.is_empty() => "No input was found that would show more than the tests do.\n".into(),
        lines => lines,
    };
    Ok(present(&input, &report, options.json.then_some(document), text))
}

/// A reference from which no test comes is an error too.
pub fn analyse(engine: &mut Engine, input: &Input) -> Result<Report> {
    let report = engine.analyse(input.job.clone(), &snapshot);
    if let Some(reference) = input.job.reference.as_ref().filter(|_| !has_error(&report)) {
        let is_generated = |test: &Test| matches!(test.source, Source::TestLine(line) if line >= input.job.tests.len());
        if !report.tests.iter().any(is_generated) {
            bail!("`{}` exports no function that the module has too and that inputs could be made for", reference.name);
        }
    }
    with_tests(input, report)
}

/// Having no tests is an error, or a wrong path in a script would look like success.
pub fn with_tests(input: &Input, report: Report) -> Result<Report> {
    if report.tests.is_empty() && !has_error(&report) {
        if input.job.inner_tests {
            let module = &input.job.files[0].name;
            bail!("`{module}` has no `prop_` functions or `>>>` comments; name a file of tests after it");
        }
        bail!("no tests were found; write one a line, such as `double 2 == 4`");
    }
    Ok(report)
}

pub fn has_error(report: &Report) -> bool {
    report.diagnostics.iter().any(|diagnostic| diagnostic.is_error)
}

fn has_failure(report: &Report) -> bool {
    report.tests.iter().any(|test| test.outcome.is_failure())
}

pub fn present(input: &Input, report: &Report, document: Option<Document>, text: impl FnOnce() -> String) -> Status {
    if let Some(document) = document {
        json::print(&document);
    } else {
        diagnostics::print(input, &report.diagnostics);
        terminal::out(&text());
    }
    if has_error(report) { Status::BadInput } else { Status::Done }
}

pub fn verdicts(report: &Report, listed: impl Fn(&Test) -> bool) -> String {
    if report.tests.is_empty() {
        return String::new();
    }
    let with = |verdict| report.tests.iter().filter(|test| json::verdict(test.outcome) == verdict).count();
    let mut text: String = report.tests.iter().filter(|test| listed(test)).map(verdict).collect();
    text += &format!("{}{} passed, {} failed", if text.is_empty() { "" } else { "\n" }, with("pass"), with("fail"));
    if with("skip") > 0 {
        text += &format!(", {} skipped", with("skip"));
    }
    if report.ran_untyped {
        text += "\nThe module has errors and ran without types, so a pass is no sign that it is right.";
    }
    text + "\n"
}

fn verdict(test: &Test) -> String {
    let word = json::verdict(test.outcome);
    let Some(cause) = json::cause(test.outcome) else {
        return format!("{GOOD}{word}{GOOD:#}  {}\n", plain(&test.name));
    };
    let style = if test.outcome.is_failure() { BAD } else { UNSURE };
    let mut text = format!("{style}{word}{style:#}  {}  ({cause})\n", plain(&test.name));
    let printed = Some(&test.output).filter(|output| !output.is_empty());
    let notes = [
        ("expected: ", test.expected.as_ref()),
        ("     got: ", test.actual.as_ref()),
        (" printed: ", printed),
        ("", test.detail.as_ref()),
    ];
    for (label, note) in notes.into_iter().filter_map(|(label, note)| Some((label, note?))) {
        let margin = format!("\n      {}", " ".repeat(label.len()));
        text += &format!("      {label}{}\n", plain(note.trim_end()).replace('\n', &margin));
    }
    text
}

pub fn explanations(report: &Report) -> String {
    let mut text = String::new();
    for it in &report.explanations {
        text += &format!("\n{STRONG}Line {}:{STRONG:#} {}\n", it.region.line, plain(&it.sentence));
        text.extend(it.plan.iter().map(|plan| format!("      {plan}\n")));
        text.extend(it.witness.iter().map(|call| format!("      To see it, try `{}`.\n", plain(call))));
        text += &format!("      It accounts for the failure of {}\n", plain(&report.tests[it.test].name));
    }
    text
}

fn suspects(input: &Input, report: &Report) -> String {
    if report.tests.is_empty() {
        return String::new();
    } else if !has_failure(report) {
        return nothing_fails(input, report);
    }
    let mut text = report.remaining.map_or(String::new(), |Remaining { kept, total }| {
        format!("\nThe filter keeps {kept} of {}.\n", count(total as usize, "expression"))
    });
    if report.ranking.is_empty() {
        return text + "\nNo failing test reaches anything that could be a suspect.\n";
    }
    let shown = report.ranking.iter().take_while(|suspect| suspect.rank <= SUSPECTS_SHOWN).count();
    text += &format!("\nSuspects, by {}:\n", report.method.name());
    let lines: Vec<Vec<_>> = input.job.files.iter().map(|file| file.text.lines().collect()).collect();
    for it in &report.ranking[..shown] {
        let line = lines[it.at.file].get(it.at.line as usize - 1).unwrap_or(&"");
        let ties = report.ranking.iter().filter(|other| other.rank == it.rank).nth(1).is_some();
        text += &suspect(line, it, ties, &heading(input, report, it));
    }
    if shown < report.ranking.len() {
        text +=
            &format!("\n{} not shown; `--json` lists them all.\n", count(report.ranking.len() - shown, "more suspect"));
    }
    text
}

fn suspect(line: &str, it: &Suspect, ties: bool, heading: &str) -> String {
    let line = line.replace('\t', " ");
    let start = it.expression.column as usize - 1;
    let end =
        if it.expression.end_line == it.at.line { it.expression.end_column as usize - 1 } else { line.chars().count() };
    let indent = line.chars().take_while(|character| character.is_whitespace()).count().min(start);
    let underline = " ".repeat(start - indent) + &"^".repeat(end.saturating_sub(start).max(1));
    let code: String = line.chars().skip(indent).collect();
    format!(
        "\n{:>2}{} {STRONG}{}{STRONG:#}, score {:.3}. {}\n      {}\n      {BAD}{underline}{BAD:#}\n",
        it.rank,
        if ties { '=' } else { '.' },
        heading,
        it.score,
        plain(&it.witness.iter().fold(it.evidence.clone(), |text, witness| format!("{text} {}", witness.text))),
        plain(code.trim_end()),
    )
}

fn heading(input: &Input, report: &Report, it: &Suspect) -> String {
    let line = line_name(input, it.at);
    let mut definitions = report.definitions.iter().filter(|definition| definition.file == it.at.file);
    match (input.job.level, definitions.find(|other| (other.region.line..=other.region.end_line).contains(&it.at.line)))
    {
        (Level::Expression, _) => format!("{line}, column {}", it.expression.column),
        (Level::Function, Some(definition)) => format!("{line}, in `{}`", definition.name),
        _ => line,
    }
}

pub fn line_name(input: &Input, at: Line) -> String {
    match at.file {
        0 => format!("Line {}", at.line),
        file => format!("Line {} of {}", at.line, plain(&input.job.files[file].name)),
    }
}

fn nothing_fails(input: &Input, report: &Report) -> String {
    let mut text = String::from("\nNo test fails, so nothing is suspected.\n");
    if !report.unreached.is_empty() {
        text += "No test reaches this code:\n";
    }
    let lines: Vec<_> = input.job.files[0].text.lines().collect();
    for region in &report.unreached {
        let end = if region.end_line == region.line { region.end_column as usize - 1 } else { usize::MAX };
        let line = lines.get(region.line as usize - 1).copied().unwrap_or_default();
        let code: String = line.chars().take(end).skip(region.column as usize - 1).collect();
        text += &format!("  Line {}: {}\n", region.line, plain(&code));
    }
    text
}
