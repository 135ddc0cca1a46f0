//! Draws seeded faults at random, equally many of each kind of edit.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use faultline_report::{Job, Seed};
use serde::Serialize;

use super::cases::{Case, Subject};
use super::{fails, verdicts};
use crate::analyse::has_error;
use crate::parallel;

/// A kind of edit that seldom gives a fault is given up after this many tries for each one wanted.
const TRIES: usize = 10;

pub struct Sample {
    /// Stratum by stratum.
    pub cases: Vec<Case>,
    pub strata: Vec<Stratum>,
}

#[derive(Clone, Serialize)]
pub struct Stratum {
    pub kind: String,
    pub cases: usize,
    /// Nothing for labelled cases, which stand for endlessly many.
    #[serde(flatten)]
    pub draws: Option<Draws>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Draws {
    pub edits: usize,
    pub tried: usize,
    /// Those tried that compile and pass every test.
    pub unnoticed: usize,
}

impl Sample {
    pub fn labelled(cases: Vec<Case>) -> Self {
        Self { strata: vec![Stratum { kind: "Labelled".into(), cases: cases.len(), draws: None }], cases }
    }
}

pub fn draw(subjects: &[Subject], each: usize, seed: u64) -> Result<Sample> {
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for (subject, seeds) in subjects.iter().zip(parallel::map(subjects, None, seeds)?) {
        seeds?.into_iter().for_each(|seed| kinds.entry(seed.kind.clone()).or_default().push((subject, seed)));
    }
    let mut random = fastrand::Rng::with_seed(seed);
    kinds.values_mut().for_each(|edits| random.shuffle(edits));
    let kinds: Vec<_> = kinds.into_iter().collect();
    let (strata, cases): (_, Vec<_>) =
        parallel::map(&kinds, None, |(kind, edits)| stratum(kind, edits, each))?.into_iter().unzip();
    let cases: Vec<_> = cases.into_iter().flatten().collect();
    ensure!(!cases.is_empty(), "no edit that was tried makes a test fail");
    Ok(Sample { cases, strata })
}

fn seeds(subject: &Subject) -> Result<Vec<Seed>> {
    let (engine, report) = verdicts(subject.job.clone());
    let is_correct =
        !has_error(&report) && !report.tests.is_empty() && report.tests.iter().all(|test| !test.outcome.is_failure());
    ensure!(is_correct, "faults can only be put into `{}` if it has tests and passes them all", subject.name);
    Ok(engine.seeds())
}

fn stratum(kind: &str, edits: &[(&Subject, Seed)], wanted: usize) -> (Stratum, Vec<Case>) {
    let mut draws = Draws { edits: edits.len(), tried: 0, unnoticed: 0 };
    let mut cases = Vec::new();
    for (subject, seed) in edits.iter().take(wanted.saturating_mul(TRIES)) {
        if cases.len() == wanted {
            break;
        }
        let (original, mut job): (_, Job) = (&subject.job.files[0].text, subject.job.clone());
        job.files[0].text = seed.apply(original);
        let (_, report) = verdicts(job.clone());
        draws.tried += 1;
        match (has_error(&report), fails(&report)) {
            (false, true) => cases.push(Case { name: subject.name.clone(), job, fault_lines: seed.lines(original) }),
            (false, false) => draws.unnoticed += 1,
            (true, _) => {}
        }
    }
    (Stratum { kind: kind.into(), cases: cases.len(), draws: Some(draws) }, cases)
}
