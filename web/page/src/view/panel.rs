//! The panel under the editor, which draws every view of a run.
//!
//! Invariant: a view's state is read only against the job that it came from. So guided debugging keeps its job while
//! its answers become tests, and any other change starts the view again.

use faultline_model::looking::{Looking, VIEWS, record};
use faultline_report::{Inquiry, Job, Method, Panel, Part, Row, TestLine, View};
use leptos::{html, prelude::*};

use super::widgets::*;
use crate::aside::Aside;
use crate::reactive::{effect, handler};
use crate::script;
use crate::state::State;

/// Deeper rows are indented no further, or they would leave the panel.
const DEEPEST: u32 = 24;

#[derive(Clone, Copy)]
struct Showing {
    state: State,
    aside: Aside,
    panel: RwSignal<Panel>,
    /// The label of the link that led to the panel on its way.
    pressed: StoredValue<Option<String>>,
}

pub fn panel(state: State) -> AnyView {
    let view = Memo::new(move |_| state.looking.read().as_ref().map(|looking| looking.view));
    let is_asking = move || view.get() == Some(View::Questions);
    // Only guided debugging goes by the ranking, so no other view waits for edits to be tried.
    let adapt = move |job| if is_asking() { job } else { Job { method: Method::Ochiai, ..job } };
    let is_same = move |old: &Job, new: &Job| {
        let has_test =
            |name: &String| new.tests.iter().any(|it| it.text == *name) <= old.tests.iter().any(|it| it.text == *name);
        let keeps_job = is_asking() && state.looking.read().iter().map(|looking| &looking.test).all(has_test);
        old == new || keeps_job && (&old.files, old.method, old.untyped) == (&new.files, new.method, new.untyped)
    };
    let aside = Aside::follow(state, adapt, is_same);
    let showing = Showing { state, aside, panel: RwSignal::default(), pressed: StoredValue::default() };
    let body = NodeRef::<html::Div>::new();
    effect(move || showing.inquire());
    let mut recorded = Vec::new();
    effect(move || showing.follow_up(&mut recorded, body));
    // On a phone this also brings the panel into view.
    let chosen = Memo::new(move |_| state.looking.read().as_ref().map(|looking| looking.test.clone()));
    effect(move || chosen.get().and(body.get()).iter().for_each(|body| script::focus_button(body, "")));
    on_cleanup(move || state.traced.set(None));

    let views = move || {
        let chosen = VIEWS.iter().position(|(other, _)| Some(*other) == view.get());
        (VIEWS.iter().map(|(_, name)| (*name).to_owned()).collect(), chosen.unwrap_or(0))
    };
    let choose = move |place: usize| {
        state.looking.update(|it| it.iter_mut().for_each(|it| (it.view, it.state) = (VIEWS[place].0, Vec::new())));
    };
    let test = move || all(state.looking.read().iter().map(|looking| &looking.test).map(|name| code(name)));
    let title = [
        select("View", views, choose),
        dynamic(test),
        icon_button("icon close", "Close the run", move || state.looking.set(None)),
    ];
    let rows = move || all(showing.panel.read().rows.iter().map(|row| showing.row(row)));
    let unpoint = move |_| state.traced.set(showing.panel.read_untracked().marked);
    view! {
        <section class="pane run" aria-label="Run">
            {group("title", title)}
            <div class="scrolls" tabindex="0" node_ref=body on:mouseleave=handler(unpoint)>{status("", dynamic(rows))}</div>
        </section>
    }
    .into_any()
}

impl Showing {
    fn inquire(self) {
        let Some(looking) = self.state.looking.get() else { return };
        let inquiry = match &*self.aside.outcome.read() {
            Some(Ok(analysis)) => looking.inquiry(analysis).map_err(str::to_owned),
            unfinished => {
                self.state.looking.write_untracked().iter_mut().for_each(|looking| looking.state.clear());
                Err(unfinished.clone().and_then(Result::err).unwrap_or_else(|| "Running…".into()))
            }
        };
        let answer = async |engine: crate::engine::Engine| match inquiry {
            Ok(inquiry) => engine.inquire(&inquiry).await.ok_or_else(|| "This run is too long to show.".to_owned()),
            Err(words) => Err(words),
        };
        self.aside.ask(answer, move |panel| self.panel.set(panel.unwrap_or_else(Panel::saying)));
    }

    /// What a new panel does outside itself. An answer is recorded once, and withdrawn if a link takes it back.
    fn follow_up(self, recorded: &mut Vec<TestLine>, body: NodeRef<html::Div>) {
        let Panel { marked, tests, .. } = self.panel.get();
        self.state.traced.set(marked);
        let pressed = self.pressed.write_value().take();
        for withdrawn in recorded.iter().filter(|answer| pressed.is_some() && !tests.contains(answer)) {
            self.state.edit(|work| work.tests.retain(|test| test.text != withdrawn.text));
        }
        for answer in tests.iter().filter(|answer| !recorded.contains(answer)) {
            self.state.edit(|work| record(work, answer));
        }
        *recorded = tests;
        if let (Some(label), Some(body)) = (pressed, body.get_untracked()) {
            script::focus_button(&body, &label);
        }
    }

    fn row(self, row: &Row) -> AnyView {
        let parts = all(row.parts.iter().map(|part| match part {
            Part::Words(words) => prose(words),
            Part::Code(text) => code(text),
            Part::Focus(text) => marked(&[String::new(), text.clone(), String::new()]),
            Part::Link(label, link) => self.link(label, link),
        }));
        let region = row.region;
        let point = move || self.state.traced.set(region.or(self.panel.read_untracked().marked));
        let line = region.map(|region| span("note", &format!(" line {}", region.line)));
        view! {
            <div
                class="entry" style=("--depth", row.depth.min(DEEPEST).to_string())
                on:mousemove=handler(move |_| point())
            >
                {parts} {all(line)}
            </div>
        }
        .into_any()
    }

    fn link(self, label: &str, link: &Inquiry) -> AnyView {
        let (pressed, link) = (label.to_owned(), link.clone());
        button("small", label, move || {
            if let (Some(Ok(analysis)), Some(looking)) = (&*self.aside.outcome.read(), self.state.looking.get()) {
                self.pressed.set_value(Some(pressed.clone()));
                self.state.looking.set(Some(Looking::following(&looking, analysis, link.clone())));
            }
        })
    }
}
