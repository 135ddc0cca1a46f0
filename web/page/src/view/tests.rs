//! The panes of failing and passing tests, and the box that adds more.
//!
//! Invariant: a test moves when its verdict changes, but never while the user is editing it.

use faultline_model::rows::{Pane, RowKey, Seat, seats};
use leptos::{ev, html, prelude::*};

use super::test_row::{row_id, test_row};
use super::widgets::*;
use crate::reactive::{effect, handler};
use crate::state::State;
use crate::{files, script};

/// A pane lists this many tests, and as many again each time it is asked.
const BATCH: usize = 40;

#[derive(Clone, Copy)]
pub struct Seating {
    pub seats: Memo<Vec<Seat>>,
    /// The test being edited.
    pub held: RwSignal<Option<RowKey>>,
}

pub fn tests(state: State) -> AnyView {
    let held = RwSignal::new(None);
    let seats = Memo::new(move |before: Option<&Vec<Seat>>| {
        // Rows drawn before the first report would only be drawn again in another pane.
        if !state.analysis.read().report.ran && state.setback.read().is_none() {
            return Vec::new();
        }
        let before = before.map_or(&[][..], |before| before);
        let mut seats = seats(&state.analysis.read(), &state.work.read().tests, state.group.get(), held.get(), before);
        if let Some(revealed) = state.controls.read().revealed {
            seats.retain(|seat| seat.test.is_some_and(|test| test < revealed));
        }
        seats
    });
    let seating = Seating { seats, held };
    let sought =
        Memo::new(move |_| state.sought.get().and_then(|key| seating.of(key)).map(|seat| (seat.key, seat.pane)));
    effect(move || sought.get().iter().for_each(|&(key, _)| script::scroll_to(&row_id(key))));

    let titled = move |which: Pane, class, label, name: &'static str, if_empty: &'static str| {
        let number = dynamic(move || span("count", &seating.count(which).to_string()));
        let empty = when(move || seating.count(which) == 0, move || paragraph("remark", if_empty));
        pane(class, label, all([span("", name), number]), all([list(state, seating, which), empty]))
    };
    all([
        titled(Pane::Failing, "pane failing", "Failing tests", "Failing ", "No test fails."),
        titled(Pane::Passing, "pane passing", "Passing tests", "Passing ", "No test passes yet."),
        view! {
            <section class="pane adding" aria-label="New tests">
                <div class="scrolls" tabindex="0">{list(state, seating, Pane::Open)}</div>
                {add_box(state)}
            </section>
        }
        .into_any(),
    ])
}

impl Seating {
    pub fn of(self, key: RowKey) -> Option<Seat> {
        self.seats.read().iter().find(|seat| seat.key == key).copied()
    }

    fn count(self, pane: Pane) -> usize {
        self.seats.read().iter().filter(|seat| seat.pane == pane).count()
    }
}

fn list(state: State, seating: Seating, pane: Pane) -> AnyView {
    let limit = RwSignal::new(BATCH);
    let listed = Memo::new(move |_| {
        let (limit, sought, seats) = (limit.get(), state.sought.get(), seating.seats.read());
        let seats = seats.iter().filter(|seat| seat.pane == pane).enumerate();
        seats
            .filter(|(place, seat)| *place < limit || Some(seat.key) == sought)
            .map(|(_, seat)| *seat)
            .collect::<Vec<_>>()
    });
    let keys = move || listed.read().iter().map(|seat| seat.key.number()).collect();
    let rows = keyed(keys, move |number| test_row(state, seating, listed, RowKey::numbered(number)));
    let more = move || match seating.count(pane) - listed.read().len() {
        0 => nothing(),
        rest => button("small more", format!("Show more ({rest} left)"), move || *limit.write() += BATCH),
    };
    view! {
        <ul class="tests" on:mouseleave=handler(move |_| state.point(None, None))>
            {rows}
        </ul>
        {dynamic(more)}
    }
    .into_any()
}

fn add_box(state: State) -> AnyView {
    let field = NodeRef::<html::Textarea>::new();
    let add = move || {
        if let Some(field) = field.get_untracked().filter(|field| !field.value().trim().is_empty()) {
            files::add_tests(state, field.value());
            field.set_value("");
        }
    };
    let on_key = move |event: ev::KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() && !event.is_composing() {
            event.prevent_default();
            add();
        }
    };
    view! {
        <div class="prompt">
            <textarea
                node_ref=field rows="1" aria-label="Add a test" placeholder="Add a test, like f 2 == 4"
                spellcheck="false" autocapitalize="off" on:keydown=handler(on_key)
            ></textarea>
            {button("primary", "Add", add)}
        </div>
    }
    .into_any()
}
