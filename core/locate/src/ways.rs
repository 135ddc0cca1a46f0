//! The ways in which each line could be at fault: each expression that failing tests evaluate, and each edit that helps.

use faultline_edits::Kind;
use faultline_report::{Method, Tally};
use faultline_syntax::Span;
use rustc_hash::FxHashSet;

use crate::Spectrum;
use crate::feature::Feature;
use crate::finding::Finding;
use crate::habits::Habits;
use crate::search::{Scene, Search};
use crate::weighing::Features;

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
    let habits: Vec<_> = search.materials.iter().map(|it| it.as_ref().map(|it| Habits::of(it.code()))).collect();
    for finding in &search.findings {
        let (module, span) = (finding.family.module, finding.choice().blame);
        let tally = Tally {
            failed: finding.reach.failing.iter().copied().filter(counts).count() as u32,
            passed: finding.reach.passing.len() as u32,
            ..failing.tally(&passing, 0)
        };
        let place = finding.reach.element.map(|index| places[index]).unwrap_or_default();
        if let Some(mut features) = edit_features(search, finding, &counts, tally, place) {
            if let Some(habits) = habits[module].as_ref().filter(|_| !finding.effect.fixed.is_empty()) {
                let reading = habits.read(finding.family.replacements(finding.first, finding.second));
                features.set(Feature::Familiar, reading.familiar);
                features.set(Feature::LostFamiliar, reading.lost);
                features.set(Feature::Growth, reading.growth.max(0.0).ln_1p());
                features.set(Feature::IsDegenerate, reading.is_degenerate);
                features.set(Feature::IsMagic, reading.is_magic);
            }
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
    let elements = scene.elements;
    let size = elements.all.len();
    let slices: Vec<_> = search.slices.iter().filter(|(test, _)| counts(test)).collect();
    let mut sliced = vec![0; size];
    slices.iter().flat_map(|(_, counts)| elements.among(counts)).for_each(|(index, _)| sliced[index] += 1);
    let (mut cured, mut wholly_cured) = (vec![Vec::<usize>::new(); size], FxHashSet::default());
    for finding in &search.findings {
        let fixed: Vec<_> = finding.effect.fixed.iter().copied().filter(counts).collect();
        if fixed.len() == failing.tests as usize && finding.effect.broken == 0 {
            wholly_cured.insert((finding.family.module, finding.family.definition));
        }
        finding.reach.element.into_iter().for_each(|index| cured[index].extend(&fixed));
    }
    let share = |part: usize, whole: usize| part as f32 / whole.max(1) as f32;
    let mut places = search.shapes.features.clone();
    for ((index, features), cured) in places.iter_mut().enumerate().zip(&mut cured) {
        cured.sort_unstable();
        cured.dedup();
        features.set(Feature::Unexplained, true);
        features.set(Feature::LowScore, low_score(failing.tally(passing, index)));
        features.set(Feature::OutsideSlice, share(slices.len() - sliced[index], slices.len()));
        features.set(Feature::Curable, share(cured.len(), failing.tests as usize));
    }
    let reached: Vec<_> = (0..size).filter(|index| failing.hits(*index) > 0).collect();
    let definition = |index: &usize| (elements.all[*index].module, elements.all[*index].definition);
    for inside in reached.chunk_by(|one, other| definition(one) == definition(other)) {
        let values = |feature| inside.iter().map(|index| places[*index].get(feature)).collect::<Vec<_>>().into_iter();
        let (module, callers) = (definition(&inside[0]).0, &search.shapes.callers[&definition(&inside[0])]);
        let shared = [
            (Feature::DefinitionBest, values(Feature::LowScore).fold(f32::MAX, f32::min)),
            (Feature::DefinitionWorst, values(Feature::LowScore).fold(0.0, f32::max)),
            (Feature::DefinitionCurable, values(Feature::Curable).fold(0.0, f32::max)),
            (Feature::DefinitionSize, (inside.len() as f32).ln_1p()),
            (Feature::CallerCured, callers.iter().any(|caller| wholly_cured.contains(&(module, *caller))).into()),
        ];
        for index in inside {
            shared.iter().for_each(|(feature, value)| places[*index].set(*feature, *value));
        }
    }
    places
}

fn edit_features(
    search: &Search,
    finding: &Finding,
    counts: &dyn Fn(&usize) -> bool,
    tally: Tally,
    place: Features,
) -> Option<Features> {
    let effect = &finding.effect;
    let [fixed, closer, changed, caught] = [&effect.fixed, &effect.closer, &effect.changed, &effect.caught]
        .map(|tests| tests.iter().copied().filter(counts).count() as f32);
    let mut features = place;
    for feature in
        [Feature::Unexplained, Feature::LowScore, Feature::OutsideSlice, Feature::IsAtom, Feature::IsCatchAll]
    {
        features.set(feature, 0.0);
    }
    features.set(Feature::EditLowScore, low_score(tally));
    features.set(Feature::EditOutsideSlice, place.get(Feature::OutsideSlice));
    let (helped, weakness) = match (fixed, changed, caught) {
        (1.0.., ..) => (fixed, None),
        (_, 1.0.., _) => (changed, Some(Feature::OnlyChanged)),
        (.., 1.0..) => (caught, Some(if finding.reach.is_fall { Feature::FellThrough } else { Feature::OnlyCaught })),
        _ => return None,
    };
    weakness.into_iter().for_each(|feature| features.set(feature, true));
    features.set(Feature::Closer, closer / tally.total_failed as f32);
    features.set(Feature::Cost, finding.cost());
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
    features.set(Feature::IsBorrowed, finding.choice().is_borrowed);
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
        Kind::Condition | Kind::Guard | Kind::Clause | Kind::Statement => Feature::IsCheck,
    }
}
