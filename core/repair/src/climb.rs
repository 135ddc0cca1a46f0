//! Repair by relative correctness: from the job's program, through ever more correct ones, to some that pass every test.
//!
//! Invariant: each node of the graph is strictly more correct than the nodes that lead to it, so it has no cycle.

use std::rc::Rc;

use faultline_locate::Effort;
use faultline_locate::weighing::Features;
use faultline_report::{Change, Method, Removal, Repair};

use crate::change::change;
use crate::lab::Lab;
use crate::signs::{self, Edit, Sign};
use crate::tidy::tidy;
use crate::version::{Problem, Version};
use crate::{offer, reference};

/// All the work that one repair may do, in the machine's steps, for each place that a fault may span.
const BUDGET: u64 = 80_000_000;
const FIRST_SEARCH: Effort = Effort { budget: 80_000_000, dearest: 9.0, margin: 2.5 };
const LATER_SEARCH: Effort = Effort { budget: 25_000_000, ..FIRST_SEARCH };
/// A fault that spans several places is looked for among slips only.
const SLIP_SEARCH: Effort = Effort { budget: 3_000_000, dearest: 3.6, margin: 1.0 };
/// How many of one search's edits are compiled and run: of those that pass every test, and of the rest.
const MOST_COMPLETE: usize = 14;
const MOST_PARTIAL: usize = 8;
/// How many of the edits that plans propose are tried.
const MOST_PLANNED: usize = 12;
/// How many edits that pass the same tests are kept, when those are not all the tests.
const MOST_ALIKE: usize = 3;
/// How many first halves of a fault are tried on one program, and how many second halves for each.
const MOST_HALVES: usize = 30;
const MOST_OTHER_HALVES: usize = 3;
/// The surprise of there being one more fault, and of a fault spanning one more place.
const FURTHER_FAULT: f32 = 1.0;
const FURTHER_SITE: f32 = 1.0;
/// About the least surprise that an edit has.
const CHEAPEST: f32 = 1.0;
/// How often the search starts again after a reference has refuted its fixes, and how many tests it gains each time.
const MOST_RESTARTS: usize = 3;
const MOST_REFUTATIONS: usize = 4;
/// A fix more surprising than this does not end the search for a fault of several places.
const UNCONVINCING: f32 = 7.0;

pub struct Node {
    pub version: Rc<Version>,
    /// The removals on the least surprising way here, and the sum of their surprises.
    pub steps: Vec<usize>,
    pub surprise: f32,
    /// Those of its edits, added up.
    pub signs: Features,
    is_searched: bool,
    is_stalled: bool,
}

pub struct Graph {
    pub problem: Problem,
    pub nodes: Vec<Node>,
    pub removals: Vec<Removal>,
    /// The lab's work at which the search stops.
    deadline: u64,
}

/// A program on the way from a node to a more correct one.
#[derive(Clone)]
struct Draft {
    version: Rc<Version>,
    changes: Vec<Change>,
    surprise: f32,
    signs: Features,
}

pub async fn repair(lab: &mut Lab, mut problem: Problem) -> Option<Repair> {
    let source = problem.job.files[0].text.clone();
    reference::prepare(lab, &mut problem).await;
    let deadline =
        lab.work + BUDGET * u64::from(problem.job.fix_sites.max(2) + u8::from(problem.job.reference.is_some()));
    let mut graph = Graph::climbed(lab, problem, &source, deadline).await?;
    for _ in 0..MOST_RESTARTS {
        let refutations = graph.refutations();
        if refutations.is_empty() || lab.work >= deadline {
            break;
        }
        let mut problem = graph.problem.clone();
        refutations.into_iter().for_each(|input| problem.add_test(input));
        match Graph::climbed(lab, problem, &source, deadline).await {
            Some(next) if next.nodes.iter().any(|node| next.problem.is_solved_by(&node.version)) => graph = next,
            _ => break,
        }
    }
    Some(offer::offer(graph))
}

impl Node {
    fn new(version: Rc<Version>, steps: Vec<usize>, surprise: f32, signs: Features) -> Self {
        Self { version, steps, surprise, signs, is_searched: false, is_stalled: false }
    }
}

impl Graph {
    async fn climbed(lab: &mut Lab, problem: Problem, source: &str, deadline: u64) -> Option<Self> {
        let root = Node::new(Rc::new(problem.version(lab, source).await?), Vec::new(), 0.0, Features::default());
        let mut graph = Self { problem, nodes: vec![root], removals: Vec::new(), deadline };
        graph.climb(lab).await;
        Some(graph)
    }

    /// If every fix so far differs from the reference: short inputs that show it.
    fn refutations(&self) -> Vec<usize> {
        let (problem, mut inputs) = (&self.problem, Vec::new());
        for node in self.nodes.iter().filter(|node| problem.is_solved_by(&node.version)) {
            let differences: Vec<_> = problem.differences(&node.version).collect();
            let Some(&shortest) = differences.iter().min_by_key(|input| problem.inputs[**input].text.len()) else {
                return Vec::new();
            };
            if inputs.len() < MOST_REFUTATIONS && !differences.iter().any(|input| inputs.contains(input)) {
                inputs.push(shortest);
            }
        }
        inputs
    }

    async fn climb(&mut self, lab: &mut Lab) {
        while lab.work < self.deadline && self.refutations().is_empty() {
            if let Some(node) = self.next_to_search() {
                self.nodes[node].is_searched = true;
                self.single_sites(lab, node).await;
            } else if let Some(node) = self.next_stalled() {
                self.nodes[node].is_stalled = true;
                self.several_sites(lab, node).await;
            } else {
                return;
            }
        }
    }

    /// The surprise of the best fix so far that passes every test and agrees with the reference.
    fn best(&self) -> f32 {
        let is_right = |node: &&Node| {
            self.problem.is_solved_by(&node.version) && self.problem.differences(&node.version).next().is_none()
        };
        self.nodes.iter().filter(is_right).map(|node| node.surprise).fold(f32::INFINITY, f32::min)
    }

    /// Of some nodes, the one that promises most: few tests left, for little surprise.
    fn most_promising(&self, is_open: impl Fn(&Node) -> bool) -> Option<usize> {
        let promise = |node: &Node| node.surprise - 2.0 * node.version.passes() as f32;
        let open = self
            .nodes
            .iter()
            .enumerate()
            .filter(|(_, node)| !self.problem.is_solved_by(&node.version) && is_open(node));
        open.min_by(|(_, one), (_, other)| promise(one).total_cmp(&promise(other))).map(|(index, _)| index)
    }

    fn next_to_search(&self) -> Option<usize> {
        let best = self.best();
        let is_new = |node: &Node| {
            let alike =
                self.nodes.iter().filter(|other| other.is_searched && other.version.passed == node.version.passed);
            alike.count() < if best.is_finite() { 1 } else { 2 }
        };
        self.most_promising(|node| !node.is_searched && node.surprise + FURTHER_FAULT + CHEAPEST < best && is_new(node))
    }

    fn next_stalled(&self) -> Option<usize> {
        let least = 2.0 * CHEAPEST + FURTHER_SITE;
        let is_needed = self.problem.job.fix_sites > 1 && self.best() > UNCONVINCING;
        self.most_promising(|node| {
            is_needed && node.is_searched && !node.is_stalled && node.surprise + least < UNCONVINCING
        })
    }

    fn draft(&self, node: usize) -> Draft {
        Draft {
            version: self.nodes[node].version.clone(),
            changes: Vec::new(),
            surprise: 0.0,
            signs: Features::default(),
        }
    }

    async fn edits(&self, lab: &mut Lab, version: &Version, method: Method, effort: Effort) -> Vec<Edit> {
        let scene = self.problem.scene(version);
        let effort = Effort { budget: effort.budget.min(self.deadline.saturating_sub(lab.work)), ..effort };
        signs::edits(scene, &lab.search(scene, method, effort, &self.problem.loan).await)
    }

    async fn single_sites(&mut self, lab: &mut Lab, node: usize) {
        let start = self.draft(node);
        let effort = if node == 0 { FIRST_SEARCH } else { LATER_SEARCH };
        let effort =
            Effort { dearest: effort.dearest.min(self.best() + effort.margin - self.nodes[node].surprise), ..effort };
        let edits = self.edits(lab, &start.version, Method::Combined, effort).await;
        let failing = self.problem.scene(&start.version).tests.failing().count();
        let (complete, partial): (Vec<_>, Vec<_>) = edits
            .iter()
            .filter(|edit| edit.broken == 0 && !edit.fixed.is_empty())
            .partition(|edit| edit.fixed.len() == failing);
        let is_varied = |(index, edit): &(usize, &&Edit)| {
            partial[..*index].iter().filter(|other| other.fixed == edit.fixed).count() < MOST_ALIKE
        };
        let varied = partial.iter().enumerate().filter(is_varied).map(|(_, edit)| edit).take(MOST_PARTIAL);
        let planned: Vec<_> = match node {
            0 => signs::planned(&self.problem, &start.version).take(MOST_PLANNED).collect(),
            _ => Vec::new(),
        };
        for (index, edit) in complete.iter().take(MOST_COMPLETE).chain(varied).copied().chain(&planned).enumerate() {
            if (index == 0 || lab.work < self.deadline)
                && let Some(draft) = self.apply(lab, &start, edit).await
            {
                self.add(node, draft);
            }
        }
    }

    /// Tries slips that are no improvement alone, each with the slips that could complete it.
    async fn several_sites(&mut self, lab: &mut Lab, node: usize) {
        let mut drafts = vec![self.draft(node)];
        for _ in 1..self.problem.job.fix_sites {
            let mut longer = Vec::new();
            for draft in &drafts {
                let effort = Effort { budget: 4 * SLIP_SEARCH.budget, ..SLIP_SEARCH };
                let mut halves = self.edits(lab, &draft.version, Method::Metallaxis, effort).await;
                halves.retain(|edit| if edit.fixed.is_empty() { edit.is_felt } else { edit.broken > 0 });
                halves.sort_by(|one, other| doubt_as_half(one).total_cmp(&doubt_as_half(other)));
                for half in halves.iter().take(MOST_HALVES) {
                    if lab.work > self.deadline || self.best() <= UNCONVINCING {
                        return;
                    }
                    if let Some(half) = self.apply(lab, draft, half).await
                        && half.version.is_told_from(&draft.version)
                    {
                        self.complete(lab, node, &half).await;
                        longer.push(half);
                    }
                }
            }
            drafts = longer;
        }
    }

    async fn complete(&mut self, lab: &mut Lab, node: usize, half: &Draft) {
        let start = self.nodes[node].version.clone();
        let lost: Vec<_> =
            (0..start.passed.len()).filter(|test| start.passed[*test] && !half.version.passed[*test]).collect();
        let gained = half.version.passes() + lost.len() - start.passes();
        let is_enough = |edit: &&Edit| {
            edit.broken == 0
                && lost.iter().all(|test| edit.fixed.contains(test))
                && edit.fixed.len() + gained > lost.len()
        };
        let edits = self.edits(lab, &half.version, Method::Combined, SLIP_SEARCH).await;
        for edit in edits.iter().filter(is_enough).take(MOST_OTHER_HALVES) {
            let Some(draft) = self.apply(lab, half, edit).await else { continue };
            // If the last change is a removal by itself, then the changes together are no elementary fault.
            let last = &draft.changes[draft.changes.len() - 1];
            let is_last =
                |only: &Change| (only.region.line, &only.old, &only.new) == (last.region.line, &last.old, &last.new);
            let is_known = |removal: &Removal| removal.from == node && removal.changes.iter().all(is_last);
            if !self.removals.iter().any(is_known) {
                self.add(node, draft);
            }
        }
    }

    /// Writes an edit out, compiles the text and runs it, unless it is of a kind that is never offered.
    async fn apply(&self, lab: &mut Lab, draft: &Draft, edit: &Edit) -> Option<Draft> {
        let before = &draft.version;
        let source = tidy(lab, &self.problem.job, before.source(), edit.source.clone()).await?;
        let change = change(&before.program.texts[0], &source);
        if signs::is_special_case(&self.problem, before, edit.kind, &change) {
            return None;
        }
        let version = match self.nodes.iter().find(|node| node.version.source() == source) {
            Some(node) => node.version.clone(),
            None => Rc::new(self.problem.version(lab, &source).await?),
        };
        let further = if draft.changes.is_empty() { 0.0 } else { FURTHER_SITE };
        version.is_fair_after(before).then(|| Draft {
            version,
            changes: [&draft.changes[..], &[change]].concat(),
            surprise: draft.surprise + further + edit.surprise,
            signs: draft.signs.plus(&edit.signs),
        })
    }

    /// Adds an arc, if the draft is strictly more correct.
    fn add(&mut self, from: usize, Draft { version, changes, surprise, signs }: Draft) {
        let parent = &self.nodes[from];
        let known = self.nodes.iter().position(|node| node.version.source() == version.source());
        let to = known.unwrap_or(self.nodes.len());
        if !version.improves_on(&parent.version) || self.removals.iter().any(|arc| (arc.from, arc.to) == (from, to)) {
            return;
        }
        let further = if from == 0 { 0.0 } else { FURTHER_FAULT };
        let shown = signs::of_version(&self.problem, &parent.version, &version, Features::default());
        let harm = shown.get(Sign::Breaks) + shown.get(Sign::DeadCode);
        let (surprise, signs) = (parent.surprise + further + surprise + harm, parent.signs.plus(&signs));
        let steps = [&parent.steps[..], &[self.removals.len()]].concat();
        self.removals.push(Removal { from, to, changes });
        match self.nodes.get_mut(to) {
            Some(node) if surprise < node.surprise => {
                (node.steps, node.surprise, node.signs) = (steps, surprise, signs)
            }
            Some(_) => {}
            None => self.nodes.push(Node::new(version, steps, surprise, signs)),
        }
    }
}

/// Half of a fault's removal often gains a test or comes nearer, and seldom breaks many.
fn doubt_as_half(edit: &Edit) -> f32 {
    edit.surprise + 0.4 * edit.broken.min(4) as f32
        - f32::from(edit.is_closer)
        - 1.5 * f32::from(!edit.fixed.is_empty())
}
