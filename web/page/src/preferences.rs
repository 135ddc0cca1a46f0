//! Choices that hold for every task.
//!
//! Invariant: the document's root element always reflects them.

use faultline_report::Method;
use leptos::prelude::*;

use crate::reactive::effect;
use crate::storage;

/// Each theme's name in links and style sheets, and on the page.
pub const THEMES: &[(&str, &str)] =
    &[("system", "Same as the system"), ("light", "Light"), ("dark", "Dark"), ("contrast", "High contrast")];
pub const LARGEST_SIZE: u8 = 4;

#[derive(Clone, Copy)]
pub struct Preferences {
    pub theme: RwSignal<String>,
    pub method: RwSignal<Method>,
    pub is_presenting: RwSignal<bool>,
    /// Of the type while presenting, up to `LARGEST_SIZE`.
    pub size: RwSignal<u8>,
}

impl Preferences {
    pub fn load() -> Self {
        let preferences = Self {
            theme: RwSignal::new(storage::read("theme").unwrap_or_else(|| "system".into())),
            method: RwSignal::default(),
            is_presenting: RwSignal::default(),
            size: RwSignal::new(1),
        };
        effect(move || {
            let Some(root) = document().document_element() else { return };
            let size = if preferences.is_presenting.get() { preferences.size.get().to_string() } else { "off".into() };
            let _ = root.set_attribute("data-theme", &preferences.theme.read());
            let _ = root.set_attribute("data-present", &size);
        });
        preferences
    }

    pub fn choose_theme(self, theme: String) {
        storage::write("theme", &theme);
        self.theme.set(theme);
    }
}
