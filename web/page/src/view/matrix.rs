//! The coverage matrix: a row for each line, a column for each test.
//!
//! Invariant: a row is level with its line in the editor, and only the cells in or near view exist.

use std::ops::Range;

use faultline_exercise::Help;
use faultline_model::analysis::Analysis;
use faultline_model::matrix::{Column, columns};
use faultline_model::rows::{Pane, RowKey};
use faultline_model::suspects::{heat, score};
use faultline_model::wording::count;
use faultline_report::Line;
use leptos::{ev, html, prelude::*};
use wasm_bindgen::prelude::*;

use super::widgets::*;
use crate::reactive::handler;
use crate::script::{self, Editor};
use crate::state::State;

/// The drawn part moves in steps of this many cells, so most scrolling draws nothing.
const STEP: usize = 6;

#[derive(Clone, Default, PartialEq)]
struct InView {
    /// Lines, from 0.
    rows: Range<usize>,
    columns: Range<usize>,
}

fn around(first: usize, length: usize) -> Range<usize> {
    (first / STEP).saturating_sub(1) * STEP..(first / STEP + length / STEP + 2) * STEP
}

pub fn matrix(state: State, editor: Editor) -> AnyView {
    let scroller = NodeRef::<html::Div>::new();
    let in_view = RwSignal::new(InView { rows: around(0, 24), columns: around(0, 6) });
    let shown = Closure::<dyn Fn(usize, usize, usize, usize)>::new(move |top, height, left, width| {
        let now = InView { rows: around(top, height), columns: around(left, width) };
        if in_view.try_get_untracked().is_some_and(|before| before != now) {
            in_view.set(now);
        }
    });
    let shown = shown.into_js_value();
    scroller.on_load(move |scroller| script::watch_matrix(&scroller, &editor, shown));

    let columns =
        Memo::new(move |_| columns(&state.analysis.read(), state.group.get(), state.controls.read().revealed));
    let file = Memo::new(move |_| state.file());
    let drawn = move || {
        let (columns, range) = (columns.read(), in_view.read().columns.clone());
        let first = range.start.min(columns.len());
        (first, columns[first..range.end.min(columns.len())].to_vec())
    };
    let head = move || {
        let (analysis, (first, columns)) = (state.analysis.read(), drawn());
        all(columns.into_iter().zip(first..).map(|(column, place)| column_head(state, &analysis, column, place)))
    };
    let body = move || {
        let (analysis, (first, columns), rows) = (state.analysis.read(), drawn(), in_view.read().rows.clone());
        let lines = analysis.report.lines.iter().enumerate();
        let lines = lines.filter(|(_, line)| line.file == file.get() && rows.contains(&(line.line as usize - 1)));
        all(lines.map(|(index, &line)| row(state, &analysis, index, line, first, &columns)))
    };
    // Until the tests are all revealed, their room is kept, so the editor does not shift with each.
    let width = move || match state.controls.read().revealed {
        Some(_) => state.analysis.read().report.tests.len().to_string(),
        None => columns.read().len().to_string(),
    };
    let pointed = move || {
        let test = state.pointer.read().test;
        let place = test.and_then(|test| columns.read().iter().position(|column| column.0.contains(&test)));
        place.map_or("-9".to_owned(), |place| place.to_string())
    };
    view! {
        <div
            class="matrix" tabindex="0" node_ref=scroller
            style=("--columns", width) style=("--first", move || drawn().0.to_string()) style=("--pointed", pointed)
            on:mouseover=handler(move |event| point(state, file.get_untracked(), &event))
            on:mouseleave=handler(move |_| state.point(None, None))
        >
            <table
                aria-label="Coverage matrix"
                aria-rowcount=move || (state.analysis.read().report.lines.len() + 1).to_string()
                aria-colcount=move || (columns.read().len() + 1).to_string()
            >
                <thead><tr aria-rowindex="1"><th scope="col" class="corner">"Score"</th>{dynamic(head)}</tr></thead>
                <tbody>{dynamic(body)}</tbody>
            </table>
        </div>
    }
    .into_any()
}

/// One listener serves every cell.
fn point(state: State, file: usize, event: &ev::MouseEvent) {
    let number = |name: &str| {
        let holder = event_target::<web_sys::Element>(event).closest(&format!("[{name}]")).ok()??;
        holder.get_attribute(name)?.parse::<usize>().ok()
    };
    state.point(number("data-line").map(|line| Line { file, line: line as u32 }), number("data-test"));
}

fn column_head(state: State, analysis: &Analysis, column: Column, place: usize) -> AnyView {
    let (index, test) = (column.test(), &analysis.report.tests[column.test()]);
    let (pane, counted) = (Pane::of(test.outcome).class(), if test.ranked { "" } else { "off" });
    let description = column.description(analysis);
    let copies = (column.0.len() > 1).then(|| span("copies", &format!("×{}", column.0.len())));
    let class = move || {
        let (analysis, pointer) = (state.analysis.read(), state.pointer.get());
        let is_lit = column.0.iter().any(|&test| analysis.lights_test(pointer, test));
        format!("{pane} {counted} {}", if is_lit { "lit" } else { "" })
    };
    let key = RowKey::of(analysis, index);
    view! {
        <th
            scope="col" class=class aria-colindex=(place + 2).to_string() data-test=index.to_string()
            aria-label=description.clone() title=description on:click=handler(move |_| state.sought.set(Some(key)))
        >
            {all(copies)} {span("number", &(index + 1).to_string())}
        </th>
    }
    .into_any()
}

fn row(state: State, analysis: &Analysis, index: usize, line: Line, first: usize, columns: &[Column]) -> AnyView {
    let help = state.task.read_value().help();
    let ranking = if help >= Help::Line { analysis.ranking(state.group.get()) } else { &[] };
    let suspect = ranking.iter().find(|suspect| suspect.at == line);
    let shade = suspect.map_or("", |suspect| heat(ranking, suspect));
    let class = move || {
        let is_lit = state.analysis.read().lights_line(state.pointer.get(), line);
        format!("{shade} {}", if is_lit { "lit" } else { "" })
    };
    // The list of suspects has the same buttons for the keyboard, without a stop on every line.
    let score = suspect.map(|suspect| {
        let explain = move |_| super::suspects::explain(state, line);
        view! { <button type="button" tabindex="-1" on:click=handler(explain)>{score(suspect)}</button> }.into_any()
    });
    let cells = columns.iter().zip(first..).map(|(column, place)| cell(analysis, line, column.test(), place));
    view! {
        <tr class=class aria-rowindex=(index + 2).to_string() data-line=line.line.to_string() style=("--line", line.line.to_string())>
            <th scope="row">{span("unseen", &format!("Line {} ", line.line))} {all(score)}</th>
            {all(cells)}
        </tr>
    }
    .into_any()
}

fn cell(analysis: &Analysis, line: Line, index: usize, place: usize) -> AnyView {
    let (test, times) = (&analysis.report.tests[index], analysis.times_run(index, line));
    let (class, sign) = match Pane::of(test.outcome) {
        _ if times.is_none() => ("", ""),
        _ if !test.ranked => ("off", "○"),
        Pane::Failing => ("fail", "✕"),
        _ => ("pass", "●"),
    };
    let title = times.map(|times| format!("Test {} ran this line {}", index + 1, count(times as usize, "time")));
    view! {
        <td class=class title=title.unwrap_or_default() aria-colindex=(place + 2).to_string() data-test=index.to_string()>
            {sign}
        </td>
    }
    .into_any()
}
