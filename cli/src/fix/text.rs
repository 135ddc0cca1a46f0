//! Fixes as text: diffs, the question that would choose between them, and the graph.

use faultline_report::{Change, Fix, Outcome, Question, Removal, Repair, Report, SourceFile, Standing};
use similar::TextDiff;

use crate::analyse::{explanations, verdicts};
use crate::terminal::{BAD, GOOD, STRONG, UNSURE, count, plain};

pub fn report(module: &SourceFile, report: &Report, with_graph: bool) -> String {
    let mut text = verdicts(report, |test| test.outcome != Outcome::Pass) + &explanations(report);
    let Some(repair) = report.repair.as_ref().filter(|repair| !repair.fixes.is_empty()) else {
        return text + nothing(report);
    };
    let is_settled = repair.fixes[0].standing == Standing::Complete;
    let shown = if is_settled || repair.question.is_none() { 1 } else { repair.fixes.len() };
    for (number, fix) in (1..).zip(&repair.fixes[..shown]) {
        text += &format!("\n{}\n\n{}", heading(report, fix, number), diff(module, &fix.source));
    }
    text.extend(repair.question.as_ref().map(|asked| question(asked, is_settled)));
    text += &measures(repair);
    if with_graph {
        text += &format!("\nMore-correct programs:\nP0 passes {}\n", repair.programs[0]);
        graph(repair, 0, "", &mut vec![], &mut text);
    }
    text
}

fn nothing(report: &Report) -> &'static str {
    let failures = || report.tests.iter().map(|test| test.outcome).filter(|outcome| outcome.is_failure());
    if report.tests.is_empty() {
        ""
    } else if failures().next().is_none() {
        "\nNo test fails, so there is nothing to fix.\n"
    } else if failures().all(|outcome| matches!(outcome, Outcome::NotWritten | Outcome::Blocked)) {
        "\nThe failing tests reach code that has an error or is not written yet, which is yours to write.\n"
    } else {
        "\nNo fix was found. `faultline locate` shows where to look.\n"
    }
}

fn heading(report: &Report, fix: &Fix, number: usize) -> String {
    match &fix.standing {
        Standing::Complete => format!("{STRONG}This fix passes every test.{STRONG:#}"),
        Standing::Doubtful(reason) => {
            format!("{UNSURE}Guess {number}:{UNSURE:#} no test fails with it, but it may be wrong. {}", plain(reason))
        }
        Standing::Partial => {
            let names = fix.failing.iter().map(|test| format!("\n  {}", plain(&report.tests[*test].name)));
            format!(
                "{UNSURE}A partial fix:{UNSURE:#} more tests pass and none breaks, but it leaves {} failing:{}",
                fix.failing.len(),
                names.collect::<String>()
            )
        }
    }
}

fn diff(module: &SourceFile, fixed: &str) -> String {
    let diff = TextDiff::from_lines(module.text.as_str(), fixed);
    let unified = diff.unified_diff().context_radius(2).header(&module.name, &module.name).to_string();
    let line = |line: &str| match plain(line) {
        line if line.starts_with('-') => format!("{BAD}{line}{BAD:#}\n"),
        line if line.starts_with('+') => format!("{GOOD}{line}{GOOD:#}\n"),
        line => line + "\n",
    };
    unified.lines().map(line).collect()
}

fn question(Question { input, values }: &Question, is_settled: bool) -> String {
    let value = |index: usize| values[index].as_ref().map_or("no value".into(), |value| format!("`{}`", plain(value)));
    let answers = if is_settled {
        format!("This fix gives {}, and a less likely one gives {}.", value(0), value(1))
    } else {
        (0..values.len())
            .map(|index| format!("Guess {} gives {}.", index + 1, value(index)))
            .collect::<Vec<_>>()
            .join(" ")
    };
    format!("\nWhat should `{}` be? {answers} A test that says so would settle it.\n", plain(input))
}

fn measures(repair: &Repair) -> String {
    let steps = || repair.fixes[0].steps.iter().map(|step| &repair.removals[*step]);
    let mut text = String::from("\n");
    for (number, removal) in (1..).zip(steps()) {
        let passing = count(repair.programs[removal.to] as usize, "test");
        text += &format!("Step {number}: {}. That passes {passing}.\n", changes(removal));
    }
    let depth = repair.depth.map_or("unknown".into(), |depth| depth.to_string());
    let multiplicity = steps().map(|removal| removal.changes.len()).max().unwrap_or(0);
    text + &format!("For these tests: fault density {}, depth {depth}, multiplicity {multiplicity}.\n", repair.density)
}

fn changes(removal: &Removal) -> String {
    let code = |text: &str| plain(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    let change = |Change { region, old, new }: &Change| match (code(old), code(new)) {
        (old, new) if old.is_empty() => format!("line {} gains `{new}`", region.line),
        (old, new) if new.is_empty() => format!("line {} loses `{old}`", region.line),
        (old, new) => format!("on line {} `{old}` becomes `{new}`", region.line),
    };
    removal.changes.iter().map(change).collect::<Vec<_>>().join(", and ")
}

/// Draws the graph as a tree. A program that several arcs lead to has its own arcs drawn once.
fn graph(repair: &Repair, from: usize, margin: &str, drawn: &mut Vec<usize>, text: &mut String) {
    let mut arcs = repair.removals.iter().filter(|removal| removal.from == from).peekable();
    while let Some(removal) = arcs.next() {
        let (branch, trunk) = if arcs.peek().is_some() { ("├─", "│  ") } else { ("└─", "   ") };
        *text +=
            &format!("{margin}{branch} P{} passes {}: {}\n", removal.to, repair.programs[removal.to], changes(removal));
        if !drawn.contains(&removal.to) {
            drawn.push(removal.to);
            graph(repair, removal.to, &format!("{margin}{trunk}"), drawn, text);
        }
    }
}
