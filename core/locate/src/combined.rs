//! The default ranking: coverage, slices and trial edits, as each line's share of all the ways to be at fault.

use std::collections::BTreeMap;

use faultline_edits::Kind;
use faultline_report::{Line, Method, Suspect, Tally, Witness};
use faultline_syntax::Span;

use crate::filter::Unit;
use crate::finding::Finding;
use crate::search::{Scene, Search};
use crate::{Selection, Spectrum, weights};

/// One way in which a line could be at fault.
struct Explanation<'a> {
    surprise: f32,
    span: Span,
    tally: Tally,
    finding: Option<&'a Finding>,
    in_slices: f32,
}

pub fn rank(
    scene: Scene,
    search: &Search,
    group: Option<usize>,
    failing: &Spectrum,
    passing: &Spectrum,
    selection: &Selection,
) -> Vec<Suspect> {
    let Scene { program, elements, tests } = scene;
    let mut units = BTreeMap::<_, Vec<Explanation>>::new();
    let slices: Vec<_> =
        search.slices.iter().filter(|(test, _)| group.is_none_or(|group| tests.groups[*test] == group)).collect();
    let mut sliced = vec![0.0; elements.all.len()];
    slices
        .iter()
        .flat_map(|(_, counts)| elements.among(counts))
        .for_each(|(index, _)| sliced[index] += 1.0 / slices.len() as f32);
    for (index, element) in elements.all.iter().enumerate().filter(|(index, _)| failing.hits(*index) > 0) {
        let (tally, in_slices) = (failing.tally(passing, index), if slices.is_empty() { 1.0 } else { sliced[index] });
        let surprise = weights::unexplained(crate::score(Method::Ochiai, tally), in_slices);
        let explanation = Explanation { surprise, span: element.span, tally, finding: None, in_slices: sliced[index] };
        if let Some(unit) = selection.unit(element.module, element.span) {
            units.entry(unit).or_default().push(explanation);
        }
    }
    for finding in &search.findings {
        let (surprise, span) = (weights::surprise(tests, finding, group), finding.choice().blame);
        let Some(unit) = selection.unit(finding.family.module, span) else { continue };
        let failed =
            finding.reach.failing.iter().filter(|test| group.is_none_or(|group| tests.groups[**test] == group)).count()
                as u32;
        let tally = Tally {
            failed,
            passed: finding.reach.passing.len() as u32,
            total_failed: failing.tests,
            total_passed: passing.tests,
        };
        if surprise.is_finite() {
            let explanation = Explanation { surprise, span, tally, finding: Some(finding), in_slices: 0.0 };
            units.entry(unit).or_default().push(explanation);
        }
    }
    let suspect = |(Unit { file, .. }, mut explanations): (Unit, Vec<Explanation>)| {
        explanations.sort_by(|one, other| one.surprise.total_cmp(&other.surprise));
        // Edits of one line are often one idea written several ways, so each further one counts for less.
        let score =
            explanations.iter().zip(1..).map(|(way, place)| (-f64::from(way.surprise)).exp() / f64::from(place)).sum();
        let best = &explanations[0];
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
fn evidence(best: &Explanation) -> String {
    let Some(finding) = best.finding else {
        let coverage = crate::evidence(best.tally);
        return if best.in_slices > 0.99 {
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
        Kind::Reordering => "The order may be wrong here: changing it",
        _ => "A small change here",
    };
    let harm = if effect.broken > 0 { ", though it breaks others" } else { " and breaks none" };
    match (effect.fixed.len(), effect.closer.len()) {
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
