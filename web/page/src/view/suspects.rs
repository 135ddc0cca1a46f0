//! The ranked list, and the reasons behind it.
//!
//! Invariant: the list is always there, even when empty, and is busy from an edit until its first ranking.

use faultline_exercise::Help;
use faultline_model::analysis::Analysis;
use faultline_model::suspects::{SuspectRow, formula};
use faultline_model::wording::{count, decimal};
use faultline_report::{Line, Suspect, Tally};
use leptos::prelude::*;

use super::widgets::*;
use crate::reactive::handler;
use crate::script;
use crate::state::State;

const MOST_LISTED: usize = 40;

pub fn suspects(state: State) -> AnyView {
    let help = state.task.read_value().help();
    let items = move || {
        let (analysis, explained) = (state.analysis.read(), state.explained.get());
        let ranking = if help >= Help::Line { analysis.ranking(state.group.get()) } else { &[] };
        let listed = ranking.iter().enumerate().filter(|(place, it)| *place < MOST_LISTED || Some(it.at) == explained);
        all(listed.map(|(_, suspect)| {
            let why = (Some(suspect.at) == explained && help >= Help::Why).then(|| why(&analysis, suspect));
            item(state, SuspectRow::new(&analysis, ranking, suspect, help), help, why)
        }))
    };
    let is_busy = move || state.is_busy.get().to_string();
    let remark = dynamic(move || remark(state, &state.analysis.read(), help));
    let method = when(
        move || state.explained.read().is_some() && !state.shared.preferences.is_presenting.get(),
        move || super::lecture::method_choice(state),
    );
    view! {
        <section class="pane suspects">
            {group("title", [view! { <h2>"Suspects"</h2> }.into_any(), method])}
            <div class="scrolls" tabindex="0">
                <ol aria-label="Suspects" aria-busy=is_busy on:mouseleave=handler(move |_| state.point(None, None))>{dynamic(items)}</ol>
                {remark}
            </div>
        </section>
    }
    .into_any()
}

pub fn explain(state: State, line: Line) {
    state.explained.update(|explained| *explained = Some(line).filter(|_| *explained != Some(line)));
    script::scroll_to(&id(line));
}

fn id(Line { file, line }: Line) -> String {
    format!("suspect-{file}-{line}")
}

fn item(state: State, row: SuspectRow, help: Help, why: Option<AnyView>) -> AnyView {
    let SuspectRow { at, place, standing, region, excerpt, score, heat } = row;
    let class = move || {
        let is_lit = state.analysis.read().lights_line(state.pointer.get(), at);
        format!("{heat} {}", if is_lit { "lit" } else { "" })
    };
    let reasons = if help >= Help::Why {
        let is_open = why.is_some().to_string();
        view! {
            <button type="button" class="small why" aria-expanded=is_open on:click=handler(move |_| explain(state, at))>
                {span("score", &score)} " Why?"
            </button>
        }
        .into_any()
    } else {
        span("score", &score)
    };
    let words = [button("link", format!("{place} "), move || state.show(at.file, region)), span("standing", &standing)];
    view! {
        <li id=id(at) class=class on:mouseenter=handler(move |_| state.point(Some(at), None)) on:focusin=handler(move |_| state.point(Some(at), None))>
            {group("words", words)} " " {marked(&excerpt)} " " {reasons} {all(why)}
        </li>
    }
    .into_any()
}

fn why(analysis: &Analysis, suspect: &Suspect) -> AnyView {
    let (method, Tally { failed, passed, total_failed, total_passed }) = (analysis.report.method, suspect.tally);
    let fraction = |[above, below]: [String; 2]| {
        if below.is_empty() {
            return span("", &above);
        }
        group("fraction", [span("", &above), span("unseen", " divided by "), span("", &below)])
    };
    let mut equation = vec![span("", method.name())];
    for step in formula(method, suspect.tally).into_iter().flatten() {
        equation.extend([span("", " = "), fraction(step)]);
    }
    equation.push(span("result", &format!(" = {}", decimal(suspect.score))));
    let key = format!(
        "It ran in `f = {failed}` of the `F = {total_failed}` failing tests and `p = {passed}` of the \
         `P = {total_passed}` passing ones. A high score is a lead, not a proof."
    );
    group("reasons", [paragraph("", &suspect.evidence), group("formula", equation), paragraph("note", &key)])
}

/// What follows the list, or stands in for it.
fn remark(state: State, analysis: &Analysis, help: Help) -> AnyView {
    let (report, suspects) = (&analysis.report, analysis.ranking(state.group.get()).len());
    let mut failing = report.tests.iter().filter(|test| test.outcome.is_failure());
    let text = match suspects {
        _ if help < Help::Line => "This exercise leaves finding the line to you.".to_owned(),
        _ if suspects > MOST_LISTED => {
            format!("{} scored lower or the same.", count(suspects - MOST_LISTED, "more line"))
        }
        1.. => return nothing(),
        0 if !report.ran => return nothing(),
        0 if report.tests.is_empty() => "Add a test that fails, and the lines to look at appear here.".to_owned(),
        0 if failing.clone().any(|test| test.ranked) => "The failures in focus reach no line of your code.".to_owned(),
        0 if failing.next().is_some() => "No failing test counts towards a ranking at the moment.".to_owned(),
        0 if !report.finished => "No test has failed so far.".to_owned(),
        0 => return nothing_fails(state, analysis),
    };
    paragraph("remark", &text)
}

fn nothing_fails(state: State, analysis: &Analysis) -> AnyView {
    let unreached = analysis.unreached();
    let places = unreached.iter().take(MOST_LISTED).map(|&region| {
        let place = button("link", analysis.place(Line { file: 0, line: region.line }), move || state.show(0, region));
        group("untested", [place, code(&analysis.excerpt(0, region))])
    });
    let advice = match unreached {
        [] => "Your tests reach every expression.",
        _ => "A fault could still hide where no test reaches:",
    };
    let class = if analysis.summary().1 == "pass" { "remark good" } else { "remark" };
    all([paragraph(class, "No test fails, so no line is suspected."), paragraph("remark", advice), all(places)])
}
