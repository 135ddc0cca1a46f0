//! The suspiciousness formulas.
//!
//! Invariant: each is finite for every tally. An expression that no failing test reaches scores lowest.

use faultline_report::{Method, Tally};

pub fn score(method: Method, tally: Tally) -> f64 {
    let [failed, passed, total_failed, total_passed] =
        [tally.failed, tally.passed, tally.total_failed, tally.total_passed].map(f64::from);
    match method {
        Method::Ochiai | Method::Combined | Method::Metallaxis | Method::Muse => {
            ratio(failed, (total_failed * (failed + passed)).sqrt())
        }
        Method::Tarantula => {
            ratio(ratio(failed, total_failed), ratio(failed, total_failed) + ratio(passed, total_passed))
        }
    }
}

/// A share of nothing is nothing.
fn ratio(part: f64, whole: f64) -> f64 {
    if whole == 0.0 { 0.0 } else { part / whole }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_are_defined_without_failing_or_without_passing_tests() {
        for method in [Method::Ochiai, Method::Tarantula] {
            assert_eq!(score(method, Tally::default()), 0.0);
            assert_eq!(score(method, Tally { passed: 2, total_passed: 3, ..Tally::default() }), 0.0);
            assert_eq!(score(method, Tally { failed: 2, total_failed: 2, ..Tally::default() }), 1.0);
        }
    }
}
