//! The top of the page: what is open, how it stands, and the way to everything else.
//!
//! Invariant: the summary is the one place that announces results to a screen reader.

use faultline_exercise::Help;
use faultline_model::analysis::Focus;
use faultline_model::wording::short_decimal;
use leptos::prelude::*;

use super::widgets::*;
use crate::reactive::effect;
use crate::saving::Saving;
use crate::state::{Dialog, Setback, State};

pub fn header(state: State) -> AnyView {
    let title = Memo::new(move |_| state.task.read_value().title(&state.work.read()));
    effect(move || document().set_title(&format!("{} · Faultline", title.get())));
    let opens = move |class, label, dialog| button(class, label, move || state.dialog.set(Some(dialog)));
    let saving = move || match state.saving.get() {
        Saving::Untouched => nothing(),
        Saving::Saved => span("saved", "Saved"),
        Saving::Failing => span("not-saved", "Not saving"),
    };
    let actions = [
        dynamic(saving),
        opens("standalone", "Examples", Dialog::Examples),
        button("standalone", "Present", move || super::lecture::toggle(state)),
        opens("", "More", Dialog::More),
    ];
    view! {
        <header>
            {span("brand", "Faultline")}
            <h1>{dynamic(move || title.get().into_any())}</h1>
            {when(move || state.analysis.read().report.groups.len() > 1, move || focus(state))}
            {summary(state)} {dynamic(move || marks(state))} {group("actions", actions)}
        </header>
    }
    .into_any()
}

fn focus(state: State) -> AnyView {
    let options = move || {
        let report = &state.analysis.read().report;
        let groups = report.groups.iter().map(|group| group.name.clone());
        (std::iter::once("All tests".to_owned()).chain(groups).collect(), state.group.get().map_or(0, |it| it + 1))
    };
    let choose = move |place: usize| {
        let name = |group: usize| Some(state.analysis.read_untracked().report.groups.get(group)?.name.clone());
        state.focus.set(place.checked_sub(1).and_then(name).map_or(Focus::Everything, Focus::Group));
    };
    select("Focus on", options, choose)
}

fn summary(state: State) -> AnyView {
    let words = Memo::new(move |_| {
        let analysis = state.analysis.read();
        let (text, class) = match &*state.setback.read() {
            Some(_) if analysis.report.ran => ("Cannot run this text: results are out of date".into(), "warn"),
            Some(Setback::DidNotRun(_)) => ("Cannot run: see the error".into(), "warn"),
            Some(Setback::EngineFailed(_)) => ("Could not run".into(), "warn"),
            None if !analysis.report.ran => ("Running…".into(), "idle"),
            None => analysis.summary(),
        };
        let names_lines = state.task.read_value().help() >= Help::Line && class != "warn";
        let first = analysis.ranking(state.group.get()).first().filter(|_| names_lines);
        (text, class, first.map(|it| format!(". First suspect: {}.", analysis.place(it.at).replacen('L', "l", 1))))
    });
    let draw = move || {
        let (text, class, first) = words.get();
        all([paragraph(class, &text), span("unseen", &first.unwrap_or_default())])
    };
    status("summary", dynamic(draw))
}

fn marks(state: State) -> AnyView {
    let marks = state.task.read_value().marks(&state.analysis.read().report);
    let (earned, available) = (short_decimal(marks.earned()), short_decimal(marks.available()));
    all((marks.available() > 0.0).then(|| span("marks", &format!("Marks: {earned} of {available}"))))
}
