//! Presentation mode: large type, and tests revealed one at a time.
//!
//! Invariant: its plain keys act only outside text fields, so a clicker works and typing is never taken.

use leptos::{ev, prelude::*};

use super::widgets::*;
use crate::preferences::{LARGEST_SIZE, THEMES};
use crate::reactive::listen;
use crate::state::State;

pub fn controls(state: State) -> AnyView {
    listen(ev::keydown, move |event| {
        if press(state, &event) {
            event.prevent_default();
        }
    });

    let size = state.shared.preferences.size;
    let progress = move || {
        let total = state.analysis.read().report.tests.len();
        let shown = state.controls.read().revealed.map_or(total, |revealed| revealed.min(total));
        format!("{shown} of {total} tests").into_any()
    };
    let draw = move || {
        let reveal = [
            button("", "Hide all", move || reveal(state, |_| 0)),
            icon_button("icon previous", "Hide the last test", move || reveal(state, |shown| shown.saturating_sub(1))),
            status("progress", dynamic(progress)),
            icon_button("icon next", "Reveal the next test", move || reveal(state, |shown| shown + 1)),
            button("", "Show all", move || state.controls.write().revealed = None),
        ];
        let looks = [
            super::ranking::method_choice(state),
            theme_choice(state),
            icon_button("icon smaller", "Smaller type", move || size.update(|size| *size = size.saturating_sub(1))),
            icon_button("icon larger", "Larger type", move || size.update(|size| *size = LARGEST_SIZE.min(*size + 1))),
            button("", "Stop presenting", move || toggle(state)),
        ];
        group("bar lecture", [group("row", reveal), group("row", looks)])
    };
    when(move || state.shared.preferences.is_presenting.get(), draw)
}

pub fn toggle(state: State) {
    state.shared.preferences.is_presenting.update(|is_presenting| *is_presenting = !*is_presenting);
    state.controls.write().revealed = None;
    state.tour.set(None);
    state.dialog.set(None);
}

fn reveal(state: State, step: fn(usize) -> usize) {
    let total = state.analysis.read_untracked().report.tests.len();
    let revealed = &mut state.controls.write().revealed;
    *revealed = Some(step(revealed.unwrap_or(total).min(total)).min(total));
}

/// Gives whether the key was one of ours.
fn press(state: State, event: &ev::KeyboardEvent) -> bool {
    if event.alt_key() && event.shift_key() && event.code() == "KeyP" {
        toggle(state);
        return true;
    }
    let owns_its_keys = |element: web_sys::Element| {
        element.closest("input, textarea, select, dialog, [contenteditable]").is_ok_and(|found| found.is_some())
    };
    let is_modified = event.alt_key() || event.ctrl_key() || event.meta_key();
    let is_presenting = state.shared.preferences.is_presenting.get_untracked();
    if !is_presenting || is_modified || document().active_element().is_some_and(owns_its_keys) {
        return false;
    }
    match &event.key()[..] {
        "ArrowRight" | "PageDown" => reveal(state, |shown| shown + 1),
        "ArrowLeft" | "PageUp" => reveal(state, |shown| shown.saturating_sub(1)),
        "Home" => reveal(state, |_| 0),
        "End" => state.controls.write().revealed = None,
        "Escape" => toggle(state),
        _ => return false,
    }
    true
}

pub fn theme_choice(state: State) -> AnyView {
    let preferences = state.shared.preferences;
    let options = move || {
        let chosen = THEMES.iter().position(|(name, _)| **name == *preferences.theme.read());
        (THEMES.iter().map(|(_, label)| (*label).to_owned()).collect(), chosen.unwrap_or(0))
    };
    select("Theme", options, move |place| preferences.choose_theme(THEMES[place].0.to_owned()))
}
