//! The ways in which each line could be at fault: each expression that failing tests evaluate, and each edit that helps.

use faultline_edits::Kind;
use faultline_report::{Method, Tally};
use faultline_syntax::Span;

use crate::Spectrum;
use crate::feature::{Feature, Features};
use crate::finding::Finding;
use crate::search::{Scene, Search};

/// The most that putting one test right can show, in nats, and the most for all of them.
const RAREST: f32 = 6.0;
const RAREST_TOGETHER: f32 = 12.0;

pub struct Way<'a> {
    pub features: Features,
    /// Its module's position in the program.
    pub module: usize,
    pub span: Span,
    pub tally: Tally,
    pub finding: Option<&'a Finding>,
    /// Whether any of the failing tests has a slice.
    pub is_sliced: bool,
}

/// The ways to explain one group's failing tests, or all of them.
pub fn ways<'a>(scene: Scene, search: &'a Search, group: Option<usize>) -> Vec<Way<'a>> {
    let Scene { elements, tests, .. } = scene;
    let counts = |test: &usize| group.is_none_or(|group| tests.groups[*test] == group);
    let failing = Spectrum::of(elements, tests.failing().filter(counts).map(|test| &tests.runs[test]));
    let passing = Spectrum::of(elements, tests.passing().map(|test| &tests.runs[test]));
    let places = places(scene, search, &counts, &failing, &passing);
    let (mut ways, is_sliced) = (Vec::new(), search.slices.iter().any(|(test, _)| counts(test)));
    for (index, element) in elements.all.iter().enumerate().filter(|(index, _)| failing.hits(*index) > 0) {
        let tally = failing.tally(&passing, index);
        ways.push(Way {
            features: places[index],
            module: element.module,
            span: element.span,
            tally,
            finding: None,
            is_sliced,
        });
    }
    for finding in &search.findings {
        let (module, span) = (finding.family.module, finding.choice().blame);
        let tally = Tally {
            failed: finding.reach.failing.iter().copied().filter(counts).count() as u32,
            passed: finding.reach.passing.len() as u32,
            ..failing.tally(&passing, 0)
        };
        let place = finding.reach.element.map(|index| places[index]).unwrap_or_default();
        if let Some(features) = edit_features(search, finding, &counts, tally, place) {
            ways.push(Way { features, module, span, tally, finding: Some(finding), is_sliced });
        }
    }
    ways
}

fn low_score(tally: Tally) -> f32 {
    -(crate::score(Method::Ochiai, tally).max(0.01) as f32).ln()
}

/// For each element, the features of a fault there that no edit speaks for.
fn places(
    scene: Scene,
    search: &Search,
    counts: &dyn Fn(&usize) -> bool,
    failing: &Spectrum,
    passing: &Spectrum,
) -> Vec<Features> {
    let Scene { elements, tests, .. } = scene;
    let size = elements.all.len();
    let slices: Vec<_> = search.slices.iter().filter(|(test, _)| counts(test)).collect();
    let mut sliced = vec![0; size];
    slices.iter().flat_map(|(_, counts)| elements.among(counts)).for_each(|(index, _)| sliced[index] += 1);
    let heat = |tests: &mut dyn Iterator<Item = usize>| {
        let mut heat = vec![0.0; size];
        tests
            .flat_map(|test| elements.covered(&scene.tests.runs[test]))
            .for_each(|(index, count)| heat[index] += (count.min(1000) as f32).ln());
        heat
    };
    let (failing_heat, passing_heat) = (heat(&mut tests.failing().filter(counts)), heat(&mut tests.passing()));
    let mut cured = vec![Vec::new(); size];
    for finding in &search.findings {
        if let Some(index) = finding.reach.element {
            cured[index].extend(finding.effect.fixed.iter().copied().filter(counts));
        }
    }
    let place = |(index, mut features): (usize, Features)| {
        let tally = failing.tally(passing, index);
        let share = |part: usize, whole: u32| part as f32 / whole.max(1) as f32;
        cured[index].sort_unstable();
        cured[index].dedup();
        features.set(Feature::Unexplained, true);
        features.set(Feature::LowScore, low_score(tally));
        features.set(Feature::Missed, 1.0 - share(tally.failed as usize, tally.total_failed));
        features.set(Feature::NoPassingTest, tally.passed == 0);
        features.set(
            Feature::Hot,
            (failing_heat[index] / tally.failed.max(1) as f32 - passing_heat[index] / tally.passed.max(1) as f32)
                .clamp(-2.0, 2.0),
        );
        features.set(Feature::OutsideSlice, share(slices.len() - sliced[index], slices.len() as u32));
        features.set(Feature::Curable, share(cured[index].len(), tally.total_failed));
        features.set(Feature::Inert, search.stirred[index] == Some(false));
        features
    };
    search.shapes.iter().copied().enumerate().map(place).collect()
}

fn edit_features(
    search: &Search,
    finding: &Finding,
    counts: &dyn Fn(&usize) -> bool,
    tally: Tally,
    place: Features,
) -> Option<Features> {
    let effect = &finding.effect;
    let [fixed, closer, caught] = [&effect.fixed, &effect.closer, &effect.caught]
        .map(|tests| tests.iter().copied().filter(counts).count() as f32);
    let mut features = place;
    for feature in [
        Feature::Unexplained,
        Feature::LowScore,
        Feature::Missed,
        Feature::OutsideSlice,
        Feature::Curable,
        Feature::Inert,
        Feature::IsAtom,
        Feature::IsCondition,
        Feature::IsCatchAll,
    ] {
        features.set(feature, 0.0);
    }
    features.set(Feature::EditLowScore, low_score(tally));
    features.set(Feature::EditOutsideSlice, place.get(Feature::OutsideSlice));
    features.set(Feature::EditCurable, place.get(Feature::Curable));
    let (helped, weakness) = match (fixed, closer, caught) {
        (1.0.., ..) => (fixed + closer / 2.0, None),
        (_, 1.0.., _) => (closer, Some(Feature::OnlyCloser)),
        (.., 1.0..) => (caught, Some(if finding.reach.is_fall { Feature::FellThrough } else { Feature::OnlyCaught })),
        _ => return None,
    };
    weakness.into_iter().for_each(|feature| features.set(feature, true));
    features.set(Feature::Cost, finding.cost());
    features.set(Feature::Losses, finding.choice().losses);
    features.set(Feature::Partial, helped < tally.total_failed as f32);
    features.set(Feature::LeftHere, 1.0 - helped / tally.failed as f32);
    features.set(Feature::Breaks, effect.broken > 0);
    features.set(Feature::BrokenShare, effect.broken as f32 / effect.tried.max(1) as f32);
    features.set(Feature::Kept, ((effect.tried - effect.broken).min(8) as f32).ln_1p());
    // Tests outside the group count too: an edit that explains them as well is the likelier.
    let rarity = |test: &usize| {
        let (tried, passed) = search.chances[*test];
        ((tried + 20) as f32 / (passed + 1) as f32).ln().min(RAREST)
    };
    features.set(Feature::Rarity, effect.fixed.iter().map(rarity).sum::<f32>().min(RAREST_TOGETHER));
    features.set(kind_feature(finding.choice().kind), true);
    Some(features)
}

fn kind_feature(kind: Kind) -> Feature {
    match kind {
        Kind::Constant | Kind::Operator | Kind::Function | Kind::Negation | Kind::Pattern => Feature::IsToken,
        Kind::Variable => Feature::IsVariable,
        Kind::SwappedArguments | Kind::Brackets => Feature::IsSwap,
        Kind::Reordering => Feature::IsReordering,
        Kind::Deletion | Kind::Unwrap => Feature::IsRemoval,
        Kind::Wrap | Kind::List => Feature::IsWrap,
        Kind::Replacement => Feature::IsReplacement,
        Kind::Condition | Kind::Guard | Kind::Clause => Feature::IsCheck,
    }
}
