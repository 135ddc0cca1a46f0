//! Exchanging scores and work with the site that embeds the page.
//!
//! Invariant: untouched starter code is never reported, since it would overwrite the work that the host holds.

use leptos::prelude::*;

use crate::reactive::effect;
use crate::state::State;
use crate::{saving, script};

pub fn is_hosted() -> bool {
    script::is_framed() || script::scorm_learner().is_some()
}

pub fn connect(state: State) {
    script::connect_host(script::text_callback(move |packed| restore(state, &packed)));
    let mut was_held = true;
    effect(move || {
        let (work, analysis) = (state.work.read(), state.analysis.read());
        let is_settled = !state.is_busy.get() && (analysis.is_tested() || state.setback.read().is_some());
        if !is_settled || work.changed_at == 0.0 {
            return;
        }
        let score = state.task.read_value().score(&analysis);
        let is_held = script::report_to_host(score, &script::compress(&script::to_json(&*work)));
        if was_held && !is_held {
            state.say("The course site has your score, but your work is too long for it to keep.".into());
        }
        was_held = is_held;
    });
}

/// Of the host's work and this browser's, the later is shown and the other is set aside.
fn restore(state: State, packed: &str) {
    if !state.is_open() {
        return;
    }
    let ours = state.work.get_untracked();
    match script::expand(packed).and_then(|json| saving::parse(&json)) {
        Err(cause) => state.say(format!("The work that the course site holds could not be opened. {cause}")),
        Ok(theirs) if ours.changed_at == 0.0 => state.work.set(theirs),
        Ok(theirs) if theirs.reads_the_same(&ours) => {}
        Ok(theirs) if theirs.changed_at > ours.changed_at => {
            state.replace("Loaded your later work from the course site.", |work| *work = theirs);
        }
        Ok(theirs) => drop(state.shelf.read_value().set_aside("From the course site", theirs)),
    }
}
