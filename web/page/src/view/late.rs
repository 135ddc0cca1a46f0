//! The views that are not in the first download.
//!
//! Invariant: only `late_views` reaches them. The build moves all that it alone reaches into a file of its own.

use leptos::{prelude::*, task::spawn_local};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::widgets::*;
use crate::reactive::effect;
use crate::state::{LateViews, State};

#[wasm_split(views, fallible)]
fn late_views() -> Result<LateViews, SplitLoaderError> {
    Ok(LateViews { sheet: super::dialogs::sheet, panel: super::panel::panel })
}

/// Fetches them after the first ranking, or when one is asked for. After a failure, either tries again.
pub fn fetch(state: State) {
    let views = state.shared.late_views;
    let is_loaded = move || matches!(views.get_untracked(), Some(Ok(_)));
    effect(move || {
        if !is_loaded() && (state.dialog.read().is_some() || state.looking.read().is_some() || !state.is_busy.get()) {
            spawn_local(async move {
                let loaded = late_views().await.map_err(drop);
                // Setting it again would draw an open view afresh.
                if !is_loaded() {
                    views.set(Some(loaded));
                }
            });
        }
    });
}

/// The views, or what to show in their place.
pub fn views(state: State) -> Result<LateViews, AnyView> {
    match state.shared.late_views.get() {
        Some(Ok(views)) => Ok(views),
        Some(Err(())) => Err(paragraph("remark", "This part of Faultline could not be downloaded. Try again.")),
        None => Err(paragraph("remark", "Loading…")),
    }
}

pub fn panel(state: State) -> AnyView {
    when(
        move || state.looking.read().is_some(),
        move || views(state).map_or_else(|instead| instead, |views| untrack(|| (views.panel)(state))),
    )
}
