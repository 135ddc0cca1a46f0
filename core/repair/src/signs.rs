//! Telling the edit that the author meant from one that only fits the tests.

use faultline_edits::{Kind, words};
use faultline_locate::feature::Feature;
use faultline_locate::weighing::Features;
use faultline_locate::{Scene, Search, features, ways};
use faultline_report::Change;
use rustc_hash::FxHashSet;

use crate::lab::Behaviour;
use crate::version::{Problem, Version};

features! {
    Sign:
    "none" {
        /// The right fix is none of those found. The logarithms of how many tests fail, and pass.
        Unfound = 9.0,
        UnfoundFailing = 0.0,
        UnfoundPassing = 0.0,
    }
    "edits" {
        /// Each is summed over a fix's edits. Those from `Cost` on are the ranking's features of the same names.
        FurtherEdit = 1.0,
        /// Minus the logarithm of the line's share in the ranking.
        Unsuspected = 0.2,
        Cost = 1.3,
        Kept = 0.0,
        EditLowScore = 0.0,
        IsToken = 0.0,
        IsVariable = 0.0,
        IsSwap = 0.0,
        IsReordering = 0.0,
        IsRemoval = 0.0,
        IsWrap = 0.0,
        IsReplacement = 0.0,
        IsCheck = 0.0,
        IsBorrowed = 0.0,
        Familiar = 0.0,
        LostFamiliar = 0.0,
        Growth = 0.0,
        IsDegenerate = 1.0,
        IsMagic = 0.5,
        NearUnused = 0.0,
    }
    "plans" {
        /// A near miss of a plan proposed it.
        IsPlanned = 0.0,
    }
    "generated inputs" {
        /// How seldom other edits put the same tests right, summed over the fix's edits up to a limit.
        Rarity = 0.0,
        /// It crashes or loops on an input that had a value, and the share of such inputs.
        Breaks = 1.0,
        BrokenShare = 4.0,
        /// The share of the inputs that crashed or looped and now have a value.
        Heals = 0.0,
        /// It changes the value of no input.
        Narrow = 0.5,
        /// The share of the values that change, among inputs made from failing tests and from passing ones.
        ChangedNearFailing = 0.0,
        ChangedNearPassing = 0.0,
        /// The share by which the number of different values falls.
        Flattens = 0.0,
        /// It leaves more expressions that nothing evaluates, or fewer.
        DeadCode = 1.5,
        Revives = 0.0,
        /// How many more warnings it has, up to one either way.
        Warnings = 0.5,
    }
}

const SHARED: [(Sign, Feature); 19] = [
    (Sign::Cost, Feature::Cost),
    (Sign::Kept, Feature::Kept),
    (Sign::EditLowScore, Feature::EditLowScore),
    (Sign::IsToken, Feature::IsToken),
    (Sign::IsVariable, Feature::IsVariable),
    (Sign::IsSwap, Feature::IsSwap),
    (Sign::IsReordering, Feature::IsReordering),
    (Sign::IsRemoval, Feature::IsRemoval),
    (Sign::IsWrap, Feature::IsWrap),
    (Sign::IsReplacement, Feature::IsReplacement),
    (Sign::IsCheck, Feature::IsCheck),
    (Sign::IsBorrowed, Feature::IsBorrowed),
    (Sign::Familiar, Feature::Familiar),
    (Sign::LostFamiliar, Feature::LostFamiliar),
    (Sign::Growth, Feature::Growth),
    (Sign::IsDegenerate, Feature::IsDegenerate),
    (Sign::IsMagic, Feature::IsMagic),
    (Sign::NearUnused, Feature::NearUnused),
    (Sign::Rarity, Feature::Rarity),
];
const RAREST: f32 = 14.0;
/// What an edit that a plan proposes is taken to cost.
const PLANNED: f32 = 4.5;
/// What the search adds to an edit's cost for each nat by which the ranking doubts its line.
const UNSUSPECTED: f32 = 0.15;

/// One edit that a search found, as the text that it gives.
pub struct Edit {
    pub source: String,
    pub kind: Kind,
    /// From its form and its place alone. This steers the search, and the signs choose among what it finds.
    pub surprise: f32,
    pub signs: Features,
    pub fixed: Vec<usize>,
    pub broken: u32,
    /// Whether it brings a wrong value nearer to the expected one, and whether it changes one at all.
    pub is_closer: bool,
    pub is_felt: bool,
}

/// A search's edits of the first file, the least surprising first.
pub fn edits(scene: Scene, search: &Search) -> Vec<Edit> {
    let text = &scene.program.texts[0];
    let mut ways = ways(scene, search, None);
    ways.retain(|way| scene.program.modules[way.module].file == Some(0));
    let mut shares = vec![0.0; text.line(text.content.len() as u32) as usize + 1];
    for way in &ways {
        shares[text.line(way.span.start) as usize] += (-way.features.surprise(faultline_locate::WEIGHTS)).exp();
    }
    let total: f32 = shares.iter().sum();
    let mut edits = Vec::new();
    for way in &ways {
        let Some(finding) = way.finding.filter(|finding| finding.effect.caught.is_empty()) else { continue };
        let (effect, mut signs) = (&finding.effect, Features::default());
        let unsuspected = -(shares[text.line(way.span.start) as usize] / total).max(0.001).ln();
        SHARED.iter().for_each(|(sign, feature)| signs.set(*sign, way.features.get(*feature)));
        signs.set(Sign::Unsuspected, unsuspected);
        signs.set(Sign::FurtherEdit, true);
        edits.push(Edit {
            source: finding.family.apply(scene.program, finding.first, finding.second),
            kind: finding.choice().kind,
            surprise: finding.cost() + UNSUSPECTED * unsuspected + signs.get(Sign::IsDegenerate),
            signs,
            fixed: effect.fixed.clone(),
            broken: effect.broken,
            is_closer: !effect.closer.is_empty(),
            is_felt: !effect.changed.is_empty(),
        });
    }
    edits.sort_by(|one, other| one.surprise.total_cmp(&other.surprise));
    edits
}

/// The edits that near misses of plans propose. What they do to the tests is not known yet.
pub fn planned(problem: &Problem, version: &Version) -> impl Iterator<Item = Edit> {
    let mut signs = Features::default();
    signs.set(Sign::FurtherEdit, true);
    signs.set(Sign::IsPlanned, true);
    signs.set(Sign::Cost, PLANNED);
    faultline_plans::fixes(&version.program, &problem.job.locked).into_iter().map(move |(_, source)| Edit {
        source,
        kind: Kind::Replacement,
        surprise: PLANNED,
        signs,
        fixed: Vec::new(),
        broken: 0,
        is_closer: false,
        is_felt: false,
    })
}

/// The signs of a version: those of the edits that made it from `before`, and what running it shows.
pub fn of_version(problem: &Problem, before: &Version, after: &Version, mut signs: Features) -> Features {
    let pairs: Vec<_> = before.behaviours.iter().zip(&after.behaviours).zip(&problem.inputs).collect();
    type Test<'a> = &'a dyn Fn(&Behaviour, &Behaviour, Option<bool>) -> bool;
    let count = |test: Test| pairs.iter().filter(|((then, now), input)| test(then, now, input.is_near_failing)).count();
    let share =
        |among: Test, test: Test| count(&|a, b, c| among(a, b, c) && test(a, b, c)) as f32 / count(among).max(1) as f32;
    let fails = |behaviour: &Behaviour| matches!(behaviour, Behaviour::Crash | Behaviour::Endless);
    let changed = |near| share(&|_, _, origin| origin == Some(near), &|then, now, _| then != now);
    let broken = share(&|then, _, _| then.value().is_some(), &|_, now, _| fails(now));
    let values =
        |version: &Version| version.behaviours.iter().filter_map(Behaviour::value).collect::<FxHashSet<_>>().len();
    let warnings =
        |version: &Version| version.program.diagnostics.iter().filter(|found| !found.is_error).count() as f32;
    signs.set(Sign::FurtherEdit, signs.get(Sign::FurtherEdit) - 1.0);
    signs.set(Sign::Rarity, signs.get(Sign::Rarity).min(RAREST));
    signs.set(Sign::Breaks, broken > 0.0);
    signs.set(Sign::BrokenShare, broken);
    signs.set(Sign::Heals, share(&|then, _, _| fails(then), &|_, now, _| now.value().is_some()));
    signs.set(Sign::Narrow, !pairs.is_empty() && before.behaviours == after.behaviours);
    signs.set(Sign::ChangedNearFailing, changed(true));
    signs.set(Sign::ChangedNearPassing, changed(false));
    signs.set(Sign::Flattens, 4.0 * (1.0 - values(after) as f32 / values(before).max(1) as f32).max(0.0));
    signs.set(Sign::DeadCode, after.unreached > before.unreached);
    signs.set(Sign::Revives, after.unreached < before.unreached);
    signs.set(Sign::Warnings, (warnings(after) - warnings(before)).clamp(-1.0, 1.0));
    signs
}

/// The signs of the right fix being none of those found.
pub fn of_unfound(problem: &Problem, start: &Version) -> Features {
    let (mut signs, wanted) = (Features::default(), problem.wanted.iter().filter(|wanted| **wanted).count());
    signs.set(Sign::Unfound, true);
    signs.set(Sign::UnfoundFailing, ((wanted - start.passes()).clamp(1, 6) as f32).ln());
    signs.set(Sign::UnfoundPassing, (start.passes().min(12) as f32).ln_1p());
    signs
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
