//! The two published rankings by mutation: Metallaxis (Papadakis and Le Traon) and MUSE (Moon and others).

use std::collections::BTreeMap;

use faultline_report::{Line, Method, Suspect, Tally};

use crate::filter::Unit;
use crate::finding::Finding;
use crate::search::{Scene, Search};
use crate::{Selection, Spectrum};

pub fn rank(
    scene: Scene,
    search: &Search,
    method: Method,
    failing: &Spectrum,
    passing: &Spectrum,
    selection: &Selection,
) -> Vec<Suspect> {
    let (total_failed, total_passed) = (failing.tests, passing.tests);
    let mut units = BTreeMap::<_, Vec<&Finding>>::new();
    for finding in &search.findings {
        if let Some(unit) = selection.unit(finding.family.module, finding.choice().blame) {
            units.entry(unit).or_default().push(finding);
        }
    }
    let share = |part: u32, whole: u32| f64::from(part) / f64::from(whole.max(1));
    let fixes = |finding: &Finding| share(finding.effect.fixed.len() as u32, total_failed);
    let breaks = |finding: &Finding| share(finding.effect.broken, total_passed);
    // MUSE weighs breaking against fixing so that the two cancel out over all mutants.
    let balance = search.findings.iter().map(fixes).sum::<f64>()
        / search.findings.iter().map(breaks).sum::<f64>().max(f64::MIN_POSITIVE);
    let kills = |finding: &Finding| Tally {
        failed: (finding.effect.fixed.len() + finding.effect.changed.len()) as u32 + finding.effect.crashed,
        passed: finding.effect.broken,
        total_failed,
        total_passed,
    };
    let worth = |finding: &Finding| match method {
        Method::Muse if finding.effect.broken == 0 => fixes(finding),
        Method::Muse => fixes(finding) - balance * breaks(finding),
        _ => crate::score(Method::Ochiai, kills(finding)),
    };
    let suspect = |(Unit { file, .. }, mutants): (Unit, Vec<&Finding>)| {
        let best = mutants.iter().copied().rev().max_by(|one, other| worth(one).total_cmp(&worth(other)))?;
        let score = if method == Method::Muse {
            mutants.iter().copied().map(worth).sum::<f64>() / mutants.len() as f64
        } else {
            worth(best)
        };
        let at = Line { file, line: scene.program.texts[file].line(best.choice().blame.start) };
        let tally = kills(best);
        let evidence = format!(
            "Of {} changes here, the most telling alters {} failing and {} passing tests.",
            mutants.len(),
            tally.failed,
            tally.passed
        );
        Some(Suspect {
            at,
            rank: 0,
            score,
            expression: scene.program.texts[at.file].region(best.choice().blame),
            tally,
            evidence,
            witness: None,
        })
    };
    crate::order(units.into_iter().filter_map(suspect).collect())
}
