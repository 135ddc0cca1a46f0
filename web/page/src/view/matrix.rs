//! The coverage matrix: a row for each line, a column for each test.
//!
//! Invariant: a row is level with its line in the editor, and only the cells in or near view exist.

use std::ops::Range;

use faultline_exercise::Help;
use faultline_model::analysis::{Analysis, Pointer};
use faultline_model::matrix::{Column, Row, columns};
use faultline_model::rows::{Pane, RowKey};
use faultline_report::Line;
use leptos::{ev, html, prelude::*};
use wasm_bindgen::prelude::*;

use super::widgets::*;
use crate::reactive::handler;
use crate::script::{self, Editor};
use crate::state::State;

/// The drawn part moves in steps of this many cells, with as many to spare on each side.
const STEP: usize = 2;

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
    let drawn = Memo::new(move |_| {
        let (columns, range) = (columns.read(), in_view.read().columns.clone());
        let first = range.start.min(columns.len());
        (first, columns[first..range.end.min(columns.len())].to_vec())
    });
    let head = move || {
        let (analysis, (first, columns)) = (state.analysis.read(), drawn.get());
        all(columns.into_iter().zip(first..).map(|(column, place)| column_head(state, &analysis, column, place)))
    };
    let lines = move || {
        let (analysis, file, rows) = (state.analysis.read(), file.get(), in_view.read().rows.clone());
        let lines = analysis.report.lines.iter().filter(|it| it.file == file && rows.contains(&(it.line as usize - 1)));
        lines.map(|line| u64::from(line.line)).collect()
    };
    let body = keyed(lines, move |line| row(state, file, line as u32, drawn));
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
    let on_point = move |event| {
        let Pointer { line, test } = target(file.get_untracked(), &event);
        state.point(line, test);
    };
    let on_click = move |event| match target(file.get_untracked(), &event) {
        Pointer { test: Some(test), .. } => state.sought.set(Some(RowKey::of(&state.analysis.read_untracked(), test))),
        Pointer { line: Some(line), .. } => super::suspects::explain(state, line),
        _ => {}
    };
    view! {
        <div
            class="matrix" tabindex="0" node_ref=scroller
            style=("--columns", width) style=("--first", move || drawn.read().0.to_string())
            on:mouseover=handler(on_point) on:click=handler(on_click)
            on:mouseleave=handler(move |_| state.point(None, None))
        >
            <table
                aria-label="Coverage matrix"
                aria-rowcount=move || (state.analysis.read().report.lines.len() + 1).to_string()
                aria-colcount=move || (columns.read().len() + 1).to_string()
            >
                <thead><tr aria-rowindex="1"><th scope="col" class="corner">"Score"</th>{dynamic(head)}</tr></thead>
                <tbody>{body}</tbody>
            </table>
            <div class="band" style=("--pointed", pointed)></div>
        </div>
    }
    .into_any()
}

/// The line and the test of the cell that an event happened in. One listener serves every cell.
fn target(file: usize, event: &ev::MouseEvent) -> Pointer {
    let number = |name: &str| {
        let holder = event_target::<web_sys::Element>(event).closest(&format!("[{name}]")).ok()??;
        holder.get_attribute(name)?.parse::<usize>().ok()
    };
    Pointer { line: number("data-line").map(|line| Line { file, line: line as u32 }), test: number("data-test") }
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
    view! {
        <th
            scope="col" class=class aria-colindex=(place + 2).to_string() data-test=index.to_string()
            aria-label=description.clone() title=description
        >
            {all(copies)} {span("number", &(index + 1).to_string())}
        </th>
    }
    .into_any()
}

/// A row outlasts reports and scrolling, and touches the document only where it has changed.
fn row(state: State, file: Memo<usize>, number: u32, drawn: Memo<(usize, Vec<Column>)>) -> AnyView {
    let line = move || Line { file: file.get(), line: number };
    let row = Memo::new(move |_| {
        let (analysis, (first, columns)) = (state.analysis.read(), &*drawn.read());
        let names_lines = state.task.read_value().help() >= Help::Line;
        let ranking = if names_lines { analysis.ranking(state.group.get()) } else { &[] };
        Row::new(&analysis, ranking, line(), *first, columns)
    });
    let class = move || {
        let is_lit = state.analysis.read().lights_line(state.pointer.get(), line());
        format!("{} {}", row.read().heat, if is_lit { "lit" } else { "" })
    };
    view! {
        <tr
            class=class aria-rowindex=move || row.read().index.to_string() data-line=number.to_string()
            style=("--line", number.to_string()) inner_html=move || row.read().html.clone()
        ></tr>
    }
    .into_any()
}
