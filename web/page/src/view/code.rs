//! The editor and its file tabs.
//!
//! Invariant: the work is the truth about the text, and marks are drawn only on the text that they were made for.

use faultline_model::marks::{self, Marks};
use faultline_report::{Line, Query, Role, Source, SourceFile};
use js_sys::Promise;
use leptos::{html, prelude::*};
use wasm_bindgen::prelude::*;

use super::widgets::*;
use crate::reactive::{effect, handler};
use crate::script::{self, Editor};
use crate::state::State;

pub fn editor(state: State) -> Editor {
    let file = move || untrack(|| state.file());
    let allows = Closure::<dyn Fn(String) -> bool>::new(move |text: String| {
        let refusal = untrack(|| state.with_file(|file| state.task.read_value().locks.refusal(&file.text, &text)));
        refusal.map(|refusal| state.say(refusal)).is_none()
    });
    let changed = script::text_callback(move |text| {
        let (name, role) = untrack(|| state.with_file(|file| (file.name.clone(), file.role)));
        state.edit(|work| {
            work.put_file(SourceFile { name, text, role });
        });
    });
    let pointed = Closure::<dyn Fn(u32, u32)>::new(move |line, column| {
        state.point((line > 0).then(|| Line { file: file(), line }), None);
        if column > 0 {
            state.look_at((line, column));
        }
    });
    let type_at = Closure::<dyn Fn(u32, u32) -> Promise>::new(move |line, column| {
        let (engine, query) = (state.engine(), Query::TypeAt { file: file(), line, column });
        script::promise(async move { Some(engine.query(query).await?.text) })
    });
    Editor::new(allows.into_js_value(), changed, pointed.into_js_value(), type_at.into_js_value())
}

pub fn code(state: State, editor: Editor) -> AnyView {
    let editor = StoredValue::new_local(editor);
    let parent = NodeRef::<html::Div>::new();
    parent.on_load(move |parent| editor.read_value().attach(&parent));
    on_cleanup(move || editor.with_value(Editor::destroy));

    // Each effect that draws on a file reads this first, so the file is in the editor by then.
    let shown = Memo::new(move |_| {
        state.with_file(|file| {
            let is_undoable = state.notice.read_untracked().as_ref().is_some_and(|notice| notice.undo.is_some());
            editor.read_value().show(&file.name, &file.text, !state.task.read_value().may_edit(file), is_undoable);
            (state.file(), file.name.clone())
        })
    });
    let mark = move |layer: &str, marks: Marks| editor.read_value().mark(layer, script::to_value(&marks));
    effect(move || {
        let (file, group) = (shown.read().0, state.group.get());
        mark("problems", state.with_newest(|analysis| marks::problems(analysis, file)));
        // Stale marks are left to follow the text as it is edited.
        if state.setback.read().is_none() {
            mark("findings", marks::findings(&state.analysis.read(), file, group, &state.task.read_value()));
        }
    });
    effect(move || {
        let file = shown.read().0;
        mark("spotlight", marks::spotlight(&state.analysis.read(), file, state.pointer.get()));
    });
    effect(move || {
        let region = state.traced.get().filter(|_| shown.read().0 == 0);
        mark("traced", marks::traced(region));
        region.iter().for_each(|region| editor.read_value().reveal(region.line));
    });
    effect(move || {
        if let Some(region) = state.destination.get() {
            shown.with_untracked(|_| editor.read_value().go_to(script::to_value(&region)));
        }
    });

    view! {
        <div class="code">
            <nav class="tabs" aria-label="Files">{dynamic(move || tabs(state))}</nav>
            <div class="editor" node_ref=parent></div>
        </div>
    }
    .into_any()
}

fn tabs(state: State) -> AnyView {
    let (current, work, task) = (state.file(), state.work.read(), state.task.read_value());
    let is_free = !state.is_exercise();
    let files = task.files(&work).into_iter().enumerate();
    let tabs = files.filter(|&(place, _)| !task.is_hidden(Source::File(place))).map(|(place, file)| {
        let (name, is_current) = (file.name.clone(), place == current);
        let close = (is_free && work.can_close(place)).then(|| {
            let what = format!("Closed `{name}`.");
            icon_button("icon close", format!("Close {name}"), move || state.replace(&what, |it| it.close_file(place)))
        });
        let choose = view! {
            <button type="button" aria-current=is_current.to_string() on:click=handler(move |_| state.tab.set(place))>{name}</button>
        };
        group(if is_current { "tab current" } else { "tab" }, [choose.into_any(), all(close)])
    });
    let promote = (is_free && current > 0 && work.files[current].role == Role::Module).then(|| {
        button("small", "Test this one", move || {
            state.edit(|work| work.put_first(current));
            state.tab.set(0);
        })
    });
    all([all(tabs), all(promote)])
}
