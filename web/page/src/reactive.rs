//! Leptos's effects and listeners, with their closures boxed.
//!
//! Invariant: the machinery behind each is compiled, and downloaded, once and not once for every use.

use leptos::{ev::EventDescriptor, prelude::*};

pub fn effect(run: impl FnMut() + 'static) {
    let run: Box<dyn FnMut()> = Box::new(run);
    Effect::new(run);
}

/// For an `on:` attribute.
pub fn handler<Event>(handle: impl FnMut(Event) + 'static) -> Box<dyn FnMut(Event)> {
    Box::new(handle)
}

/// Listens on the window for as long as the present owner lasts.
pub fn listen<Kind: EventDescriptor + 'static>(kind: Kind, handle: impl Fn(Kind::EventType) + 'static)
where
    Kind::EventType: wasm_bindgen::JsCast,
{
    let listener = window_event_listener(kind, handle);
    on_cleanup(|| listener.remove());
}
