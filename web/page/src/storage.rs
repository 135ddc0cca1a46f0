//! The browser's local storage, which may be full or forbidden.
//!
//! Invariant: what could not be stored is kept in memory until the page closes, and an embedded page never reads what
//! was saved outside a frame, since it tells its host what it holds.

use std::cell::RefCell;

use leptos::prelude::window;
use web_sys::Storage;

use crate::script;

thread_local! {
    static UNSTORED: RefCell<Vec<(String, String)>> = RefCell::default();
}

pub fn full_key(name: &str) -> String {
    match script::scorm_learner() {
        // Learners may share a computer.
        Some(learner) => format!("faultline:learner:{learner}:{name}"),
        None if script::is_framed() => format!("faultline:embedded:{name}"),
        None => format!("faultline:{name}"),
    }
}

pub fn is_available() -> bool {
    local_storage().is_some()
}

pub fn has_unstored_work() -> bool {
    UNSTORED.with_borrow(|unstored| unstored.iter().any(|(name, _)| name.starts_with("work:")))
}

pub fn read(name: &str) -> Option<String> {
    let unstored = UNSTORED.with_borrow(|all| all.iter().find(|(other, _)| other == name).map(|it| it.1.clone()));
    unstored.or_else(|| local_storage()?.get_item(&full_key(name)).ok()?)
}

/// Gives whether it will outlive the page.
pub fn write(name: &str, value: &str) -> bool {
    let is_stored = local_storage().is_some_and(|storage| storage.set_item(&full_key(name), value).is_ok());
    UNSTORED.with_borrow_mut(|unstored| {
        unstored.retain(|(other, _)| other != name);
        if !is_stored {
            unstored.push((name.to_owned(), value.to_owned()));
        }
    });
    is_stored
}

fn local_storage() -> Option<Storage> {
    window().local_storage().ok()?
}
