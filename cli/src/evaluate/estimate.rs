//! A mean over a stratified sample, with its margin of error at 95% confidence.

use serde::Serialize;

use super::sample::Stratum;

const Z_95: f64 = 1.96;

#[derive(Clone, Copy, Serialize)]
pub struct Estimate {
    pub mean: f64,
    /// Nothing when one case is all there is.
    pub margin: Option<f64>,
}

impl Estimate {
    /// `values` has one for each case, stratum by stratum. A stratum weighs as its share of the sample.
    pub fn of(strata: &[Stratum], values: impl Iterator<Item = f64>) -> Self {
        let values: Vec<_> = values.collect();
        let mut rest = &values[..];
        let contribution = |stratum: &Stratum| {
            let own;
            (own, rest) = rest.split_at(stratum.cases);
            // One value has no spread of its own, so it borrows that of the whole sample.
            let spread = variance(own).or_else(|| variance(&values))?;
            let unsampled = stratum.draws.map_or(1.0, |draws| 1.0 - draws.tried as f64 / draws.edits as f64);
            Some(own.len() as f64 * unsampled * spread)
        };
        let total: Option<f64> = strata.iter().map(contribution).sum();
        Self { mean: mean(&values), margin: total.map(|total| Z_95 * total.sqrt() / values.len() as f64) }
    }

    /// `scale` is 100 for a percentage.
    pub fn text(self, scale: f64, places: usize) -> String {
        let margin = self.margin.map_or(String::new(), |margin| format!(" ±{:.places$}", margin * scale));
        format!("{:.places$}{margin}", self.mean * scale)
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn variance(values: &[f64]) -> Option<f64> {
    let mean = mean(values);
    (values.len() > 1)
        .then(|| values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (values.len() - 1) as f64)
}

#[cfg(test)]
mod tests {
    use super::super::sample::Draws;
    use super::*;

    #[test]
    fn margins_shrink_with_strata_and_with_the_share_that_was_tried() {
        let stratum = |cases, draws| Stratum { kind: String::new(), cases, draws };
        let text = |strata: &[Stratum]| Estimate::of(strata, [1.0, 1.0, 0.0, 0.0].into_iter()).text(100.0, 1);
        assert_eq!(text(&[stratum(4, None)]), "50.0 ±56.6");
        assert_eq!(text(&[stratum(4, Some(Draws { edits: 8, tried: 6, unnoticed: 2 }))]), "50.0 ±28.3");
        assert_eq!(text(&[stratum(2, None), stratum(0, None), stratum(2, None)]), "50.0 ±0.0");
    }
}
