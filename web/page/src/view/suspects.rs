//! The ranked list, and the reasons behind it.
//!
//! Invariant: the list is always there, even when empty, and is busy from an edit until its first ranking.

use faultline_exercise::Help;
use faultline_model::analysis::Analysis;
use faultline_model::looking::Looking;
use faultline_model::suspects::{SuspectRow, formula, score};
use faultline_model::wording::count;
use faultline_report::{Explanation, Line, Suspect, Tally};
use leptos::prelude::*;

use super::widgets::*;
use crate::reactive::{effect, handler};
use crate::script;
use crate::state::{Dialog, State};

const MOST_LISTED: usize = 40;
const UNREFINED: &str = "Ranked by coverage alone until the rest of Faultline has been downloaded.";

pub fn suspects(state: State) -> AnyView {
    let help = state.task.read_value().help();
    // The suspect under the pointer or the focus keeps its place when the ranking is refined.
    let held = RwSignal::new(None::<(Line, usize)>);
    let release = move || {
        held.try_set(None);
        state.point(None, None);
    };
    let items = move || {
        let (analysis, explained) = (state.analysis.read(), state.explained.get());
        let ranking = if help >= Help::Line { analysis.ranking(state.group.get()) } else { &[] };
        let is_held = |suspect: &&Suspect| held.get().is_some_and(|(line, _)| line == suspect.at);
        let is_kept = |suspect| is_held(&suspect) || Some(suspect.at) == explained;
        let listed = ranking.iter().enumerate().filter(|&(place, suspect)| place < MOST_LISTED || is_kept(suspect));
        let mut listed: Vec<_> = listed.map(|(_, suspect)| suspect).collect();
        if let (Some(now), Some((_, place))) = (listed.iter().position(is_held), held.get()) {
            let suspect = listed.remove(now);
            listed.insert(place.min(listed.len()), suspect);
        }
        all(listed.into_iter().enumerate().map(|(place, suspect)| {
            let why = (Some(suspect.at) == explained && help >= Help::Why).then(|| why(state, &analysis, suspect));
            let (at, is_first) = (suspect.at, ranking.iter().find(|it| it.at == suspect.at) == Some(suspect));
            let hold = move || {
                *held.write_untracked() = is_first.then_some((at, place));
                state.point(Some(at), None);
            };
            item(state, SuspectRow::new(&analysis, ranking, suspect, help), why, hold)
        }))
    };
    effect(move || {
        if state.is_busy.get() {
            *held.write_untracked() = None;
        }
    });
    let is_busy = move || state.is_busy.get().to_string();
    let remark = dynamic(move || remark(state, &state.analysis.read(), help));
    let is_unrefined = move || {
        let report = &state.analysis.read().report;
        help >= Help::Line
            && report.finished
            && report.method.tries_edits()
            && !report.refined
            && !report.ranking.is_empty()
    };
    let suggest = when(
        move || help >= Help::Line && state.analysis.read().wants_tests(state.group.get()),
        move || button("small suggest", "Suggest tests", move || state.dialog.set(Some(Dialog::Suggestions))),
    );
    let method = when(
        move || state.explained.read().is_some() && !state.shared.preferences.is_presenting.get(),
        move || super::ranking::method_choice(state),
    );
    view! {
        <section class="pane suspects">
            {group("title", [view! { <h2>"Suspects"</h2> }.into_any(), method])}
            <div class="scrolls" tabindex="0">
                <ol aria-label="Suspects" aria-busy=is_busy on:mouseleave=handler(move |_| release())>{dynamic(items)}</ol>
                {remark} {when(is_unrefined, || paragraph("remark late", UNREFINED))} {dynamic(move || super::ranking::remaining(state))} {suggest}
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

fn item(state: State, row: SuspectRow, why: Option<AnyView>, hold: impl Fn() + Copy + 'static) -> AnyView {
    let SuspectRow { at, place, standing, region, excerpt, score, heat } = row;
    let class = move || {
        let is_lit = state.analysis.read().lights_line(state.pointer.get(), at);
        format!("{heat} {}", if is_lit { "lit" } else { "" })
    };
    let reasons = if state.task.read_value().help() >= Help::Why {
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
        <li id=id(at) class=class on:mousemove=handler(move |_| hold()) on:focusin=handler(move |_| hold())>
            {group("words", words)} " " {marked(&excerpt)} " " {reasons} {all(why)}
        </li>
    }
    .into_any()
}

fn why(state: State, analysis: &Analysis, suspect: &Suspect) -> AnyView {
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
    equation.push(span("result", &format!(" = {}", score(suspect))));
    let caution = "A high score is a lead, not a proof.";
    let workings = if method.tries_edits() {
        let runs = format!("{failed} of {total_failed} failing and {passed} of {total_passed} passing tests run it.");
        paragraph("note", &format!("{runs} {caution} Choose another method to see a formula."))
    } else {
        let key = format!("`f` of the `F` failing tests and `p` of the `P` passing ones run it. {caution}");
        all([group("formula", equation), paragraph("note", &key)])
    };
    let witness = suspect.witness.iter().filter(|witness| !analysis.is_hidden(witness.test));
    let may_fix = state.task.read_value().help() >= Help::Fix && suspect.at.file == 0;
    let fix = may_fix.then(|| button("small", "Show a fix", move || state.dialog.set(Some(Dialog::Fix))));
    let witness = all(witness.map(|it| paragraph("", &it.text)));
    let values = Looking::at_suspect(analysis, suspect)
        .map(|looking| button("small", "See its values", move || state.look(looking.clone())));
    let is_here =
        |it: &&Explanation| suspect.at.file == 0 && (it.region.line..=it.region.end_line).contains(&suspect.at.line);
    let explanations = all(analysis.report.explanations.iter().filter(is_here).map(explanation));
    let actions = group("row", [all(values), all(fix)]);
    group("reasons", [explanations, paragraph("", &suspect.evidence), witness, workings, actions])
}

fn explanation(Explanation { sentence, plan, witness, .. }: &Explanation) -> AnyView {
    all([
        paragraph("explanation", sentence),
        all(witness.iter().map(|call| group("", [span("", "It goes wrong on "), code(call), span("", ".")]))),
        all(plan.iter().map(|plan| details("How this plan works", [paragraph("", plan)]))),
    ])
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
        0 if !analysis.is_tested() => "No test has failed so far.".to_owned(),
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
