//! Gradient descent on the logarithm of the faulty lines' share of the score.

use faultline_engine::feature::{COUNT, Feature, Features, likelihoods};

use crate::cases::Case;

const STEPS: i32 = 60;
const FIRST_STRIDE: f64 = 0.12;
/// How strongly each weight is drawn back to its first guess.
const PULL: f64 = 4.0;

pub struct Model {
    pub weights: [f32; COUNT],
    /// The kind of evidence that it is not allowed to use.
    without: Option<&'static str>,
}

/// Adam, with a stride that shrinks.
pub fn fit(cases: &[&Case], without: Option<&'static str>) -> Model {
    let is_used = |index: usize| Some(Feature::ALL[index].1) != without;
    let guesses: [f32; COUNT] = std::array::from_fn(|index| if is_used(index) { Feature::ALL[index].2 } else { 0.0 });
    let mut model = Model { weights: guesses, without };
    let (mut mean, mut square) = ([0.0; COUNT], [0.0; COUNT]);
    for step in 1..=STEPS {
        let mut slope: [f64; COUNT] =
            std::array::from_fn(|index| PULL * f64::from(model.weights[index] - guesses[index]));
        cases.iter().for_each(|case| model.add_slope(case, &mut slope));
        let stride = FIRST_STRIDE * (1.0 - 0.9 * f64::from(step) / f64::from(STEPS));
        for index in (0..COUNT).filter(|index| is_used(*index)) {
            mean[index] = 0.9 * mean[index] + 0.1 * slope[index];
            square[index] = 0.99 * square[index] + 0.01 * slope[index] * slope[index];
            let spread = (square[index] / (1.0 - 0.99_f64.powi(step))).sqrt() + 1e-6;
            model.weights[index] -= (stride * mean[index] / (1.0 - 0.9_f64.powi(step)) / spread) as f32;
        }
    }
    model
}

impl Model {
    /// Leaving out a kind of evidence also leaves out the ways that rest on it.
    fn allows(&self, way: &Features) -> bool {
        let has = |features: &[Feature]| features.iter().any(|feature| way.get(*feature) != 0.0);
        match self.without {
            Some("edits") => has(&[Feature::Unexplained]),
            Some("changed values") => !has(&[Feature::OnlyChanged]),
            Some("missing code") => !has(&[Feature::IsCheck]),
            _ => true,
        }
    }

    /// What each of a line's ways adds to its score.
    fn shares<'w>(&self, ways: &'w [Features]) -> Vec<(f64, &'w Features)> {
        let mut ways: Vec<_> =
            ways.iter().filter(|way| self.allows(way)).map(|way| (way.surprise(&self.weights), way)).collect();
        ways.sort_by(|one, other| one.0.total_cmp(&other.0));
        likelihoods(ways.iter().map(|way| way.0)).zip(ways.iter().map(|way| way.1)).collect()
    }

    fn add_slope(&self, case: &Case, slope: &mut [f64; COUNT]) {
        let ways = case
            .lines
            .iter()
            .flat_map(|(faulty, ways)| self.shares(ways).into_iter().map(|(share, way)| (*faulty, share, way)));
        let ways: Vec<_> = ways.collect();
        let all: f64 = ways.iter().map(|way| way.1).sum();
        let right: f64 = ways.iter().filter(|way| way.0).map(|way| way.1).sum();
        for (faulty, share, way) in ways.into_iter().filter(|_| right > 0.0) {
            let pull = if faulty { share / right } else { 0.0 } - share / all;
            slope.iter_mut().zip(way.0).for_each(|(slope, value)| *slope += pull * f64::from(value));
        }
    }

    /// Where the first faulty line comes. It comes last among those that it ties with.
    pub fn rank(&self, case: &Case) -> f64 {
        let scores =
            case.lines.iter().map(|(faulty, ways)| (*faulty, self.shares(ways).iter().map(|way| way.0).sum::<f64>()));
        let scores: Vec<_> = scores.collect();
        let best = scores.iter().filter(|(faulty, _)| *faulty).map(|(_, score)| *score).fold(0.0, f64::max);
        1.0 + scores.iter().filter(|(faulty, score)| !faulty && *score >= best).count() as f64
    }
}
