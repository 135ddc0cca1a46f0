//! An exercise's brief, with each question's marks and hints.
//!
//! Invariant: a hint appears only when it is asked for, and stays.

use faultline_exercise::{Mark, Question};
use faultline_model::wording::short_decimal;
use leptos::prelude::*;

use super::widgets::*;
use crate::script;
use crate::state::State;

pub fn brief(state: State) -> AnyView {
    let Some(exercise) = state.task.read_value().exercise.clone() else { return nothing() };
    let questions = exercise.questions.into_iter().enumerate().map(|(place, it)| question(state, place, it));
    view! {
        <details class="brief" open=move || !state.shared.preferences.is_presenting.get()>
            <summary><h2>"Brief"</h2></summary>
            <div class="scrolls" tabindex="0">
                {markdown(exercise.brief)} {group("questions", Vec::from_iter(questions))}
            </div>
        </details>
    }
    .into_any()
}

fn question(state: State, place: usize, Question { name, hints, .. }: Question) -> AnyView {
    let marks = move || match state.task.read_value().marks(&state.analysis.read().report).0.get(place) {
        Some(&Mark { earned, available, .. }) if available > 0.0 => {
            let class = if earned == available { "earned all" } else { "earned" };
            span(class, &format!("{} of {}", short_decimal(earned), short_decimal(available)))
        }
        _ => nothing(),
    };
    let (title, total) = (heading(&name), hints.len());
    let name = StoredValue::new(name);
    let shown = move || state.work.read().hints.iter().filter(|asked| **asked == *name.read_value()).count();
    let id = format!("question-{place}");
    let ask = move || {
        state.edit(|work| work.hints.push(name.get_value()));
        script::scroll_to(&format!("question-{place}"));
    };
    let label = move || if shown() == 0 { "Show a hint" } else { "Show another hint" };
    let ask = when(move || shown() < total, move || dynamic(move || button("small", label(), ask)));
    let hints = hints
        .into_iter()
        .enumerate()
        .map(|(index, hint)| when(move || index < shown(), move || group("hint", [markdown(hint.clone())])));
    view! { <div class="question" id=id>{group("row", [title, dynamic(marks), ask])} {status("", all(hints))}</div> }
        .into_any()
}
