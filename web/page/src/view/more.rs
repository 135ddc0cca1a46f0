//! Everything that a first-week student does not need to see.
//!
//! Invariant: whatever discards work here can be undone.

use faultline_model::work::Work;
use faultline_report::{Role, SourceFile};
use leptos::prelude::*;

use super::widgets::*;
use super::{lecture, ranking};
use crate::reactive::handler;
use crate::saving::Earlier;
use crate::state::{Dialog, State};
use crate::{files, host};

pub fn more(state: State) -> AnyView {
    let opens = move |label, dialog| button("", label, move || state.dialog.set(Some(dialog)));
    let (is_free, is_standalone) = (!state.is_exercise(), !host::is_hosted());
    let empty = move || state.replace("Emptied the page.", |work| *work = Work::of_module(""));
    let clear_tests = move || state.replace("Removed your tests.", |work| work.tests.clear());
    let start_tour = move || {
        state.dialog.set(None);
        state.tour.set(Some(1));
    };
    let work = [
        file_picker("Open files…", move |list| files::open(state, list)),
        button("", "Download files", move || files::download_work(state)),
        opens("Share a link…", Dialog::Share),
        button("", "Reset", move || state.reset()),
        button("", "Remove my tests", clear_tests),
        all(is_free.then(|| button("", "Start empty", empty))),
    ];
    let teaching = [
        all(is_standalone.then(|| opens("Examples…", Dialog::Examples))),
        all(is_standalone.then(|| opens("Make an exercise…", Dialog::Author))),
        all(is_free.then(|| opens("Seed a bug", Dialog::Seed))),
        all(is_free.then(|| opens("Which bugs would my tests miss?", Dialog::MissedBugs))),
        button("", "Presentation mode", move || lecture::toggle(state)),
        button("", "Take the tour", start_tour),
    ];
    let keys = "`Tab` leaves the editor. `Ctrl+]` and `Ctrl+[` indent, `Ctrl+I` shows the type at the cursor, and \
                `Alt+Shift+P` presents. While presenting, `←` `→` `Home` and `End` hide and reveal tests.";
    all([
        heading("Your work"),
        group("row", work),
        all(is_free.then(|| prompt("Name of a new file, like Shapes", "Add file", move |name| new_file(state, &name)))),
        earlier_versions(state),
        heading("Analysis"),
        group("row", [ranking::method_choice(state), opens("Show as S, K and I…", Dialog::Combinators)]),
        all(is_free.then(|| run_anyway(state))),
        ranking::advanced(state),
        heading("Teaching"),
        group("row", teaching),
        heading("Display and keys"),
        lecture::theme_choice(state),
        paragraph("note", keys),
    ])
}

pub fn run_anyway(state: State) -> AnyView {
    let is_untyped = state.work.read_untracked().untyped;
    checkbox("Run anyway, despite type errors", is_untyped, move |untyped| state.edit(|work| work.untyped = untyped))
}

pub fn file_picker(label: &'static str, open: impl Fn(Option<web_sys::FileList>) + 'static) -> AnyView {
    let on_change = move |event: web_sys::Event| open(event_target::<web_sys::HtmlInputElement>(&event).files());
    view! { <label class="button">{label}<input class="unseen" type="file" multiple on:change=handler(on_change) /></label> }
        .into_any()
}

fn new_file(state: State, name: &str) {
    let module = name.trim().trim_end_matches(".hs");
    let file =
        SourceFile { name: format!("{module}.hs"), text: format!("module {module} where\n\n"), role: Role::Module };
    let mut place = state.work.read_untracked().files.iter().position(|other| other.name == file.name);
    if place.is_none() {
        state.edit(|work| place = Some(work.put_file(file)));
    }
    state.tab.set(place.unwrap_or(0));
    state.dialog.set(None);
}

fn earlier_versions(state: State) -> AnyView {
    let earlier = state.shelf.read_value().earlier();
    if earlier.is_empty() {
        return nothing();
    }
    let versions = earlier.into_iter().map(|Earlier { reason, work }| {
        let time = js_sys::Date::new(&work.changed_at.into()).to_locale_string("default", &js_sys::Object::new());
        let restore = move || match work.clone().checked() {
            Ok(earlier) => state.replace("Restored an earlier version.", |work| *work = earlier),
            Err(cause) => state.say(cause),
        };
        let text = format!("{}. {reason}", String::from(time));
        group("version", [paragraph("", &text), button("small", "Restore", restore)])
    });
    details("Earlier versions", Vec::from_iter(versions))
}
