//! The small edits of a program's first file, as bugs to put into it, and which of them its tests notice.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use faultline_edits::{Family, Material, Tier, Workshop};
use faultline_machine::Machine;
use faultline_report::Seed;
use faultline_suite::{Attempt, Bench, Verdict};
use faultline_syntax::is_operator;
use rustc_hash::FxHashSet;

use crate::analysis::{Analysis, Stage};

/// All the work that one question may do, in the machine's steps, and what a byte of compiled source costs in them.
const BUDGET: u64 = 15_000_000;
const BYTE_WORK: u64 = 25;
/// At each place only the likeliest slips are tried.
const LIKELIEST: usize = 4;
const MISSES_SHOWN: usize = 15;

/// Each resulting text once. Some do not compile, and some change no result.
pub fn seeds(analysis: &Analysis) -> Vec<Seed> {
    let (_, families) = families(analysis).unzip();
    let each = |family: Family| (0..family.first.len()).map(move |choice| seed(analysis, &family, choice));
    let mut seen = FxHashSet::default();
    let seeds = families.into_iter().flatten().flat_map(each);
    seeds.filter(|seed| seen.insert((seed.replaced.clone(), seed.text.clone()))).collect()
}

/// The first file with a bug that gives a wrong result, which makes a better exercise than a crash or a loop.
pub fn bug(analysis: &Analysis, machine: &mut Machine, number: u64) -> Option<String> {
    let mut found = None;
    trials(analysis, machine, number, &mut |family, choice, verdict| {
        if verdict != Verdict::Wrong {
            return ControlFlow::Continue(());
        }
        found = Some(seed(analysis, family, choice).apply(&analysis.program.texts[0].content));
        ControlFlow::Break(())
    })?;
    found
}

pub fn missed(analysis: &Analysis, machine: &mut Machine) -> Option<String> {
    let original = &analysis.program.texts[0].content;
    let (mut tried, mut noticed, mut misses) = (0, 0, BTreeSet::new());
    trials(analysis, machine, 0, &mut |family, choice, verdict| {
        tried += 1;
        noticed += u32::from(verdict != Verdict::Pass);
        if verdict == Verdict::Pass && misses.len() < MISSES_SHOWN {
            misses.extend(describe(&seed(analysis, family, choice), original));
        }
        ControlFlow::Continue(())
    })?;
    let remark = if misses.is_empty() { "" } else { " They miss these, some of which may change nothing:" };
    let summary = format!("The tests notice {noticed} of the {tried} small changes that were tried.{remark}");
    Some(misses.into_iter().fold(summary, |text, (line, change)| format!("{text}\nLine {line}: {change}")))
}

/// The first line that a seed changes, and how.
fn describe(seed: &Seed, original: &str) -> Option<(u32, String)> {
    let changed = seed.apply(original);
    let mut pairs = (1..).zip(original.lines().zip(changed.lines().chain([""])));
    let (line, (old, new)) = pairs.find(|(_, (old, new))| old != new)?;
    let change = match seed.kind.as_str() {
        "Reordering" => format!("`{}` moved further down", old.trim()),
        "Deletion" if new.trim().is_empty() || changed.lines().count() < original.lines().count() => {
            format!("`{}` removed", old.trim())
        }
        _ => format!("`{}` in place of `{}`", new.trim(), old.trim()),
    };
    Some((line, change))
}

type Judge<'a> = &'a mut dyn FnMut(&Family, usize, Verdict) -> ControlFlow<()>;

/// Gives `judge` edits in an order that `number` decides, each with the first verdict that is not a pass, if any. Nothing
/// unless every test has passed.
fn trials(analysis: &Analysis, machine: &mut Machine, number: u64, judge: Judge) -> Option<()> {
    let (program, tests) = (&analysis.program, analysis.scene().tests);
    let first = tests
        .passing()
        .next()
        .filter(|_| matches!(analysis.stage, Stage::Done(_)) && tests.failing().next().is_none())?;
    let (material, mut families) = families(analysis)?;
    fastrand::Rng::with_seed(number).shuffle(&mut families);
    let (mut workshop, mut bench) = (Workshop::new(program), Bench::default());
    'families: for mut family in families {
        family.first.truncate(LIKELIEST);
        let Some(variant) = workshop.compile(program, &material, &family) else { continue };
        machine.unpatch();
        bench.prepare(program, machine, &tests.cases[first]);
        machine.patch(&variant.patch);
        for (value, &choice) in variant.first.iter().enumerate() {
            let mut verdicts = tests.passing().map(|test| {
                let (case, before, budget) = (&tests.cases[test], &tests.runs[test], tests.budget(test));
                let spent = bench.work + workshop.checked * BYTE_WORK;
                // An attempt cannot be paused, so one that might run far past the budget is not begun.
                let has_time = spent < BUDGET && budget < 2 * BUDGET;
                has_time.then(|| bench.attempt(program, machine, Attempt { case, before, choices: (value, 0), budget }))
            });
            let verdict = verdicts.find(|verdict| *verdict != Some(Verdict::Pass)).unwrap_or(Some(Verdict::Pass));
            if verdict.is_none_or(|verdict| judge(&family, choice, verdict).is_break()) {
                break 'families;
            }
        }
    }
    machine.unpatch();
    Some(())
}

fn families(analysis: &Analysis) -> Option<(Material, Vec<Family>)> {
    let program = &analysis.program;
    let module = program.modules.iter().position(|module| module.file == Some(0))?;
    let material = Material::new(program, module, Vec::new(), &Default::default());
    let editor = material.editor(program);
    let definitions = analysis.elements.definitions().filter(|(owner, _)| *owner == module);
    let spots = definitions.flat_map(|(_, definition)| editor.spots(definition));
    let families = spots.flat_map(|spot| editor.families(&spot, Tier::Slip)).collect();
    Some((material, families))
}

fn seed(analysis: &Analysis, family: &Family, choice: usize) -> Seed {
    let (program, kind) = (&analysis.program, format!("{:?}", family.first[choice].kind));
    let original = &program.texts[0].content;
    let seed = Seed::between(kind, original, &family.apply(program, choice, None));
    match without_brackets(&seed, original) {
        Some(text) => Seed::between(seed.kind.clone(), original, &Seed { text: text.into(), ..seed }.apply(original)),
        None => seed,
    }
}

/// An edit comes in brackets, which would give its place away. They can go if only names and numbers changed, or if it
/// stands alone between two delimiters.
fn without_brackets<'a>(seed: &'a Seed, original: &str) -> Option<&'a str> {
    let inner = seed.text.strip_prefix('(')?.strip_suffix(')').filter(|inner| !inner.contains('\n'))?;
    let (before, after) = (&original[..seed.replaced.start], &original[seed.replaced.end..]);
    let shape = |text: &str| {
        let mut marks: Vec<_> = text.chars().map(|next| Some(next).filter(|next| !next.is_alphanumeric())).collect();
        marks.dedup_by(|one, other| one.is_none() && other.is_none());
        marks
    };
    let opens = before
        .split_whitespace()
        .next_back()
        .is_some_and(|word| ["=", "|", "->", "if", "then", "else"].contains(&word));
    let next = after.split_whitespace().next().unwrap_or("");
    let is_last =
        after.lines().next().is_none_or(|rest| rest.trim().is_empty()) && !is_operator(next) && !next.starts_with('`');
    let closes = is_last || ["=", "|", "->", "then", "else"].contains(&next);
    ((opens && closes) || (!inner.contains('`') && shape(inner) == shape(&original[seed.replaced.clone()])))
        .then_some(inner)
}
