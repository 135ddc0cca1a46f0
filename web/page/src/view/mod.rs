//! The page's layout.
//!
//! Invariant: the module, the matrix, the suspects and both panes of tests are always drawn; all else is optional.

mod author;
mod bars;
mod brief;
mod code;
mod dialogs;
mod fix;
mod header;
mod late;
mod lecture;
mod matrix;
mod more;
mod panel;
mod problems;
mod ranking;
mod suspects;
mod test_row;
mod tests;
mod tour;
mod trials;
mod widgets;

use leptos::{ev, html, prelude::*};
use wasm_bindgen::closure::Closure;

use crate::reactive::{effect, handler};
use crate::state::State;
use crate::{files, host, script};
pub use widgets::keyed;
use widgets::{group, prose};

pub fn page(state: State) -> AnyView {
    let (page, ruler) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    if host::is_hosted() {
        host::connect(state);
    }
    effect(move || {
        if let (Some(page), Some(ruler), true) = (page.get(), ruler.get(), script::is_framed()) {
            script::report_height(&page, &ruler);
        }
    });
    keep_offline_once_ranked(state);
    late::fetch(state);

    let editor = code::editor(state);
    let lines = move || state.with_file(|file| file.text.split('\n').count().to_string());
    let on_drop = move |event: ev::DragEvent| {
        if let Some(dropped) = event.data_transfer().and_then(|data| data.files()).filter(|list| list.length() > 0) {
            event.prevent_default();
            files::open(state, Some(dropped));
        }
    };
    let on_drag = |event: ev::DragEvent| {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    };
    let class = move || {
        let stale = if state.setback.read().is_some() { "stale" } else { "" };
        format!("page {stale} {} {}", if host::is_hosted() { "embedded" } else { "" }, tour::class(state))
    };
    let is_explaining = move || {
        let (analysis, explained) = (state.analysis.read(), state.explained.get());
        explained.is_some_and(|line| analysis.ranking(state.group.get()).iter().any(|suspect| suspect.at == line))
    };
    let ruler = view! { <div class="ruler" node_ref=ruler></div> }.into_any();
    let workspace =
        [code::code(state, editor.clone()), matrix::matrix(state, editor), problems::problems(state), ruler];
    view! {
        <div class=class node_ref=page style=("--lines", lines) on:dragover=handler(on_drag) on:drop=handler(on_drop)>
            {header::header(state)}
            <main>
                {bars::bars(state)} {tour::tour(state)} {lecture::controls(state)}
                <div class=move || format!("bench {}", if is_explaining() { "explaining" } else { "" })>
                    {group("desk", [brief::brief(state), group("workspace", workspace), late::panel(state)])}
                    {suspects::suspects(state)} {tests::tests(state)}
                </div>
                {bars::notice(state)} {dialogs::dialog(state)}
            </main>
        </div>
    }
    .into_any()
}

/// Caching fetches the whole library, which must not hold up the first ranking.
fn keep_offline_once_ranked(state: State) {
    let has_update = state.shared.has_update;
    let mut is_kept = false;
    effect(move || {
        if !is_kept && !state.is_busy.get() {
            script::keep_offline(Closure::<dyn Fn()>::new(move || has_update.set(true)).into_js_value());
            is_kept = true;
        }
    });
}

pub fn broken_link(cause: String) -> AnyView {
    view! {
        <main class="splash">
            <h1>"This link could not be opened"</h1>
            <p>{prose(&cause)}</p>
            <p>"Your saved work is untouched. " <a href="#/">"Open the scratchpad"</a></p>
        </main>
    }
    .into_any()
}
