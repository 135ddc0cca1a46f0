//! Files in and out: opening, dropping, pasting and downloading.
//!
//! Invariant: if any file of a batch cannot be read, none is opened.

use faultline_model::export::file_name;
use faultline_model::link;
use faultline_model::opening::{self, LIMIT_IN_BYTES};
use faultline_model::rows::RowKey;
use faultline_protocol::OpenedFile;
use faultline_report::{Answer, Role, SourceFile};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileList};

use crate::engine::Engine;
use crate::state::State;
use crate::{script, session};

pub fn open(state: State, list: Option<FileList>) {
    let reading = read(state.engine(), list);
    spawn_local(async move {
        let opened = reading.await;
        if state.is_open() {
            state.dialog.set(None);
            match opened {
                Ok(opened) => take_in(state, opened),
                Err(cause) => state.say(cause),
            }
        }
    });
}

/// The list is copied at once, since the browser empties it when its event is over.
pub fn read(engine: Engine, list: Option<FileList>) -> impl Future<Output = Result<Vec<OpenedFile>, String>> {
    read_all(engine, list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect())
}

async fn read_all(engine: Engine, files: Vec<File>) -> Result<Vec<OpenedFile>, String> {
    let mut opened = Vec::new();
    for file in files {
        let name = file.name();
        let refusal = |cause: &str| format!("`{name}` was not opened: {cause}.");
        if file.size() > LIMIT_IN_BYTES as f64 {
            return Err(refusal(&format!("it is over {} MB", LIMIT_IN_BYTES / 1_000_000)));
        }
        let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| refusal("it could not be read"))?;
        let read = engine.read(name.clone(), js_sys::Uint8Array::new(&buffer).to_vec()).await;
        let file = read.ok_or_else(|| refusal("it could not be read"))?;
        if !opening::is_known(&file) {
            return Err(refusal("Faultline opens modules (`.hs`, `.lhs`), lists of tests (`.txt`) and exercises"));
        }
        opened.push(file);
    }
    Ok(opened)
}

fn take_in(state: State, opened: Vec<OpenedFile>) {
    if let Some(exercise) = opened.iter().find(|file| faultline_exercise::is_exercise(&file.text)) {
        return session::go_to(&link::compressed(&[("exercise", &exercise.text)], script::compress));
    }
    let (mut work, task) = (state.work.get_untracked(), state.task.get_value());
    let is_disposable = task.is_scratchpad && work.reads_the_same(&task.starter);
    let names: Vec<_> = opened.iter().map(|file| format!("`{}`", file.name)).collect();
    let shown = opening::open(&mut work, opened, is_disposable);
    if let Some(refusal) = task.refusal(&state.work.read_untracked(), &work) {
        return state.say(refusal);
    }
    let shown = shown.and_then(|place| task.files(&work).iter().position(|it| it.name == work.files[place].name));
    if !names.is_empty() {
        state.replace(&format!("Opened {}.", names.join(", ")), |old| *old = work);
        state.tab.set(shown.unwrap_or(0));
    }
}

/// Text from the box that adds tests: test lines, or a whole test module.
pub fn add_tests(state: State, text: String) {
    let add_lines = move |text: &str| {
        let mut last = None;
        state.edit(|work| last = work.add_tests(text, &Answer::None));
        state.sought.set(last.map(RowKey::Own));
    };
    if !text.trim().contains('\n') || state.is_exercise() {
        return add_lines(&text);
    }
    let engine = state.engine();
    spawn_local(async move {
        match engine.read("Tests.hs".into(), text.clone().into_bytes()).await {
            _ if !state.is_open() => {}
            Some(OpenedFile { name, is_module: true, .. }) => {
                state.replace("Added the test module as `Tests.hs`.", |work| {
                    work.put_file(SourceFile { name, text, role: Role::Tests });
                })
            }
            _ => add_lines(&text),
        }
    });
}

pub fn download_work(state: State) {
    let work = state.work.read_untracked();
    match &work.downloads()[..] {
        [(name, text)] => script::download(name, &text.into()),
        files => download_zip(&state.task.read_value().title(&work), files),
    }
}

pub fn download_zip(title: &str, files: &[(String, String)]) {
    script::download(&file_name(&format!("{title}.zip")), &script::zip(script::to_value(&files)));
}
