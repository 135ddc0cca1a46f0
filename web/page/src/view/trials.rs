//! Dialogs that ask the engine to try things: bugs to seed, bugs that the tests would miss, and inputs to test.
//!
//! Invariant: a reply is used only for the text that it was asked about.

use faultline_model::analysis::Analysis;
use faultline_report::{Answer, Job, Method, Outcome, Query};
use leptos::prelude::*;

use super::widgets::*;
use crate::aside::Aside;
use crate::reactive::effect;
use crate::state::State;

const NOT_PASSING: &str = "This needs a module that passes all its tests, and at least one test.";
const NO_BUG: &str = "No small change was found that makes a test give a wrong result. Add tests, or quicker ones.";
const NO_INPUT: &str = "No input was found that would tell more than your tests do.";

pub fn seed(state: State) -> AnyView {
    trial(state, Query::Bug(js_sys::Date::now() as u64), NO_BUG, move |analysis, text| {
        if state.rewrite("Put a bug into the module.", &analysis.submission.job.files[0], text) {
            state.seeded_from.set_value(analysis.submission.job.files.first().cloned());
        }
        nothing()
    })
}

pub fn missed(state: State) -> AnyView {
    trial(state, Query::MissedBugs, "The module is too large to try changes in.", |_, text| {
        let (summary, misses) = text.split_once('\n').unwrap_or((text, ""));
        all([paragraph("", summary), all(misses.lines().map(|miss| paragraph("finding", miss)))])
    })
}

pub fn suggestions(state: State) -> AnyView {
    trial(state, Query::SuggestedInputs, NO_INPUT, move |analysis, text| {
        let lines = text.lines().filter_map(|line| line.rsplit_once(" -- "));
        let (inputs, reasons): (Vec<_>, Vec<_>) = lines.filter(|(input, _)| !analysis.is_secret(input)).unzip();
        if inputs.is_empty() {
            return paragraph("remark", NO_INPUT);
        }
        let rows =
            inputs.iter().zip(reasons).map(|(input, why)| group("finding", [code(input), paragraph("note", why)]));
        let text = inputs.join("\n");
        let add = move || {
            state.replace("Added tests for you to judge.", |work| {
                work.add_tests(&text, &Answer::None);
            });
        };
        all([all(rows), group("row", [button("primary", "Add these, to judge their values", add)])])
    })
}

/// `finish` draws the reply, and `if_none` stands in for a missing one.
fn trial(
    state: State,
    query: Query,
    if_none: &'static str,
    finish: impl Fn(&Analysis, &str) -> AnyView + Send + 'static,
) -> AnyView {
    let tries_bugs = query != Query::SuggestedInputs;
    let adapt = move |job| if tries_bugs { Job { method: Method::Ochiai, ..job } } else { job };
    let aside = Aside::follow(state, adapt, Job::eq);
    let reply = RwSignal::new(Err(String::new()));
    effect(move || {
        let words = match &*aside.outcome.read() {
            Some(Err(cause)) => cause.clone(),
            Some(Ok(analysis)) if tries_bugs && !is_passing(analysis) => NOT_PASSING.into(),
            outcome => {
                if outcome.is_some() {
                    let query = query.clone();
                    aside.ask(async |engine| engine.query(query).await, move |it| reply.set(it.ok_or(if_none.into())));
                }
                "Working…".into()
            }
        };
        reply.set(Err(words));
    });
    let draw = move || match (reply.get(), aside.outcome.get_untracked()) {
        (Ok(reply), Some(Ok(analysis))) => untrack(|| finish(&analysis, &reply.text)),
        (reply, _) => paragraph("remark", &reply.err().unwrap_or_default()),
    };
    status("stack", dynamic(draw))
}

fn is_passing(analysis: &Analysis) -> bool {
    let mut outcomes = analysis.report.tests.iter().map(|test| test.outcome);
    !outcomes.clone().any(Outcome::is_failure) && outcomes.any(|outcome| outcome == Outcome::Pass)
}
