//! Trying edits, the likeliest first, to see which of them make failing tests pass.
//!
//! Invariant: the order of the edits and the point at which the search stops depend only on counted work, so the same
//! job always gives the same findings.

use std::ops::Range;
use std::rc::Rc;

use faultline_edits::{Anchor, Family, Hint, Material, Spot, Tier, Variant, Workshop};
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
/// What making and compiling edits costs in the same steps: for a spot, and for a byte of source.
const SPOT_WORK: u64 = 3_000;
const BYTE_WORK: u64 = 25;
/// The rounds of edits, each a tier between two costs. Every place gets its cheap edits before any gets its dear ones.
const ROUNDS: [(Tier, Range<f32>); 5] = [
    (Tier::Slip, f32::MIN..2.1),
    (Tier::Slip, 2.1..f32::MAX),
    (Tier::Growth, f32::MIN..3.9),
    (Tier::Missing, f32::MIN..f32::MAX),
    (Tier::Growth, 3.9..f32::MAX),
];
/// About what each round's cheapest edit costs.
const FLOORS: [f32; 5] = [1.0, 2.1, 2.7, 3.9, 4.0];
/// No edit dearer than this is tried, nor one that costs `MARGIN` more than an edit that puts the tests right.
const DEAREST: f32 = 8.5;
const MARGIN: f32 = 1.8;
/// In a run that never ended, an expression evaluated more often than this is part of the loop.
const LOOPING: u32 = 1_000;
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
    materials: Vec<Option<Material>>,
    workshop: Workshop,
    /// The next is last, in all three.
    unsliced: Vec<usize>,
    spots: Vec<Task>,
    families: Vec<Family>,
    task: Option<Task>,
    current: Option<Current>,
    overhead: u64,
    /// The cost of the cheapest edit so far that puts each group of tests right, and last all of them together.
    pub(crate) best: Vec<f32>,
    pub(crate) shapes: Shapes,
    /// For each test: how many edits it was run against, and how many it passed.
    pub(crate) chances: Vec<(u32, u32)>,
}

#[derive(Clone)]
struct Task {
    module: usize,
    spot: Rc<Spot>,
    reach: Rc<Reach>,
    round: usize,
    priority: f32,
}

/// The family that is patched in.
pub(crate) struct Current {
    pub family: Rc<Family>,
    pub variant: Variant,
    pub reach: Rc<Reach>,
    pub tier: Tier,
    /// The next value of `firstChoice`.
    pub next: usize,
}

impl Search {
    pub fn new(scene: Scene, method: Method) -> Self {
        Self::with_effort(scene, method, Effort::RANKING)
    }

    pub fn with_effort(scene: Scene, method: Method, effort: Effort) -> Self {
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
            spots: Vec::new(),
            families: Vec::new(),
            task: None,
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
                Material::new(program, module, tests.failing().filter_map(hint).take(4).collect())
            });
            let mut known: Vec<(Anchor, Rc<Reach>)> = Vec::new();
            for spot in material.editor(program).spots(definition).into_iter().map(Rc::new) {
                let cached = known
                    .iter()
                    .rev()
                    .take(4)
                    .find(|(anchor, _)| *anchor == spot.anchor)
                    .map(|(_, reach)| reach.clone());
                let reach = cached.unwrap_or_else(|| Rc::new(Reach::of(scene, module, spot.anchor)));
                known.push((spot.anchor, reach.clone()));
                let is_wanted = |round: &usize| {
                    !reach.failing.is_empty()
                        && spot.offers(ROUNDS[*round].0)
                        && (ROUNDS[*round].0 == Tier::Slip || !is_exhaustive)
                };
                for round in (0..ROUNDS.len()).filter(is_wanted) {
                    // A clause for a value that fell through is as likely as any slip.
                    let priority =
                        if reach.is_fall { 0.0 } else { FLOORS[round] - 1.5 * (reach.suspicion as f32).ln() };
                    search.spots.push(Task { module, spot: spot.clone(), reach: reach.clone(), round, priority });
                }
            }
        }
        search.spots.sort_by(|one, other| other.priority.total_cmp(&one.priority));
        search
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
            let cost = current.variant.first.get(current.next).map(|index| current.family.first[*index].cost);
            if cost.is_some_and(|cost| cost <= self.cutoff(scene, &current.reach)) {
                self.experiment(scene, machine, &current);
                self.tried += 1;
                current.next += 1;
                self.current = Some(current);
            }
        } else if let Some((family, task)) = self.families.pop().zip(self.task.clone()) {
            self.patch(scene, machine, family, task);
        } else {
            let Some(task) = self.spots.pop() else { return false };
            if let Some(material) = &self.materials[task.module]
                && FLOORS[task.round] <= self.cutoff(scene, &task.reach)
            {
                self.families = material.editor(scene.program).families(&task.spot, ROUNDS[task.round].0);
                self.overhead += SPOT_WORK;
                self.task = Some(task);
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
            _ => Some(run.counts.iter().copied().filter(|(_, count)| *count > LOOPING).collect()),
        };
        self.slices.extend(slice.filter(|counts| !counts.is_empty()).map(|counts| (test, counts)));
    }

    fn patch(&mut self, scene: Scene, machine: &mut Machine, mut family: Family, task: Task) {
        let (tier, costs) = ROUNDS[task.round].clone();
        family.limit(costs.start..costs.end.min(self.cutoff(scene, &task.reach)));
        let Some(material) = self.materials[task.module].as_ref().filter(|_| !family.first.is_empty()) else { return };
        let Some(variant) = self.workshop.compile(scene.program, material, &family) else { return };
        machine.unpatch();
        self.bench.prepare(scene.program, machine, &scene.tests.cases[task.reach.failing[0]]);
        machine.patch(&variant.patch);
        self.current = Some(Current { family: Rc::new(family), variant, reach: task.reach, tier, next: 0 });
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
