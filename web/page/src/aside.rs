//! The page's job, run again in a worker of its own for a dialog or a panel.
//!
//! Invariant: the page's results and its worker are left alone, and this worker ends with the view that made it.

use faultline_model::analysis::Analysis;
use faultline_report::Job;
use leptos::{prelude::*, task::spawn_local};

use crate::engine::Engine;
use crate::reactive::effect;
use crate::state::State;

#[derive(Clone, Copy)]
pub struct Aside {
    engine: StoredValue<Engine, LocalStorage>,
    /// Nothing until the job has finished, or it is known why it cannot.
    pub outcome: RwSignal<Option<Result<Analysis, String>>>,
    /// Counts jobs and questions, so that a late answer can be told from the latest.
    turn: StoredValue<u32>,
}

impl Aside {
    /// `adapt` makes this worker's job from the page's. It starts again unless `is_same` as the one before.
    pub fn follow(
        state: State,
        adapt: impl Fn(Job) -> Job + 'static,
        is_same: impl Fn(&Job, &Job) -> bool + 'static,
    ) -> Self {
        let engine = StoredValue::new_local(Engine::default());
        let aside = Self { engine, outcome: RwSignal::default(), turn: StoredValue::default() };
        on_cleanup(move || engine.read_value().abandon());
        let mut latest = None;
        effect(move || {
            if state.is_busy.get() {
                return;
            }
            if state.setback.read().is_some() {
                latest = None;
                engine.read_value().abandon();
                return aside.set(Some(Err("The module cannot run until its error is mended.".into())));
            }
            let submission = state.analysis.read().submission.clone();
            let job = adapt(submission.job.clone());
            if latest.as_ref().is_some_and(|latest| is_same(latest, &job)) {
                return;
            }
            latest = Some(job.clone());
            aside.set(None);
            engine.read_value().begin(job, move |report| match report {
                Ok(report) if !report.finished => {}
                Ok(report) => aside.set(Some(Ok(state.task.read_value().analysis(submission.clone(), report)))),
                Err(cause) => aside.set(Some(Err(format!("This could not be run. {cause}")))),
            });
        });
        aside
    }

    /// `heard` gets the answer unless another question or job has come since, or the view has gone.
    pub fn ask<Answer>(
        self,
        question: impl AsyncFnOnce(Engine) -> Answer + 'static,
        heard: impl FnOnce(Answer) + 'static,
    ) {
        *self.turn.write_value() += 1;
        let (turn, engine) = (self.turn.get_value(), self.engine.get_value());
        spawn_local(async move {
            let answer = question(engine).await;
            if self.turn.try_get_value() == Some(turn) {
                heard(answer);
            }
        });
    }

    fn set(self, outcome: Option<Result<Analysis, String>>) {
        *self.turn.write_value() += 1;
        self.outcome.set(outcome);
    }
}
