//! Telling the edit that the author meant from one that only fits the tests.
//!
//! Each sign adds to an edit's surprise, in nats. Of two edits that pass the same tests, the less surprising is likelier.

use faultline_edits::{Kind, words};
use faultline_locate::{Scene, Search, WEIGHTS, ways};
use faultline_report::Change;

use crate::lab::Behaviour;
use crate::version::{Problem, Version};

/// For each nat by which the ranking doubts the edit's line.
const UNSUSPECTED: f32 = 0.15;
/// For crashing or looping on an input that had a value, and for the share of such inputs.
const BREAKS: f32 = 1.0;
const BROKEN_SHARE: f32 = 4.0;
/// For leaving more expressions that nothing evaluates.
const DEAD_CODE: f32 = 1.5;
/// For changing the value of no generated input.
const NARROW: f32 = 0.5;

/// One edit that a search found, as the text that it gives.
pub struct Edit {
    pub source: String,
    pub kind: Kind,
    /// From its form and its place alone.
    pub surprise: f32,
    pub fixed: Vec<usize>,
    pub broken: u32,
    /// Whether it brings a wrong value nearer to the expected one, and whether it changes one at all.
    pub is_closer: bool,
    pub is_felt: bool,
}

/// A search's edits of the first file, the least surprising first.
pub fn edits(scene: Scene, search: &Search) -> Vec<Edit> {
    let text = &scene.program.texts[0];
    let is_first_file = |module: usize| scene.program.modules[module].file == Some(0);
    let mut shares = vec![0.0; text.line(text.content.len() as u32) as usize + 1];
    for way in ways(scene, search, None).iter().filter(|way| is_first_file(way.module)) {
        shares[text.line(way.span.start) as usize] += (-way.features.surprise(&WEIGHTS)).exp();
    }
    let total: f32 = shares.iter().sum();
    let mut edits = Vec::new();
    for finding in search.findings.iter().filter(|finding| is_first_file(finding.family.module)) {
        let (effect, line) = (&finding.effect, text.line(finding.choice().blame.start));
        if effect.caught.is_empty() {
            let unsuspected = -(shares[line as usize] / total).max(0.001).ln();
            edits.push(Edit {
                source: finding.family.apply(scene.program, finding.first, finding.second),
                kind: finding.choice().kind,
                surprise: finding.cost() + UNSUSPECTED * unsuspected,
                fixed: effect.fixed.clone(),
                broken: effect.broken,
                is_closer: !effect.closer.is_empty(),
                is_felt: !effect.changed.is_empty() || effect.crashed > 0,
            });
        }
    }
    edits.sort_by(|one, other| one.surprise.total_cmp(&other.surprise));
    edits
}

/// What running a version adds to the surprise of the edits that made it from `before`.
pub fn of_behaviour(before: &Version, after: &Version) -> f32 {
    let pairs = || before.behaviours.iter().zip(&after.behaviours);
    let had_value = pairs().filter(|(then, _)| then.value().is_some()).count();
    let broken = pairs()
        .filter(|(then, now)| matches!((then, now), (Behaviour::Value(_), Behaviour::Crash | Behaviour::Endless)))
        .count();
    BREAKS * f32::from(broken > 0)
        + BROKEN_SHARE * broken as f32 / had_value.max(1) as f32
        + DEAD_CODE * f32::from(after.unreached > before.unreached)
        + NARROW * f32::from(had_value > 0 && before.behaviours == after.behaviours)
}

/// Whether an edit adds a check for a value that only the tests mention.
pub fn is_special_case(problem: &Problem, before: &Version, kind: Kind, change: &Change) -> bool {
    let is_test_value = |word: &str| {
        word.parse::<u64>().is_ok_and(|number| number > 2)
            && !words(before.source()).any(|other| other == word)
            && problem.job.tests.iter().any(|test| words(&test.text).any(|other| other == word))
    };
    matches!(kind, Kind::Guard | Kind::Condition | Kind::Clause) && words(&change.new).any(is_test_value)
}
