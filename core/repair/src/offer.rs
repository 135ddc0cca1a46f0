//! From the graph of more-correct programs to the fixes that are shown, and how far each can be trusted.

use faultline_report::{Fix, Outcome, Question, Repair, Standing};

use crate::climb::{Graph, Node};

const MOST_FIXES: usize = 3;
/// The surprise of the right fix being none of those found, for each step of a fix.
const UNFOUND: f32 = 8.0;
/// A fix is complete only with this share of the likelihood, among all that could have been meant.
const CONVINCING: f32 = 0.5;
/// Past this surprise so many edits were tried that some fit by chance, and it needs the larger share.
const FAR_FETCHED: f32 = 6.0;
const CONVINCING_IF_FAR_FETCHED: f32 = 0.7;
/// The most surprise in one step of a partial fix.
const PLAIN: f32 = 3.5;

pub fn offer(graph: Graph) -> Repair {
    let solved = graph.kinds(|node| !node.steps.is_empty() && graph.problem.is_solved_by(&node.version));
    let mut best: Vec<_> = solved.into_iter().map(|(node, _)| node).take(MOST_FIXES).collect();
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
        programs: graph.nodes.iter().map(|node| node.version.passes() as u32).collect(),
        removals: graph.removals,
    }
}

impl Graph {
    /// Sorts nodes by their behaviour, and gives the least surprising of each kind with the kind's likelihood.
    ///
    /// The likeliest kind is first, or with a reference the one that is nearest to it.
    fn kinds(&self, is_wanted: impl Fn(&Node) -> bool) -> Vec<(&Node, f32)> {
        let mut nodes: Vec<_> = self.nodes.iter().filter(|node| is_wanted(node)).collect();
        nodes.sort_by(|one, other| one.surprise.total_cmp(&other.surprise));
        let mut kinds: Vec<(&Node, f32)> = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            let is_alike =
                |other: &Node| other.version.behaviours == node.version.behaviours && !self.problem.inputs.is_empty();
            // They are often one idea written several ways, so each further one counts for less.
            let likelihood =
                (-node.surprise).exp() / (1 + nodes[..index].iter().filter(|other| is_alike(other)).count()) as f32;
            match kinds.iter_mut().find(|(first, _)| is_alike(first)) {
                Some((_, sum)) => *sum += likelihood,
                None => kinds.push((node, likelihood)),
            }
        }
        let differences = |node: &Node| self.problem.differences(&node.version).count();
        kinds.sort_by(|one, other| differences(one.0).cmp(&differences(other.0)).then(other.1.total_cmp(&one.1)));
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

    fn is_convincing(&self, node: &Node) -> bool {
        self.confidence(node) >= if node.surprise < FAR_FETCHED { CONVINCING } else { CONVINCING_IF_FAR_FETCHED }
    }

    /// How likely it is that every step to a node is the one that was meant, among those that pass the same tests.
    fn confidence(&self, node: &Node) -> f32 {
        let share = |step: &usize| {
            let [from, to] = [self.removals[*step].from, self.removals[*step].to].map(|index| &self.nodes[index]);
            let kinds = self.kinds(|other| other.version.passed == to.version.passed);
            let own = kinds
                .iter()
                .filter(|(first, _)| first.version.behaviours == to.version.behaviours)
                .map(|(_, sum)| *sum);
            own.fold(0.0, f32::max) / kinds.iter().fold((-from.surprise - UNFOUND).exp(), |total, (_, sum)| total + sum)
        };
        node.steps.iter().map(share).product()
    }

    fn fix(&self, node: &Node, place: usize) -> Fix {
        let runs = &node.version.runner.runs;
        let failing: Vec<_> = (0..runs.len()).filter(|test| runs[*test].outcome.is_failure()).collect();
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
        if let Some(input) = problem.differences(version).min_by_key(|input| problem.inputs[*input].len()) {
            return Some(format!("It differs from the reference on `{}`.", problem.inputs[input]));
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
            .min_by_key(|input| (value(one, *input).and(value(other, *input)).is_none(), inputs[*input].len()))?;
        Some(Question { input: inputs[input].clone(), values: fixes.iter().map(|node| value(node, input)).collect() })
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
