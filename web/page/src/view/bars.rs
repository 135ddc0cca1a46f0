//! What the page has to tell or offer its user.
//!
//! Invariant: a bar stays while its cause lasts, and a notice until the next edit. Neither goes by a timer.

use leptos::prelude::*;

use super::widgets::*;
use crate::files;
use crate::saving::Saving;
use crate::state::{Notice, State};

pub fn bars(state: State) -> AnyView {
    let is_losing_work = move || state.saving.get() == Saving::Failing && state.work.read().changed_at > 0.0;
    let not_saving = move || {
        let text = "Your work is not being saved in this browser: its storage is full or blocked.";
        group("bar warn", [paragraph("", text), button("", "Download my files", move || files::download_work(state))])
    };
    let new_version = move || {
        let reload = button("", "Reload", || drop(window().location().reload()));
        let later = button("quiet", "Later", move || state.shared.has_update.set(false));
        group("bar", [paragraph("", "A new version of Faultline is ready."), reload, later])
    };
    let bars = [
        when(is_losing_work, not_saving),
        when(move || state.work.read().basis != state.task.read_value().starter.basis, move || updated_exercise(state)),
        when(move || state.shared.has_update.get(), new_version),
    ];
    status("bars", all(bars))
}

fn updated_exercise(state: State) -> AnyView {
    let text = "This exercise has been updated. Its new brief and tests are shown with the code you had written.";
    let keep = move || state.edit(|work| work.basis.clone_from(&state.task.read_value().starter.basis));
    let take = button("", "Use the new starting code", move || state.reset());
    group("bar", [paragraph("", text), take, button("quiet", "Keep my code", keep)])
}

pub fn notice(state: State) -> AnyView {
    let draw = move || {
        let Some(Notice { text, undo }) = state.notice.get() else { return nothing() };
        let undo = undo.map(|before| button("", "Undo", move || state.edit(|work| work.clone_from(&before))));
        let dismiss = icon_button("icon close", "Dismiss", move || state.notice.set(None));
        group("notice", [paragraph("", &text), all(undo), dismiss])
    };
    status("notices", dynamic(draw))
}
