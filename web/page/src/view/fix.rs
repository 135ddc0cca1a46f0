//! The last step of help: a fix, as a diff to apply.
//!
//! Invariant: what is shown was found for the present text.

use faultline_model::analysis::Analysis;
use faultline_model::diff::{Kind, Line, diff};
use faultline_model::fixes::{Candidate, Offer, choices, graph, measures};
use faultline_report::{Answer, Fix, Job, Question, Region, Repair, SourceFile};
use leptos::{html, prelude::*};

use super::widgets::*;
use crate::aside::Aside;
use crate::reactive::handler;
use crate::state::State;

/// The most places that one fault may span.
const SITES: u8 = 2;
const NONE_FOUND: &str =
    "No small change makes more tests pass. Something larger may be missing, or a test may be wrong.";
const GRAPH_KEY: &str = "Each circle is a program, with the number of tests that it passes, and at most three are drawn \
    for each number. Yours is on the left. A step \
    to the right keeps every passing test and gains some, and the thick steps are this fix. All of this is relative to \
    the tests and to the edits that were tried.";

pub fn fix(state: State) -> AnyView {
    let aside = Aside::follow(state, |job| Job { fix_sites: SITES, ..job }, Job::eq);
    let chosen = RwSignal::new(0_usize);
    let draw = move || match &*aside.outcome.read() {
        None => {
            *chosen.write_untracked() = 0;
            paragraph("remark", "Looking for a fix…")
        }
        Some(Err(cause)) => paragraph("remark", cause),
        Some(Ok(analysis)) => match Offer::new(analysis) {
            None => paragraph("remark", "There is no failure to fix."),
            Some(offer) if offer.candidates.is_empty() => paragraph("remark", NONE_FOUND),
            Some(offer) => offered(state, analysis, &offer, chosen),
        },
    };
    status("stack", dynamic(draw))
}

fn offered(state: State, analysis: &Analysis, offer: &Offer, chosen: RwSignal<usize>) -> AnyView {
    let total = offer.candidates.len();
    let place = chosen.get() % total;
    let (file, candidate) = (&analysis.submission.job.files[0], &offer.candidates[place]);
    let lines = diff(&file.text, candidate.source);
    let first = lines.iter().find(|line| line.kind != Kind::Kept).map_or(1, |line| line.number as u32);
    let next = (total > 1).then(|| {
        button("", format!("Show another ({} of {total})", place + 1), move || chosen.set((place + 1) % total))
    });
    let apply = apply_button(state, file.clone(), candidate, first);
    all([
        group(candidate.class, [heading(candidate.name), paragraph("", &candidate.trust)]),
        group("diff", Vec::from_iter(lines.iter().map(diff_line))),
        group("row", [apply, all(next)]),
        all(offer.question.map(|question| ask(state, question))),
        all(candidate.found.map(|fix| workings(offer.repair, fix))),
    ])
}

fn workings(repair: &Repair, fix: &Fix) -> AnyView {
    let measures = all(measures(repair, fix).iter().map(|measure| paragraph("", measure)));
    let graph = view! { <div class="graph" inner_html=graph(repair, fix)></div> }.into_any();
    details("How it was found", [measures, graph, paragraph("note", GRAPH_KEY)])
}

fn diff_line(Line { kind, number, text }: &Line) -> AnyView {
    let (class, sign) = match kind {
        Kind::Kept => ("kept", " "),
        Kind::Removed => ("removed", "−"),
        Kind::Added => ("added", "+"),
    };
    group(class, [span("number", &format!("{number} {sign} ")), marked(&text.0)])
}

/// It takes the focus, and hands it to the editor, so one key applies the fix and one undoes it.
fn apply_button(state: State, file: SourceFile, candidate: &Candidate, line: u32) -> AnyView {
    let (source, what) =
        (candidate.source.to_owned(), format!("Applied a{}. `Ctrl+Z` undoes it.", &candidate.name[1..]));
    let apply = move |_| {
        if state.rewrite(&what, &file, &source) {
            state.show(0, Region { line, column: 1, end_line: line, end_column: 1 });
        }
    };
    let element = NodeRef::<html::Button>::new();
    element.on_load(|element| drop(element.focus()));
    view! { <button type="button" class="primary" node_ref=element on:click=handler(apply)>"Apply"</button> }.into_any()
}

/// The answer becomes a test, and the search starts again with it.
fn ask(state: State, question: &Question) -> AnyView {
    let choice = |value: &str| {
        let (input, answer) = (question.input.clone(), Answer::Right(Some(value.to_owned())));
        button("value", value, move || {
            state.edit(|work| {
                work.add_tests(&input, &answer);
            });
        })
    };
    let input = question.input.clone();
    let other = prompt("Something else…", "Set", move |value| {
        state.edit(|work| work.add_tests(&input, &Answer::None).into_iter().for_each(|id| work.expect(id, &value)));
    });
    let text = [
        span("", "The candidates disagree. What should "),
        code(&question.input),
        span("", " give? Your answer becomes a test."),
    ];
    group("asking", [group("", text), group("row", [all(choices(question).into_iter().map(choice)), other])])
}
