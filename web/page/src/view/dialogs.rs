//! The frame of every dialog, and the small ones: the gallery, sharing and combinators.
//!
//! Invariant: a dialog is the browser's own, which keeps the keyboard inside it and gives the focus back.

use faultline_exercise::Exercise;
use faultline_model::link;
use faultline_report::Query;
use leptos::{html, prelude::*, task::spawn_local};

use super::widgets::*;
use super::{late, trials};
use crate::reactive::{effect, handler};
use crate::state::{Dialog, State};
use crate::{script, session};

pub fn dialog(state: State) -> AnyView {
    let element = NodeRef::<html::Dialog>::new();
    effect(move || match (element.get(), state.dialog.get()) {
        (Some(element), Some(_)) => {
            state.shared.late_views.track();
            // Opening it again puts the focus at the start of what it now holds.
            element.close();
            let _ = element.show_modal();
        }
        (Some(element), None) => element.close(),
        (None, _) => {}
    });
    let contents = move || {
        let Some(dialog) = state.dialog.get() else { return nothing() };
        let (class, title, body) =
            late::views(state).map_or_else(|instead| ("sheet", "One moment", instead), |it| (it.sheet)(state, dialog));
        let title = view! { <h2 id="dialog-title">{title}</h2> }.into_any();
        let close = icon_button("icon close", "Close", move || state.dialog.set(None));
        group(class, [group("title", [title, close]), group("body", [body])])
    };
    let on_close = move |_| {
        if element.try_get_untracked().flatten().is_some_and(|element| !element.open()) {
            state.dialog.set(None);
        }
    };
    view! { <dialog node_ref=element aria-labelledby="dialog-title" on:close=handler(on_close)>{dynamic(contents)}</dialog> }
        .into_any()
}

pub fn sheet(state: State, dialog: Dialog) -> (&'static str, &'static str, AnyView) {
    match dialog {
        Dialog::More => ("sheet", "More", super::more::more(state)),
        Dialog::Examples => ("sheet wide", "Examples", examples(state)),
        Dialog::Share => ("sheet", "Share", share(state)),
        Dialog::Combinators => ("sheet wide", "As S, K and I", combinators(state)),
        Dialog::Fix => ("sheet fix", "Suggested change", super::fix::fix(state)),
        Dialog::Seed => ("sheet", "Seed a bug", trials::seed(state)),
        Dialog::MissedBugs => ("sheet wide", "Bugs that your tests would miss", trials::missed(state)),
        Dialog::Suggestions => ("sheet", "Suggested tests", trials::suggestions(state)),
        Dialog::Author => ("sheet author", "Make an exercise", super::author::author(state)),
    }
}

fn examples(state: State) -> AnyView {
    let gallery = RwSignal::new(Ok(Vec::new()));
    spawn_local(async move { drop(gallery.try_set(session::gallery().await)) });
    let card = move |fragment: String, title: &str, summary: &str| {
        let (title, summary) = (heading(title), paragraph("", summary));
        view! { <a class="card" href=format!("#/{fragment}") on:click=handler(move |_| state.dialog.set(None))>{title} {summary}</a> }
            .into_any()
    };
    let cards = move || match &*gallery.read() {
        Err(cause) => paragraph("remark", &format!("The gallery could not be loaded. {cause}")),
        Ok(gallery) => all(gallery.iter().filter_map(|(name, text): &(String, String)| {
            let exercise: Exercise = text.parse().ok()?;
            Some(card(link::plain("example", name), &exercise.title, &exercise.summary))
        })),
    };
    let scratchpad = card(String::new(), "Scratchpad", "Your own code and tests. Paste them, or drop their files.");
    all([
        paragraph("note", "Each example has a different kind of bug. Your work on each is saved apart."),
        group("cards", [scratchpad, dynamic(cards)]),
    ])
}

fn share(state: State) -> AnyView {
    let work = script::to_json(&*state.work.read_untracked());
    let exercise = state.task.read_value().exercise.as_ref().map(|exercise| exercise.without_reference().to_string());
    let fields: Vec<_> = exercise.iter().map(|text| ("exercise", &text[..])).chain([("work", &work[..])]).collect();
    let address = session::address();
    let local = "This page is a file on your computer, so the link works only here. Elsewhere, put the part from `#` \
                 onwards after the address of any copy of Faultline.";
    all([
        paragraph("", "The link holds a copy of your code and tests as they are now. Nothing is uploaded."),
        copy_field("Link", format!("{address}#{}", link::compressed(&fields, script::compress))),
        all(address.starts_with("file:").then(|| paragraph("note", local))),
    ])
}

fn combinators(state: State) -> AnyView {
    let definitions = state.analysis.read_untracked().report.definitions.clone();
    if definitions.is_empty() || state.setback.read_untracked().is_some() {
        return paragraph("remark", "There is nothing to translate until the module has a definition and runs.");
    }
    let names: Vec<_> = definitions.iter().map(|definition| definition.name.clone()).collect();
    let (chosen, translation) = (RwSignal::new(0_usize), RwSignal::new(String::new()));
    effect(move || {
        let (place, engine) = (chosen.get(), state.engine());
        let query = Query::Combinators { file: definitions[place].file, name: definitions[place].name.clone() };
        spawn_local(async move {
            let reply = engine.query(query).await.map(|reply| reply.text);
            if chosen.try_get_untracked() == Some(place) {
                translation.set(reply.unwrap_or_else(|| "This definition could not be translated.".into()));
            }
        });
    });
    let rules = "Three rules take away every variable: `S f g x = f x (g x)`, `K x y = x` and `I x = x`.";
    let translation = view! { <pre tabindex="0">{dynamic(move || translation.get().into_any())}</pre> };
    all([
        paragraph("", rules),
        select("Definition", move || (names.clone(), chosen.get()), move |place| chosen.set(place)),
        translation.into_any(),
    ])
}
