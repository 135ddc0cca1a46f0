//! One test in a pane.
//!
//! Invariant: the element that holds a test's text lasts as long as its row, so editing is never interrupted.

use faultline_exercise::Help;
use faultline_model::looking::Looking;
use faultline_model::rows::{Marked, Pane, Row, RowKey, Seat, verdict};
use faultline_report::{Answer, Outcome};
use leptos::{ev, html, prelude::*};

use super::tests::Seating;
use super::widgets::*;
use crate::reactive::{effect, handler};
use crate::state::State;

/// Each step multiplies the cap on a test's work by ten.
const MOST_PATIENCE: u8 = 4;

pub fn row_id(key: RowKey) -> String {
    format!("test-{}", key.number())
}

pub fn test_row(state: State, seating: Seating, listed: Memo<Vec<Seat>>, key: RowKey) -> AnyView {
    let index = move || seating.of(key)?.test;
    let row = Memo::new(move |_| Row::new(&state.analysis.read(), index()));
    // The first of a group in its pane carries the group's name.
    let group_name = Memo::new(move |_| {
        let (listed, analysis) = (listed.read(), state.analysis.read());
        let place = listed.iter().position(|seat| seat.key == key);
        let first = place.filter(|&place| place == 0 || listed[place - 1].group != listed[place].group);
        let groups = &analysis.report.groups;
        let group = first.and_then(|place| groups.get(listed[place].group?)).filter(|_| groups.len() > 1);
        group.map(|group| group.name.clone()).unwrap_or_default()
    });
    let class = move || {
        let (row, index) = (row.read(), row.read().number.map(|number| number - 1));
        let is_lit = index.is_some_and(|index| state.analysis.read().lights_test(state.pointer.get(), index));
        let sign = if row.outcome == Some(Outcome::Running) {
            "running"
        } else {
            row.outcome.map_or("idle", |it| Pane::of(it).class())
        };
        format!("{sign} {} {}", if row.is_switched_off { "off" } else { "" }, if is_lit { "lit" } else { "" })
    };
    let number = move || {
        let Row { number, outcome, .. } = *row.read();
        let spoken = format!(" {}: ", outcome.map_or("has not run", verdict));
        all([span("number", &number.map(|number| number.to_string()).unwrap_or_default()), span("unseen", &spoken)])
    };
    let text = match key {
        RowKey::Own(id) => editable_text(state, seating, id),
        RowKey::Given(_) => dynamic(move || span("text", &row.read().name)),
    };
    let point = move || state.point(None, row.try_get_untracked().and_then(|row| row.number).map(|number| number - 1));
    view! {
        <li id=row_id(key) on:mouseenter=handler(move |_| point()) on:focusin=handler(move |_| point())>
            {dynamic(move || all(Some(group_name.get()).filter(|name| !name.is_empty()).map(|name| heading(&name))))}
            <div class=class>
                {dynamic(number)} {text} {dynamic(move || tools(state, key, &row.read()))}
                {dynamic(move || outcome(state, key, &row.read()))}
            </div>
        </li>
    }
    .into_any()
}

fn editable_text(state: State, seating: Seating, id: u32) -> AnyView {
    let field = NodeRef::<html::Div>::new();
    let text = Memo::new(move |_| {
        state.work.read().tests.iter().find(|test| test.id == id).map(|test| test.text.clone()).unwrap_or_default()
    });
    let typed =
        move || field.get_untracked().and_then(|field| field.text_content()).unwrap_or_default().trim().to_owned();
    effect(move || {
        let text = text.get();
        // Writing what is already there would move the cursor.
        if let Some(field) = field.get().filter(|_| typed() != text) {
            field.set_text_content(Some(&text));
        }
    });
    let on_key = move |event: ev::KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            let _ = event_target::<web_sys::HtmlElement>(&event).blur();
        }
    };
    let on_blur = move |_| {
        // Removing a row that has the cursor also ends up here.
        if seating.held.try_set(None).is_none() && text.try_get_untracked().is_some_and(|text| text.is_empty()) {
            state.edit(|work| work.tests.retain(|test| test.id != id));
        }
    };
    view! {
        <div
            class="text" contenteditable="plaintext-only" role="textbox" aria-label="Edit this test" spellcheck="false"
            autocapitalize="off" node_ref=field on:keydown=handler(on_key) on:blur=handler(on_blur)
            on:focus=handler(move |_| seating.held.set(Some(RowKey::Own(id))))
            on:input=handler(move |_| state.edit(|work| work.rewrite_test(id, typed())))
        ></div>
    }
    .into_any()
}

fn tools(state: State, key: RowKey, row: &Row) -> AnyView {
    let switch = row.number.filter(|_| row.outcome.is_some_and(|it| Pane::of(it) != Pane::Open)).map(|number| {
        let is_off = row.is_switched_off;
        let (class, label) = if is_off { ("icon hidden", "on") } else { ("icon shown", "off") };
        icon_button(class, format!("Switch {label} test {number}"), move || {
            let Some(name) = state.analysis.read_untracked().report.tests.get(number - 1).map(|it| it.name.clone())
            else {
                return;
            };
            let names = &mut state.controls.write().switched_off;
            if is_off { names.retain(|other| *other != name) } else { names.push(name) }
        })
    });
    let remove = match key {
        RowKey::Given(_) => nothing(),
        RowKey::Own(id) => {
            let label = row.number.map_or("Remove this test".to_owned(), |number| format!("Remove test {number}"));
            icon_button("icon close", label, move || {
                state.replace("Removed a test.", |work| work.tests.retain(|test| test.id != id));
            })
        }
    };
    let may_look = !row.is_hidden && state.task.read_value().help() >= Help::Why;
    let look = row.number.filter(|_| may_look).map(|number| {
        icon_button("icon look", format!("Look into test {number}"), move || {
            let looking = Looking::at_test(&state.analysis.read_untracked(), number - 1);
            looking.into_iter().for_each(|looking| state.look(looking));
        })
    });
    group("tools", [all(look), all(switch), remove])
}

fn outcome(state: State, key: RowKey, row: &Row) -> AnyView {
    let mut parts = Vec::from_iter(row.is_generated.then(|| span("generated", "Generated from the solution ")));
    if !row.note.is_empty() {
        parts.push(paragraph("note", &row.note));
    }
    let verb = if row.expected.is_some() { "got " } else { "gives " };
    parts.extend(row.expected.iter().map(|expected| value("expected ", expected)));
    parts.extend(row.actual.iter().map(|actual| value(verb, actual)));
    if !row.output.is_empty() {
        parts.push(group("value", [span("label", "printed "), code(&row.output)]));
    }
    if row.outcome == Some(Outcome::DidNotFinish) && state.controls.read_untracked().patience < MOST_PATIENCE {
        parts.push(button("small", "Keep going", move || state.controls.write().patience += 1));
    }
    if let RowKey::Own(id) = key {
        let answer = move |answer: Answer| {
            state.edit(|work| work.test_mut(id).into_iter().for_each(|test| test.answer = answer.clone()));
            state.sought.set(Some(key));
        };
        if row.takes_answer {
            // The next report notes which value the answer was about.
            parts.push(group(
                "question",
                [
                    span("", "Is that right?"),
                    button("small", "Right", move || answer(Answer::Right(None))),
                    button("small", "Wrong", move || answer(Answer::Wrong(None))),
                    prompt("It should be…", "Set", move |value| state.edit(|work| work.expect(id, &value))),
                ],
            ));
        } else if row.has_answer {
            parts.push(button("link", "Change my answer", move || answer(Answer::None)));
        }
    }
    if parts.is_empty() { nothing() } else { group("outcome", parts) }
}

fn value(label: &'static str, Marked(parts): &Marked) -> AnyView {
    group("value", [span("label", label), marked(parts), " ".into_any()])
}
