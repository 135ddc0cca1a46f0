//! The parts of the JSON object that are about fixes.

use faultline_report::{Question, Removal, Repair, Standing};
use serde::Serialize;

#[derive(Serialize)]
pub struct Fix<'a> {
    source: &'a str,
    complete: bool,
    doubt: Option<&'a str>,
    failing: &'a [usize],
    steps: Vec<Step<'a>>,
}

#[derive(Serialize)]
struct Step<'a> {
    multiplicity: usize,
    #[serde(flatten)]
    removal: &'a Removal,
}

#[derive(Serialize)]
pub struct Faults<'a> {
    density: u32,
    depth: Option<u32>,
    question: Option<&'a Question>,
    programs: &'a [u32],
    removals: &'a [Removal],
}

impl<'a> Fix<'a> {
    pub fn all(repair: &'a Repair) -> Vec<Self> {
        let step = |removal: &'a Removal| Step { multiplicity: removal.changes.len(), removal };
        let fix = |fix: &'a faultline_report::Fix| Self {
            source: &fix.source,
            complete: fix.standing == Standing::Complete,
            doubt: if let Standing::Doubtful(reason) = &fix.standing { Some(reason) } else { None },
            failing: &fix.failing,
            steps: fix.steps.iter().map(|index| step(&repair.removals[*index])).collect(),
        };
        repair.fixes.iter().map(fix).collect()
    }
}

impl<'a> Faults<'a> {
    pub fn new(Repair { density, depth, question, programs, removals, .. }: &'a Repair) -> Self {
        Self { density: *density, depth: *depth, question: question.as_ref(), programs, removals }
    }
}
