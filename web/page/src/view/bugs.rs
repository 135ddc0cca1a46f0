//! For authors: putting a bug into correct code, and finding the bugs that its tests would miss.
//!
//! Invariant: the edits are tried in a worker of their own, so the page's worker goes on answering.

use faultline_report::{Job, Method, Outcome, Query};
use leptos::{prelude::*, task::spawn_local};

use super::widgets::*;
use crate::engine::Engine;
use crate::state::State;

const TRYING: &str = "Trying small changes…";
const NOT_PASSING: &str = "This needs a module that passes all its tests, and at least one test.";
const NO_BUG: &str = "No small change was found that makes a test give a wrong result. Add tests, or quicker ones.";

pub fn seed(state: State) -> AnyView {
    let number = js_sys::Date::now() as u64;
    trial(state, Query::Bug(number), move |text| {
        let correct = state.work.read_untracked().files[0].clone();
        state.rewrite("Put a bug into the module.", text);
        state.seeded_from.set_value(Some(correct));
        nothing()
    })
}

pub fn missed(state: State) -> AnyView {
    trial(state, Query::MissedBugs, |text| {
        let (summary, misses) = text.split_once('\n').unwrap_or((text, ""));
        all([paragraph("", summary), all(misses.lines().map(|miss| paragraph("finding", miss)))])
    })
}

/// Asks about the work as it is now, and gives `finish` the reply unless the dialog has closed or the work has changed.
fn trial(state: State, query: Query, finish: impl Fn(&str) -> AnyView + Send + 'static) -> AnyView {
    let work = state.work.get_untracked();
    let job = Job { method: Method::Ochiai, ..state.task.read_value().submission(&work).job };
    let outcome = RwSignal::new(Err(TRYING.to_owned()));
    spawn_local(async move {
        let reply = ask(job, query).await;
        let is_current = state.work.try_with_untracked(|now| now.reads_the_same(&work)) == Some(true);
        outcome.try_set(if is_current { reply } else { Err("The work has changed. Try again.".into()) });
    });
    let draw = move || outcome.get().map_or_else(|cause| paragraph("remark", &cause), |text| untrack(|| finish(&text)));
    status("stack", dynamic(draw))
}

async fn ask(job: Job, query: Query) -> Result<String, String> {
    let engine = Engine::default();
    let tests = engine.run(job).await?.tests;
    if tests.iter().any(|test| test.outcome.is_failure()) || !tests.iter().any(|test| test.outcome == Outcome::Pass) {
        return Err(NOT_PASSING.into());
    }
    let is_seeding = matches!(query, Query::Bug(_));
    let cause = if is_seeding { NO_BUG } else { "The module is too large to try changes in." };
    engine.query(query).await.map(|reply| reply.text).ok_or_else(|| cause.into())
}
