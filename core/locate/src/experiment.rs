//! Running the tests against one edit, or one added condition with each of its possible results.

use faultline_edits::Tier;
use faultline_machine::Machine;
use faultline_report::Outcome;
use faultline_suite::{Attempt, Verdict};

use crate::finding::{Effect, Finding};
use crate::search::{Current, Scene, Search};

/// If an edit helps none of this many failing tests, or of those that this many steps suffice for, no others are tried.
const FIRST_FAILING: usize = 4;
const FIRST_WORK: u64 = 20_000;
/// The most tests of each sort that one edit is run against.
const MOST_TESTS: usize = 60;
/// An edit that breaks this many passing tests is known well enough.
const ENOUGH_BROKEN: u32 = 3;
/// How many results are kept for one added condition.
const MOST_RESULTS: usize = 2;
/// For an edit up to this cost, a value that is still wrong is compared with what it was.
const DEAREST_COMPARED: f32 = 3.9;
/// A value is nearer when its distance is under this share of what it was.
const CLOSER: f64 = 0.7;

impl Search {
    pub(crate) fn experiment(&mut self, scene: Scene, machine: &mut Machine, current: &Current) {
        if current.variant.second.is_empty() {
            let effect = self.effect(scene, machine, current, 0, &current.reach.failing);
            self.record(scene, current, None, effect, None);
        } else {
            self.condition(scene, machine, current);
        }
    }

    fn attempt(&mut self, scene: Scene, machine: &mut Machine, test: usize, choices: (usize, usize)) -> Verdict {
        let (case, before) = (&scene.tests.cases[test], &scene.tests.runs[test]);
        self.bench.attempt(scene.program, machine, Attempt { case, before, choices, budget: scene.tests.budget(test) })
    }

    fn effect(
        &mut self,
        scene: Scene,
        machine: &mut Machine,
        current: &Current,
        second: usize,
        failing: &[usize],
    ) -> Effect {
        let (mut effect, choices) = (Effect::default(), (current.next, second));
        let compares = current.tier != Tier::Missing
            && current.family.first[current.variant.first[current.next]].cost <= DEAREST_COMPARED;
        let start = self.bench.work;
        for (position, &test) in failing.iter().enumerate().take(MOST_TESTS) {
            let has_had_chance = position == FIRST_FAILING || self.bench.work > start + FIRST_WORK;
            if has_had_chance && effect.fixed.is_empty() && !self.is_exhaustive {
                break;
            }
            let before = &scene.tests.runs[test];
            let verdict = self.attempt(scene, machine, test, choices);
            let (tried, passed) = self.chances[test];
            self.chances[test] = (tried + 1, passed + u32::from(verdict == Verdict::Pass));
            match (verdict, before.outcome) {
                (Verdict::Pass, _) => effect.fixed.push(test),
                (Verdict::Wrong, Outcome::Wrong) if compares && before.expected.is_some() => {
                    let actual = self.bench.actual(scene.program, machine, scene.tests.budget(test));
                    effect.changed.extend((actual != before.actual).then_some(test));
                    if let (Some(now), Some(then), Some(expected)) = (&actual, &before.actual, &before.expected)
                        && distance(now, expected) < distance(then, expected) * CLOSER
                    {
                        effect.closer.push(test);
                    }
                }
                (Verdict::Wrong, Outcome::Wrong) => {}
                (Verdict::Wrong, _) => effect.changed.push(test),
                (_, Outcome::Wrong) => effect.crashed += 1,
                _ => {}
            }
        }
        if effect.fixed.is_empty() && (effect.changed.is_empty() || effect.crashed > 0) && !self.is_exhaustive {
            return effect;
        }
        let enough = if self.is_exhaustive {
            u32::MAX
        } else if effect.fixed.is_empty() {
            1
        } else {
            ENOUGH_BROKEN
        };
        for &test in current.reach.passing.iter().take(MOST_TESTS) {
            effect.tried += 1;
            effect.broken += u32::from(self.attempt(scene, machine, test, choices) != Verdict::Pass);
            if effect.broken >= enough {
                break;
            }
        }
        effect
    }

    /// Sees which tests an added condition catches, and if it singles out failing ones, looks for its result.
    fn condition(&mut self, scene: Scene, machine: &mut Machine, current: &Current) {
        let (reach, stop) = (&current.reach, (current.next, 0));
        let mut catches = |this: &mut Self, test: &usize| this.attempt(scene, machine, *test, stop) == Verdict::Reached;
        let (mut caught, start) = (Vec::new(), self.bench.work);
        for test in reach.failing.iter().take(FIRST_FAILING) {
            if (!caught.is_empty() || self.bench.work <= start + FIRST_WORK) && catches(self, test) {
                caught.push(*test);
            }
        }
        let Some(&first) = caught.first() else { return };
        let (mut tried, mut disturbed) = (0, 0);
        for test in reach.passing.iter().take(MOST_TESTS) {
            (tried, disturbed) = (tried + 1, disturbed + u32::from(catches(self, test)));
            if disturbed as usize > 1 + reach.passing.len().min(MOST_TESTS) / 3 {
                return;
            }
        }
        catches(self, &first);
        let witness =
            self.bench.witness(scene.program, machine, scene.tests.budget(first)).map(|values| (first, values));
        let (cost, mut found) = (current.family.first[current.variant.first[current.next]].cost, 0);
        for (position, index) in current.variant.second.iter().enumerate() {
            if found == MOST_RESULTS || cost + current.family.second[*index].cost > self.cutoff(scene, reach) {
                break;
            }
            if self.attempt(scene, machine, first, (current.next, position + 1)) == Verdict::Pass {
                let effect = self.effect(scene, machine, current, position + 1, &reach.failing);
                found += usize::from(effect.broken == 0);
                self.record(scene, current, Some(*index), effect, witness.clone());
            }
        }
        if disturbed == 0 {
            self.record(scene, current, None, Effect { caught, tried, ..Effect::default() }, witness);
        }
    }

    fn record(
        &mut self,
        scene: Scene,
        current: &Current,
        second: Option<usize>,
        effect: Effect,
        witness: Option<(usize, String)>,
    ) {
        let is_telling = !effect.changed.is_empty() && effect.crashed == 0 && effect.broken == 0;
        if effect.fixed.is_empty() && !is_telling && effect.caught.is_empty() && !self.is_exhaustive {
            return;
        }
        let (family, reach) = (current.family.clone(), current.reach.clone());
        let finding = Finding { family, first: current.variant.first[current.next], second, effect, witness, reach };
        let (tests, fixed) = (scene.tests, &finding.effect.fixed);
        let groups =
            fixed.iter().map(|test| Some(tests.groups[*test])).chain([None]).filter(|_| finding.effect.broken == 0);
        for group in groups {
            // A test that was too slow to try, or was beyond the limit on tests, is given the benefit of the doubt.
            let is_left = |test: &usize| {
                !fixed.contains(test)
                    && (finding.reach.failing.iter().take(MOST_TESTS).any(|other| other == test)
                        || !finding.reach.is_everywhere)
            };
            if !fixed.is_empty()
                && !tests
                    .failing()
                    .filter(|test| group.is_none_or(|group| tests.groups[*test] == group))
                    .any(|test| is_left(&test))
            {
                let slot = group.unwrap_or(self.best.len() - 1);
                self.best[slot] = self.best[slot].min(finding.cost());
            }
        }
        self.findings.push(finding);
    }
}

/// How far one shown value is from another: as numbers, or by what lies between their common start and end.
fn distance(one: &str, other: &str) -> f64 {
    if let (Ok(one), Ok(other)) = (one.parse::<f64>(), other.parse::<f64>()) {
        return (one - other).abs();
    }
    let start = one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    let end = one.bytes().skip(start).rev().zip(other.bytes().skip(start).rev()).take_while(|(a, b)| a == b).count();
    (one.len().max(other.len()) - start - end) as f64
}
