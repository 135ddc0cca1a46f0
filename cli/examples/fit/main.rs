//! Fits weights on `tests/faults`, and measures by cross-validation what each kind of evidence adds.
//!
//! `cargo xtask fit` does it for the ranking, and `cargo xtask fit fixes` for the choice among fixes, which builds on
//! the ranking. Nothing in it is random, so the same cases give the same weights.

mod cases;
mod descent;

use anyhow::Result;
use faultline_engine::feature::Feature;
use faultline_engine::{CONVINCING, Sign};

use cases::Case;
use descent::Design;

const STACK: usize = 256 << 20;

fn main() -> Result<()> {
    rayon::ThreadPoolBuilder::new().stack_size(STACK).build_global()?;
    if std::env::args().nth(1).as_deref() == Some("fixes") {
        let design = Design { table: Sign::ALL, without: None, allows: |_, _| true };
        let heading = "| Evidence | Right | Wrong, of those offered |\n|---|---|---|";
        fit(design, &cases::load(cases::fixes)?, "core/repair/src/weights.rs", heading, fixes_row)
    } else {
        let design = Design { table: Feature::ALL, without: None, allows };
        let heading = "| Evidence | Top-1 | Top-3 | Mean rank | Top-1, bare tests |\n|---|---|---|---|---|";
        fit(design, &cases::load(cases::suspects)?, "core/locate/src/weights.rs", heading, ranking_row)
    }
}

type Scored<'a> = [(&'a Case, Vec<f64>)];

fn fit(design: Design, cases: &[Case], file: &str, heading: &str, row: fn(&Scored) -> String) -> Result<()> {
    std::fs::write(file, design.fit(&cases.iter().collect::<Vec<_>>()).source())?;
    println!("{heading}\n| All | {} |", row(&design.held_out(cases)));
    // The first kind is what the others add to.
    for kind in design.table.chunk_by(|one, other| one.1 == other.1).skip(1).map(|rows| rows[0].1) {
        println!("| Without {kind} | {} |", row(&Design { without: Some(kind), ..design }.held_out(cases)));
    }
    Ok(())
}

fn allows(without: Option<&str>, way: &[f32]) -> bool {
    let has = |feature: Feature| way[usize::from(feature)] != 0.0;
    match without {
        Some("edits") => has(Feature::Unexplained),
        Some("changed values") => !has(Feature::OnlyChanged),
        Some("missing code") => !has(Feature::IsCheck),
        _ => true,
    }
}

fn percent(part: usize, whole: usize) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}

fn ranking_row(scored: &Scored) -> String {
    // The first faulty line comes last among those that it ties with.
    let rank = |(case, scores): &(&Case, Vec<f64>)| {
        let of = |wanted| case.options.iter().zip(scores).filter(move |(line, _)| line.0 == wanted).map(|(_, it)| *it);
        let best = of(true).fold(0.0, f64::max);
        1 + of(false).filter(|score| *score >= best).count()
    };
    let ranks = |bare| scored.iter().filter(|(case, _)| case.is_bare == bare).map(rank).collect::<Vec<_>>();
    let (written, bare) = (ranks(false), ranks(true));
    let top = |ranks: &[usize], places| percent(ranks.iter().filter(|rank| **rank <= places).count(), ranks.len());
    let mean = written.iter().sum::<usize>() as f64 / written.len() as f64;
    format!("{} | {} | {mean:.2} | {}", top(&written, 1), top(&written, 3), top(&bare, 1))
}

fn fixes_row(scored: &Scored) -> String {
    let offer = |(case, scores): &(&Case, Vec<f64>)| {
        let least = CONVINCING * scores.iter().sum::<f64>();
        case.options.iter().zip(scores).skip(1).find(|(_, score)| **score >= least).map(|(fix, _)| fix.0)
    };
    let offers: Vec<_> = scored.iter().filter_map(offer).collect();
    let right = offers.iter().filter(|is_right| **is_right).count();
    format!("{} | {}", percent(right, scored.len()), percent(offers.len() - right, offers.len()))
}
