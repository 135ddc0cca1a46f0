//! Faultline's page.
//!
//! Invariant: components only draw. What they show is derived in `faultline-model`, and only the editor, the worker,
//! storage and the host are reached by effects.

#![cfg(target_arch = "wasm32")]

mod aside;
mod engine;
mod files;
mod host;
mod preferences;
mod reactive;
mod saving;
mod script;
mod session;
mod state;
mod storage;
mod view;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn start(root: web_sys::HtmlElement) {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to(root, session::sessions).forget();
}

/// The late views' code is linked through it, and wasm-bindgen drops the linker's own export of it.
#[wasm_bindgen]
pub fn function_table() -> JsValue {
    wasm_bindgen::function_table()
}
