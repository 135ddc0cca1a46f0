//! The first visit's tour.
//!
//! Invariant: it covers nothing and blocks nothing, so the user can try each step while reading it.

use leptos::prelude::*;

use super::widgets::*;
use crate::state::State;
use crate::{host, storage};

/// The class that outlines a part of the page, and what to say of that part.
const STEPS: &[(&str, &str)] = &[
    ("", "Faultline finds the faulty line in a Haskell program, as you type. Nothing you write leaves your browser."),
    ("tour-tests", "Your tests run on every keystroke. Add more in the box, or paste your course's."),
    ("tour-matrix", "Each column is a test, and each mark is a line that it ran. Point at one to light up its path."),
    ("tour-suspects", "Lines that failing tests run, and passing tests mostly do not, are suspects. Start at the top."),
    ("tour-code", "Mend the line and watch the tests pass. Then paste your own code, or drop its files here."),
];

pub fn class(state: State) -> &'static str {
    state.tour.get().map_or("", |step| STEPS[step].0)
}

pub fn tour(state: State) -> AnyView {
    if state.task.read_value().is_scratchpad && !host::is_hosted() && storage::read("toured").is_none() {
        state.tour.set(Some(0));
    }
    let go_to = move |step: usize| {
        storage::write("toured", "yes");
        state.tour.set(Some(step).filter(|&step| step < STEPS.len()));
    };
    let step = move || state.tour.get().unwrap_or(0);
    let label = move || match step() {
        0 => "Show me how",
        step if step + 1 == STEPS.len() => "Done",
        _ => "Next",
    };
    let words = move || {
        let progress = (step() > 0).then(|| span("step", &format!("{} of {}", step(), STEPS.len() - 1)));
        all([all(progress), paragraph("", STEPS[step()].1)])
    };
    let draw = move || {
        let next = dynamic(move || button("primary", label(), move || go_to(untrack(step) + 1)));
        let close = icon_button("icon close", "Close the tour", move || go_to(STEPS.len()));
        group("bar tour", [status("words", dynamic(words)), next, close])
    };
    when(move || state.tour.read().is_some(), draw)
}
