//! Trying edits, the likeliest first, to see which of them make failing tests pass.
//!
//! Invariant: the order of the edits and the point at which the search stops depend only on counted work, so the same
//! job always gives the same findings.

use std::collections::BTreeMap;
use std::rc::Rc;

use faultline_edits::{Anchor, Family, Hint, Loan, Material, Spot, Tier, Variant, Workshop};
use faultline_machine::Machine;
use faultline_program::Program;
use faultline_report::{Method, Outcome};
use faultline_suite::Bench;

use crate::Elements;
use crate::finding::Finding;
use crate::reach::{Reach, Tests};
use crate::shape::{Shapes, shapes};

/// All the work that one search may do, in the machine's steps.
const BUDGET: u64 = 45_000_000;
/// What making and compiling edits costs in the same steps: for a spot, for a byte of source, and for patching it in.
const SPOT_WORK: u64 = 5_000;
const BYTE_WORK: u64 = 25;
const PATCH_WORK: u64 = 500;
/// How much sooner a place's edits are tried for each nat of its Ochiai score.
const SUSPICION: f32 = 1.5;
/// A variant that is patched in stays while its next edit is within this of the likeliest one elsewhere.
const SLACK: f32 = 0.5;
/// No edit dearer than this is tried, nor one that costs `MARGIN` more than an edit that puts the tests right.
const DEAREST: f32 = 8.5;
const MARGIN: f32 = 1.8;
const MOST_SLICED: usize = 12;

/// Everything that a search looks at and does not change.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub program: &'a Program,
    pub elements: &'a Elements,
    pub tests: Tests<'a>,
}

/// How far a search goes.
#[derive(Clone, Copy)]
pub struct Effort {
    pub budget: u64,
    pub dearest: f32,
    pub margin: f32,
}

impl Effort {
    pub const RANKING: Self = Self { budget: BUDGET, dearest: DEAREST, margin: MARGIN };
}

pub struct Search {
    effort: Effort,
    pub findings: Vec<Finding>,
    /// How many edits have been run against any test.
    pub tried: u32,
    /// For each failing test that has one, how often each site is evaluated for its wrong part alone.
    pub slices: Vec<(usize, Vec<(u32, u32)>)>,
    /// Whether every edit is run against every test, as the published mutation formulas need.
    pub(crate) is_exhaustive: bool,
    pub(crate) bench: Bench,
    pub(crate) materials: Vec<Option<Material>>,
    workshop: Workshop,
    unsliced: Vec<usize>,
    /// By urgency, and then in the order of their making.
    agenda: BTreeMap<(i32, u64), Task>,
    scheduled: u64,
    current: Option<Current>,
    overhead: u64,
    /// The cost of the cheapest edit so far that puts each group of tests right, and last all of them together.
    pub(crate) best: Vec<f32>,
    pub(crate) shapes: Shapes,
    /// For each test: how many edits it was run against, and how many it passed.
    pub(crate) chances: Vec<(u32, u32)>,
}

/// Edits that are still to be tried, at one of three stages of their making.
enum Task {
    Spot { module: usize, spot: Rc<Spot>, tier: Tier, reach: Rc<Reach> },
    Family(Family, Tier, Rc<Reach>),
    Variant(Current),
}

/// A compiled family.
pub(crate) struct Current {
    pub family: Rc<Family>,
    pub variant: Variant,
    pub reach: Rc<Reach>,
    pub tier: Tier,
    /// The next value of `firstChoice`.
    pub next: usize,
}

impl Current {
    /// That of its next edit, if there is one.
    fn cost(&self) -> Option<f32> {
        Some(self.family.least_cost(*self.variant.first.get(self.next)?))
    }
}

/// When an edit of some cost is due, in thousandths.
fn urgency(cost: f32, reach: &Reach) -> i32 {
    // A clause for a value that fell through is as likely as any slip.
    if reach.is_fall { 0 } else { (1000.0 * (cost - SUSPICION * (reach.suspicion as f32).ln())) as i32 }
}

impl Search {
    pub fn new(scene: Scene, method: Method) -> Self {
        Self::with_effort(scene, method, Effort::RANKING, &Loan::default())
    }

    pub fn with_effort(scene: Scene, method: Method, effort: Effort, loan: &Loan) -> Self {
        let Scene { program, elements, tests } = scene;
        let is_exhaustive = method != Method::Combined;
        let mut search = Self {
            effort,
            findings: Vec::new(),
            tried: 0,
            slices: Vec::new(),
            is_exhaustive,
            bench: Bench::default(),
            materials: program.modules.iter().map(|_| None).collect(),
            workshop: Workshop::new(program),
            unsliced: tests.failing().filter(|_| !is_exhaustive).take(MOST_SLICED).collect(),
            agenda: BTreeMap::new(),
            scheduled: 0,
            current: None,
            overhead: 0,
            best: vec![effort.dearest - effort.margin; tests.group_count() + 1],
            shapes: shapes(scene),
            chances: vec![(0, 0); tests.runs.len()],
        };
        let hint = |test: usize| {
            Some(Hint { actual: tests.runs[test].actual.clone()?, expected: tests.runs[test].expected.clone()? })
        };
        for (module, definition) in elements.definitions() {
            let span = program.modules[module].checked.hir.bindings[definition].span;
            if !Reach::is_failing_in(scene, module, span) {
                continue;
            }
            let material = search.materials[module].get_or_insert_with(|| {
                Material::new(program, module, tests.failing().filter_map(hint).take(4).collect(), loan)
            });
            let mut known: Vec<(Anchor, Rc<Reach>)> = Vec::new();
            let spots = material.editor(program).spots(definition);
            for spot in spots.into_iter().map(Rc::new) {
                let cached = known
                    .iter()
                    .rev()
                    .take(4)
                    .find(|(anchor, _)| *anchor == spot.anchor)
                    .map(|(_, reach)| reach.clone());
                let reach = cached.unwrap_or_else(|| Rc::new(Reach::of(scene, module, spot.anchor)));
                known.push((spot.anchor, reach.clone()));
                let is_wanted = |tier: &Tier| spot.offers(*tier) && (*tier == Tier::Slip || !is_exhaustive);
                for tier in Tier::ALL.into_iter().filter(is_wanted).filter(|_| !reach.failing.is_empty()) {
                    let task = Task::Spot { module, spot: spot.clone(), tier, reach: reach.clone() };
                    search.schedule(urgency(tier.least_cost(), &reach), task);
                }
            }
        }
        search
    }

    fn schedule(&mut self, urgency: i32, task: Task) {
        self.scheduled += 1;
        self.agenda.insert((urgency, self.scheduled), task);
    }

    pub fn work(&self) -> u64 {
        self.bench.work + self.overhead + self.workshop.checked * BYTE_WORK
    }

    /// Does about `fuel` steps of work, and says whether the search is over.
    pub fn advance(&mut self, scene: Scene, machine: &mut Machine, fuel: u64) -> bool {
        let pause = self.work().saturating_add(fuel);
        while self.work() < pause {
            if self.work() > self.effort.budget || !self.step(scene, machine) {
                machine.unpatch();
                return true;
            }
        }
        false
    }

    fn step(&mut self, scene: Scene, machine: &mut Machine) -> bool {
        if let Some(test) = self.unsliced.pop() {
            self.slice(scene, machine, test);
        } else if let Some(mut current) = self.current.take() {
            let Some(cost) = current.cost().filter(|cost| *cost <= self.cutoff(scene, &current.reach)) else {
                return true;
            };
            if self.agenda.keys().next().is_some_and(|(next, _)| urgency(cost - SLACK, &current.reach) > *next) {
                self.schedule(urgency(cost, &current.reach), Task::Variant(current));
            } else {
                self.experiment(scene, machine, &current);
                current.next += 1;
                self.tried += 1;
                self.current = Some(current);
            }
        } else {
            match self.agenda.pop_first() {
                Some((_, Task::Spot { module, spot, tier, reach })) => self.make(scene, module, &spot, tier, reach),
                Some((_, Task::Family(family, tier, reach))) => self.compile(scene, machine, family, tier, reach),
                Some((_, Task::Variant(current))) => self.patch(scene, machine, current),
                None => return false,
            }
        }
        true
    }

    fn slice(&mut self, scene: Scene, machine: &mut Machine, test: usize) {
        let (case, run) = (&scene.tests.cases[test], &scene.tests.runs[test]);
        let slice = match run.outcome {
            Outcome::Wrong | Outcome::Crashed => {
                self.bench.slice(scene.program, machine, case, scene.tests.budget(test))
            }
            // What keeps a loop going is evaluated again and again.
            _ => Some(faultline_suite::looping(&run.counts).collect()),
        };
        self.slices.extend(slice.filter(|counts| !counts.is_empty()).map(|counts| (test, counts)));
    }

    fn make(&mut self, scene: Scene, module: usize, spot: &Spot, tier: Tier, reach: Rc<Reach>) {
        let is_worthwhile = tier.least_cost() <= self.cutoff(scene, &reach);
        let Some(material) = self.materials[module].as_ref().filter(|_| is_worthwhile) else { return };
        for family in material.editor(scene.program).families(spot, tier) {
            self.schedule(urgency(family.least_cost(0), &reach), Task::Family(family, tier, reach.clone()));
        }
        self.overhead += SPOT_WORK;
    }

    fn compile(&mut self, scene: Scene, machine: &mut Machine, mut family: Family, tier: Tier, reach: Rc<Reach>) {
        family.limit(self.cutoff(scene, &reach));
        if let Some(rest) = family.split_off_dear() {
            self.schedule(urgency(rest.least_cost(0), &reach), Task::Family(rest, tier, reach.clone()));
        }
        let Some(material) = self.materials[family.module].as_ref().filter(|_| !family.first.is_empty()) else {
            return;
        };
        if let Some(variant) = self.workshop.compile(scene.program, material, &family) {
            self.patch(scene, machine, Current { family: Rc::new(family), variant, reach, tier, next: 0 });
        }
    }

    fn patch(&mut self, scene: Scene, machine: &mut Machine, current: Current) {
        machine.unpatch();
        self.bench.prepare(scene.program, machine, &scene.tests.cases[current.reach.failing[0]]);
        machine.patch(&current.variant.patch);
        self.overhead += PATCH_WORK;
        self.current = Some(current);
    }

    /// The dearest edit that could still rival the best explanation of the failing tests that come here.
    pub(crate) fn cutoff(&self, scene: Scene, reach: &Reach) -> f32 {
        if self.is_exhaustive {
            return f32::INFINITY;
        }
        let together = if reach.is_everywhere { self.best[self.best.len() - 1] } else { 0.0 };
        reach.failing.iter().map(|test| self.best[scene.tests.groups[*test]]).fold(together, f32::max)
            + self.effort.margin
    }
}
