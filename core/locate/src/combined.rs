//! The default ranking: coverage, slices and trial edits, as each line's share of all the ways to be at fault.

use std::collections::BTreeMap;

use faultline_edits::Kind;
use faultline_report::{Line, Suspect, Witness};

use crate::feature::Feature;
use crate::filter::Unit;
use crate::finding::Finding;
use crate::search::{Scene, Search};
use crate::ways::{Way, ways};
use crate::weighing::likelihoods;
use crate::{Selection, WEIGHTS};

pub fn rank(scene: Scene, search: &Search, group: Option<usize>, selection: &Selection) -> Vec<Suspect> {
    let program = scene.program;
    let mut units = BTreeMap::<_, Vec<(f32, Way)>>::new();
    for way in ways(scene, search, group) {
        if let Some(unit) = selection.unit(way.module, way.span) {
            units.entry(unit).or_default().push((way.features.surprise(WEIGHTS), way));
        }
    }
    let suspect = |(Unit { file, .. }, mut ways): (Unit, Vec<(f32, Way)>)| {
        ways.sort_by(|one, other| one.0.total_cmp(&other.0));
        let score = likelihoods(ways.iter().map(|(surprise, _)| *surprise)).sum();
        let best = &ways[0].1;
        let at = Line { file, line: program.texts[file].line(best.span.start) };
        let witness = best
            .finding
            .and_then(|finding| finding.witness.as_ref())
            .map(|(test, values)| Witness { test: *test, text: witness(values, best.finding) });
        Suspect {
            at,
            rank: 0,
            score,
            expression: program.texts[at.file].region(best.span),
            tally: best.tally,
            evidence: evidence(best),
            witness,
        }
    };
    let mut ranking: Vec<_> = units.into_iter().map(suspect).collect();
    let total: f64 = ranking.iter().map(|suspect| suspect.score).sum();
    ranking.iter_mut().for_each(|suspect| suspect.score /= total);
    crate::order(ranking)
}

/// Says what is known of the place, and not what to write there.
fn evidence(best: &Way) -> String {
    let Some(finding) = best.finding else {
        let coverage = crate::evidence(best.tally);
        return if best.is_sliced && best.features.get(Feature::OutsideSlice) == 0.0 {
            format!("The wrong part of the result comes through here. {coverage}")
        } else {
            coverage
        };
    };
    let (effect, total) = (&finding.effect, best.tally.total_failed as usize);
    let some = |count: usize| match (count.min(total), total) {
        (_, 1) => "the failing test".into(),
        (2, 2) => "both failing tests".into(),
        (count, _) if count == total => format!("all {total} failing tests"),
        (count, _) => format!("{count} of the {total} failing tests"),
    };
    let change = match finding.choice().kind {
        Kind::Guard | Kind::Clause | Kind::Condition => "A case may be missing here: handling one more",
        Kind::Statement => "A step may be missing before this: adding one",
        Kind::Reordering => "The order may be wrong here: changing it",
        _ => "A small change here",
    };
    let harm = if effect.broken > 0 { ", though it breaks others" } else { " and breaks none" };
    match (effect.fixed.len(), effect.closer.len()) {
        (0, 0) if !effect.changed.is_empty() => {
            format!("{change} alters {} and no passing one.", some(effect.changed.len()))
        }
        (0, 0) if finding.reach.is_fall => {
            format!("A case is missing here: nothing matches in {}.", some(effect.caught.len()))
        }
        (0, 0) => format!(
            "A case may be missing here: a simple check tells {} from all the passing ones.",
            some(effect.caught.len())
        ),
        (0, closer) => format!("{change} brings {} closer to what is expected.", some(closer)),
        (fixed, _) => format!("{change} puts {} right{harm}.", some(fixed)),
    }
}

/// `Faultline.reached` gives a line for each variable: its name, a space and its value.
fn witness(values: &str, finding: Option<&Finding>) -> String {
    let pairs = values.lines().filter_map(|line| line.split_once(' '));
    if finding.is_some_and(|finding| finding.reach.is_fall) {
        return format!("No case matches `{}`.", pairs.map(|(_, value)| value).collect::<Vec<_>>().join(" "));
    }
    format!(
        "It comes here with {}.",
        pairs.map(|(name, value)| format!("`{name} = {value}`")).collect::<Vec<_>>().join(", ")
    )
}
