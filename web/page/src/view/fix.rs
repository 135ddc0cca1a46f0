//! The last step of help: a fix, as a diff to apply.
//!
//! Invariant: what is shown was found for the present text. The search has a worker of its own, which ends with the
//! dialog, so the page's results are left alone.

use faultline_model::analysis::Analysis;
use faultline_model::diff::{Kind, Line, diff};
use faultline_model::fixes::{Offer, choices, graph, measures, standing};
use faultline_report::{Answer, Fix, Job, Question, Region, Repair};
use leptos::{html, prelude::*};

use super::widgets::*;
use crate::engine::Engine;
use crate::reactive::{effect, handler};
use crate::state::State;

/// The most places that one fault may span.
const SITES: u8 = 2;
const LOOKING: &str = "Looking for a fix…";
const NONE_FOUND: &str =
    "No small change makes more tests pass. Something larger may be missing, or a test may be wrong.";
const GRAPH_KEY: &str = "Each circle is a program, with the number of tests that it passes. Yours is on the left. A step \
    to the right keeps every passing test and gains some, and the thick steps are this fix. All of this is relative to \
    the tests and to the edits that were tried.";

pub fn fix(state: State) -> AnyView {
    let engine = StoredValue::new_local(Engine::default());
    let (found, chosen) = (RwSignal::<Analysis>::default(), RwSignal::new(0_usize));
    let remark = RwSignal::new(String::new());
    let mut searched = None;
    effect(move || {
        let is_current = !state.is_busy.get() && state.setback.read().is_none();
        let submission = is_current.then(|| state.analysis.read().submission.clone());
        // Each of the page's reports on one submission comes this way.
        if searched.as_ref() == Some(&submission) {
            return;
        }
        searched = Some(submission.clone());
        found.set(Analysis::default());
        chosen.set(0);
        remark.set(
            if state.setback.read().is_some() { "There is no fix until the module runs." } else { LOOKING }.into(),
        );
        let Some(submission) = submission else { return engine.read_value().abandon() };
        let job = Job { fix_sites: SITES, ..submission.job.clone() };
        engine.read_value().begin(job, move |report| match report {
            Ok(report) if !report.finished => {}
            Ok(report) => {
                remark.set(if report.repair.is_some() { NONE_FOUND } else { "There is no failure to fix." }.into());
                found.set(state.task.read_value().analysis(submission.clone(), report));
            }
            Err(cause) => remark.set(format!("The search for a fix could not run. {cause}")),
        });
    });
    let draw = move || {
        let analysis = found.read();
        let repair = analysis.report.repair.as_ref();
        match repair.map(|repair| (repair, Offer::new(&analysis, repair))) {
            Some((repair, offer)) if !offer.fixes.is_empty() => offered(state, &analysis, repair, &offer, chosen),
            _ => paragraph("remark", &remark.read()),
        }
    };
    status("stack", dynamic(draw))
}

fn offered(state: State, analysis: &Analysis, repair: &Repair, offer: &Offer, chosen: RwSignal<usize>) -> AnyView {
    let (place, total) = (chosen.get(), offer.fixes.len());
    let fix = offer.fixes[place];
    let (name, trust, class) = standing(analysis, fix);
    let lines = diff(&analysis.submission.job.files[0].text, &fix.source);
    let first = lines.iter().find(|line| line.kind != Kind::Kept).map_or(1, |line| line.number as u32);
    let next = (total > 1).then(|| {
        button("", format!("Show another ({} of {total})", place + 1), move || chosen.set((place + 1) % total))
    });
    all([
        group(class, [heading(name), paragraph("", &trust)]),
        group("diff", Vec::from_iter(lines.iter().map(diff_line))),
        group("row", [apply_button(state, fix, name, first), all(next), paragraph("note", "`Enter` applies it.")]),
        all(offer.question.map(|question| ask(state, question))),
        details(
            "How it was found",
            [
                all(measures(repair, fix).iter().map(|measure| paragraph("", measure))),
                view! { <div class="graph" inner_html=graph(repair, fix)></div> }.into_any(),
                paragraph("note", GRAPH_KEY),
            ],
        ),
    ])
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
fn apply_button(state: State, fix: &Fix, name: &str, line: u32) -> AnyView {
    let (source, what) = (fix.source.clone(), format!("Applied a{}. `Ctrl+Z` undoes it.", &name[1..]));
    let apply = move |_| {
        state.rewrite(&what, &source);
        state.show(0, Region { line, column: 1, end_line: line, end_column: 1 });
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
