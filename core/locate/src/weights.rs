//! How much each kind of evidence counts.
//!
//! Every figure is a surprise in nats, so figures add and lower is likelier. A suspect's share is the sum, over the
//! ways in which it could be at fault, of `exp(-surprise)`. They are set by hand, and none is fitted.

use faultline_edits::{Anchor, Tier};

use crate::finding::Finding;
use crate::reach::Tests;

/// That the correction is none of the edits that were tried, at an expression with an Ochiai score of 1.
pub const UNEXPLAINED: f32 = 8.5;
/// How steeply that rises as the score falls.
const COVERAGE: f32 = 5.0;
/// That the fault is not among what the wrong part of a result was computed from.
const OUTSIDE_SLICE: f32 = 2.0;
/// That an edit leaves some failing tests to another fault, and more if they come to the same place.
const ANOTHER_FAULT: f32 = 2.2;
const SAME_PLACE: f32 = 2.0;
/// That an edit is near the correction and is not it, and more for the share of the passing tests that it breaks.
const BREAKS: f32 = 4.0;
const BREAKS_ALL: f32 = 3.0;
/// That an edit only brings values nearer.
const ONLY_CLOSER: f32 = 5.0;
/// That a condition singles out the failing tests, though no result was found for it.
const ONLY_CAUGHT: f32 = 4.5;
/// The same where they crash because no clause matches, which needs no guess.
const FELL_THROUGH: f32 = 2.0;

/// Edits that cost this much more than the best explanation so far are not tried.
pub const MARGIN: f32 = 1.5;
/// A value is nearer when its distance is under this share of what it was.
pub const CLOSER: f64 = 0.7;
/// In a run that never ended, an expression evaluated more often than this is part of the loop.
pub const LOOPING: u32 = 1_000;
pub const MOST_SLICED: usize = 12;

/// About what the cheapest edit of a tier costs.
pub fn cheapest(tier: Tier, anchor: Anchor) -> f32 {
    match (tier, anchor) {
        (Tier::Slip, _) | (_, Anchor::End(_)) => 1.0,
        (Tier::Growth, _) => 2.5,
        (Tier::Missing, _) => 3.5,
    }
}

/// How much later a place with this Ochiai score is tried.
pub fn delay(suspicion: f64) -> f32 {
    -2.0 * (suspicion as f32).ln()
}

/// The surprise of a fault at an expression for which no edit speaks, given the share of the slices that hold it.
pub fn unexplained(suspicion: f64, in_slices: f32) -> f32 {
    UNEXPLAINED - COVERAGE * (suspicion as f32).ln() + OUTSIDE_SLICE * (1.0 - in_slices)
}

/// The surprise of a fault where this edit is, as the cause of one group's failures or of them all.
pub fn surprise(tests: Tests, finding: &Finding, group: Option<usize>) -> f32 {
    let effect = &finding.effect;
    let count = |list: &mut dyn Iterator<Item = usize>| {
        list.filter(|test| group.is_none_or(|group| tests.groups[*test] == group)).count() as f32
    };
    let [fixed, closer, caught, reaching] = [&effect.fixed, &effect.closer, &effect.caught, &finding.reach.failing]
        .map(|list| count(&mut list.iter().copied()));
    let (helped, weakness) = match (fixed, closer, caught) {
        (1.0.., ..) => (fixed + closer / 2.0, 0.0),
        (_, 1.0.., _) => (closer, ONLY_CLOSER),
        (.., 1.0..) => (caught, if finding.reach.is_fall { FELL_THROUGH } else { ONLY_CAUGHT }),
        _ => return f32::INFINITY,
    };
    let left = match helped < count(&mut tests.failing()) {
        true => ANOTHER_FAULT + SAME_PLACE * (1.0 - helped / reaching),
        // Within a group, an edit that also explains the other groups' failures is the likelier.
        false if group.is_some() && effect.fixed.len().max(effect.caught.len()) < tests.failing().count() => {
            ANOTHER_FAULT / 2.0
        }
        false => 0.0,
    };
    let harm = if effect.broken > 0 { BREAKS + BREAKS_ALL * effect.broken as f32 / effect.tried as f32 } else { 0.0 };
    finding.cost() + weakness + left + harm
}
