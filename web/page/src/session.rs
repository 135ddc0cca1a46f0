//! Opening what the address names.
//!
//! Invariant: each task gets a state of its own, and a link that cannot be opened changes nothing.

use faultline_model::link::Link;
use faultline_model::task::Task;
use leptos::{ev, prelude::*, task::spawn_local};

use crate::engine::Engine;
use crate::preferences::Preferences;
use crate::reactive::listen;
use crate::state::{Shared, State};
use crate::view::{broken_link, keyed, page};
use crate::{saving, script, storage};

pub fn sessions() -> AnyView {
    let shared = Shared {
        preferences: Preferences::load(),
        engine: StoredValue::new_local(Engine::default()),
        has_update: RwSignal::new(false),
        late_views: RwSignal::default(),
    };
    let opened = RwSignal::new(None::<Result<Task, String>>);
    let open_address = move || {
        spawn_local(async move {
            let wanted = fragment();
            let task = open(&wanted, shared.preferences).await;
            if wanted == fragment() {
                opened.set(Some(task));
            }
        });
    };
    open_address();
    listen(ev::hashchange, move |_| open_address());
    listen(ev::beforeunload, |event| {
        if storage::has_unstored_work() {
            event.prevent_default();
        }
    });

    // A list of one, so that a new task is built afresh and never patched over the last.
    let visits = StoredValue::new(0);
    let current = move || {
        *visits.write_value() += 1;
        opened.read().iter().map(|_| visits.get_value()).collect()
    };
    keyed(current, move |_| match opened.get_untracked().expect("it is listed once it is open") {
        Ok(task) => page(State::new(shared, task)),
        Err(cause) => broken_link(cause),
    })
}

/// The address's own, or else the one that an exported file was given.
fn fragment() -> String {
    let built_in = || document().query_selector("meta[name=faultline-link]").ok()??.get_attribute("content");
    window().location().hash().ok().filter(|hash| !hash.is_empty()).or_else(built_in).unwrap_or_default()
}

async fn open(fragment: &str, preferences: Preferences) -> Result<Task, String> {
    let link = Link::parse(fragment, script::expand)?;
    if let Some(theme) = link.get("theme") {
        preferences.theme.set(theme.to_owned());
    }
    if link.get("present").is_some() {
        preferences.is_presenting.set(true);
    }
    let example = match link.get("example") {
        Some(name) => {
            let found = gallery().await?.into_iter().find(|(other, _)| other == name);
            Some(found.ok_or_else(|| format!("The gallery has no example called `{name}`."))?.1)
        }
        None => None,
    };
    Task::open(&link, example.as_deref(), link.get("work").map(saving::parse).transpose()?)
}

/// Each example's name and text.
pub async fn gallery() -> Result<Vec<(String, String)>, String> {
    let files = script::assets(vec!["gallery.json".into()]).await?;
    script::from_json(&String::from_utf8_lossy(&files.concat()))
}

pub fn go_to(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// This page's address, without its fragment.
pub fn address() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().to_owned()
}
