//! Gradient descent on the logarithm of the right options' share of the likelihood.

use faultline_engine::weighing::{Row, likelihoods};
use rayon::prelude::*;

use crate::cases::Case;

const STEPS: i32 = 60;
const FIRST_STRIDE: f64 = 0.15;
/// How strongly each weight is drawn back to its first guess.
const PULL: f64 = 2.0;
const FOLDS: usize = 4;

/// What is fitted: some features, less one kind of evidence and the ways that rest on it.
#[derive(Clone, Copy)]
pub struct Design {
    pub table: &'static [Row],
    pub without: Option<&'static str>,
    pub allows: fn(Option<&str>, &[f32]) -> bool,
}

pub struct Model {
    pub weights: Vec<f32>,
    design: Design,
}

impl Design {
    /// Adam, with a stride that shrinks.
    pub fn fit(self, cases: &[&Case]) -> Model {
        let is_used = |index: &usize| Some(self.table[*index].1) != self.without;
        let all = || 0..self.table.len();
        let guesses: Vec<_> = all().map(|index| if is_used(&index) { self.table[index].2 } else { 0.0 }).collect();
        let mut model = Model { weights: guesses.clone(), design: self };
        let (mut mean, mut square) = (vec![0.0; guesses.len()], vec![0.0; guesses.len()]);
        for step in 1..=STEPS {
            let mut slope: Vec<_> =
                all().map(|index| PULL * f64::from(model.weights[index] - guesses[index])).collect();
            cases.iter().for_each(|case| model.add_slope(case, &mut slope));
            let stride = FIRST_STRIDE * (1.0 - 0.9 * f64::from(step) / f64::from(STEPS));
            for index in all().filter(is_used) {
                mean[index] = 0.9 * mean[index] + 0.1 * slope[index];
                square[index] = 0.99 * square[index] + 0.01 * slope[index] * slope[index];
                let spread = (square[index] / (1.0 - 0.99_f64.powi(step))).sqrt() + 1e-6;
                model.weights[index] -= (stride * mean[index] / (1.0 - 0.9_f64.powi(step)) / spread) as f32;
            }
        }
        model
    }

    /// Each case with its options' likelihoods, under weights fitted on other programs.
    pub fn held_out(self, cases: &[Case]) -> Vec<(&Case, Vec<f64>)> {
        let fold = |fold: usize| {
            let (tested, trained): (Vec<_>, Vec<_>) = cases.iter().partition(|case| case.program % FOLDS == fold);
            let model = self.fit(&trained);
            let score = |(_, ways): &(bool, Vec<Vec<f32>>)| model.shares(ways).iter().map(|way| way.0).sum();
            tested.into_iter().map(|case| (case, case.options.iter().map(score).collect())).collect::<Vec<_>>()
        };
        (0..FOLDS).into_par_iter().flat_map(fold).collect()
    }
}

impl Model {
    /// What each of an option's ways adds to its likelihood.
    fn shares<'w>(&self, ways: &'w [Vec<f32>]) -> Vec<(f64, &'w [f32])> {
        let surprise = |way: &[f32]| way.iter().zip(&self.weights).map(|(value, weight)| value * weight).sum::<f32>();
        let allowed = ways.iter().filter(|way| (self.design.allows)(self.design.without, way));
        let mut ways: Vec<_> = allowed.map(|way| (surprise(way), &way[..])).collect();
        ways.sort_by(|one, other| one.0.total_cmp(&other.0));
        likelihoods(ways.iter().map(|way| way.0)).zip(ways.iter().map(|way| way.1)).collect()
    }

    fn add_slope(&self, case: &Case, slope: &mut [f64]) {
        let shares = case.options.iter().map(|(is_right, ways)| (*is_right, self.shares(ways)));
        let ways: Vec<_> =
            shares.flat_map(|(is_right, ways)| ways.into_iter().map(move |way| (is_right, way))).collect();
        let all: f64 = ways.iter().map(|(_, way)| way.0).sum();
        let right: f64 = ways.iter().filter(|(is_right, _)| *is_right).map(|(_, way)| way.0).sum();
        for (is_right, (share, way)) in ways.into_iter().filter(|_| right > 0.0) {
            let pull = if is_right { share / right } else { 0.0 } - share / all;
            slope.iter_mut().zip(way).for_each(|(slope, value)| *slope += pull * f64::from(*value));
        }
    }

    /// The weights as a Rust module.
    pub fn source(&self) -> String {
        let row = |((name, ..), weight): (&Row, &f32)| format!("    {weight:.2}, // {name}\n");
        let rows: String = self.design.table.iter().zip(&self.weights).map(row).collect();
        let heading = "//! The weight of each feature. `cargo xtask fit` writes this file.";
        format!(
            "{heading}\n\n#[allow(clippy::approx_constant)]\n#[rustfmt::skip]\npub const WEIGHTS: &[f32] = &[\n{rows}];\n"
        )
    }
}
