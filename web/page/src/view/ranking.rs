//! How suspects are ranked: the method, the level and the filter. The spectrum can be downloaded here too.
//!
//! Invariant: a filter that does not parse leaves the last one in force, and one in force is never out of sight.

use faultline_report::{FILTER_CODES, Layout, Level, Method, Query, Remaining};
use leptos::{ev, prelude::*, task::spawn_local};

use super::widgets::*;
use crate::reactive::handler;
use crate::script;
use crate::state::State;

pub fn method_choice(state: State) -> AnyView {
    let method = state.shared.preferences.method;
    let options = move || {
        let chosen = Method::ALL.iter().position(|&other| other == method.get());
        (Method::ALL.iter().map(|method| method.name().to_owned()).collect(), chosen.unwrap_or(0))
    };
    select("Method", options, move |place| method.set(Method::ALL[place]))
}

pub fn advanced(state: State) -> AnyView {
    // A spectrum names every test.
    let has_hidden_tests = state.analysis.read_untracked().hidden.contains(&true);
    let downloads = [
        button("", "Download the spectrum", move || download(state, Layout::Csv, "spectrum.csv")),
        button("", "As for TastySpectrum", move || download(state, Layout::Tasty, "tasty-spectrum.csv")),
    ];
    let parts = [level_choice(state), filter(state), all((!has_hidden_tests).then(|| group("row", downloads)))];
    details("Level, filter and spectrum", parts)
}

pub fn remaining(state: State) -> AnyView {
    all(state.analysis.read().report.remaining.map(|Remaining { kept, total }| {
        paragraph("remark", &format!("The filter keeps {kept} of {total} expressions."))
    }))
}

fn level_choice(state: State) -> AnyView {
    let options = move || {
        let chosen = Level::ALL.iter().position(|&level| level == state.controls.read().level);
        (Level::ALL.iter().map(|level| level.name().to_owned()).collect(), chosen.unwrap_or(0))
    };
    select("Rank each", options, move |place| state.controls.write().level = Level::ALL[place])
}

fn filter(state: State) -> AnyView {
    let text = RwSignal::new(state.controls.read_untracked().filter_text.clone());
    let mistake = RwSignal::new(String::new());
    let write = move |typed: String| {
        match typed.parse() {
            Ok(filter) => {
                let controls = &mut *state.controls.write();
                (controls.filter, controls.filter_text) = (filter, typed.clone());
                mistake.set(String::new());
            }
            Err(cause) => mistake.set(cause),
        }
        text.set(typed);
    };
    let rules = || {
        let rules = FILTER_CODES.iter().map(|(code, _, keeps)| format!("{code}: {keeps}"));
        (std::iter::once("Choose…".to_owned()).chain(rules).collect(), 0)
    };
    let field = view! {
        <label>
            {span("", "Filter")}
            <input
                spellcheck="false" autocapitalize="off" prop:value=move || text.get()
                on:input=handler(move |event: ev::Event| write(event_target_value(&event)))
            />
        </label>
    };
    let outcome =
        move || if mistake.read().is_empty() { remaining(state) } else { paragraph("finding fail", &mistake.read()) };
    all([
        group("copy", [field.into_any()]),
        select("Ready-made rule", rules, move |place| {
            write(place.checked_sub(1).map_or("", |it| FILTER_CODES[it].1).into())
        }),
        status("", dynamic(outcome)),
    ])
}

fn download(state: State, layout: Layout, name: &'static str) {
    let engine = state.engine();
    spawn_local(async move {
        match engine.query(Query::Spectrum(layout)).await {
            Some(reply) => script::download(name, &reply.text.into()),
            None if state.is_open() => {
                state.dialog.set(None);
                state.say("There is no spectrum until the tests have run.".into());
            }
            None => {}
        }
    });
}
