//! Fits the weights of the default ranking on `tests/faults`, and measures what each kind of evidence adds.
//!
//! Run it as `cargo xtask fit`. Nothing in it is random, so the same cases give the same weights.

mod cases;
mod descent;

use anyhow::Result;
use faultline_engine::feature::{COUNT, Feature};
use rayon::prelude::*;

use cases::Case;
use descent::{Model, fit};

const CASES: &str = "tests/faults";
const WEIGHTS: &str = "core/locate/src/weights.rs";
const FOLDS: usize = 4;
const STACK: usize = 256 << 20;

fn main() -> Result<()> {
    rayon::ThreadPoolBuilder::new().stack_size(STACK).build_global()?;
    let cases = cases::load(CASES)?;
    std::fs::write(WEIGHTS, source(&fit(&cases.iter().collect::<Vec<_>>(), None).weights))?;
    println!("| Evidence | Top-1 | Top-3 | Mean rank | Top-1, bare tests |\n|---|---|---|---|---|");
    let mut kinds: Vec<_> = Feature::ALL.iter().map(|(_, evidence, _)| Some(*evidence)).collect();
    kinds.dedup();
    kinds.retain(|kind| *kind != Some("coverage"));
    for without in [None].into_iter().chain(kinds) {
        let ranks: Vec<_> = (0..FOLDS).into_par_iter().flat_map(|fold| held_out(&cases, fold, without)).collect();
        let of = |bare| ranks.iter().filter(move |(is_bare, _)| *is_bare == bare).map(|(_, rank)| *rank);
        let top =
            |bare, places| 100.0 * of(bare).filter(|rank| *rank <= places).count() as f64 / of(bare).count() as f64;
        let (name, mean) = (
            without.map_or("All".into(), |kind| format!("Without {kind}")),
            of(false).sum::<f64>() / of(false).count() as f64,
        );
        println!("| {name} | {:.1}% | {:.1}% | {mean:.2} | {:.1}% |", top(false, 1.0), top(false, 3.0), top(true, 1.0));
    }
    Ok(())
}

/// The ranks of one fold's cases under weights fitted on the others. A program's two forms share a fold.
fn held_out(cases: &[Case], fold: usize, without: Option<&'static str>) -> Vec<(bool, f64)> {
    let (tested, trained): (Vec<_>, Vec<_>) = cases.iter().partition(|case| case.program % FOLDS == fold);
    let model: Model = fit(&trained, without);
    tested.iter().map(|case| (case.is_bare, model.rank(case))).collect()
}

fn source(weights: &[f32; COUNT]) -> String {
    let row = |((feature, ..), weight): (&(Feature, _, _), &f32)| format!("    // {feature:?}\n    {weight:.2},\n");
    let rows: String = Feature::ALL.iter().zip(weights).map(row).collect();
    let heading = "//! The weight of each feature. `cargo xtask fit` writes this file.";
    format!(
        "{heading}\n\n#[allow(clippy::approx_constant)]\npub const WEIGHTS: [f32; crate::feature::COUNT] = [\n{rows}];\n"
    )
}
