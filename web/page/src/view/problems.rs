//! Errors and warnings, under the editor.
//!
//! Invariant: it lists those of the newest text, errors first. A test line's own errors are shown with that test.

use faultline_model::analysis::Analysis;
use faultline_model::wording::count;
use faultline_report::{Diagnostic, Line, Source};
use leptos::prelude::*;

use super::widgets::*;
use crate::state::{Setback, State};

const MOST_LISTED: usize = 30;

pub fn problems(state: State) -> AnyView {
    let body = move || match &*state.setback.read() {
        Some(Setback::EngineFailed(cause)) => engine_failure(state, cause),
        _ => state.with_newest(|analysis| list(state, analysis)),
    };
    view! { <section class="problems scrolls" aria-label="Errors" tabindex="0">{dynamic(body)}</section> }.into_any()
}

fn engine_failure(state: State, cause: &str) -> AnyView {
    let text = format!("Faultline itself could not run this, and your text is safe. {cause}");
    group("problem error", [paragraph("", &text), button("small", "Try again", move || state.controls.notify())])
}

fn list(state: State, analysis: &Analysis) -> AnyView {
    let report = &analysis.report;
    let of_kind = |is_error| {
        report.diagnostics.iter().filter(move |it| it.is_error == is_error).filter_map(|it| match it.source {
            Source::File(file) => Some((file, it)),
            Source::TestLine(_) => None,
        })
    };
    let total = of_kind(true).chain(of_kind(false)).count();
    if total == 0 {
        return paragraph("clean", if report.ran { "No errors" } else { "" });
    }
    let listed = of_kind(true).chain(of_kind(false)).take(MOST_LISTED);
    let rest = (total > MOST_LISTED).then(|| format!("{} not shown.", count(total - MOST_LISTED, "other")));
    let may_run_anyway = report.ran && of_kind(true).next().is_some() && !state.is_exercise();
    all([
        all(listed.map(|(file, diagnostic)| problem(state, analysis, file, diagnostic))),
        all(rest.map(|rest| paragraph("clean", &rest))),
        all(may_run_anyway.then(|| super::more::run_anyway(state))),
    ])
}

fn problem(state: State, analysis: &Analysis, file: usize, diagnostic: &Diagnostic) -> AnyView {
    let Diagnostic { is_error, code, region, message, labels, help, .. } = diagnostic;
    let (class, kind) = match is_error {
        _ if code == "unsupported" => ("problem warning", "Not supported"),
        true => ("problem error", "Error"),
        false => ("problem warning", "Warning"),
    };
    let region = *region;
    let place = button("link", analysis.place(Line { file, line: region.line }), move || state.show(file, region));
    let labels = labels.iter().filter(|(_, label)| !label.is_empty());
    let labels = labels.map(|(at, label)| format!("`{}`: {label}", analysis.excerpt(file, *at).replace('`', "'")));
    let notes = labels.chain(help.clone()).map(|note| paragraph("note", &note));
    group(class, [span("kind", kind), place, group("", [paragraph("", message), all(notes)])])
}
