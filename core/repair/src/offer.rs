//! From the graph of more-correct programs to the fixes that are shown, and how far each can be trusted.

use faultline_locate::weighing::{Features, likelihoods};
use faultline_report::{Candidate, Fix, Outcome, Question, Repair, Standing};

use crate::climb::{Graph, Node};
use crate::signs;
use crate::weights::WEIGHTS;

const MOST_FIXES: usize = 3;
/// A fix is complete only with this share of the likelihood, among all that could have been meant.
pub const CONVINCING: f64 = 0.55;
/// The most surprise in one step of a partial fix.
const PLAIN: f32 = 3.5;

pub fn offer(graph: Graph) -> Repair {
    let solved = graph.kinds(|node| !node.steps.is_empty() && graph.problem.is_solved_by(&node.version));
    let candidate = |kind: &Kind| Candidate {
        source: kind.nodes[0].version.source().into(),
        signs: kind.nodes.iter().map(|node| graph.signs(node).0.into()).collect(),
    };
    let unfound = Candidate { source: String::new(), signs: vec![graph.unfound().0.into()] };
    let candidates = std::iter::once(unfound).chain(solved.iter().map(candidate)).collect();
    let mut best: Vec<_> = solved.iter().map(|kind| kind.nodes[0]).take(MOST_FIXES).collect();
    if best.is_empty() {
        best.extend(graph.best_partial());
    }
    let mut lines: Vec<_> = graph
        .removals
        .iter()
        .filter(|removal| removal.from == 0)
        .map(|removal| removal.changes[0].region.line)
        .collect();
    lines.sort_unstable();
    lines.dedup();
    Repair {
        fixes: best.iter().enumerate().map(|(place, node)| graph.fix(node, place)).collect(),
        question: graph.question(&best),
        density: lines.len() as u32,
        depth: graph.depth(),
        programs: graph
            .nodes
            .iter()
            .map(|node| graph.own(&node.version.passed).filter(|it| **it).count() as u32)
            .collect(),
        candidates,
        removals: graph.removals,
    }
}

/// Programs that behave alike. The first, which is the one shown, has the plainest edits.
struct Kind<'a> {
    nodes: Vec<&'a Node>,
    likelihood: f64,
}

impl Graph {
    fn signs(&self, node: &Node) -> Features {
        signs::of_version(&self.problem, &self.nodes[0].version, &node.version, node.signs)
    }

    fn unfound(&self) -> Features {
        signs::of_unfound(&self.problem, &self.nodes[0].version)
    }

    /// What concerns the job's own tests, out of something for each test.
    fn own<'a, T>(&self, all: &'a [T]) -> impl Iterator<Item = &'a T> {
        all[..self.problem.added.start].iter().chain(&all[self.problem.added.end..])
    }

    /// Sorts nodes by their behaviour. The likeliest kind is first, or with a reference the one that is nearest to it.
    fn kinds(&self, is_wanted: impl Fn(&Node) -> bool) -> Vec<Kind<'_>> {
        let surprise = |node: &Node| self.signs(node).surprise(WEIGHTS);
        let mut nodes: Vec<_> = self.nodes.iter().filter(|node| is_wanted(node)).map(|it| (surprise(it), it)).collect();
        nodes.sort_by(|one, other| one.0.total_cmp(&other.0));
        let mut kinds = Vec::new();
        while let Some(&(_, first)) = nodes.first() {
            let is_alike = |node: &Node| {
                std::ptr::eq(node, first)
                    || node.version.behaviours == first.version.behaviours && !self.problem.inputs.is_empty()
            };
            let (surprises, mut nodes): (Vec<_>, Vec<_>) = nodes.extract_if(.., |(_, node)| is_alike(node)).unzip();
            nodes.sort_by(|one, other| one.surprise.total_cmp(&other.surprise));
            kinds.push(Kind { nodes, likelihood: likelihoods(surprises.into_iter()).sum() });
        }
        let differences = |kind: &Kind| self.problem.differences(&kind.nodes[0].version).count();
        kinds.sort_by(|one, other| {
            differences(one).cmp(&differences(other)).then(other.likelihood.total_cmp(&one.likelihood))
        });
        kinds
    }

    /// With tests still failing, little speaks for an edit but its form, so only plain slips are offered.
    fn best_partial(&self) -> Option<&Node> {
        let is_plain = |step: &usize| {
            let removal = &self.removals[*step];
            self.nodes[removal.to].surprise - self.nodes[removal.from].surprise < PLAIN
        };
        let sound = self.nodes[1..].iter().filter(|node| node.steps.iter().all(is_plain) && self.is_convincing(node));
        sound.max_by(|one, other| {
            one.version.passes().cmp(&other.version.passes()).then(other.surprise.total_cmp(&one.surprise))
        })
    }

    /// Whether every step to a node is likely to be the one that was meant, among those that pass the same tests.
    fn is_convincing(&self, node: &Node) -> bool {
        let share = |step: &usize| {
            let [from, to] = [self.removals[*step].from, self.removals[*step].to].map(|index| &self.nodes[index]);
            let kinds = self.kinds(|other| other.version.passed == to.version.passed);
            let own = kinds.iter().filter(|kind| kind.nodes.iter().any(|other| std::ptr::eq(*other, to)));
            // A later step that was not found would have come after the same earlier ones.
            let earlier = if from.steps.is_empty() { 0.0 } else { self.signs(from).surprise(WEIGHTS).max(0.0) };
            let unfound = f64::from(-earlier - self.unfound().surprise(WEIGHTS)).exp();
            own.map(|kind| kind.likelihood).sum::<f64>() / kinds.iter().fold(unfound, |all, kind| all + kind.likelihood)
        };
        node.steps.iter().map(share).product::<f64>() >= CONVINCING
    }

    fn fix(&self, node: &Node, place: usize) -> Fix {
        let runs = self.own(&node.version.runner.runs).enumerate();
        let failing: Vec<_> = runs.filter(|(_, run)| run.outcome.is_failure()).map(|(test, _)| test).collect();
        let standing = match self.doubt(node, place) {
            _ if !failing.is_empty() => Standing::Partial,
            Some(reason) => Standing::Doubtful(reason),
            None => Standing::Complete,
        };
        Fix { source: node.version.source().into(), standing, steps: node.steps.clone(), failing }
    }

    fn doubt(&self, node: &Node, place: usize) -> Option<String> {
        let (problem, version) = (&self.problem, &node.version);
        let mut runs = version.runner.runs.iter().zip(&problem.wanted);
        if let Some(input) = problem.differences(version).min_by_key(|input| problem.inputs[*input].text.len()) {
            return Some(format!("It differs from the reference on `{}`.", problem.inputs[input].text));
        }
        let reason = if version.program.untyped {
            "The module has errors and ran without types."
        } else if runs.any(|(run, wanted)| *wanted && run.outcome == Outcome::Unanswered) {
            "It changes the values that were marked wrong, but nobody has said that the new ones are right."
        } else if place > 0 {
            "Another fix is likelier."
        } else if problem.expected.iter().all(|expected| expected.value().is_none()) && !self.is_convincing(node) {
            "The tests are too few to show that this is the change you meant."
        } else {
            return None;
        };
        Some(reason.into())
    }

    /// The shortest input on which the first two fixes differ, and if possible one on which both have a value.
    fn question(&self, fixes: &[&Node]) -> Option<Question> {
        let ([one, other, ..], None) = (fixes, &self.problem.job.reference) else { return None };
        let value = |node: &Node, input: usize| node.version.behaviours[input].value().cloned();
        let inputs = &self.problem.inputs;
        let input = (0..inputs.len())
            .filter(|input| value(one, *input) != value(other, *input))
            .min_by_key(|input| (value(one, *input).and(value(other, *input)).is_none(), inputs[*input].text.len()))?;
        Some(Question {
            input: inputs[input].text.clone(),
            values: fixes.iter().map(|node| value(node, input)).collect(),
        })
    }

    fn depth(&self) -> Option<u32> {
        let mut level = vec![0];
        for depth in 1..self.nodes.len() as u32 {
            level = (0..self.nodes.len())
                .filter(|node| self.removals.iter().any(|removal| removal.to == *node && level.contains(&removal.from)))
                .collect();
            if level.iter().any(|node| self.problem.is_solved_by(&self.nodes[*node].version)) {
                return Some(depth);
            }
        }
        None
    }
}
