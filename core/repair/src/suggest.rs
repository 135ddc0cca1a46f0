//! Inputs for the student to judge: those that reach code which no test does, or that tell the first suspects apart.

use faultline_locate::Elements;
use faultline_report::{Job, Report, Suspect};
use rustc_hash::FxHashSet;

use crate::inputs;
use crate::lab::Lab;

const INPUTS: usize = 120;
const BUDGET: u64 = 50_000;
const MOST_SUGGESTED: usize = 5;
/// A suspect with this share of the first one's score is its rival.
const RIVAL: f64 = 0.4;

/// What one input evaluates.
struct Trial {
    input: String,
    elements: Vec<usize>,
}

/// Each line is an expression, and a comment on why it is worth judging.
pub async fn suggestions(lab: &mut Lab, job: &Job, report: &Report) -> Option<Vec<String>> {
    let checked = lab.check(job).await.ok()?;
    let mut inputs = inputs::texts(&inputs::generate(&checked, job, INPUTS, &|_| true, &[]));
    // Functions that no test calls get inputs from their types.
    let is_untested = |name: &str| report.definitions.iter().any(|it| it.name == name && !it.tested && !it.is_stub);
    inputs.extend(inputs::texts(&inputs::generate(&checked, job, INPUTS / 4, &is_untested, &[])));
    inputs.sort_by(|one, other| inputs::size(one).cmp(&inputs::size(other)));
    let program = lab.build(job, &inputs).await?.program;
    let (elements, seen) = (Elements::of(&program, &job.locked), lab.observe(&program, inputs.len(), BUDGET).await);
    let with_value = inputs.into_iter().zip(seen.counts).zip(seen.behaviours).filter(|(_, it)| it.value().is_some());
    let trials: Vec<_> = with_value
        .map(|((input, counts), _)| Trial {
            input,
            elements: elements.among(&counts).map(|(index, _)| index).collect(),
        })
        .collect();
    let line = |element: &usize| elements.lines[elements.all[*element].line];

    let mut lines = Vec::new();
    let rivals = report.ranking.iter().skip(1).take(2).filter(|other| other.score >= RIVAL * report.ranking[0].score);
    for pair in rivals.flat_map(|other| [[&report.ranking[0], other], [other, &report.ranking[0]]]) {
        let comes = |trial: &Trial, suspect: &Suspect| trial.elements.iter().any(|element| line(element) == suspect.at);
        let is_new = |trial: &&Trial| !lines.iter().any(|line: &String| line.starts_with(&trial.input));
        let found = trials.iter().filter(is_new).find(|trial| comes(trial, pair[0]) && !comes(trial, pair[1]));
        let [one, other] = pair.map(|suspect| suspect.at.line);
        lines.extend(found.map(|trial| format!("{} -- reaches line {one} and not line {other}", trial.input)));
    }
    let is_untested = |element: &usize| {
        let region = program.texts[0].region(elements.all[*element].span);
        line(element).file == 0 && report.unreached.contains(&region)
    };
    let mut reached = FxHashSet::default();
    for trial in &trials {
        let new: Vec<_> = trial.elements.iter().filter(|it| is_untested(it) && reached.insert(**it)).collect();
        let place = new.first().map(|element| line(element).line);
        lines.extend(place.map(|place| format!("{} -- reaches code on line {place} that no test does", trial.input)));
    }
    lines.truncate(MOST_SUGGESTED);
    Some(lines)
}
