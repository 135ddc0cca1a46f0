//! The suspiciousness formulas, as `Method::formula` writes them.
//!
//! Invariant: each is finite for every tally.

use faultline_report::{Method, Tally};

pub fn score(method: Method, tally: Tally) -> f64 {
    let [failed, passed, total_failed, total_passed] =
        [tally.failed, tally.passed, tally.total_failed, tally.total_passed].map(f64::from);
    let (failed_elsewhere, passed_elsewhere) = (total_failed - failed, total_passed - passed);
    let disagreements = failed_elsewhere + passed;
    // The published score is infinite without disagreements. One more than the numerator is above every other score.
    let dstar =
        |power: f64| if disagreements == 0.0 && failed > 0.0 { power + 1.0 } else { ratio(power, disagreements) };
    match method {
        Method::Ochiai | Method::Combined | Method::Metallaxis | Method::Muse => {
            ratio(failed, (total_failed * (failed + passed)).sqrt())
        }
        Method::Tarantula => {
            ratio(ratio(failed, total_failed), ratio(failed, total_failed) + ratio(passed, total_passed))
        }
        Method::DStar2 => dstar(failed * failed),
        Method::DStar3 => dstar(failed * failed * failed),
        Method::Optimal if failed_elsewhere > 0.0 => -1.0,
        Method::Optimal => passed_elsewhere,
        Method::OptimalP => failed - passed / (total_passed + 1.0),
        Method::Jaccard => ratio(failed, total_failed + passed),
        Method::Hamming => failed + passed_elsewhere,
        Method::Rogot1 => {
            [failed, passed_elsewhere].map(|agreed| ratio(agreed, 2.0 * agreed + disagreements)).iter().sum::<f64>()
                / 2.0
        }
        Method::Barinel => ratio(failed, failed + passed),
    }
}

/// A share of nothing is nothing.
fn ratio(part: f64, whole: f64) -> f64 {
    if whole == 0.0 { 0.0 } else { part / whole }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scores(failed: u32, passed: u32, total_failed: u32, total_passed: u32) -> String {
        let formulas = Method::ALL.iter().filter(|method| !method.tries_edits());
        let tally = Tally { failed, passed, total_failed, total_passed };
        formulas.map(|&method| format!("{:.3}", score(method, tally))).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn scores_follow_the_published_definitions() {
        // Ochiai, Tarantula, DStar2, DStar3, Optimal, OptimalP, Jaccard, Hamming, Rogot1, Barinel.
        assert_eq!(scores(2, 1, 3, 4), "0.667 0.727 2.000 4.000 -1.000 1.800 0.500 5.000 0.354 0.667");
        assert_eq!(scores(3, 1, 3, 4), "0.866 0.800 9.000 27.000 3.000 2.800 0.750 6.000 0.429 0.750");
    }

    #[test]
    fn scores_are_defined_without_failing_or_without_passing_tests() {
        assert_eq!(scores(0, 0, 0, 0), ["0.000"; 10].join(" "));
        assert_eq!(scores(0, 2, 0, 3), "0.000 0.000 0.000 0.000 1.000 -0.500 0.000 1.000 0.125 0.000");
        assert_eq!(scores(2, 0, 2, 0), "1.000 1.000 5.000 9.000 0.000 2.000 1.000 2.000 0.250 1.000");
    }
}
