//! Author mode: write an exercise, check it, and export it.
//!
//! Invariant: the draft is saved as it is typed, and an export has the reference solution only if the author says so.

use faultline_exercise::{Exercise, FILE_EXTENSION};
use faultline_model::export::{self, SCORM_PAGE, file_name};
use faultline_model::{authoring, link};
use leptos::{ev, prelude::*, task::spawn_local};

use super::widgets::*;
use crate::engine::Engine;
use crate::reactive::handler;
use crate::state::State;
use crate::{files, script, session, storage};

const DRAFT: &str = "work:draft";
const NO_SECRETS: &str = "A static page cannot keep a secret or prove a grade. Hidden tests are not displayed, but they \
    are in the export for anyone who looks. A limit on help binds only this exercise: a student can paste the code \
    elsewhere. For marks that count, collect the files and run `faultline grade`.";

#[derive(Clone, Copy)]
struct Draft {
    text: RwSignal<String>,
    /// What "Undo" brings back after the text was replaced as a whole.
    replaced: RwSignal<Option<String>>,
    /// The outcome of the last check or export: lines with their classes.
    messages: RwSignal<Vec<(&'static str, String)>>,
    has_reference: RwSignal<bool>,
    /// Of the copy of Faultline that links should lead to.
    address: RwSignal<String>,
}

pub fn author(state: State) -> AnyView {
    let from_page = move || {
        let correct = state.seeded_from.get_value();
        authoring::draft(&state.task.read_value(), &state.work.read_untracked(), correct.as_ref()).to_string()
    };
    let draft = Draft {
        text: RwSignal::new(storage::read(DRAFT).unwrap_or_else(from_page)),
        replaced: RwSignal::default(),
        messages: RwSignal::default(),
        has_reference: RwSignal::default(),
        address: RwSignal::new(session::address()),
    };
    let undo = move || draft.replaced.try_update(Option::take).flatten().into_iter().for_each(|text| draft.write(text));
    let sources = [
        button("", "Start from the page", move || draft.replace(from_page())),
        super::more::file_picker("Open or import…", move |list| import(state, draft, list)),
        when(move || draft.replaced.read().is_some(), move || button("", "Undo", undo)),
    ];
    let text = view! {
        <textarea
            aria-label="Exercise text" spellcheck="false" autocapitalize="off" wrap="off"
            prop:value=move || draft.text.get() on:input=handler(move |event: ev::Event| draft.write(event_target_value(&event)))
        ></textarea>
    };
    let messages = move || all(draft.messages.read().iter().map(|(class, text)| paragraph(class, text)));
    let publishing = [
        heading("1. Check it"),
        group("row", [button("primary", "Check", move || check(draft))]),
        status("findings", dynamic(messages)),
        heading("2. Export it"),
        checkbox("Include the reference solution", false, move |is_on| draft.has_reference.set(is_on)),
        address_field(draft),
        dynamic(move || exports(draft)),
        paragraph("note", NO_SECRETS),
    ];
    all([group("writing", [group("row", sources), text.into_any()]), group("publishing", publishing)])
}

impl Draft {
    fn write(self, text: String) {
        let is_saved = storage::write(DRAFT, &text);
        self.text.set(text);
        self.messages.write().clear();
        if !is_saved {
            self.fail("This draft is not being saved: the browser's storage is full or blocked.".into());
        }
    }

    fn replace(self, text: String) {
        self.replaced.set(Some(self.text.get_untracked()));
        self.write(text);
    }

    fn fail(self, message: String) {
        self.messages.try_set(vec![("finding fail", message)]);
    }

    fn parse(self) -> Result<Exercise, String> {
        self.text.read().parse().map_err(|error| format!("There is a mistake on {error}."))
    }
}

/// An exercise replaces the draft. Modules and tests are added to it.
fn import(state: State, draft: Draft, list: Option<web_sys::FileList>) {
    let reading = files::read(state.engine(), list);
    spawn_local(async move {
        let opened = reading.await;
        if draft.text.is_disposed() {
            return;
        }
        let text = opened.and_then(|opened| match opened.iter().find(|it| faultline_exercise::is_exercise(&it.text)) {
            Some(exercise) => Ok(exercise.text.clone()),
            None => Ok(authoring::import(untrack(|| draft.parse())?, opened).to_string()),
        });
        text.map_or_else(|cause| draft.fail(cause), |text| draft.replace(text));
    });
}

fn check(draft: Draft) {
    let (text, exercise) = match untrack(|| draft.parse()) {
        Ok(exercise) => (draft.text.get_untracked(), exercise),
        Err(mistake) => return draft.fail(mistake),
    };
    draft.messages.set(vec![("finding", "Checking…".into())]);
    spawn_local(async move {
        // In a worker of its own, so that the page's results are left alone.
        let (engine, mut reports) = (Engine::default(), Vec::new());
        for job in std::iter::once(exercise.starter_job()).chain(exercise.reference_job()) {
            match engine.run(job).await {
                Ok(report) => reports.push(report),
                Err(cause) => return draft.fail(format!("The check could not run. {cause}")),
            }
        }
        let findings = exercise.findings(&reports[0], reports.get(1));
        let verdict = (!findings.iter().any(|it| it.is_error)).then(|| ("finding pass", "Ready to export.".into()));
        let findings =
            findings.into_iter().map(|it| (if it.is_error { "finding fail" } else { "finding warn" }, it.message));
        if draft.text.try_get_untracked() == Some(text) {
            draft.messages.set(verdict.into_iter().chain(findings).collect());
        }
    });
}

fn address_field(draft: Draft) -> AnyView {
    view! {
        <div class="copy">
            <label>
                {span("", "Where your students will find Faultline")}
                <input prop:value=draft.address.get_untracked() on:input=handler(move |event: ev::Event| draft.address.set(event_target_value(&event))) />
            </label>
        </div>
    }
    .into_any()
}

fn exports(draft: Draft) -> AnyView {
    let exercise = match draft.parse() {
        Ok(exercise) if draft.has_reference.get() => exercise,
        Ok(exercise) => exercise.without_reference(),
        Err(mistake) => return paragraph("finding fail", &mistake),
    };
    let fragment = link::compressed(&[("exercise", &exercise.to_string())], script::compress);
    let address = format!("{}#{fragment}", draft.address.read().trim());
    let Exercise { id, title, .. } = exercise;

    let source_name = file_name(&format!("{id}.{FILE_EXTENSION}"));
    let save_source = move || script::download(&source_name, &draft.text.get_untracked().into());
    let download = |label, is_scorm: bool| {
        let (id, title, fragment) = (id.clone(), title.clone(), fragment.clone());
        button("", label, move || {
            spawn_local(download_page(draft, id.clone(), title.clone(), fragment.clone(), is_scorm))
        })
    };
    // Its own slot keeps the author's attempts apart from each earlier draft's.
    let preview = format!("#/{fragment}&id=preview-{}", js_sys::Date::now() as u64);
    let preview = view! { <a class="button" href=preview target="_blank">"Try it as a student"</a> };
    all([
        copy_field("Link", address.clone()),
        copy_field("Embed snippet", export::frame(&title, &address)),
        group("row", [download("Single HTML file", false), download("SCORM 1.2 zip", true)]),
        group("row", [preview.into_any(), button("", "Save the full text", save_source)]),
    ])
}

async fn download_page(draft: Draft, id: String, title: String, fragment: String, is_scorm: bool) {
    match script::exported_page(&title, &fragment).await {
        Err(error) => draft.fail(format!("The export could not be made. {}", script::message(error))),
        Ok(page) if is_scorm => {
            let manifest = ("imsmanifest.xml".to_owned(), export::scorm_manifest(&id, &title));
            files::download_zip(&id, &[manifest, (SCORM_PAGE.to_owned(), page.as_string().unwrap_or_default())]);
        }
        Ok(page) => script::download(&file_name(&format!("{id}.html")), &page),
    }
}
